// Playing new inputs on one built program until one fails.
import type { Program } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { HarnessError } from "../support/errors.ts";
import { briefLimits } from "../testing/budget.ts";
import type { Machine } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import type { CaseSource } from "./cases.ts";
import type { Explored } from "./references.ts";

export interface HuntedProgram {
  program: Program;
  machine: Machine;
  /** Compiled C, which ends in a millisecond unless it hangs. */
  quick: boolean;
}

export interface Search {
  /** Those that are valid among so many inputs of an endless sequence. It is asked for them in order. */
  inputs(from: number, count: number): Promise<Explored[]>;
  /** How many more games to play, given how many have been started. */
  wanted(started: number): number;
  lanes: number;
}

export interface SearchResult {
  /** Games played, up to and including a failing one. */
  runs: number;
  failing?: TestRun;
  /** Some of the games that passed, as evidence of which rules work. */
  passing: TestRun[];
}

const MAX_EVIDENCE = 200;
/** So many unusable inputs in a row mean that there are no others. */
const MAX_UNUSABLE = 500;

export function failed({ verdict }: TestRun): boolean {
  if (verdict.kind === "harness-error") throw new HarnessError(verdict.reason);
  return verdict.kind !== "passed" && verdict.kind !== "not-run";
}

export function play({ program, machine }: HuntedProgram, tests: readonly Test[]): Promise<TestRun[]> {
  return runTests(program, [tests], machine, { lanes: 1, whenSpent: "cut" });
}

/** Waiting out every hang would take minutes, so quick programs get little time. A failure must then be confirmed. */
export async function playHurriedly(target: HuntedProgram, tests: readonly Test[]): Promise<TestRun[]> {
  const hurried = tests.map((test) => (target.quick ? { ...test, limits: briefLimits(test.limits) } : test));
  return (await play(target, hurried)).map((run, index) => ({ ...run, test: tests[index] ?? run.test }));
}

/** An explored test is not yet proof of anything. Whether it would give away marks does not matter here. */
export async function confirmedFailure(
  target: HuntedProgram,
  cases: CaseSource,
  test: Test,
): Promise<TestRun | undefined> {
  const settled = await cases.settle({ ...test, weight: 0 });
  return settled && !settled.unfair ? (await play(target, [settled.test])).find(failed) : undefined;
}

/** Batches overlap, so that making one does not wait for running another, but they are judged strictly in order. */
export async function findFailure(
  target: HuntedProgram,
  cases: CaseSource,
  { inputs, wanted, lanes }: Search,
): Promise<SearchResult> {
  const found: SearchResult = { runs: 0, passing: [] };
  const batches: { size: number; runs: Promise<TestRun[]> }[] = [];
  let [drawn, inFlight, unusable] = [0, 0, 0];
  for (;;) {
    while (batches.length <= lanes && wanted(found.runs + inFlight) > 0) {
      const size = Math.min(wanted(found.runs + inFlight), target.quick ? Math.min(8 + (drawn >> 2), 48) : 4);
      const runs = inputs(drawn, size).then((made) =>
        playHurriedly(
          target,
          made.map(({ test }) => test),
        ),
      );
      // A batch that is still running when an earlier one fails is abandoned.
      runs.catch(() => {});
      batches.push({ size, runs });
      drawn += size;
      inFlight += size;
    }
    const batch = batches.shift();
    if (!batch) return found;
    const runs = await batch.runs;
    inFlight -= batch.size;
    unusable = runs.length > 0 ? 0 : unusable + batch.size;
    if (unusable >= MAX_UNUSABLE) return found;
    for (const run of runs) {
      found.runs++;
      const passed = run.verdict.kind === "passed";
      const failing = passed ? undefined : await confirmedFailure(target, cases, run.test);
      if (failing) return { ...found, failing };
      if (passed && found.passing.length < MAX_EVIDENCE) found.passing.push(run);
    }
  }
}
