import { availableParallelism } from "node:os";
import { withVisibleCause } from "../explain/groups.ts";
import { startsQuickly } from "../languages/find.ts";
import type { Box } from "../model/job.ts";
import type { BuildReport } from "../model/program.ts";
import { RESULT_VERSION, type Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import { refuseChangedModel } from "../reference/stale.ts";
import { type SelectedStage, type Selection, selectTests } from "../suite/select.ts";
import { HarnessError, UsageError } from "../support/errors.ts";
import { hashOfFiles } from "../support/hash.ts";
import { VERSION } from "../support/version.ts";
import { buildProgram } from "../testing/build.ts";
import { type Machine, withBox } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import { type Judgement, scoreStages } from "../testing/score.ts";
import { refuseUnsteadyCompiler } from "./fit-to-mark.ts";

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
  /** Stops the run, which then rejects. */
  signal?: AbortSignal;
}

interface Judgements {
  build: BuildReport;
  of: (test: Test) => Judgement;
}

async function examine(
  suite: Suite,
  submission: Submission,
  selected: SelectedStage[],
  { machine, box, lanes }: { machine: Machine; box: Box; lanes: number },
  { sanitize, cutAfterHangs, runAll, releaseHidden = false }: GradeOptions,
): Promise<Judgements> {
  const mode = sanitize ? "checked" : "plain";
  const program = await buildProgram(suite, submission, machine, box, mode);
  const { build } = program;
  if (!build.ok) return { build, of: (): Judgement => ({ verdict: "build-failed" }) };

  const whenSpent = runAll || !cutAfterHangs ? "full" : startsQuickly(suite) ? "brief" : "cut";
  const runs = await runTests(
    program,
    selected.map(({ tests }) => tests),
    machine,
    { lanes, whenSpent, runAll },
  );
  if (runs.every((run) => run.verdict.kind === "passed"))
    return { build, of: (): Judgement => ({ verdict: "passed" }) };

  const { describeFailures } = await import("./failures.ts");
  const failures = await describeFailures(runs, { suite, submission, machine, box, program, mode, releaseHidden });
  const judgements = new Map(runs.map((run) => [run.test, { verdict: run.verdict.kind, failure: failures.get(run) }]));
  return { build, of: (test: Test): Judgement => judgements.get(test) ?? { verdict: "harness-error" } };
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
  return { build: first.build, of };
};

/** Builds a submission, runs the chosen tests, and explains and scores them. A student's failure is never thrown. */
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
  options.signal?.throwIfAborted();
  const judgements = await withBox(machine, lanes, async (box): Promise<Judgements> => {
    const stop = (): void => void box.close();
    options.signal?.addEventListener("abort", stop);
    try {
      return await examineVisibleFirst(suite, submission, selected, { machine, box, lanes }, options);
    } catch (error) {
      if (!(error instanceof HarnessError)) throw error;
      const failure = { summary: `The harness failed: ${error.message}`, cause: "harness-error" };
      return { build: { ok: true, log: "" }, of: (): Judgement => ({ verdict: "harness-error", failure }) };
    } finally {
      options.signal?.removeEventListener("abort", stop);
    }
  });
  options.signal?.throwIfAborted();
  return {
    version: RESULT_VERSION,
    suite: suite.name,
    submission: submission.label,
    build: judgements.build,
    ...scoreStages(selected, judgements.of),
    fullTime: Boolean(options.runAll || !options.cutAfterHangs),
    provenance: {
      stagemark: VERSION,
      suiteHash: suite.hash,
      sourceHash: hashOfFiles(submission.files),
      compiler: machine.compiler,
      sandboxed: machine.sandboxed,
    },
  };
}
