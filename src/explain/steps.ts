import type { Test } from "../model/suite.ts";
import { oncePer } from "../support/once.ts";

/** A segment of a test's trace, placed in its input and its expected output. */
export interface TraceStep {
  /** The last line of input that has been read, from 1; 0 before any has. */
  line: number;
  rules: string[];
  /** The bytes of the expected output that it prints. */
  start: number;
  end: number;
}

const stepsIn = oncePer((trace: NonNullable<Test["expected"]["trace"]>): TraceStep[] => {
  let [newlines, line, offset] = [0, 0, 0];
  return trace.map(({ read, rules, bytes }) => {
    newlines += read.split("\n").length - 1;
    if (read !== "") line = read.endsWith("\n") ? newlines : newlines + 1;
    offset += bytes;
    return { line, rules, start: offset - bytes, end: offset };
  });
});

/** Empty for a test that has no trace. */
export function stepsOf({ expected: { trace } }: Test): readonly TraceStep[] {
  return trace ? stepsIn(trace) : [];
}

/** The index of the step that prints a byte; the last step's if the output has ended by then. */
export function stepAt(steps: readonly TraceStep[], offset: number): number {
  const index = steps.findIndex((step) => step.end > offset);
  return index === -1 ? steps.length - 1 : index;
}

/** For each line of input that is read, the offset in the expected output at which a person would type it. */
export function typingOffsets(steps: readonly TraceStep[]): number[] {
  const offsets: number[] = [];
  for (const step of steps) while (offsets.length < step.line) offsets.push(step.start);
  return offsets;
}
