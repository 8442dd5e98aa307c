// Everything here is JSON of a bounded size, and its text is already safe to print: see `visible`.

/** Why a test did not pass, as JSON. For a hidden test it gives away no input or output, unless they are released. */
export interface Failure {
  /** One line of plain words. */
  summary: string;
  /** Equal for failures that one mistake would explain, in one submission or across a class. */
  cause: string;
  /** The handout's rule that was broken. */
  rule?: { id: string; stage: string; statement: string };
  /** The student's own line, when it is known. */
  location?: Location;
  /** What usually lies behind this kind of failure. */
  advice?: string;
  /** The suite's own hint for the test. */
  hint?: string;
  /** Absent for a hidden test, and for one that did not run. */
  evidence?: Evidence;
}

export interface Location {
  file: string;
  line: number;
}

export interface Evidence {
  input: ShownInput;
  /** What led up to the failure: the last of the output, with the input in place where that is known. */
  transcript: TranscriptLine[];
  difference?: LineDifference | BoardDifference;
  /** The output of an endless loop, once. */
  repeating?: string[];
  /** The student's code around `location`. */
  code?: { line: number; text: string }[];
  /** The calls that led to `location`, innermost first. */
  calls?: (Location & { function: string })[];
  /** The end of stderr, a compiler's message, or a unit test's. */
  messages?: { from: "stderr" | "compiler" | "test"; lines: string[] };
}

export interface ShownInput {
  /** A function test's input is C calls. */
  kind: "typed" | "calls";
  /** The first of the lines, of `count` in all. */
  lines: string[];
  count: number;
  bytes: number;
  args?: string[];
  files?: string[];
  /** The line, from 1, after which the output went wrong. */
  failedAt?: number;
  /** Present if it may instead have gone wrong as early as this line. */
  failedFrom?: number;
  /** The line, from 1, to which the rule applied. */
  ruleAt?: number;
}

export type TranscriptLine =
  | { kind: "output"; text: string }
  | { kind: "input"; text: string; prompt?: string }
  // Stands for a board that was printed correctly.
  | { kind: "board" };

/** Part of a line. The marked parts are those that differ. */
export interface Span {
  text: string;
  marked?: true;
}

/** A side is absent when it has no line here. */
export interface LineDifference {
  kind: "line";
  expected?: Span[];
  actual?: Span[];
}

/** Each row is its cells, `cellWidth` characters each, with nothing between them. */
export interface BoardDifference {
  kind: "board";
  cellWidth: number;
  /** The program draws lines between the cells. */
  ruled: boolean;
  expected: string[];
  actual: string[];
}
