// Classroom runs each test's setup and then its command, one test after another in one folder. Here each test has a
// fresh folder, so a setup becomes the suite's build if there is only one, and otherwise a part of the tests' commands.
import type { Remark } from "../conversion.ts";
import type { ClassroomTest } from "./steps.ts";

const INSTALLS = /^(sudo\s|(apt(-get)?|(python3? -m )?pip3?|npm|yarn|gem|bundle)\s(.*\s)?(install|update|ci)\b)/;

function withoutInstalling({ name, setup }: ClassroomTest, file: string, remarks: Remark[]): string {
  const parts = setup.trim().split(/\s*(?:&&|;|\n)\s*/);
  const installing = parts.filter((part) => INSTALLS.test(part));
  for (const part of installing) {
    const text = `"${part}" is not run, since tests have no network: install that where you mark`;
    remarks.push({ kind: "changed", file, text, tests: [name] });
  }
  return installing.length === 0 ? setup.trim() : parts.filter((part) => part && !INSTALLS.test(part)).join(" && ");
}

/** A comment or a here-document must not swallow what is put after a command. */
function grouped(command: string): string {
  return /[#\n]/.test(command) ? `(${command}\n)` : `( ${command} )`;
}

export function commandsOf(
  tests: readonly ClassroomTest[],
  file: string,
  remarks: Remark[],
): { build?: string; runs: string[] } {
  const setups = tests.map((test) => withoutInstalling(test, file, remarks));
  const runs = tests.map(({ run }) => run.trim());
  const [first] = setups;
  if (setups.every((setup) => setup === first || setup === "")) return { build: first || undefined, runs };
  const quietly = (setup: string): string => `${grouped(setup)} </dev/null >&2`;
  return {
    runs: runs.map((run, index) => {
      const own = setups[index];
      if (own) return `${quietly(own)} && ${grouped(run)}`;
      const earlier = [...new Set(setups.slice(0, index))].filter(Boolean);
      return [...earlier.map(quietly), run].join("; ");
    }),
  };
}
