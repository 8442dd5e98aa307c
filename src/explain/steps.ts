import type { Test } from "../model/suite.ts";

/** A segment of a test's trace, placed in its input and its expected output. */
export interface TraceStep {
  /** The last line of input that has been read, from 1; 0 before any has. */
  line: number;
  rules: string[];
  /** The bytes of the expected output that it prints. */
  start: number;
  end: number;
}

/** Empty for a test that has no trace. */
export function stepsOf(test: Test): TraceStep[] {
  let [newlines, line, offset] = [0, 0, 0];
  return (test.expected.trace ?? []).map(({ read, rules, bytes }) => {
    newlines += read.split("\n").length - 1;
    if (read !== "") line = read.endsWith("\n") ? newlines : newlines + 1;
    offset += bytes;
    return { line, rules, start: offset - bytes, end: offset };
  });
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
