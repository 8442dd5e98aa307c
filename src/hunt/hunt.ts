import { availableParallelism } from "node:os";
import { describeFailures } from "../grade/failures.ts";
import { startsQuickly } from "../languages/find.ts";
import type { Failure } from "../model/failure.ts";
import type { BuildReport } from "../model/program.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { VerdictKind } from "../model/verdict.ts";
import { selectStages } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { kindOfStage, stagesWithInput } from "../test-kinds/find.ts";
import { buildProgram } from "../testing/build.ts";
import { type Machine, withBox } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import { type CaseSource, type Draw, openCases } from "./cases.ts";
import { drawsOf, weighted } from "./draws.ts";
import { findFailure, type HuntedProgram, play, type SearchResult, shrinkFailure } from "./search.ts";
import { stagesReached } from "./stages-reached.ts";

export interface HuntOptions {
  /** Default: as far as the submission passes tests. */
  stage?: string;
  /** Default: a new one. */
  seed?: number;
  /** How many games to play. Default: as many as fit in five seconds. */
  runs?: number;
  /** Play this one input instead. */
  replay?: string;
  jobs?: number;
}

export interface HuntResult {
  found: boolean;
  /** The smallest failing input. */
  stdin?: string;
  seed: number;
  /** Games played, up to and including the first that failed. */
  runs: number;
  /** The stage of the failing game or, if there is none, the furthest stage that was hunted. */
  stage: string;
  verdict?: VerdictKind;
  failure?: Failure;
  build: BuildReport;
}

const DEFAULT_BUDGET_MS = 5000;
const SPARE_DRAWS = 60;

function runVisibleTests(suite: Suite, { program, machine, quick }: HuntedProgram, lanes: number): Promise<TestRun[]> {
  const visible = suite.stages.map((stage) => stage.tests.filter((test) => !test.hidden));
  return runTests(program, visible, machine, { lanes, whenSpent: quick ? "brief" : "cut" });
}

/** A program's stages build on each other, so half of the games go to the earlier ones. Functions stand alone. */
function poolsFor(suite: Suite, asked: string[], cases: CaseSource): string[][] {
  const ids = suite.stages.map((stage) => stage.id);
  const upToIt = ids.slice(0, ids.indexOf(asked.at(-1) ?? "") + 1);
  return (cases.engine && kindOfStage(suite, asked.at(-1)).cumulative ? [asked, upToIt] : [asked]).map((stages) =>
    weighted(suite, stages),
  );
}

/** A saved input may be in the form that a more finished program needs, with lines added at its end. */
async function savedTest(stdin: string, stage: string, cases: CaseSource): Promise<Test> {
  const lines = stdin.split(/(?<=\n)/);
  const shorter = [1, 2, 3, 4].map((count) => lines.slice(0, -count).join(""));
  const [whole, ...others] = await cases.testsFor(
    [stdin, ...(cases.engine ? shorter : [])].map((text) => ({ text, stage })),
  );
  const test = whole ?? others.find((other) => other?.expected.otherInputs.some((form) => form.toString() === stdin));
  if (test) return test;
  throw new UsageError(
    `the handout does not say what that input should do as of stage ${stage}`,
    "Check the input, or give a later --stage.",
  );
}

/** A bug in an early rule also shows in later stages' games, among features that have nothing to do with it. */
async function inEarliestStage(
  found: SearchResult,
  target: HuntedProgram,
  cases: CaseSource,
  { pool, seed, lanes }: { pool: string[]; seed: number; lanes: number },
): Promise<SearchResult> {
  const earlier = pool.slice(0, pool.indexOf(found.failing?.test.stage ?? ""));
  if (earlier.length === 0) return found;
  const { failing, passing } = await findFailure(target, cases, {
    draws: (from, count) => drawsOf(seed, [earlier], from, count),
    wanted: (started) => SPARE_DRAWS - started,
    lanes,
  });
  const next = { ...found, failing: failing ?? found.failing, passing: [...found.passing, ...passing] };
  return failing ? inEarliestStage(next, target, cases, { pool: earlier, seed, lanes }) : next;
}

async function search(
  suite: Suite,
  target: HuntedProgram,
  cases: CaseSource,
  { stages, seed, lanes, options }: { stages: string[]; seed: number; lanes: number; options: HuntOptions },
): Promise<SearchResult> {
  if (options.replay !== undefined) {
    const runs = await play(target, [await savedTest(options.replay, stages.at(-1) ?? "", cases)]);
    return { runs: 1, failing: runs.find((run) => run.verdict.kind !== "passed"), passing: [] };
  }
  const pools = poolsFor(suite, stages, cases);
  const draws = (from: number, count: number): Draw[] => drawsOf(seed, pools, from, count);
  const deadline = Date.now() + DEFAULT_BUDGET_MS;
  const wanted = (started: number): number => (options.runs ?? (Date.now() < deadline ? Infinity : 0)) - started;
  const found = await findFailure(target, cases, { draws, wanted, lanes });
  if (found.runs === 0)
    throw new UsageError("no random input was valid", "Mend the suite's generator, or its model solution.");
  if (!found.failing) return found;
  const { failing = found.failing, passing } = cases.engine
    ? await inEarliestStage(found, target, cases, { pool: pools.at(-1) ?? [], seed, lanes })
    : found;
  const smallest = await shrinkFailure(target, cases, failing, draws(-SPARE_DRAWS, SPARE_DRAWS));
  return { runs: found.runs, failing: smallest, passing };
}

/** Plays random valid games against the reference, and explains the smallest input on which the submission differs. */
export async function hunt(
  whole: Suite,
  submission: Submission,
  machine: Machine,
  options: HuntOptions = {},
): Promise<HuntResult> {
  const suite = { ...whole, stages: stagesWithInput(whole.stages, "hunt") };
  const { seed = Math.floor(Math.random() * 1_000_000), jobs: lanes = availableParallelism() } = options;
  const asked = stagesWithInput(selectStages(whole, options.stage), "hunt").map((stage) => stage.id);
  return withBox(machine, lanes, (referenceBox) =>
    withBox(machine, lanes, async (box): Promise<HuntResult> => {
      const [cases, program] = await Promise.all([
        openCases(suite, machine, referenceBox),
        buildProgram(suite, submission, machine, box),
      ]);
      const { build } = program;
      if (!build.ok) return { found: false, seed, runs: 0, stage: asked.at(-1) ?? "", build };
      const target = { program, machine, quick: startsQuickly(suite) };
      const stages =
        options.stage === undefined
          ? stagesReached(suite, await runVisibleTests(suite, target, lanes), cases.engine)
          : asked;
      const { runs, failing, passing } = await search(suite, target, cases, { stages, seed, lanes, options });
      if (!failing) return { found: false, seed, runs, stage: stages.at(-1) ?? "", build };

      const evidence: TestRun[] = [...passing, failing];
      const failures = await describeFailures(evidence, {
        suite,
        submission,
        program,
        machine,
        box,
        mode: "plain",
        releaseHidden: false,
      });
      const { text, test, verdict } = failing;
      return {
        found: true,
        stdin: text.toString(),
        seed,
        runs,
        stage: test.stage,
        verdict: verdict.kind,
        failure: failures.get(failing),
        build,
      };
    }),
  );
}
