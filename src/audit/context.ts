import type { CaseSource } from "../hunt/cases.ts";
import type { Box } from "../model/job.ts";
import type { Program } from "../model/program.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { HarnessError } from "../support/errors.ts";
import type { Machine } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";

/** What every part of an audit works with. Only the tutor's own code runs, so one box serves for all of it. */
export interface AuditContext {
  suite: Suite;
  /** Absent with no engine and no model solution. */
  cases?: CaseSource;
  machine: Machine;
  box: Box;
  /** The same box, in which a staged model and its mutants are finished. */
  modelBox: Box;
  lanes: number;
}

/** Runs tests with their full limits. A failure of the harness must not pass for a caught mistake, so it is thrown. */
export async function runAll(
  machine: Machine,
  program: Program,
  tests: readonly Test[],
  lanes = 1,
): Promise<TestRun[]> {
  const runs = await runTests(program, [tests], machine, { lanes, whenSpent: "full", endWhenWrong: true });
  for (const { verdict } of runs) {
    if (verdict.kind === "harness-error") throw new HarnessError(verdict.reason);
  }
  return runs;
}

export function passed(run: TestRun): boolean {
  return run.verdict.kind === "passed";
}
