import type { SlipKind } from "./correction.ts";

export interface RubricRow {
  id: string;
  title: string;
  marks: number;
}

/** A part of the final mark that a person gives. */
export interface ManualPart {
  id: string;
  title: string;
  /** Its share of the final mark. */
  marks: number;
  /** The scale that it is given on. */
  outOf: number;
  /** Where no tutor has given this mark, the style check's suggestion counts. */
  useStyleSuggestion: boolean;
  /** The rows that tutors may mark it by. Their total is scaled to `outOf`. */
  rubric?: RubricRow[];
}

/** So many marks, or so many percentage points of the whole. */
export interface Penalty {
  amount: number;
  percent: boolean;
}

export interface LateRules {
  /** For each period begun, the most that can be earned falls by this. */
  ceiling?: Penalty;
  /** For each period begun, this is taken off the mark. */
  deduct?: Penalty;
  per: "day" | "hour";
  /** Work more days late than this is refused. */
  cutoffDays?: number;
}

export interface SlipRules {
  /** The most that one slip costs. A share is of the marks that its correction brings in play. */
  cost: Penalty;
  /** How many may count. */
  most: number;
  kinds: SlipKind[];
}

export const DEFAULT_SLIP_RULES: SlipRules = {
  cost: { amount: 3, percent: true },
  most: 3,
  kinds: ["build", "wording", "layout", "convention"],
};

export interface MarkingScheme {
  /** The tests' share of the final mark. By default it is the sum of the stages' marks. */
  tests?: number;
  manual: ManualPart[];
  /** In milliseconds since 1970. A scheme with a due time has a time zone. */
  due?: number;
  timeZone?: string;
  late: LateRules;
  /** With these, the final mark comes from the fair mark. */
  slips?: SlipRules;
}

/** For a suite without `marking:`. */
export const TESTS_ONLY: MarkingScheme = { manual: [], late: { per: "day" } };
