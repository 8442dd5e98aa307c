// Where many outputs pass, a program's own is best held against the one that is most like it: the one with its own
// prompts, or its own words around what is looked for. This only guides a search, and decides no verdict.
import type { CompareOptions } from "../model/suite.ts";
import { lineEnd, lineOffset } from "../support/lines.ts";
import { firstDifference, isSought } from "./difference.ts";
import { hasFlag, plainPartsOf } from "./pattern-parts.ts";

const MAX_CELLS = 100_000;
const MAX_LINES_MENDED = 12;

/** The part of `text` that the fewest edits turn into `part`, by Sellers's method. */
function nearestPart(part: string, text: string): { start: number; end: number; edits: number } {
  let column = Array.from({ length: part.length + 1 }, (_, edits) => ({ edits, start: 0 }));
  let best = { start: 0, end: 0, edits: part.length };
  for (let end = 1; end <= text.length; end++) {
    const next = [{ edits: 0, start: end }];
    for (let row = 1; row <= part.length; row++) {
      const ways = [column[row - 1], column[row], next[row - 1]] as typeof column;
      const costs = ways.map(({ edits }, way) => edits + Number(way > 0 || part[row - 1] !== text[end - 1]));
      const edits = Math.min(...costs);
      next.push({ edits, start: ways[costs.indexOf(edits)]?.start ?? 0 });
    }
    column = next;
    const last = next.at(-1);
    if (last && last.edits < best.edits) best = { ...last, end };
  }
  return best;
}

/** The whole words of `text` that are most like `sought`, if any are like it. */
function placeOf(sought: string, text: string): { start: number; end: number } | undefined {
  if (sought.length * text.length > MAX_CELLS) return undefined;
  let { start, end, edits } = nearestPart(sought, text);
  if (edits > sought.length / 2) return undefined;
  const isInsideWord = (at: number): boolean => at > 0 && /^\w\w$/.test(text.slice(at - 1, at + 1));
  while (isInsideWord(start)) start--;
  while (isInsideWord(end)) end++;
  return { start, end };
}

function withSoughtText(sought: string, text: string): string {
  const place = placeOf(sought, text);
  return place ? text.slice(0, place.start) + sought + text.slice(place.end) : sought;
}

/** Each plain part of the pattern in turn takes the place of what is most like it, or else of the next word. */
function withPatternsText(pattern: Buffer, text: string, ignoreCase: boolean): string {
  const fold = (some: string): string => (ignoreCase ? some.replace(/[A-Z]/g, (one) => one.toLowerCase()) : some);
  let [done, rest] = ["", text];
  for (const { text: part, spaceBefore, isFirst, isLast } of plainPartsOf(pattern)) {
    const at = fold(rest).indexOf(fold(part));
    const [next = "", lead = ""] = /^(\W*)\w*/.exec(rest) ?? [];
    const { start, end } =
      at === -1
        ? (placeOf(fold(part), fold(rest)) ?? { start: lead.length, end: next.length })
        : { start: at, end: at + part.length };
    const gap = isFirst ? "" : rest.slice(0, start);
    const space = gap.replace(/\s*\S(?:[\s\S]*\S)?/, "") || spaceBefore;
    done += (spaceBefore === undefined ? gap : space) + (at === -1 ? part : rest.slice(start, end));
    rest = isLast ? "\n" : rest.slice(end);
  }
  return done + rest;
}

function withExpectedAnswers(expected: Buffer, actual: Buffer, options: CompareOptions, openEnded: boolean): Buffer {
  let mended = actual;
  for (let left = MAX_LINES_MENDED; left > 0; left--) {
    const difference = firstDifference(expected, mended, options, openEnded);
    if (!difference) return mended;
    const from = lineOffset(expected, difference.expectedLine) + (difference.afterPrompts?.expected ?? 0);
    const at = lineOffset(mended, difference.actualLine) + (difference.afterPrompts?.actual ?? 0);
    const answer = expected.subarray(from, lineEnd(expected, from) + 1);
    mended = Buffer.concat([mended.subarray(0, at), answer, mended.subarray(lineEnd(mended, at) + 1)]);
  }
  return expected;
}

/** An output that is near `actual` and may pass, as Latin-1. Undefined where that is simply the expected output. */
export function nearestPassing(
  { output, openEnded }: { output: Buffer; openEnded: boolean },
  actual: string,
  options: CompareOptions,
): string | undefined {
  if (!options.ignorePrompts && !isSought(output, options)) return undefined;
  const printed = Buffer.from(actual, "latin1");
  if (options.ignorePrompts) return withExpectedAnswers(output, printed, options, openEnded).toString("latin1");
  if (!firstDifference(output, printed, options)) return actual;
  if (options.matches) return withPatternsText(output, actual, options.ignoreCase || hasFlag(output, "i"));
  const near = withSoughtText(output.toString("latin1").trim(), actual);
  return near === actual ? undefined : near;
}
