export type SlipKind = "build" | "wording" | "layout" | "convention" | "logic";

/** A file with one character for each byte, so that any encoding survives editing. */
export interface SourceText {
  name: string;
  text: string;
}

/** The text from `start` up to `end` becomes `text`. */
export interface TextChange {
  file: string;
  start: number;
  end: number;
  text: string;
}

/** What may prove to be a slip. Like the source, its texts have one character for each byte. */
export interface Correction {
  kind: SlipKind;
  summary: string;
  /** They must not overlap. The first is where the mistake is. */
  changes: TextChange[];
  /** Corrections with the same key mend one mistake that was repeated, and become one slip. */
  mistake?: string;
  /** Text that was taken from a test's expected output. */
  learnt?: string;
  /** It makes the program print something for which the student wrote no statement or words. */
  adds?: boolean;
}

export interface Candidate extends Correction {
  /** From 0 to 1: how often such a change is the right one. The likeliest are tried first. */
  likelihood: number;
}
