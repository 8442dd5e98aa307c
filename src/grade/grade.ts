import { availableParallelism } from "node:os";
import { withVisibleCause } from "../explain/groups.ts";
import { startsQuickly } from "../languages/find.ts";
import type { Box } from "../model/job.ts";
import type { BuildReport } from "../model/program.ts";
import { passesAll, RESULT_VERSION, type Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { UnsetRead } from "../model/unset.ts";
import { refuseChangedModel } from "../reference/stale.ts";
import { type SelectedStage, type Selection, selectTests } from "../suite/select.ts";
import { errorMessage, HarnessError, UsageError } from "../support/errors.ts";
import { hashOfFiles } from "../support/hash.ts";
import { VERSION } from "../support/version.ts";
import { buildProgram } from "../testing/build.ts";
import { type Machine, withBox } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import { type Judgement, scoreStages } from "../testing/score.ts";
import { refuseUnsteadyCompiler } from "./fit-to-mark.ts";
import { forbiddenStages } from "./forbid.ts";
import { findUnsetReads, watchForUnset } from "./unset.ts";

export interface GradeOptions extends Selection {
  /** Show hidden tests' input and output in failures. */
  releaseHidden?: boolean;
  /** How many tests to run at once. Default: one for each core. */
  jobs?: number;
  /** For a person who is waiting: cut a stage's slow tests once two have hung. If any is cut, there is no score. */
  cutAfterHangs?: boolean;
  /** End nothing early, not even a test whose verdict is certain. It overrides `cutAfterHangs`. */
  runAll?: boolean;
  /** Run every test with sanitizers. */
  sanitize?: boolean;
  /** False leaves out the search for slips, so that work that fails a test has no `fair`. */
  slips?: boolean;
  /** List `logic` slips too, with their corrections. They are not for students. */
  fixes?: boolean;
  /** Called with what the tests say, if a search for slips is about to start. */
  beforeSlips?: (tested: Result) => void | Promise<void>;
  /** Stops the run, which then rejects. */
  signal?: AbortSignal;
}

interface Judgements {
  build: BuildReport;
  runs: readonly TestRun[];
  unset?: UnsetRead[];
  of: (test: Test) => Judgement;
}

async function examine(
  suite: Suite,
  submission: Submission,
  selected: SelectedStage[],
  { machine, box, lanes }: { machine: Machine; box: Box; lanes: number },
  { sanitize, cutAfterHangs, runAll, releaseHidden = false, slips }: GradeOptions,
): Promise<Judgements> {
  const mode = sanitize ? "checked" : "plain";
  const [program, watch] = await Promise.all([
    buildProgram(suite, submission, machine, box, mode),
    watchForUnset(suite, submission),
  ]);
  const { build } = program;
  if (!build.ok) return { build, runs: [], of: (): Judgement => ({ verdict: "build-failed" }) };

  const forbidden = await forbiddenStages(suite, submission, selected);
  const whenSpent = runAll || !cutAfterHangs ? "full" : startsQuickly(suite) ? "brief" : "cut";
  const runs = await runTests(
    program,
    selected.flatMap(({ stage, tests }) => (forbidden.has(stage.id) ? [] : [tests])),
    machine,
    { lanes, whenSpent, runAll },
  );
  const unset = watch && (await findUnsetReads(watch, runs, { suite, submission, machine, box }, slips !== false));
  if (runs.every((run) => run.verdict.kind === "passed"))
    return { build, runs, unset, of: (test: Test): Judgement => forbidden.get(test.stage) ?? { verdict: "passed" } };

  const { describeFailures } = await import("./failures.ts");
  const failures = await describeFailures(runs, { suite, submission, machine, box, program, mode, releaseHidden });
  const judgements = new Map(runs.map((run) => [run.test, { verdict: run.verdict.kind, failure: failures.get(run) }]));
  return {
    build,
    runs,
    unset,
    of: (test: Test): Judgement => forbidden.get(test.stage) ?? judgements.get(test) ?? { verdict: "harness-error" },
  };
}

/** Without the sandbox, all that a student is shown is settled before their program meets a hidden input. */
const examineVisibleFirst: typeof examine = async (
  suite,
  submission,
  selected,
  place,
  options,
): Promise<Judgements> => {
  const [visible = [], hidden = []] = [false, true].map((hidden) =>
    selected
      .map((stage) => ({ ...stage, tests: stage.tests.filter((test) => test.hidden === hidden) }))
      .filter(({ tests }) => tests.length > 0),
  );
  if (place.machine.sandboxed || visible.length === 0 || hidden.length === 0)
    return examine(suite, submission, selected, place, options);
  const first = await examine(suite, submission, visible, place, options);
  const second = first.build.ok ? await examine(suite, submission, hidden, place, options) : first;
  const shown = visible.flatMap(({ tests }) => tests.flatMap((test) => first.of(test).failure ?? []));
  const of = (test: Test): Judgement => {
    const judgement = (test.hidden ? second : first).of(test);
    const { failure } = judgement;
    return test.hidden && failure ? { ...judgement, failure: withVisibleCause(failure, shown) } : judgement;
  };
  return { build: first.build, runs: [...first.runs, ...second.runs], unset: first.unset, of };
};

function harnessFailure(error: unknown): Judgements {
  if (!(error instanceof HarnessError)) throw error;
  const failure = { summary: `The harness failed: ${error.message}`, cause: "harness-error" };
  return { build: { ok: true, log: "" }, runs: [], of: (): Judgement => ({ verdict: "harness-error", failure }) };
}

/** The signal closes the box, and whatever `use` then makes of that is dropped. */
async function withStoppableBox<T>(
  machine: Machine,
  lanes: number,
  signal: AbortSignal | undefined,
  use: (box: Box) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const value = await withBox(machine, lanes, (box) => {
    const stop = (): void => void box.close();
    signal?.addEventListener("abort", stop);
    return use(box).finally(() => signal?.removeEventListener("abort", stop));
  });
  signal?.throwIfAborted();
  return value;
}

/** Builds a submission, runs the chosen tests, explains and scores them, and finds its slips. A student's failure is never thrown. */
export async function gradeSubmission(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  options: GradeOptions = {},
): Promise<Result> {
  const selected = selectTests(suite, options);
  refuseChangedModel(suite);
  if (options.hidden) refuseUnsteadyCompiler(machine.toolchain);
  if (options.sanitize && !machine.toolchain.modes.includes("checked")) {
    throw new UsageError("sanitizers are only for C that stagemark compiles", "Leave out --sanitize.");
  }
  const lanes = options.jobs ?? availableParallelism();
  const judgements = await withStoppableBox(machine, lanes, options.signal, (box) =>
    examineVisibleFirst(suite, submission, selected, { machine, box, lanes }, options).catch(harnessFailure),
  );
  const { stages, ...scores } = scoreStages(selected, judgements.of);
  const result: Result = {
    version: RESULT_VERSION,
    suite: suite.name,
    submission: submission.label,
    build: judgements.build,
    ...scores,
    ...(judgements.unset?.length ? { unset: judgements.unset } : {}),
    stages,
    fullTime: Boolean(options.runAll || !options.cutAfterHangs),
    provenance: {
      stagemark: VERSION,
      suiteHash: suite.hash,
      sourceHash: hashOfFiles(submission.files),
      compiler: machine.compiler,
      sandboxed: machine.sandboxed,
    },
  };
  if (passesAll(result)) return { ...result, fair: result.score, slips: [], suspects: [] };

  const tested = { ...result, ...(suite.marking?.slips && { slipRules: suite.marking.slips }) };
  if (options.slips === false || tested.incomplete) return tested;
  await options.beforeSlips?.(tested);
  const { addSlips } = await import("./add-slips.ts");
  // One lane, so that the search goes the same way on every machine.
  return withStoppableBox(machine, 1, options.signal, (box) =>
    addSlips(tested, { ...options, suite, submission, selected, runs: judgements.runs, machine, box }).catch(
      (error): Result => ({ ...tested, slipsError: errorMessage(error) }),
    ),
  );
}
