// Playing random games on one built program, and making the first failure as small as it can be.
import type { Program } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { HarnessError } from "../support/errors.ts";
import { briefLimits } from "../testing/budget.ts";
import type { Machine } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import type { CaseSource, Draw } from "./cases.ts";
import { isSmaller, shrinkTest } from "./shrink.ts";

export interface HuntedProgram {
  program: Program;
  machine: Machine;
  /** Compiled C, which ends in a millisecond unless it hangs. */
  quick: boolean;
}

export interface Search {
  draws(from: number, count: number): Draw[];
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
/** So many unusable inputs in a row mean that the generator makes no others. */
const MAX_UNUSABLE = 500;

function failed({ verdict }: TestRun): boolean {
  if (verdict.kind === "harness-error") throw new HarnessError(verdict.reason);
  return verdict.kind !== "passed" && verdict.kind !== "not-run";
}

export function play({ program, machine }: HuntedProgram, tests: readonly Test[]): Promise<TestRun[]> {
  return runTests(program, [tests], machine, { lanes: 1, whenSpent: "cut" });
}

/** Waiting out every hang would take minutes, so quick programs get little time. A failure must then be confirmed. */
async function playHurriedly(target: HuntedProgram, tests: readonly Test[]): Promise<TestRun[]> {
  const hurried = tests.map((test) => (target.quick ? { ...test, limits: briefLimits(test.limits) } : test));
  return (await play(target, hurried)).map((run, index) => ({ ...run, test: tests[index] ?? run.test }));
}

async function confirmedFailure(target: HuntedProgram, test: Test): Promise<TestRun | undefined> {
  return (await play(target, [test])).find(failed);
}

/** Batches overlap, so that making one does not wait for running another, but they are judged strictly in order. */
export async function findFailure(
  target: HuntedProgram,
  cases: CaseSource,
  { draws, wanted, lanes }: Search,
): Promise<SearchResult> {
  const found: SearchResult = { runs: 0, passing: [] };
  const batches: { size: number; runs: Promise<TestRun[]> }[] = [];
  let [drawn, inFlight, unusable] = [0, 0, 0];
  for (;;) {
    while (batches.length <= lanes && wanted(found.runs + inFlight) > 0) {
      const size = Math.min(wanted(found.runs + inFlight), target.quick ? Math.min(8 + (drawn >> 2), 48) : 4);
      const runs = cases.random(draws(drawn, size)).then((tests) =>
        playHurriedly(
          target,
          tests.filter((test) => test !== undefined),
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
      const failing = passed ? undefined : await confirmedFailure(target, run.test);
      if (failing) return { ...found, failing };
      if (passed && found.passing.length < MAX_EVIDENCE) found.passing.push(run);
    }
  }
}

/** A model solution cannot say whether an edited input is valid, so the smallest of many generated inputs stands in. */
async function smallestGenerated(
  failing: Test,
  cases: CaseSource,
  draws: Draw[],
  firstFailing: (tests: Test[]) => Promise<number>,
): Promise<Test> {
  const typed = (test: Test): string => test.input.text.toString();
  const smaller = (await cases.random(draws))
    .filter((test): test is Test => test !== undefined && isSmaller(typed(test), typed(failing)))
    .sort((a, b) => (isSmaller(typed(a), typed(b)) ? -1 : 1));
  return smaller[await firstFailing(smaller)] ?? failing;
}

export async function shrinkFailure(
  target: HuntedProgram,
  cases: CaseSource,
  failing: TestRun,
  spare: Draw[],
): Promise<TestRun> {
  const hung = failing.verdict.kind === "time-limit";
  const firstFailing = async (tests: readonly Test[]): Promise<number> => {
    const runs = await playHurriedly(target, tests);
    return runs.findIndex((run) => failed(run) && (hung || run.verdict.kind !== "time-limit"));
  };
  const smallest = await (cases.engine
    ? shrinkTest(failing.test, cases, firstFailing)
    : smallestGenerated(failing.test, cases, spare, firstFailing));
  return (smallest !== failing.test && (await confirmedFailure(target, smallest))) || failing;
}
