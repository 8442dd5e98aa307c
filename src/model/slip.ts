// What a result says of slips. Like the result, it holds only JSON.

import type { SlipKind } from "./correction.ts";

/** A line of the source as it was handed in, counted from 1. */
export interface SourceLine {
  file: string;
  line: number;
}

/** `after` replaces the whole line. It may be empty, or hold several lines. */
export interface LineEdit extends SourceLine {
  before: string;
  after: string;
}

export interface Slip {
  kind: SlipKind;
  summary: string;
  /** In a lab, the id of the exercise. */
  exercise?: string;
  /** The same for all who made the same mistake. Only tutors are given it. */
  key?: string;
  /** Whether `fair` has it corrected. */
  counted: boolean;
  /** What `fair` charges for it, in marks. */
  cost: number;
  /** What `fairIfAllCount` charges for it. */
  costIfAllCount?: number;
  /** How many of the failed tests need it corrected. */
  tests: number;
  /** The first line that it changes, which is given even if `edits` is not. */
  at?: SourceLine;
  edits: LineEdit[];
  /** Why `edits` is empty: they would give away a hidden test's text, or a correction of logic. */
  withheld?: "hidden" | "logic";
}

/** Some of a program's slips that were corrected together and run. */
export interface SlipChoice {
  keys: string[];
  /** What each then costs, and what they add to the score after that. */
  costs: number[];
  gain: number;
}

export interface SuspectLine extends SourceLine {
  exercise?: string;
  /** What singles the line out, if one thing does. */
  reason?: "slip" | "endless-loop" | "crash" | "leak" | "printed";
  /** The line itself, cut short if it is long. */
  text: string;
}
