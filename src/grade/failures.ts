import { asJudged } from "../compare/forms.ts";
import { explainRuns } from "../explain/explain.ts";
import type { Failure } from "../model/failure.ts";
import type { Box } from "../model/job.ts";
import type { Program } from "../model/program.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { BuildMode } from "../model/toolchain.ts";
import type { Machine } from "../testing/machine.ts";
import { findFailingInputLines } from "./find-failing-input-line.ts";
import { replay } from "./replay.ts";

export interface FailureContext {
  suite: Suite;
  submission: Submission;
  /** The build that the runs came from. */
  program: Program;
  /** A "checked" program loses no output. */
  mode: BuildMode;
  machine: Machine;
  box: Box;
  releaseHidden: boolean;
}

/** Explains each run that did not pass. The runs that did pass are evidence too. Import it only when one has failed. */
export async function describeFailures(
  tested: readonly TestRun[],
  context: FailureContext,
): Promise<Map<TestRun, Failure>> {
  const runs = tested.map(asJudged);
  const { suite, submission, program, releaseHidden } = context;
  const setting = { suite, files: submission.files, releaseHidden, replays: await replay(runs, context) };
  const failures = explainRuns(runs, setting);
  const culprits = await findFailingInputLines(runs, failures, program);
  const found = culprits.size === 0 ? failures : explainRuns(runs, { ...setting, culprits });
  return new Map([...found].map(([run, failure]) => [tested[runs.indexOf(run)] ?? run, failure]));
}
