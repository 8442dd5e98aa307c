import { HarnessError } from "../../support/errors.ts";

/** The frameworks that do not come with their language: Debian's package, and another way to get each. */
export const FRAMEWORKS: Record<string, { package: string; otherwise: string }> = {
  pytest: { package: "python3-pytest", otherwise: 'run "python3 -m pip install pytest", without --user' },
  JUnit: { package: "junit5", otherwise: "set STAGEMARK_JUNIT to the path of junit-platform-console-standalone.jar" },
};

export function missingFramework(name: string): HarnessError {
  const known = FRAMEWORKS[name];
  return new HarnessError(
    `the unit tests need ${name}, which is not installed`,
    known ? `Install it (Debian, Ubuntu: sudo apt install ${known.package}), or ${known.otherwise}.` : "Install it.",
  );
}
