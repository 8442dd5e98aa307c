// The model solution, run as of any stage: as it is, or watched.
import { languageOf } from "../../languages/find.ts";
import type { Box, Outcome } from "../../model/job.ts";
import type { Program, Trial } from "../../model/program.ts";
import type { Suite, Test } from "../../model/suite.ts";
import { HarnessError, UsageError } from "../../support/errors.ts";
import { kindOf } from "../../test-kinds/find.ts";
import type { Machine } from "../../testing/machine.ts";
import { buildModelIn, trialOf } from "../oracle.ts";
import { forEachStage, testAsOf } from "./as-of.ts";
import type { Markers } from "./markers.ts";
import { readNotes, type Watched } from "./notes.ts";
import { watchedBuilds, watchedTrial } from "./watched-build.ts";

/** Beyond this, a line at a time takes too long and tells too little. */
const MAX_PACED_BYTES = 2 ** 20;

async function runEvery(program: Program, trials: readonly Trial[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  while (outcomes.length < trials.length) outcomes.push(...(await program.run(trials.slice(outcomes.length))));
  for (const { ending } of outcomes) if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
  return outcomes;
}

export function isPaced(test: Test): boolean {
  return kindOf(test).wording.shownAs === "typed" && test.input.text.length <= MAX_PACED_BYTES;
}

function didTheSame(plain: Outcome, { output }: Watched, outcome: Outcome | undefined): boolean {
  if (plain.ending.kind === "exited") return outcome?.ending.kind === "exited" && output.equals(plain.output);
  const length = Math.min(output.length, plain.output.length);
  return output.subarray(0, length).equals(plain.output.subarray(0, length));
}

export class ModelRuns {
  readonly suite: Suite;
  readonly markers: Markers;
  readonly #plain: (stage: string) => Promise<Program | undefined>;
  readonly #watched: (stage: string) => Promise<Program | undefined>;

  constructor(suite: Suite, machine: Machine, box: Box, markers: Markers) {
    this.suite = suite;
    this.markers = markers;
    // What is recorded comes from the real macro.
    const build = (staged: Box): Promise<Program> => buildModelIn(suite, machine, staged);
    const plain = forEachStage(suite, box, build, !languageOf(suite)?.stageMacro);
    this.#plain = (stage): Promise<Program | undefined> =>
      plain(stage).catch((error: unknown) => {
        if (!suite.staged || !(error instanceof UsageError)) throw error;
        throw new UsageError(`as of stage ${stage}, ${error.problem}`, error.remedy);
      });
    this.#watched = watchedBuilds(suite, machine, box, markers);
  }

  /** It runs any trial as of the stage. */
  async program(stage: string): Promise<Program> {
    const built = (await this.#plain(stage)) as Program;
    const asOf = (trial: Trial): Trial => testAsOf(this.suite, trial, stage);
    return { build: built.build, run: (trials): Promise<Outcome[]> => built.run(trials.map(asOf)) };
  }

  async plain(test: Test, stage: string, changes: Partial<Trial> = {}): Promise<Outcome> {
    const [outcome] = await runEvery(await this.program(stage), [{ ...trialOf(test), ...changes }]);
    return outcome as Outcome;
  }

  /**
   * Given the `plain` run's outcome, the input is typed a line at a time, unless the program then does something else, as
   * one that opens /dev/stdin for itself does.
   */
  async watched(test: Test, stage: string, plain?: Outcome, limits = test.limits): Promise<Watched> {
    // The plain build's errors are the ones to report.
    await this.#plain(stage);
    const program = await this.#watched(stage);
    const paced = plain !== undefined && isPaced(test);
    const trial = watchedTrial(testAsOf(this.suite, { ...trialOf(test), limits }, stage), paced);
    const [outcome] = program ? await runEvery(program, [trial]) : [];
    const watched = readNotes(outcome?.output ?? Buffer.alloc(0), this.markers.all);
    if (!paced || this.markers.all.length === 0 || didTheSame(plain, watched, outcome)) return watched;
    return this.watched(test, stage, undefined, plain.ending.kind === "exited" ? test.limits : limits);
  }
}
