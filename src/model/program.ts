import type { Outcome } from "./job.ts";
import type { Limits, TestInput } from "./suite.ts";

/** One run of a built submission. */
export interface Trial {
  input: TestInput;
  limits: Limits;
  /** Files that the program should have written. */
  collect?: readonly string[];
  stopAfterLines?: number;
  /** It must not share a process with a trial whose output a student may see. */
  hidden?: boolean;
  /** Tells a function test which way to round its results. It never reaches the program. */
  expectedStdout?: Buffer;
  /** Keep output that a crash or a hang would lose in the C library's buffer, at some cost in speed. */
  flush?: "lines" | "always";
}

export interface BuildReport {
  ok: boolean;
  /** What the compiler or the `build:` command printed, warnings included. */
  log: string;
}

/** A submission, built. It can run for as long as the box that built it is open. */
export interface Program {
  build: BuildReport;
  /** Like `Box.run`: in order, stopping after the first trial that reaches its time limit. */
  run(trials: readonly Trial[]): Promise<Outcome[]>;
}
