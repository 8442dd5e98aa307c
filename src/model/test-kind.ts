// Every test gives a program a text and judges the text that comes out. Its kind says what those texts are: what is typed
// and printed, or calls and their results. Only the kind, and the notation that it uses, looks inside them.

import type { NamedFile } from "../support/files.ts";
import type { Failure, ShownInput } from "./failure.ts";
import type { Box } from "./job.ts";
import type { Language } from "./language.ts";
import type { Program } from "./program.ts";
import type { Segment, Stage, Suite } from "./suite.ts";
import type { TestRun } from "./test-run.ts";
import type { BuildMode, Toolchain } from "./toolchain.ts";

export interface TestKind {
  /** What a checked test calls it. */
  id: string;
  /** The keys of a test, a stage or a suite that make a test one of this kind. */
  keys: string[];
  /** Each stage builds on those before it, as in a game, rather than standing alone, as functions do. */
  cumulative: boolean;
  /** The output of a run that is cut short is the start of what the whole run would give. */
  outputOnlyGrows?: true;
  /** Its tests are found in the course's code: none can be made up, and a stage's are quickest run together. */
  fixedCases?: boolean;
  /** Throws a NotationError if the suite cannot have tests of this kind. */
  notation(suite: Pick<Suite, "functions">, language: Language | undefined): Notation;
  /** Builds a student's files into a program that takes this kind of text. */
  prepare(suite: Suite, own: readonly NamedFile[], toolchain: Toolchain, box: Box, mode: BuildMode): Promise<Program>;
  wording: FailureWording;
  /** For a kind whose output is a report. `files` are the student's, and a test is `open` if it may be shown. */
  explain?(run: TestRun, files: readonly NamedFile[], open: boolean): Failure;
}

/** A test's keys in the suite, with the files that they name already read. */
export interface WrittenTest {
  keys: Readonly<Record<string, unknown>>;
  stageKeys: Readonly<Record<string, unknown>>;
  stream(name: "stdin" | "stdout"): Buffer | undefined;
  /** Whether an engine or a model solution can give the output. */
  canGenerate: boolean;
}

export interface ReadTest {
  text: Buffer;
  /** Absent if it is left to `generate`. */
  output?: Buffer;
  trace?: Segment[];
}

/** How tests of one kind are written down in one suite. */
export interface Notation {
  /** Throws a NotationError. */
  read(written: WrittenTest): ReadTest;
  /** The keys of a test with this text, to be added to a stage. */
  write(text: string, stage: Stage): object;
  /** The parts of a submission that a test tries, such as the functions that it calls. */
  subjectsOf?(text: Buffer): string[];
  /** Whether a made-up text is a test at all. */
  isWellFormed?(text: string): boolean;
  /** Where a model solution's output comes from, or why it must not become the expected one. */
  checkRecording?(text: string, output: string): { trace?: Segment[]; refusal?: string };
  /** A like text, in which `change` has been given one part that may vary. Without this, any part may. */
  vary?(text: string, pick: <T>(choices: readonly T[]) => T, change: (part: string) => string): string;
  /** A submission that builds and does no work. Without this, it is a program that prints nothing. */
  emptyWork?(names: readonly string[]): NamedFile[];
}

/** How a failure is told. Lines count from 1. */
export interface FailureWording {
  shownAs: ShownInput["kind"];
  /** What follows "your", where no function is known to be at fault. */
  subject: string;
  /** Whether the student's code starts before it has been given any of the text. */
  startsUnprompted: boolean;
  /** The first line of the step that this line of the text is part of. */
  startOfStep(text: Buffer, line: number): number;
  /** The start of a sentence about a failure on one of these lines, such as `After "r 2" (input line 4)`. */
  when(text: Buffer, first: number, last: number, subject: string | undefined): string | undefined;
  /** The output without what stagemark added to it when the run was cut short. */
  ownOutput?(output: Buffer): Buffer;
  /** The line that stagemark adds to the output after text that has no newline. */
  noNewline?: string;
  /** Global: the parts of an output that stagemark wrote, and the program did not print. */
  notPrinted?: RegExp;
  /** What the program does wrong, if both lines report a result rather than printed text. */
  wrongResult?(expected: string, actual: string): string | undefined;
}
