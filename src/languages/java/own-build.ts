import { basename } from "node:path";
import type { Language } from "../../model/language.ts";
import { withProvided } from "../../model/submission.ts";
import { runJavac } from "./compile.ts";
import { isJava } from "./sources.ts";
import { executableOf } from "./start.ts";

/** A suite's `build` that starts with javac takes the same packages, class names and helper files as stagemark's own. */
export const runOwnBuild: NonNullable<Language["runOwnBuild"]> = async (argv, own, suite, box) => {
  const isPlain = basename(argv[0] ?? "") === "javac";
  if (!isPlain && !(argv[0] === "sh" && /^javac\s[^|&;\n]*$/.test(argv[2] ?? ""))) return undefined;
  const unlisted = own.filter((file) => isJava(file) && !suite.files.some(({ name }) => name === file.name));
  const helpers = isPlain ? unlisted.map(({ name }) => name).filter((name) => !argv.includes(name)) : [];
  const built = await runJavac(
    [...argv, ...helpers],
    withProvided(own, { provided: [] }),
    withProvided([], suite),
    box,
  );
  return executableOf(built, own, suite, "java", box);
};
