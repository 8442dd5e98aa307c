import type { SuiteDraft } from "../draft.ts";

/** Something in the source that the new suite does not have as it was. */
export interface Remark {
  /** "left-out": the tests are not in suite.yaml. "changed": they are, but may give other verdicts. */
  kind: "left-out" | "changed" | "note";
  file: string;
  line?: number;
  text: string;
  /** The tests that it concerns. */
  tests: string[];
}

export interface Conversion {
  /** Absent if no test could be carried over. */
  draft?: SuiteDraft;
  /** How many tests the source has. */
  total: number;
  /** How many of the draft's tests are copies of others. */
  repeats?: number;
  remarks: Remark[];
}
