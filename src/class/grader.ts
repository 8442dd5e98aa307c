import type { Provenance, Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";

/** What a class is graded with, besides its suite. Hidden tests are always run. */
export interface GradeSettings {
  releaseHidden: boolean;
  runAll: boolean;
  /** False leaves out the search for slips. */
  slips?: boolean;
}

/** Grades submissions against one suite, on this machine or on others. */
export interface Grader {
  /** How many calls of `grade` are worth having under way at once. */
  concurrency: number;
  /** What every result will record. A saved result that records anything else is graded again. */
  machine: Pick<Provenance, "compiler" | "sandboxed">;
  /** A `StagemarkError` stops the whole run. Any other rejection flags this submission as a harness error. */
  grade(submission: Submission): Promise<Result>;
  close(): Promise<void>;
}
