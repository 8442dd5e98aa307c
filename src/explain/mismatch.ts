import type { CompareOptions } from "../model/suite.ts";
import type { FailureWording } from "../model/test-kind.ts";
import { quoted, skeleton } from "../support/lines.ts";
import type { MismatchKind } from "./advice.ts";
import { changed, type Stretch, shared } from "./alignment.ts";
import type { Diagnosis } from "./diagnosis.ts";

/** What is wrong with a line, in the words that a tutor would use. */
export interface Mismatch {
  kind: MismatchKind;
  /** What the program does, to follow "your program". */
  does: string;
  /** Set for a typo rather than of logic: it is the same wherever that printf runs. */
  key?: string;
  /** See `Diagnosis`. */
  symptom?: string;
  swap?: Diagnosis["swap"];
  alignment: Stretch[];
  /** Set if the other side has no line here. */
  only?: "expected" | "actual";
}

export interface MismatchInput extends Pick<FailureWording, "wrongResult"> {
  /** The lines from the first difference on. */
  expected: readonly string[];
  actual: readonly string[];
  options: CompareOptions;
  /** Whether a correct program prints such a line, on some input. */
  isKnown(line: string): boolean;
  /** Whether it prints this line further on in this test, or may do once the test has stopped judging. */
  isDueLater(line: string): boolean;
  /** Whether it prints this line straight after the last of `expected`, where the test has stopped judging. */
  comesAfterEnd(line: string): boolean;
}

/** `after` is what follows on the side that has no newline there. */
export function newlineMismatch(kind: "missing-newline" | "extra-newline", before: string, after = ""): Mismatch {
  const missing = kind === "missing-newline";
  const runsOn = { expected: missing ? "" : after, actual: missing ? after : "", changed: false };
  return {
    kind,
    does: `${missing ? "leaves out the newline" : "prints an extra newline"} after ${quoted(before.trim())}`,
    key: skeleton(before),
    alignment: [shared(before), missing ? changed("\n", "") : changed("", "\n"), runsOn],
  };
}
