import type { Suite } from "../model/suite.ts";
import type { NamedFile } from "../support/files.ts";
import { whyUnreadable } from "../syntax/readable.ts";
import { digestAll } from "./digest-all.ts";
import { everyRun } from "./fingerprints.ts";
import { rankPairs, type ScoredPair } from "./rank.ts";
import { findRegions, type Region } from "./regions.ts";
import { tokenise } from "./tokens.ts";

/** One student's work. */
export interface ComparedWork {
  id: string;
  name: string;
  files: NamedFile[];
  /** In a lab, each exercise is a work of its own. */
  exercise?: string;
  /** Team-mates are never paired. */
  team?: string;
  /** From an earlier year: compared with the class, but not with other earlier work. */
  earlier?: boolean;
  /** What a tutor should know, such as why there are no files. */
  notes?: string[];
}

export interface Pair extends Omit<ScoredPair, "a" | "b"> {
  a: ComparedWork;
  b: ComparedWork;
}

export interface Comparison {
  /** How many were compared, from the class and from earlier years. */
  compared: number;
  earlier: number;
  /** Highest first. */
  pairs: Pair[];
  /** Work that was left out, wholly or in part, or that is too slight to score highly. */
  doubts: { work: ComparedWork; reason: string }[];
  regionsOf(pair: Pair): Region[];
}

export interface ComparisonOptions {
  /** The most students who may share code without its being discounted. */
  ring?: number;
  /** The most threads. */
  jobs?: number;
}

const SLIGHT = "too little code, beyond the starter and what most of the class shares, for a high score";

function readable(files: readonly NamedFile[]): NamedFile[] {
  return files.filter((file) => !whyUnreadable(file));
}

export async function compareWork(
  suite: Pick<Suite, "starter" | "provided">,
  works: AsyncIterable<ComparedWork> | Iterable<ComparedWork>,
  { ring, jobs }: ComparisonOptions = {},
): Promise<Comparison> {
  const [current, earlier]: [ComparedWork[], ComparedWork[]] = [[], []];
  const doubts: Comparison["doubts"] = [];
  for await (const given of works) {
    const work = { ...given, files: readable(given.files) };
    const reasons = given.files.flatMap((file) => whyUnreadable(file) ?? []);
    if (work.files.length === 0) {
      doubts.push({ work, reason: `not compared: ${[...reasons, ...(work.notes ?? [])].join("; ") || "no file"}` });
      continue;
    }
    if (reasons.length > 0) doubts.push({ work, reason: `compared in part: ${reasons.join("; ")}` });
    (work.earlier ? earlier : current).push(work);
  }

  const all = [...current, ...earlier];
  const starter = everyRun(await tokenise(readable([...suite.starter, ...suite.provided])));
  const sources = all.map(({ files }) => files);
  const digests = await digestAll(sources, starter, jobs);
  const hashes = digests.map((digest) => digest.hashes);
  const { pairs, slight, weightOf } = await rankPairs(hashes, current.length, ring);
  for (const work of slight.flatMap((i) => current[i] ?? [])) doubts.push({ work, reason: SLIGHT });
  return {
    compared: current.length,
    earlier: earlier.length,
    pairs: pairs.flatMap((pair) => {
      const [a, b] = [all[pair.a], all[pair.b]];
      return a && b && (a.team === undefined || a.team !== b.team) ? { ...pair, a, b } : [];
    }),
    doubts,
    regionsOf({ a, b }: Pair): Region[] {
      const [left, right] = [digests[all.indexOf(a)], digests[all.indexOf(b)]];
      return left && right ? findRegions(left, right, (hash) => weightOf(hash) > 0) : [];
    },
  };
}
