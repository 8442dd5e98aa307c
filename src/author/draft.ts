// A suite that a program is about to write, for `import` and `bundle`.
import type { CompareOptions, Limits, TestInput } from "../model/suite.ts";
import type { NamedFile } from "../support/files.ts";

export interface DraftTest {
  id: string;
  comment?: string;
  input: Omit<TestInput, "kind">;
  stdout?: Buffer;
  stderr?: Buffer;
  expectedFiles?: NamedFile[];
  limits: Partial<Limits>;
  compare: CompareOptions;
  /** Keys that are written as they are, such as `hidden` and `exit_code`. */
  keys: Record<string, unknown>;
}

export interface DraftStage {
  id: string;
  title?: string;
  marks: number;
  allOrNothing?: boolean;
  forbid?: string[];
  /** The keys of an exercise of a lab, such as `files`. */
  program?: object;
  tests: DraftTest[];
  /** Keys that are written as they are, such as `unit`. */
  keys?: object;
}

export interface SuiteDraft {
  /** Lines for the top of the file, each with its "#". */
  heading: string[];
  /** The suite's keys, but for `version`, `limits`, `compare` and `stages`. */
  keys: Record<string, unknown>;
  stages: DraftStage[];
  /** The files that `keys` name. */
  files: NamedFile[];
}
