import { decode, lineEnd, linesAt, MAX_LINE_BYTES, skeleton } from "../support/lines.ts";

const LINES_READ = 400;
const MIN_REPEATS = 4;
const MIN_LINES = 20;

export interface Repetition {
  /** The offset at which the repeating starts. */
  offset: number;
  /** One round of it. */
  lines: string[];
}

/** The shortest stretch that the items end by repeating, and where that starts. */
function cycleOf(items: ArrayLike<string>): { start: number; period: number } | undefined {
  for (let period = 1; period * MIN_REPEATS <= items.length; period++) {
    let start = items.length - period;
    while (start > 0 && items[start - 1] === items[start - 1 + period]) start--;
    // A board's own rows repeat too, so a cycle must fill a good part of what was read.
    const length = items.length - start;
    if (length >= Math.max(period * MIN_REPEATS, MIN_LINES, items.length / 2)) return { start, period };
  }
  return undefined;
}

/** What an endless loop prints over and over from an offset on. A counter in it may change. */
export function findRepetition(output: Buffer, from: number): Repetition | undefined {
  const offsets: number[] = [];
  for (let start = from; start < output.length && offsets.length <= LINES_READ; start = lineEnd(output, start) + 1) {
    offsets.push(start);
  }
  // The last line may have been cut off by the limit.
  const last = offsets.pop() ?? from;
  const lines = linesAt(output, from, offsets.length);
  const cycle = cycleOf(lines) ?? cycleOf(lines.map(skeleton));
  if (cycle)
    return { offset: offsets[cycle.start] ?? from, lines: lines.slice(cycle.start, cycle.start + cycle.period) };

  // A loop that prints no newline.
  if (lineEnd(output, last) - last < MAX_LINE_BYTES) return undefined;
  const line = output.subarray(last, last + MAX_LINE_BYTES);
  const within = cycleOf(line.toString("latin1"));
  if (!within) return undefined;
  return { offset: last + within.start, lines: [decode(line.subarray(within.start, within.start + within.period))] };
}
