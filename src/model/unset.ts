import type { NamedFile } from "../support/files.ts";
import type { Outcome } from "./job.ts";

/** A read of a local variable that had not been given a value. It holds only the student's own source. */
export interface UnsetRead {
  variable: string;
  /** What is read, as it is written: the variable, or a part such as `counts[i]`. */
  expression: string;
  file: string;
  declaredLine: number;
  line: number;
  /** Only a hidden test showed it. */
  hidden?: true;
  exercise?: string;
}

export interface SeenRead {
  read: UnsetRead;
  /** Equal in two runs that saw the same read at the same moment. */
  key: string;
  /** The program had already met the end of its input. */
  afterInput: boolean;
}

/** A submission's files, rewritten to report each read of an unset local. */
export interface UnsetWatch {
  /** Some path through the source leads to such a read. Otherwise it takes a call that fails to set what it is given. */
  isLikely: boolean;
  files(): NamedFile[];
  /** The environments of two runs. A value that was set can look unset in one, but not in both. */
  environments: [Record<string, string>, Record<string, string>];
  sightings(outcome: Outcome): SeenRead[];
}

/** Undefined if no local that starts without a value is ever read. */
export type WatchUnset = (own: readonly NamedFile[], provided: readonly NamedFile[]) => Promise<UnsetWatch | undefined>;
