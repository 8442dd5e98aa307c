// What a style review holds. It is plain JSON: `style --format json` prints it and `mark` stores it.

import type { NamedFile } from "../support/files.ts";
import type { Location } from "./failure.ts";
import type { RuleId, StyleSettings } from "./style-settings.ts";
import type { Suite } from "./suite.ts";

export interface StyleFinding {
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
  findings: StyleFinding[];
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

export type StyledSuite = Pick<Suite, "files" | "starter" | "provided" | "style"> & Partial<Suite>;

export interface WeightedFinding extends StyleFinding {
  /** How many findings it counts as, when not one. Infinity takes all of a row's marks. */
  weight?: number;
}

/** What a language's rules make of a submission's files in that language. */
export type StyleChecker = (
  suite: StyledSuite,
  files: readonly NamedFile[],
  settings: StyleSettings,
) => Promise<{
  findingsOf(rule: RuleId): WeightedFinding[];
  ownLines: number;
  /** Why each file that could not be checked could not. */
  unchecked: string[];
  syntaxErrors: Location[];
}>;
