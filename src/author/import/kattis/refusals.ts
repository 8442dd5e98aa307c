// Problems whose answers cannot be judged by comparing one run's output with a file.
import { join } from "node:path";
import { UsageError } from "../../../support/errors.ts";
import type { Config } from "../config.ts";
import type { Remark } from "../conversion.ts";

const VERSIONS = /^(legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$/;
const UNSUPPORTED = new Map([
  ["interactive", "an interactive problem cannot be imported: its solutions talk to a judging program"],
  ["multi-pass", "a multi-pass problem cannot be imported: its solutions are run again on their own output"],
  ["submit-answer", "a submit-answer problem cannot be imported: what is handed in is not a program"],
]);
const SUPPORTED = ["pass-fail", "scoring", "default", "custom", "score"];
const BY_HAND = "Nothing was written. Write a suite for it instead, with a test's `run` to drive the program.";

export function refuseByType(problem: Config): void {
  const version = String(problem.value("problem_format_version") ?? "legacy");
  if (!VERSIONS.test(version)) {
    const remedy = "The known ones are legacy, legacy-icpc, 2023-07 and 2025-09.";
    throw new UsageError(`${problem.file}: problem_format_version ${version} is not known`, remedy);
  }
  for (const key of ["type", "validation"]) {
    const word = problem.words(key)?.find((word) => !SUPPORTED.includes(word));
    if (word === undefined) continue;
    const remedy = UNSUPPORTED.has(word) ? BY_HAND : "Check its spelling.";
    throw new UsageError(`${problem.file}: ${UNSUPPORTED.get(word) ?? `${key} "${word}" is not known`}`, remedy);
  }
}

/** For a folder that has no problem.yaml to say so. */
export function refuseInteraction(folder: string, names: readonly string[]): void {
  const sign = names.find((name) => /\.interaction$|(^|\/)interactor[./]/i.test(name));
  if (sign) throw new UsageError(`${join(folder, sign)}: ${UNSUPPORTED.get("interactive")}`, BY_HAND);
}

export function refuseIncluded(folder: string, names: readonly string[]): void {
  if (!names.some((name) => name.startsWith("include/"))) return;
  throw new UsageError(
    `${join(folder, "include")}: a problem that adds its own files to each solution cannot be imported`,
    'Import a copy without that folder, then list its files under "provided" and check "build" and "run".',
  );
}

export function validatorAmong(folder: string, names: readonly string[]): string | undefined {
  const pattern = /(^|\/)(output_validators?\/|check(er)?\.(c|cc|cpp|java|pas|dpr)$|checker\.)/i;
  const name = names.find((name) => pattern.test(name));
  return name && join(folder, name);
}

/** Throws unless the tutor has chosen to do without the validator. */
export function withoutValidator(file: string, chosen: boolean | undefined): Remark {
  if (chosen) {
    return { kind: "changed", file, text: "the custom validator is not used: only the given answer passes", tests: [] };
  }
  throw new UsageError(
    `${file}: a custom output validator cannot be imported, and without it a right answer may fail`,
    'If each test has only one right answer, or you will write a "checker", give --without-validator.',
  );
}
