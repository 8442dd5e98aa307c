// Pairs are found through an index from each fingerprint to those who have it. A fingerprint with very many holders
// weighs nothing and is never followed, so the work for one submission is bounded however large the class is.
// Dolos's own index takes over 1 GB for 1,000 submissions, and its time grows with the square of the class.
import { yieldToSignals } from "../support/signals.ts";
import { TOKENS_A_FINGERPRINT } from "./fingerprints.ts";

export interface ScoredPair {
  /** Indices of submissions, `a` first. */
  a: number;
  b: number;
  similarity: number;
  /** How much of each one's own code is in the other. */
  shareOfA: number;
  shareOfB: number;
}

export interface Ranking {
  /** Highest first. */
  pairs: ScoredPair[];
  /** Submissions with too little of their own to reach a high score. */
  slight: number[];
  weightOf(hash: number): number;
}

/** Code that this many or fewer share counts in full, in a class of any size. */
export const DEFAULT_RING = 5;
const MAX_HOLDERS = 100;
/** A class up to this size has every pair listed. A larger one has each submission's closest. */
const SMALL_CLASS = 100;
const CLOSEST = 20;

function weightFor(holders: number, classSize: number, ring: number): number {
  if (holders <= ring) return 1;
  const common = Math.min(Math.floor(classSize / 2), Math.max(MAX_HOLDERS, 2 * ring)) + 1;
  return holders >= common ? 0 : Math.log(common / holders) / Math.log(common / ring);
}

/**
 * The size below which programs are alike by chance, so that their scores are scaled down. It is 100 tokens, but less
 * where all the programs are short, and a tenth of a typical one where they are long.
 */
function enoughToScore(sizes: readonly number[]): number {
  const typical = (sizes.toSorted((x, y) => x - y)[Math.floor(sizes.length * 0.75)] ?? 0) * TOKENS_A_FINGERPRINT;
  return Math.max(30, Math.min(100, typical / 2), typical / 10) / TOKENS_A_FINGERPRINT;
}

async function indexHolders(submissions: readonly Uint32Array[]): Promise<Map<number, number[]>> {
  const index = new Map<number, number[]>();
  for (const [i, hashes] of submissions.entries()) {
    for (const hash of hashes) {
      const holders = index.get(hash);
      if (holders) holders.push(i);
      else index.set(hash, [i]);
    }
    await yieldToSignals();
  }
  return index;
}

/** The first `current` submissions are the class. The rest are from earlier years, and are not paired together. */
export async function rankPairs(
  fingerprints: readonly Uint32Array[],
  current: number,
  ring = DEFAULT_RING,
): Promise<Ranking> {
  const submissions = fingerprints.map((hashes) => Uint32Array.from(new Set(hashes)));
  // Those who handed the starter back do not make shared code any less common.
  const written = (end: number): number => submissions.slice(0, end).filter(({ length }) => length > 0).length;
  const [classSize, allSize] = [written(current), written(submissions.length)];
  const index = await indexHolders(submissions);
  const weights = new Map<number, number>();
  for (const [hash, holders] of index) {
    if (holders.length <= ring) continue;
    const inClass = holders.filter((holder) => holder < current).length;
    weights.set(hash, Math.min(weightFor(inClass, classSize, ring), weightFor(holders.length, allSize, ring)));
  }
  const weightOf = (hash: number): number => weights.get(hash) ?? 1;

  const sizes = submissions.map((hashes) => hashes.reduce((size, hash) => size + weightOf(hash), 0));
  const enough = enoughToScore(sizes);
  const score = (a: number, b: number, shared: number): ScoredPair => {
    const [sizeOfA = 0, sizeOfB = 0] = [sizes[a], sizes[b]];
    if (shared === 0) return { a, b, similarity: 0, shareOfA: 0, shareOfB: 0 };
    const mean = (sizeOfA + sizeOfB) / 2;
    const similarity = Math.min(1, shared / mean) * Math.min(1, mean / enough) ** 2;
    return { a, b, similarity, shareOfA: shared / sizeOfA, shareOfB: shared / sizeOfB };
  };

  const listsAll = submissions.length <= SMALL_CLASS;
  const pairs = new Map<number, ScoredPair>();
  const shared = new Float64Array(submissions.length);
  for (const [me, hashes] of submissions.slice(0, current).entries()) {
    shared.fill(0);
    for (const hash of hashes) {
      const weight = weightOf(hash);
      if (weight > 0) for (const other of index.get(hash) ?? []) shared[other] = (shared[other] ?? 0) + weight;
    }
    const mine: ScoredPair[] = [];
    shared.forEach((amount, other) => {
      if (other !== me && (amount > 0 || listsAll)) mine.push(score(Math.min(me, other), Math.max(me, other), amount));
    });
    const kept = listsAll ? mine : mine.sort((x, y) => y.similarity - x.similarity).slice(0, CLOSEST);
    for (const pair of kept) pairs.set(pair.a * submissions.length + pair.b, pair);
    await yieldToSignals();
  }

  const overlap = ({ a, shareOfA }: ScoredPair): number => shareOfA * (sizes[a] ?? 0);
  return {
    pairs: [...pairs.values()].sort(
      (x, y) => y.similarity - x.similarity || overlap(y) - overlap(x) || x.a - y.a || x.b - y.b,
    ),
    slight: sizes.flatMap((size, i) => (size < enough / 2 ? i : [])),
    weightOf,
  };
}
