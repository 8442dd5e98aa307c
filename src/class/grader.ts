import type { Shelf } from "../grade/kept/shelf.ts";
import type { Provenance, Result } from "../model/result.ts";
import type { StyleReview } from "../model/style-review.ts";
import type { Submission } from "../model/submission.ts";
import type { NamedFile } from "../support/files.ts";
import type { Row, SuiteOutline } from "./rows/row.ts";

/** What a class is graded with, besides its suite. Hidden tests are always run. */
export interface GradeSettings {
  releaseHidden: boolean;
  runAll: boolean;
  /** False leaves out the search for slips. */
  slips?: boolean;
}

/** All that a student's page is made from. */
export interface PageOrder {
  outline: SuiteOutline;
  row: Row;
  result?: Result;
  files: readonly NamedFile[];
  review?: StyleReview;
}

/** Grades submissions against one suite, on this machine or on others. */
export interface Grader {
  /** How many calls of `grade` are worth having under way at once. */
  concurrency: number;
  /** What every result will record. A saved result that records anything else is graded again. */
  machine: Pick<Provenance, "compiler" | "sandboxed">;
  /** A `StagemarkError` stops the whole run. Any other rejection flags this submission as a harness error. */
  grade(submission: Submission, shelf?: Shelf): Promise<Result>;
  /** A grader that lacks these leaves them to the caller. */
  reviewStyle?(files: readonly NamedFile[]): Promise<StyleReview | undefined>;
  renderPage?(order: PageOrder): Promise<string | Buffer>;
  close(): Promise<void>;
}
