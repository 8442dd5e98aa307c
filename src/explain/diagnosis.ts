import type { Evidence, Location } from "../model/failure.ts";
import type { TestRun } from "../model/test-run.ts";
import { linesAt, withoutTrailingSpace } from "../support/lines.ts";
import { type TraceStep, typingOffsets } from "./steps.ts";
import type { Conversation } from "./transcript.ts";

/** What one failed run shows by itself, before the other runs help to choose its rule. */
export interface Diagnosis {
  kind: string;
  /** The function at fault, in a function test that knows it. */
  subject?: string;
  /** What the program does, to follow the subject or "your program". */
  does: string;
  /** The same with nothing of the input or output in it. */
  concealed: string;
  /** Tells one mistake of this kind from another. Without it, the rule does. */
  key?: string;
  /** Findings of one kind that share this are taken to share a cause, whatever their keys and rules. */
  symptom?: string;
  /** The message that is due and the one that is printed; empty where there is none, or a board. */
  swap?: { wanted: string; got: string };
  advice?: string;
  location?: Location;
  /** How far into the expected output the program was right. */
  offset?: number;
  /**
   * It may have gone wrong on another line of input. What it did may have come from a `silent` one just before; a
   * `missing` message may be one of several alike; or the output had gone wrong first, and it may be any line `onward`.
   */
  doubt?: "silent" | "missing" | "onward";
  /** Only the step that prints the line is to blame: a typo. */
  local?: boolean;
  /** A line that a correct program prints, though not here. */
  misplaced?: string;
  evidence: Omit<Evidence, "input">;
}

/** The correct session, as far as an offset in its output. */
export function sessionUpTo({ test }: TestRun, steps: readonly TraceStep[], end: number): Conversation {
  const offsets = typingOffsets(steps).filter((offset) => offset <= end);
  const lines = linesAt(test.input.text, 0, offsets.length);
  return {
    output: test.expected.output.subarray(0, end),
    typed: offsets.map((offset, index) => ({ offset, text: withoutTrailingSpace(lines[index] ?? "") })),
  };
}
