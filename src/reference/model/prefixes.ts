// A program that reads everything first, or keeps its output back, shows nothing of which line led to which output.
// Running it on the first lines alone does: whatever it prints for those was their doing.
import { countCompleteLines } from "../../compare/judge.ts";
import { inputLines, type RunNote } from "./notes.ts";

const MAX_RUNS = 64;
/** A buffer is sent when it is full. */
const BUFFER_BYTES = 1024;

/** Whether the notes leave it open which line each part of the output follows. */
export function tellsNothing(notes: readonly RunNote[], input: Buffer, length: number): boolean {
  const offsets = notes.flatMap(({ kind, offset }) => (kind === "line" ? offset : []));
  if (offsets.length === 0) return inputLines(input).length > 1;
  const [first = 0] = offsets;
  return offsets.length > 1 && first < length && offsets.every((offset) => (offset - first) % BUFFER_BYTES === 0);
}

/** The whole lines that two outputs start with, and how many more the second has. */
function agreement(whole: Buffer, partial: Buffer): { bytes: number; closingLines: number } {
  let same = 0;
  while (same < partial.length && partial[same] === whole[same]) same++;
  const bytes = same === 0 ? 0 : partial.lastIndexOf(0x0a, same - 1) + 1;
  return { bytes, closingLines: countCompleteLines(partial.subarray(bytes)) };
}

/**
 * For each line of input, how much had been printed before it. Undefined unless every shorter input gives the start of
 * the output and then a closing of the same length, as commands do and a sort does not.
 */
export async function offsetsByPrefix(
  input: Buffer,
  output: Buffer,
  run: (input: Buffer) => Promise<Buffer | undefined>,
): Promise<number[] | undefined> {
  const lines = inputLines(input);
  const offsets: number[] = [];
  const closings = new Set<number>();
  let runs = 0;
  const measure = async (count: number): Promise<boolean> => {
    const partial = ++runs <= MAX_RUNS && (await run(Buffer.from(lines.slice(0, count).join(""))));
    if (!partial) return false;
    const { bytes, closingLines } = agreement(output, partial);
    offsets[count] = bytes;
    // A closing such as a total can be the whole output's own by chance.
    if (bytes === output.length) offsets[count] = -1;
    // With no input at all, many programs say something else.
    else if (count > 0) closings.add(closingLines);
    return closings.size <= 1;
  };
  const fill = async (from: number, to: number): Promise<boolean> => {
    if (offsets[from] === offsets[to]) {
      for (let count = from; count < to; count++) offsets[count] = offsets[to] ?? 0;
      return true;
    }
    const middle = (from + to) >> 1;
    return middle === from || ((await measure(middle)) && (await fill(from, middle)) && fill(middle, to));
  };
  const last = lines.length - 1;
  if (!((await measure(last)) && (await measure(0)) && (await fill(0, last)))) return undefined;
  const [closingLines = 0] = closings;
  let beforeClosing = output.length;
  for (let line = 0; line < closingLines && beforeClosing > 0; line++)
    beforeClosing = output.subarray(0, beforeClosing - 1).lastIndexOf(0x0a) + 1;
  const found = offsets.map((offset) => (offset === -1 ? beforeClosing : offset));
  // A heading that is printed whatever the input says nothing of when it is printed.
  const grows = found[0] !== found.at(-1) && found.every((offset, line) => offset >= (found[line - 1] ?? 0));
  // Nor does a first line that brings all of the output, from a program that goes on to read more.
  return grows && found[1] !== output.length ? found : undefined;
}

/** The notes, with each line taken at its offset. A rule stays with the output that follows it or, if that was kept back, its line. */
export function withLinesAt(notes: readonly RunNote[], offsets: readonly number[]): RunNote[] {
  const lines = offsets.map((offset): RunNote => ({ kind: "line", offset }));
  const isKeptBack =
    notes.every(({ offset }) => offset === notes[0]?.offset) && notes.some(({ kind }) => kind === "line");
  if (!isKeptBack)
    return [...lines, ...notes.filter(({ kind }) => kind === "marker")].sort((a, b) => a.offset - b.offset);
  let line = -1;
  return notes.map((note) => {
    if (note.kind === "line") line++;
    return { ...note, offset: offsets[line] ?? 0 };
  });
}
