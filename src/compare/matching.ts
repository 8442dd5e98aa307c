// Pairing lines that need only be close. Taking the first close line could use up another's only partner, so this is a
// maximum bipartite matching. Pairing in sorted order usually finds all of it. The rest is found by augmenting paths,
// in rounds that each visit a line at most once (Pothen and Fan's method).
import type { CompareOptions } from "../model/suite.ts";
import { CloseLines, type NumberedLine } from "./close-lines.ts";
import { agreeWithin } from "./numbers.ts";

/** From an actual line to an expected one. */
type Partners = Map<NumberedLine, NumberedLine>;

function byValues(a: NumberedLine, b: NumberedLine): number {
  const axis = a.values.findIndex((value, i) => value !== b.values[i]);
  return (a.values[axis] ?? 0) - (b.values[axis] ?? 0);
}

function pairInOrder(expected: NumberedLine[], actual: NumberedLine[], options: CompareOptions): Partners {
  const partners: Partners = new Map();
  const [wanted, got] = [expected.toSorted(byValues), actual.toSorted(byValues)];
  for (let i = 0, j = 0; ; ) {
    const [line, other] = [wanted[i], got[j]];
    if (!line || !other) return partners;
    const agree = agreeWithin(line, other, options);
    if (agree) partners.set(other, line);
    const isLess = byValues(line, other) < 0;
    if (agree || isLess) i++;
    if (agree || !isLess) j++;
  }
}

/** Finds `start` a partner, by moving other lines to new ones if need be. A path can be too long for recursion. */
function augment(start: NumberedLine, partners: Partners, free: CloseLines, unvisited: CloseLines): boolean {
  const path: NumberedLine[] = [];
  const lineAtEnd = (): NumberedLine => partners.get(path.at(-1) ?? start) ?? start;
  let found = free.take(start);
  while (!found) {
    const next = unvisited.take(lineAtEnd());
    if (next) {
      path.push(next);
      found = free.take(lineAtEnd());
    } else if (!path.pop()) return false;
  }
  for (; found; found = path.pop()) partners.set(found, lineAtEnd());
  return true;
}

/** The lines of each side that are left when as many as possible are paired. All must have the same words. */
export function leftUnmatched(
  expected: NumberedLine[],
  actual: NumberedLine[],
  options: CompareOptions,
): [NumberedLine[], NumberedLine[]] {
  const partners = pairInOrder(expected, actual, options);
  const spare = (): NumberedLine[] => actual.filter((line) => !partners.has(line));
  const paired = new Set(partners.values());
  let lonely = expected.filter((line) => !paired.has(line));
  if (lonely.length === 0 || partners.size === actual.length) return [lonely, spare()];

  const [free, unvisited] = [new CloseLines(spare(), options), new CloseLines(actual, options)];
  for (let before = Infinity; lonely.length < before; unvisited.putAllBack()) {
    before = lonely.length;
    lonely = lonely.filter((line) => !augment(line, partners, free, unvisited));
  }
  return [lonely, spare()];
}
