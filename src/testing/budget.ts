// An unfinished program may hang on every test of a stage, and the sandbox cannot prove every hang. So where a person is
// waiting, and no mark is made, each stage has a budget: after two tests have been waited for in vain, the rest get only a
// brief chance, and are cut if they need more. It is applied in test order, so the number of lanes cannot change a verdict.

import { completeLines } from "../compare/already-wrong.ts";
import { type Outcome, withoutRunning } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Limits } from "../model/suite.ts";
import { mapInPool } from "../support/pool.ts";
import { kindOf } from "../test-kinds/find.ts";

export const HANGS_PER_STAGE = 2;
/** The share of its limits that a test gets once the budget is spent. */
const BRIEF_CHANCE = 1 / 20;

export interface Budget {
  lanes: number;
  /**
   * Only "full" gives marks. "brief" suits compiled C, which ends in a millisecond. An interpreter's start alone would
   * be borderline.
   */
  whenSpent: "brief" | "cut" | "full";
  /** Let a program run on even when it has printed all that its test judges. */
  runAll?: boolean;
  /** Nothing needs the rest of a failed run, so one that is slow may be ended once its output is wrong. */
  endWhenWrong?: boolean;
}

export interface BudgetedTrial extends Trial {
  /** Whether the test fails whatever is printed after this. */
  isAlreadyWrong?: (soFar: Buffer) => boolean;
}

export interface BudgetedOutcome {
  outcome: Outcome;
  cut: boolean;
}

const NOT_STARTED = withoutRunning({ kind: "time-limit", asleep: false });

export function briefLimits(limits: Limits): Limits {
  const { cpuMs, wallMs } = limits;
  return { ...limits, cpuMs: Math.min(cpuMs, Math.max(25, cpuMs * BRIEF_CHANCE)), wallMs: wallMs * BRIEF_CHANCE };
}

function briefly(trial: Trial): Trial {
  return { ...trial, limits: briefLimits(trial.limits) };
}

/** More time might have helped. */
function ranOut(outcome: Outcome | undefined): boolean {
  return outcome?.ending.kind === "time-limit" && !outcome.ending.proved;
}

/**
 * Gives every trial the verdict of its full time, or another failure. The first to go wrong and then run out of time is
 * waited for, since what it goes on to do explains the rest. Those after it are looked at briefly first.
 */
async function runUntilWrong(program: Program, trials: readonly BudgetedTrial[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let isHurried = false; outcomes.length < trials.length; ) {
    const rest = trials.slice(outcomes.length);
    outcomes.push(...(await program.run(isHurried ? rest.map(briefly) : rest)));
    const [trial, last] = [trials[outcomes.length - 1], outcomes.at(-1)];
    if (!trial || !last || !ranOut(last)) continue;
    const isWrong = trial.isAlreadyWrong?.(last.output) ?? false;
    if (isHurried) {
      const stopped: Outcome = { ...last, ending: { kind: "stopped" }, output: completeLines(last.output) };
      outcomes.splice(-1, 1, ...(isWrong ? [stopped] : await program.run([trial])));
    }
    isHurried ||= isWrong;
  }
  return outcomes;
}

/** Runs the trials of each stage. Outcomes come back in the same arrangement. */
export async function runWithinBudget(
  program: Program,
  stages: readonly BudgetedTrial[][],
  budget: Budget,
): Promise<BudgetedOutcome[][]> {
  const { lanes, whenSpent, endWhenWrong } = budget;
  const runInFull = (trials: readonly BudgetedTrial[]): Promise<Outcome[]> =>
    endWhenWrong && whenSpent === "full" ? runUntilWrong(program, trials) : program.run(trials);
  const runs = stages.map((trials) => ({ trials, outcomes: [] as Outcome[], brief: new Set<number>() }));
  const isSpent = (outcomes: Outcome[], before: number): boolean =>
    whenSpent !== "full" && outcomes.slice(0, before).filter(ranOut).length >= HANGS_PER_STAGE;

  // A batch saves a round trip for each test, so stages are split only to keep every lane busy.
  const pieces = Math.ceil(lanes / stages.filter((trials) => trials.length > 0).length);
  const batches = runs.flatMap((run) => {
    const share = whenSpent === "cut" && lanes > 1 ? 1 : Math.ceil(run.trials.length / pieces);
    const size = run.trials[0] && kindOf(run.trials[0]).fixedCases ? run.trials.length : share;
    return run.trials.flatMap((_, start) =>
      start % size === 0 ? [{ run, start, end: Math.min(start + size, run.trials.length) }] : [],
    );
  });
  await mapInPool(batches, lanes, async ({ run, start, end }) => {
    for (let next = start; next < end; ) {
      const spent = isSpent(run.outcomes, next);
      if (spent && whenSpent === "cut") return;
      const trials = run.trials.slice(next, end);
      for (const outcome of await (spent ? program.run(trials.map(briefly)) : runInFull(trials))) {
        if (spent) run.brief.add(next);
        run.outcomes[next++] = outcome;
      }
    }
  });

  for (const { trials, outcomes, brief } of runs) {
    for (const [index, trial] of trials.entries()) {
      if (!isSpent(outcomes, index) || brief.has(index)) continue;
      // Another lane got here before the budget was known to be spent.
      const [again] = whenSpent === "brief" ? await program.run([briefly(trial)]) : [];
      outcomes[index] = again ?? NOT_STARTED;
    }
  }
  return runs.map(({ outcomes }) =>
    outcomes.map((outcome, index) => ({ outcome, cut: isSpent(outcomes, index) && ranOut(outcome) })),
  );
}
