import type { Announcing } from "./annotation.ts";
import type { Code, CodeNode, Point, Syntax } from "./code.ts";
import type { Candidate, SourceText } from "./correction.ts";
import type { Program } from "./program.ts";
import type { Test } from "./suite.ts";
import type { TestRun } from "./test-run.ts";
import type { BuildMode } from "./toolchain.ts";

/** How fixed text is written. */
export interface TextRules {
  /** Finds literals where there is no `syntax`. Global, and its first group is the quotation mark. */
  literal: RegExp;
  /** Global: a place in a literal where a value goes. */
  placeholder: RegExp;
  /** Text as it must be written inside this literal. */
  escape(text: string, literal: string): string;
}

/** Something that happened in a run: a point was passed, or a call printed so many bytes. */
export type TraceEvent = { point: Point } | { call: CodeNode; bytes: number };

export interface Trace {
  reached: Set<Point>;
  /** In order: each point as it was passed for the first four times, and then at each doubling, up to 128 times. */
  passes: Point[];
  /** In order, if they were asked for. The end of a long run may be left off. */
  events: TraceEvent[];
  /** Turns of loops, and calls. */
  steps: number;
  /** If the run had to be ended: the points that it was still passing. */
  endless?: Set<Point>;
  /** If it crashed: the last point that it passed. */
  crash?: Point;
}

/** A build that says what it does. It ends an endless loop by counting its steps. */
export type Tracer = (
  tests: readonly Test[],
  withEvents: boolean,
  maxSteps: (test: Test) => number,
) => Promise<{ run: TestRun; trace: Trace }[]>;

/** Many candidates in one build. */
export interface Combined {
  program: Program;
  holds(candidate: Candidate): boolean;
  /** It was left out because it does not compile. */
  refuses(candidate: Candidate): boolean;
  /** The environment that turns one candidate on, and ends the run after so many steps. */
  select(candidate: Candidate, maxSteps: number): Record<string, string>;
}

export interface Tester {
  /** In the plain mode, exactly as a submission is built for marking. */
  build(sources: readonly SourceText[], mode?: BuildMode): Promise<Program>;
  /** Runs and judges tests in order. It throws if the harness fails. */
  run(program: Program, tests: readonly Test[]): Promise<TestRun[]>;
  /** Those of the tests whose stage forbids nothing that this source uses. */
  thatCanEarn(sources: readonly SourceText[], tests: readonly Test[]): Promise<Test[]>;
}

/** What is known of how a program fails. */
export interface SlipEvidence {
  failures: { run: TestRun; expected: string; actual: string }[];
  /** Where the first wrong character of some output was printed, if in a literal, and what was expected from there. */
  wrongText: { call: CodeNode; offset: number; expected: string }[];
  /** Numbers that one in the source might have been meant for, each with its likelihood. */
  otherNumbers(text: string): [string, number][];
  /** Whether a failing test ran this code. */
  isSuspect(node: CodeNode): boolean;
}

export interface SlipLanguage {
  text: TextRules;
  syntax?: Syntax;
  /** Mistakes that are particular to the language, of any kind. The general ones come from `syntax`. */
  candidates?(code: Code, evidence: SlipEvidence): Candidate[];
  trace?(code: Code, tester: Tester): Promise<Tracer | undefined>;
  /** Without it, and for those that it does not hold, each candidate is built alone. */
  combine?(code: Code, candidates: readonly Candidate[], tester: Tester): Promise<Combined | undefined>;
  /** With `syntax`, it lets a model solution have `@rule` and `@unspecified` comments. */
  announcing?: Announcing;
  /** What a build and a run cost, where a run of a small C program costs 1. They set how much is tried. */
  costs: { build: number; run: number };
  /** Where runs that are asked for together share one start: about how many runs take as long as that start. */
  runsPerStart?: number;
}
