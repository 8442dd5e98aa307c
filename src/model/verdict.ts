import type { Ending, Leak } from "./job.ts";

/** Where two texts first differ. Lines count from 0 in the texts as they are; undefined means that the text ran out. */
export interface Difference {
  expectedLine: number | undefined;
  actualLine: number | undefined;
  /** How many bytes at the start of each line are prompts that do not count. */
  afterPrompts?: { expected: number; actual: number };
}

export type Stream = { kind: "stdout" } | { kind: "stderr" } | { kind: "file"; name: string; missing: boolean };

export type Verdict =
  | { kind: "passed" }
  // `message` is a checker program's own explanation; the difference is then only a guess at where to look.
  | { kind: "wrong-output"; stream: Stream; difference: Difference; message?: string }
  | { kind: "wrong-exit"; expected: number; actual: number }
  // All else is right.
  | { kind: "leak"; leak: Leak }
  // Cut, because earlier tests of the stage used up its time.
  | { kind: "not-run" }
  | Exclude<Ending, { kind: "exited" | "stopped" }>;

/** Never run: "forbidden" if its stage's code uses what the stage forbids, and "missing" if its exercise has no files. */
export type VerdictKind = Verdict["kind"] | "forbidden" | "missing";
