import { explainRuns } from "../explain/explain.ts";
import type { Failure } from "../model/failure.ts";
import type { Program } from "../model/program.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { pinDown } from "./find-failing-input-line.ts";
import { replay } from "./replay.ts";

export interface FailureContext {
  suite: Suite;
  submission: Submission;
  /** The build that the runs came from. */
  program: Program;
  /** Builds the submission again with sanitizers; absent unless it is C. */
  buildSanitized?: () => Promise<Program>;
  /** `program` has sanitizers, and so loses no output. */
  sanitized?: boolean;
  releaseHidden: boolean;
}

/** Explains each run that did not pass. The runs that did pass are evidence too. Import it only when one has failed. */
export async function describeFailures(
  runs: readonly TestRun[],
  context: FailureContext,
): Promise<Map<TestRun, Failure>> {
  const { suite, submission, program, releaseHidden } = context;
  const setting = { suite, files: submission.files, releaseHidden, replays: await replay(runs, context) };
  const failures = explainRuns(runs, setting);
  const culprits = await pinDown(runs, failures, program);
  return culprits.size === 0 ? failures : explainRuns(runs, { ...setting, culprits });
}
