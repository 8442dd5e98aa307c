import type { Outcome } from "./job.ts";
import type { Test } from "./suite.ts";
import type { Verdict } from "./verdict.ts";

/** A test that has been run and judged. */
export interface TestRun {
  test: Test;
  /** The form of the input that passed or, if none did, came closest. */
  text: Buffer;
  /** Present if the verdict is against a later stage's output, which came closer. See `asJudged`. */
  form?: Test;
  outcome: Outcome;
  verdict: Verdict;
}
