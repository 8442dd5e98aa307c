import type { Result } from "../model/result.ts";
import type { Selection } from "../suite/select.ts";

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
