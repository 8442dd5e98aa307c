// All that a model solution can say of an input, as an engine would.
import type { Box, Outcome } from "../../model/job.ts";
import type { Suite, Test } from "../../model/suite.ts";
import { type Coverage, type CoveredRun, openCoverage } from "../../slips/coverage.ts";
import { openTester, slipLanguageOf, sourcesOf } from "../../slips/tester.ts";
import type { Recording } from "../../suite/recordings.ts";
import { groupsOf } from "../../support/group.ts";
import { mapInPool } from "../../support/pool.ts";
import type { Machine } from "../../testing/machine.ts";
import { type Unfairness, unspecifiedTest } from "../fairness.ts";
import { modelAnswer } from "../oracle.ts";
import { forEachStage, testAsOf } from "./as-of.ts";
import { firstFailingStage, freeMarkIn, printedBefore } from "./free-marks.ts";
import { unspecifiedWords, withLaterStages } from "./later-stages.ts";
import { type Marker, type Markers, readMarkers } from "./markers.ts";
import { markersReached } from "./notes.ts";
import { endOfInput } from "./put-off.ts";
import { isPaced, ModelRuns } from "./runs.ts";
import { traceOf } from "./trace.ts";

export type ModelAnswer =
  | {
      recording: Recording;
      rules: string[];
      /** From `explore`, if the model can be traced. Its points and lines are the same objects at every stage. */
      covered?: Pick<CoveredRun, "lines" | "trace">;
      /** From `settle`. */
      unfair?: Unfairness;
    }
  | { recording?: undefined; refusal: string; isUnspecified?: true };

/** The box must not be one that runs a student's program. Builds are made as they are first needed. */
export class Model {
  readonly markers: Markers;
  readonly #runs: ModelRuns;
  readonly #machine: Machine;
  readonly #lanes: number;
  /** The traced build, whose tests must go through `testAsOf`. */
  readonly coverage: (stage: string) => Promise<Coverage | undefined>;

  private constructor(suite: Suite, machine: Machine, box: Box, markers: Markers, lanes: number) {
    [this.markers, this.#machine, this.#lanes] = [markers, machine, lanes];
    this.#runs = new ModelRuns(suite, machine, box, markers);
    const files = sourcesOf(suite, { label: "the model", files: suite.model ?? [] });
    this.coverage = forEachStage(suite, box, async (staged) =>
      openCoverage(markers.code ?? files, await slipLanguageOf(suite, machine), openTester(suite, machine, staged)),
    );
  }

  /** `suite` must have all of its stages. `lanes` is the box's. */
  static async open(suite: Suite, machine: Machine, box: Box, lanes = 1): Promise<Model> {
    return new Model(suite, machine, box, await readMarkers(suite), lanes);
  }

  /** Whether it says anywhere that the handout is silent. */
  get marksUnspecified(): boolean {
    return this.markers.all.some(({ rule }) => rule === undefined);
  }

  /** One run of each test, as of its own stage alone. Right work may fail such a recording: `settle` what is to be kept. */
  async explore(tests: readonly Test[]): Promise<ModelAnswer[]> {
    const answers = new Map<Test, ModelAnswer>();
    for (const alike of groupsOf(tests, ({ stage }) => stage)) {
      const found = await this.#exploreStage(alike, alike[0].stage);
      for (const [index, test] of alike.entries()) answers.set(test, found[index] as ModelAnswer);
    }
    return tests.map((test) => answers.get(test) as ModelAnswer);
  }

  /** Recordings that are fit for marking, with their traces and what later stages print, and whether each test is fair. */
  settle(tests: readonly Test[]): Promise<ModelAnswer[]> {
    return mapInPool(tests, this.#lanes, async (test): Promise<ModelAnswer> => {
      const runs = this.#runs;
      const outcome = await runs.plain(test, test.stage);
      const watched = await runs.watched(test, test.stage, outcome);
      const answer = this.#answer(test, outcome, markersReached(watched));
      if (!answer.recording) return answer;
      const trace = await traceOf(runs, test, test.stage, answer.recording, watched);
      const { cpuMs } = outcome;
      const { recording, unfair } = await withLaterStages(runs, test, {
        recording: { ...answer.recording, trace, stageBefore: await printedBefore(runs, test, cpuMs) },
        watched,
        cpuMs,
      });
      const recorded = { ...test, expected: { ...test.expected, ...recording } };
      return { ...answer, recording, unfair: unfair ?? (await freeMarkIn(runs, recorded, this.#machine, cpuMs)) };
    });
  }

  /** As of each test's own stage, with nothing watched. */
  plainly(tests: readonly Test[]): Promise<ModelAnswer[]> {
    return mapInPool(tests, this.#lanes, async (test) =>
      this.#answer(test, await this.#runs.plain(test, test.stage), []),
    );
  }

  /** Whether it asks for more input than the test has. False where that cannot be seen. */
  async runsOutOfInput(test: Test): Promise<boolean> {
    if (!isPaced(test)) return false;
    const outcome = await this.#runs.plain(test, test.stage);
    return endOfInput(await this.#runs.watched(test, test.stage, outcome)) !== undefined;
  }

  /** The rules that a test reaches, and how it is unfair, with the expected output that it has. */
  async examine(test: Test): Promise<{ rules: string[]; unfair?: Unfairness }> {
    const [runs, machine] = [this.#runs, this.#machine];
    const reached = this.markers.all.length > 0 ? markersReached(await runs.watched(test, test.stage)) : [];
    const rules = rulesAmong(reached);
    const silent = silenceAmong(reached, test);
    if (silent) return { rules, unfair: unspecifiedTest(silent) };
    if (!runs.suite.staged) return { rules };
    const { cpuMs } = await runs.plain(test, test.stage);
    return {
      rules,
      unfair: (await firstFailingStage(runs, test, machine)) ?? (await freeMarkIn(runs, test, machine, cpuMs)),
    };
  }

  async #exploreStage(tests: readonly Test[], stage: string): Promise<ModelAnswer[]> {
    const [runs, coverage] = [this.#runs, await this.coverage(stage)];
    if (!coverage) {
      return mapInPool(tests, this.#lanes, async (test) => {
        const reached = this.markers.all.length > 0 ? markersReached(await runs.watched(test, stage)) : [];
        return this.#answer(test, await runs.plain(test, stage), reached);
      });
    }
    // The tracer ends a run that prints far more than is expected.
    const unjudged = tests.map((test): Test => {
      const expected = { ...test.expected, anyOutput: true as const, openEnded: false, laterForms: undefined };
      return testAsOf(runs.suite, { ...test, expected, compare: {} }, stage);
    });
    const share = Math.ceil(tests.length / this.#lanes);
    const batches = groupsOf([...unjudged.entries()], ([index]) => Math.floor(index / share));
    const covered = await Promise.all(batches.map((batch) => coverage.run(batch.map(([, test]) => test))));
    return covered.flat().map(({ run, lines, trace }, index) => {
      const reached = this.markers.all.filter(({ point }) => point && trace.reached.has(point));
      const answer = this.#answer(tests[index] as Test, run.outcome, reached);
      return answer.recording ? { ...answer, covered: { lines, trace } } : answer;
    });
  }

  #answer(test: Test, outcome: Outcome, reached: readonly Marker[]): ModelAnswer {
    const silent = silenceAmong(reached, test);
    if (silent) return { refusal: silent, isUnspecified: true };
    const answer = modelAnswer(this.#runs.suite, test, outcome);
    return answer.recording ? { recording: answer.recording, rules: rulesAmong(reached) } : answer;
  }
}

function rulesAmong(reached: readonly Marker[]): string[] {
  return [...new Set(reached.flatMap(({ rule }) => rule ?? []))];
}

function silenceAmong(reached: readonly Marker[], { stage }: Test): string | undefined {
  const marker = reached.find(({ rule }) => rule === undefined);
  return marker && `it reaches behaviour that is unspecified as of ${stage}: ${unspecifiedWords(marker)}`;
}
