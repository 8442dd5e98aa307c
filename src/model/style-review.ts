// What a style review holds. It is plain JSON: `style --format json` prints it and `mark` stores it.
import type { RuleId } from "./style-settings.ts";

export interface Finding {
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  rule: RuleId;
  message: string;
  fix: string;
}

export interface RowSuggestion {
  id: string;
  title: string;
  max: number;
  /** Absent when a file could not be checked. */
  suggested?: number;
  /** How many findings bear on this row. */
  findings: number;
}

export interface StyleReview {
  version: 1;
  /** In order of file and line. */
  findings: Finding[];
  rows: RowSuggestion[];
  /** The rows' total after any cap. Absent when a file could not be checked. */
  suggested?: number;
  max: number;
  /** Present when an illegal element was found and the suite caps the mark for that. */
  cap?: number;
  /** Lines of code that are not the starter's. */
  ownLines: number;
  /** What limits this review, such as a syntax error. */
  notes: string[];
}
