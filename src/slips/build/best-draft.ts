// Chooses among the drafts that build: the one that passes most tests, and then the one that was most probably meant.
import type { Program } from "../../model/program.ts";
import type { Test } from "../../model/suite.ts";
import type { TestRun } from "../../model/test-run.ts";
import { passed } from "../tester.ts";
import type { BuildAttempt, BuildTools } from "./attempt.ts";

/** A rival is not built if it is less likely than this, beside the best so far. */
const RIVAL_ODDS = 0.1;
/** Each new warning makes a draft so much less likely. */
const WARNING_ODDS = 0.3;
/** A less likely draft may not throw a value away and, where the work already ran, has to pass another test. */
const SURE = 0.55;
/** A less likely rival runs every test only if it passes one of so many that the best fails. Some of them may hang. */
const MAX_SAMPLED = 8;

const countPasses = (runs: readonly TestRun[]): number => runs.filter(passed).length;

/** Whether a test that passed now fails, or one that ran now cannot, as when its function has been given another's name. */
export function breaks(before: readonly TestRun[], after: readonly TestRun[]): boolean {
  const standing = (run: TestRun): number => (passed(run) ? 2 : run.outcome.ending.kind === "build-failed" ? 0 : 1);
  const now = new Map(after.map((run) => [run.test, standing(run)]));
  return before.some((run) => standing(run) > (now.get(run.test) ?? 0));
}

export class BestDraft {
  best: BuildAttempt | undefined;
  #likelihood = 0;
  #hasNewWarnings = false;
  readonly #tools: BuildTools;
  readonly #start: BuildAttempt;
  readonly #hadRun: boolean;

  constructor(tools: BuildTools, start: BuildAttempt, probe: Test | undefined) {
    this.#tools = tools;
    this.#start = start;
    this.#hadRun = start.runs.some(({ test, outcome }) => test === probe && outcome.ending.kind !== "build-failed");
  }

  get isOver(): boolean {
    return !this.#hasNewWarnings && (this.best?.runs.every(passed) ?? false);
  }

  admits(likelihood: number): boolean {
    return likelihood >= RIVAL_ODDS * this.#likelihood;
  }

  async enter(next: BuildAttempt, program: Program, prior: number): Promise<void> {
    const { tester, tests, fixer } = this.#tools;
    const [before, after] = [this.#start, next].map(({ log }) => fixer.warnings?.(log));
    const added = (kind: "doubtful" | "wasteful"): number => Math.max(0, (after?.[kind] ?? 0) - (before?.[kind] ?? 0));
    const likelihood = prior * WARNING_ODDS ** added("doubtful");
    if (prior < SURE && added("wasteful") > 0) return;
    if (this.best && likelihood <= this.#likelihood) {
      const failing = this.best.runs.filter((run) => !passed(run)).map(({ test }) => test);
      const sample = failing.filter((_, index) => index % Math.ceil(failing.length / MAX_SAMPLED) === 0);
      if (countPasses(await tester.run(program, sample)) === 0) return;
    }
    const runs = await tester.run(program, tests);
    if (breaks(this.#start.runs, runs)) return;
    if (prior < SURE && this.#hadRun && countPasses(runs) === countPasses(this.#start.runs)) return;
    if (this.best && (countPasses(runs) - countPasses(this.best.runs) || likelihood - this.#likelihood) <= 0) return;
    this.best = { ...next, runs };
    this.#likelihood = likelihood;
    this.#hasNewWarnings = likelihood < prior;
  }
}
