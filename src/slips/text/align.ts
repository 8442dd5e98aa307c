import { editDistance } from "../../support/text.ts";
import { TOKEN } from "../distance.ts";

/** The output from `start` up to `end` should have been `text`. */
export interface Hunk {
  start: number;
  end: number;
  text: string;
}

const MAX_TOKENS = 260;
/** Starting a hunk costs extra, so that one long difference is preferred to several short ones. */
const OPENING = 1.2;

const isNumber = (token: string): boolean => token.charCodeAt(0) >= 48 && token.charCodeAt(0) <= 57;

/** Whether one word is the other in another case, or with a slip of the pen. */
function isAlike(a: string, b: string): boolean {
  const most = Math.floor(Math.max(a.length, b.length) / 3);
  return Math.abs(a.length - b.length) <= most && editDistance(a.toLowerCase(), b.toLowerCase()) <= most;
}

/** A word that was misspelt beside other text that is missing may belong to another statement, so it is a hunk of its own. */
function splitAtRespelling(hunk: Hunk, actual: string): Hunk[] {
  const { start, end, text } = hunk;
  const old = actual.slice(start, end);
  const alike = (word: RegExp): [string, string] | undefined => {
    const [[got] = [], [wanted] = []] = [old.match(word) ?? [], text.match(word) ?? []];
    return got && wanted && (got !== old || wanted !== text) && isAlike(got, wanted) ? [got, wanted] : undefined;
  };
  const last = alike(/(?<![A-Za-z])[A-Za-z]+$/);
  const first = last ? undefined : alike(/^[A-Za-z]+/);
  const [at, textAt] = last
    ? [end - last[0].length, text.length - last[1].length]
    : first
      ? [start + first[0].length, first[1].length]
      : [];
  if (at === undefined) return [hunk];
  return [
    { start, end: at, text: text.slice(0, textAt) },
    { start: at, end, text: text.slice(textAt) },
  ].flatMap((part) => splitAtRespelling(part, actual));
}

/** Where two outputs first differ, in each. Unless they must be `exact`, spaces at the end of a line are passed over. */
export function firstMismatch(actual: string, expected: string, exact = false): [number, number] {
  let [a, e] = [0, 0];
  for (;;) {
    while (a < actual.length && actual[a] === expected[e]) [a, e] = [a + 1, e + 1];
    const [left, right] = [actual.slice(a, a + 200), expected.slice(e, e + 200)].map((rest) =>
      /^[ \t\r]*\n/.exec(rest),
    );
    if (!left || !right || exact) return [a, e];
    [a, e] = [a + left[0].length, e + right[0].length];
  }
}

/** Two literals with nothing between them make a word that is not expected. It is taken apart again. */
function splitAtJoins(
  tokens: readonly string[],
  from: number,
  joins: ReadonlySet<number>,
  wanted: readonly string[],
): string[] {
  let end = from;
  return tokens.flatMap((token) => {
    end += token.length;
    const cuts = [...token].flatMap((_, i) => (i > 0 && joins.has(end - token.length + i) ? i : []));
    return cuts.length === 0 || wanted.includes(token) ? token : [0, ...cuts].map((at, i) => token.slice(at, cuts[i]));
  });
}

/**
 * The differences that start at the first one. A number that stands where another should is not among them.
 * `joins` are the offsets in `actual` at which a literal starts.
 */
export function hunksOf(actual: string, expected: string, exact: boolean, joins: ReadonlySet<number>): Hunk[] {
  let [from, expectedFrom] = firstMismatch(actual, expected, exact);
  while (from > 0 && /[\w.\x80-\xff]/.test(actual.charAt(from - 1)))
    [from, expectedFrom] = [from - 1, expectedFrom - 1];
  const tokensOf = (text: string): string[] => (text.slice(0, 8 * MAX_TOKENS).match(TOKEN) ?? []).slice(0, MAX_TOKENS);
  const wanted = tokensOf(expected.slice(expectedFrom));
  const got = splitAtJoins(tokensOf(actual.slice(from)), from, joins, wanted).slice(0, MAX_TOKENS);
  const isCut = got.length === MAX_TOKENS || wanted.length === MAX_TOKENS;
  const width = wanted.length + 1;
  // The cost of the rest from each pair of tokens: outside a hunk, and inside one.
  const [outside, inside] = [new Float32Array((got.length + 1) * width), new Float32Array((got.length + 1) * width)];
  const keeping = (i: number, j: number): number => {
    const [a, b] = [got[i], wanted[j]];
    if (a === undefined || b === undefined || (a !== b && !(isNumber(a) && isNumber(b)))) return Infinity;
    return (outside[(i + 1) * width + j + 1] as number) + (a === b ? 0 : 0.9);
  };
  const dropping = (i: number, j: number): number =>
    i < got.length ? (inside[(i + 1) * width + j] as number) + 1 : Infinity;
  const adding = (i: number, j: number): number =>
    j < wanted.length ? (inside[i * width + j + 1] as number) + 1 : Infinity;
  for (let i = got.length; i >= 0; i--) {
    for (let j = wanted.length; j >= 0; j--) {
      if (i === MAX_TOKENS || j === MAX_TOKENS || (i === got.length && j === wanted.length)) continue;
      const keep = keeping(i, j);
      const change = Math.min(dropping(i, j), adding(i, j));
      outside[i * width + j] = Math.min(keep, change + OPENING);
      inside[i * width + j] = Math.min(keep, change);
    }
  }
  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  for (let [i, j, at] = [0, 0, from]; (i < got.length || j < wanted.length) && Math.max(i, j) < MAX_TOKENS; ) {
    if (keeping(i, j) <= Math.min(dropping(i, j), adding(i, j)) + (open ? 0 : OPENING) + 1e-4) {
      [at, i, j, open] = [at + (got[i]?.length ?? 0), i + 1, j + 1, undefined];
      continue;
    }
    if (!open) hunks.push({ start: at, end: at, text: "" });
    open = hunks.at(-1) as Hunk;
    if (dropping(i, j) <= adding(i, j)) at += got[i++]?.length ?? 0;
    else open.text += wanted[j++];
    open.end = at;
  }
  const isAtLineEnd = ({ start, end, text }: Hunk): boolean =>
    (/^[ \t\r]*$/.test(actual.slice(start, end) + text) && actual[end] === "\n") ||
    (end === actual.length && (actual.slice(start) + text).trim() === "");
  return hunks
    .filter((hunk) => (exact || !isAtLineEnd(hunk)) && !(isCut && hunk === open))
    .flatMap((hunk) => splitAtRespelling(hunk, actual));
}
