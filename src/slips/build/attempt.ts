// One draft, built, and what still stands between it and running.
import { basename } from "node:path";
import type { BuildError, BuildFixer } from "../../model/build-fix.ts";
import type { Program } from "../../model/program.ts";
import type { Tester } from "../../model/slip-language.ts";
import type { Test } from "../../model/suite.ts";
import type { TestRun } from "../../model/test-run.ts";
import type { Draft } from "../draft.ts";

export interface BuildTools {
  tester: Tester;
  fixer: BuildFixer;
  /** Every test that counts, in the suite's order. */
  tests: readonly Test[];
}

export interface BuildAttempt {
  draft: Draft;
  log: string;
  /** Of every test. There are none until it has been chosen. */
  runs: readonly TestRun[];
  errors: BuildError[];
}

/** What kept one test from running properly: a function that does not compile, or a name that Python cannot find. */
export function errorsOfRun({ outcome: { ending, stderr }, verdict }: TestRun, fixer: BuildFixer): BuildError[] {
  if (ending.kind === "build-failed") return [...fixer.errors(ending.log), { message: ending.reason, text: "" }];
  const error = verdict.kind === "passed" ? undefined : fixer.errorAtRunTime?.(stderr.toString());
  return error ? [error] : [];
}

export function errorsOfLog(log: string, fixer: BuildFixer): BuildError[] {
  const errors = fixer.errors(log);
  return errors.length > 0 ? errors : [{ message: "", text: log }];
}

/** `probe` is the test that showed the error, if the work built without it. */
export async function attempt(
  { tester, fixer }: BuildTools,
  draft: Draft,
  probe: Test | undefined,
): Promise<BuildAttempt & { program: Program }> {
  const program = await tester.build(draft.files);
  const { ok, log } = program.build;
  const probed = ok && probe ? await tester.run(program, [probe]) : [];
  const errors = ok ? probed.flatMap((run) => errorsOfRun(run, fixer)) : errorsOfLog(log, fixer);
  return { draft, log, errors, runs: [], program };
}

export function fileOf({ file }: BuildError, { files }: Draft): Draft["files"][number] | undefined {
  return files.find(({ name }) => name === file) ?? files.find(({ name }) => basename(name) === basename(file ?? ""));
}

/** An error's line in the source as it was handed in, so that the errors of two drafts can be compared. */
export function placeOf(error: BuildError, draft: Draft): { file: string; line: number } | undefined {
  const source = fileOf(error, draft);
  if (!source || error.line === undefined) return undefined;
  const offset = source.text.split("\n", error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
  return { file: source.name, line: draft.lineOf(source.name, Math.min(offset, source.text.length)) };
}
