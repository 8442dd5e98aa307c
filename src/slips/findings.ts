import type { SlipKind, SourceText } from "../model/correction.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";

/** One whole line of the source as it was handed in, counted from 1. */
export interface ChangedLine {
  file: string;
  line: number;
  before: string;
  after: string;
}

export interface ProvedSlip<ATest = Test> {
  kind: SlipKind;
  /** For `logic` it gives the correction away. It never quotes a hidden test. */
  summary: string;
  /** Where two slips share a line, the later one's `after` holds both corrections. */
  edits: ChangedLine[];
  /** The edits hold text that only a hidden test shows, so they are not for the student. */
  secret: boolean;
  /** It is among the slips that `Findings.runs` were made with. */
  counted: boolean;
  /** The tests that fail without it: among the counted slips if it is counted, and among all if not. */
  mends: ATest[];
}

export interface Suspect {
  file: string;
  line: number;
  /** What singles the line out, if one thing does. */
  reason?: "slip" | "endless-loop" | "crash" | "leak" | "printed";
}

/** What a search proved, without its runs. Marks are worked out from this. */
export interface Proof<ATest = Test> {
  /** The counted ones first. */
  slips: ProvedSlip<ATest>[];
  /** The likeliest first. */
  suspects: Suspect[];
  /** The tests that pass with the counted slips corrected. */
  mended: ATest[];
  /** Every set of the slips that breaks no test, for a tutor to choose among, as indexes in `slips`. */
  choices?: { slips: number[]; files: readonly SourceText[]; passing: ATest[] }[];
}

export interface Findings extends Omit<Proof, "mended"> {
  /** Every test, with the counted slips corrected. */
  runs: TestRun[];
}
