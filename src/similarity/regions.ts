import { type Digest, RUN } from "./fingerprints.ts";
import { BOUNDARY } from "./tokens.ts";

/** First and last, counted from 0 through all of a submission's files. */
export type LineRange = [first: number, last: number];

/** The same tokens in both submissions. */
export interface Region {
  a: LineRange;
  b: LineRange;
  tokens: number;
}

interface Match {
  a: number;
  b: number;
  length: number;
}

/** Keeps a very repetitive file quick. */
const MAX_PLACES = 8;

function placesOf({ hashes, starts }: Digest): Map<number, number[]> {
  const places = new Map<number, number[]>();
  hashes.forEach((hash, i) => {
    const known = places.get(hash) ?? [];
    if (known.length < MAX_PLACES) places.set(hash, [...known, starts[i] ?? 0]);
  });
  return places;
}

/** Grows each shared fingerprint in both directions for as long as the tokens agree. */
function findMatches(left: Digest, right: Digest, counts: (hash: number) => boolean): Match[] {
  const agree = (a: number, b: number): boolean =>
    (left.kinds[a] ?? BOUNDARY) !== BOUNDARY && left.kinds[a] === right.kinds[b];
  const inRight = placesOf(right);
  const byOffset = new Map<number, Match[]>();
  for (const [hash, inLeft] of placesOf(left)) {
    for (const b of counts(hash) ? (inRight.get(hash) ?? []) : []) {
      for (const a of inLeft) {
        const known = byOffset.get(b - a) ?? [];
        if (known.some((match) => match.a <= a && a < match.a + match.length)) continue;
        let [back, on] = [0, 0];
        while (agree(a + on, b + on)) on++;
        while (agree(a - back - 1, b - back - 1)) back++;
        if (on >= RUN) byOffset.set(b - a, [...known, { a: a - back, b: b - back, length: back + on }]);
      }
    }
  }
  return [...byOffset.values()].flat();
}

/** Regions that do not overlap, the longest having first choice, in the order of the left side. */
export function findRegions(left: Digest, right: Digest, counts: (hash: number) => boolean): Region[] {
  const [takenLeft, takenRight] = [new Uint8Array(left.kinds.length), new Uint8Array(right.kinds.length)];
  const range = ({ lines }: Digest, start: number, length: number): LineRange => [
    lines[start] ?? 0,
    lines[start + length - 1] ?? 0,
  ];
  const regions: Region[] = [];
  for (const { a, b, length } of findMatches(left, right, counts).sort((x, y) => y.length - x.length || x.a - y.a)) {
    // Longer matches can only have taken this one's ends.
    const isFree = (i: number): boolean => !takenLeft[a + i] && !takenRight[b + i];
    let from = 0;
    while (from < length && !isFree(from)) from++;
    let to = from;
    while (to < length && isFree(to)) to++;
    const tokens = to - from;
    if (tokens < RUN) continue;
    takenLeft.fill(1, a + from, a + to);
    takenRight.fill(1, b + from, b + to);
    regions.push({ a: range(left, a + from, tokens), b: range(right, b + from, tokens), tokens });
  }
  return regions.sort((x, y) => x.a[0] - y.a[0]);
}
