import type { TestRun } from "../model/test-run.ts";
import type { Verdict } from "../model/verdict.ts";
import type { NamedFile } from "../support/files.ts";
import { commonPrefix, lineEnd, lineOffset } from "../support/lines.ts";

export type WrongOutput = Extract<Verdict, { kind: "wrong-output" }>;

/** Of a very long line, this much is kept before the first difference. */
const MAX_SHARED_BYTES = 300;

/** Where two texts part ways. */
export interface FirstWrongLine {
  expected: Buffer;
  actual: Buffer;
  /** The start in each of the line that differs, or of the part of it that follows a prompt. */
  expectedStart: number;
  actualStart: number;
  /** The first byte of the expected text that the program got wrong. */
  offset: number;
  /** The stretch of the expected text, between one input and the next, that holds that byte. */
  from: number;
  to: number;
}

export function textsOf({ test, outcome }: TestRun, { stream }: WrongOutput): [expected: Buffer, actual: Buffer] {
  if (stream.kind === "stdout") return [test.expected.output, outcome.output];
  if (stream.kind === "stderr") return [test.expected.stderr ?? Buffer.alloc(0), outcome.stderr];
  const contentIn = (files: readonly NamedFile[]): Buffer =>
    files.find(({ name }) => name === stream.name)?.content ?? Buffer.alloc(0);
  return [contentIn(test.expected.files), contentIn(outcome.files)];
}

/** Blank lines at the end are not compared, but a program that prints rows of spaces has not stopped early. */
function startOfBlankRows(text: Buffer): number {
  const last = text.findLastIndex((byte) => byte !== 0x20 && byte !== 0x0a);
  const start = last === -1 ? 0 : lineEnd(text, last) + 1;
  return text[start] === 0x20 ? start : text.length;
}

function isInsideCharacter(text: Buffer, offset: number): boolean {
  return ((text[offset] ?? 0) & 0xc0) === 0x80;
}

/** `typedAt` holds the offsets in the expected text at which input is typed. */
export function firstWrongLine(run: TestRun, verdict: WrongOutput, typedAt: readonly number[]): FirstWrongLine {
  const [expected, actual] = textsOf(run, verdict);
  const { expectedLine, actualLine, afterPrompts = { expected: 0, actual: 0 } } = verdict.difference;
  const wanted = lineOffset(expected, expectedLine) + afterPrompts.expected;
  const got =
    actualLine === undefined ? startOfBlankRows(actual) : lineOffset(actual, actualLine) + afterPrompts.actual;
  const shared = commonPrefix(expected.subarray(wanted, lineEnd(expected, wanted)), actual.subarray(got));
  // White space straight after a prompt is the prompt's fault, not the answer's.
  const next = actual.toString("latin1", got + shared, got + shared + 1);
  const offset = wanted + shared - Number(shared > 0 && typedAt.includes(wanted + shared) && /\s/.test(next));
  const from = typedAt.findLast((at) => at <= offset) ?? 0;
  const to = typedAt.find((at) => at > offset) ?? expected.length;
  let skip = Math.max(0, from - wanted, shared - MAX_SHARED_BYTES);
  while (skip > 0 && isInsideCharacter(expected, wanted + skip)) skip--;
  return { expected, actual, expectedStart: wanted + skip, actualStart: got + skip, offset, from, to };
}
