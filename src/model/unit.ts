// Unit tests: files that a course has written for a framework such as pytest, each of whose cases is one test.
import type { NamedFile } from "../support/files.ts";
import type { Box } from "./job.ts";
import type { BuildReport } from "./program.ts";

/** A case, as its framework found it. */
export interface UnitCase {
  file: string;
  /** Its class, or "". */
  group: string;
  /** Its function or method, which a parameterised case shares with others. */
  name: string;
  /** What selects it. */
  key: string;
}

/** A function, a class, or a statement that sets or fills a variable, in a file of unit tests, with the comments above it. */
export interface SourcePart {
  file: string;
  /** The class that it is in, or "". */
  group: string;
  name: string;
  /** The other variables that it sets or fills. */
  alsoSets?: string[];
  /** Offsets in the file's text. */
  start: number;
  end: number;
  /** What must take its place, if anything must. */
  filler?: string;
  /** The framework uses it without anything naming it, as it does a method that sets up. */
  implicit?: true;
}

/** What `generate` records of a stage's unit tests. */
export interface UnitListing {
  framework: string;
  cases: UnitCase[];
  parts: SourcePart[];
}

export interface StageUnit extends UnitListing {
  files: NamedFile[];
}

/** A runner, ready to start on a submission and some tests. src/test-kinds/unit/protocol.ts says how it is spoken to. */
export interface UnitBuild extends BuildReport {
  files: NamedFile[];
  argv: string[];
  /** The compiler's message for each part of the tests that had to be left out. */
  uncompiled: string[];
}

/** Its methods throw a HarnessError if the framework is not installed. */
export interface UnitRunner {
  frameworkOf(tests: readonly NamedFile[]): string;
  partsOf(test: NamedFile): Promise<SourcePart[]>;
  build(own: readonly NamedFile[], tests: readonly NamedFile[], box: Box): Promise<UnitBuild>;
  /** What the framework itself uses, on top of a case's limit. */
  spareMemoryBytes: number;
}
