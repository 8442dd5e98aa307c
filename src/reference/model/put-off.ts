// A later stage may read more input before it gives the answer that an earlier stage gave at once. A right program may
// then wait for ever where the model happens to stop at the end of the input, so the test gets a second, longer input.
import type { Segment, Suite, Test } from "../../model/suite.ts";
import { groupsOf } from "../../support/group.ts";
import { likeness } from "../../support/text.ts";
import { inputLines, type Watched } from "./notes.ts";

const MAX_LINES_SOUGHT = 200;
const MAX_LINES_TRIED = 8;
const ALIKE = 0.5;

export function endOfInput({ notes }: Watched): number | undefined {
  return notes.find(({ kind }) => kind === "end")?.offset;
}

function lastRead({ notes }: Watched): number {
  return notes.findLast(({ kind }) => kind === "line")?.offset ?? 0;
}

function linesIn(output: Buffer): string[] {
  return output.toString("latin1").split(/(?<=\n)/);
}

/** What a run printed after the end of its input, or after the last line that it took. */
export function lastAnswer(output: Buffer, watched: Watched): Buffer {
  return output.subarray(endOfInput(watched) ?? lastRead(watched));
}

/** How much of what a later stage printed after its input ran out is still the `answer`. Undefined if it never gave it. */
export function bytesPutOff(answer: Buffer, output: Buffer, watched: Watched): number | undefined {
  const end = endOfInput(watched) ?? output.length;
  if (answer.every((byte) => byte <= 0x20)) return 0;
  const early = linesIn(output.subarray(lastRead(watched), end)).slice(0, MAX_LINES_SOUGHT);
  const late = linesIn(output.subarray(end)).slice(0, MAX_LINES_SOUGHT);
  let [count, isGiven] = [0, false];
  for (const wanted of linesIn(answer).slice(0, MAX_LINES_SOUGHT)) {
    const bestIn = (lines: string[]): number => Math.max(...lines.map((line) => likeness(wanted, line)));
    const [before, after] = [bestIn(early), bestIn(late)];
    isGiven ||= Math.max(before, after) >= ALIKE;
    if (after < ALIKE || after <= before) continue;
    count = Math.max(count, 1 + late.findIndex((line, at) => at >= count && likeness(wanted, line) === after));
  }
  return isGiven ? late.slice(0, count).join("").length : undefined;
}

/** The input with one line more, for the commonest lines in the tests of these stages. No hidden line goes into a visible test. */
export function longerInputs(suite: Suite, stages: readonly string[], { hidden, input }: Test): Buffer[] {
  const lines = suite.stages
    .flatMap(({ id, tests }) => (stages.includes(id) ? tests : []))
    .filter((test) => test.input.kind === input.kind && (hidden || !test.hidden))
    .flatMap((test) => [...new Set(inputLines(test.input.text).map((line) => line.trimEnd()))].reverse());
  const ending = input.text.length === 0 || input.text.at(-1) === 0x0a ? "" : "\n";
  return groupsOf(lines, (line) => line)
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_LINES_TRIED)
    .map(([line]) => Buffer.concat([input.text, Buffer.from(`${ending}${line}\n`)]));
}

/** A trace of a longer input, without the added lines. A failure is placed by the lines that the test itself has. */
export function withinInput(trace: readonly Segment[], input: Buffer): Segment[] {
  let left = input.toString().length;
  return trace.map((segment) => {
    const read = segment.read.slice(0, left);
    left -= read.length;
    return { ...segment, read };
  });
}
