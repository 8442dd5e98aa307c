// A test that catches one mutant tries one thing. Students also go wrong where two rules meet, and in what a command
// leaves behind, so a few longer tests are chosen to do as much as they can that no other test does.
import { linesOf } from "../hunt/inputs/tokens.ts";
import { shrinkTest } from "../hunt/shrink.ts";
import { mapInPool } from "../support/pool.ts";
import type { CandidateTest, Pool } from "./candidates.ts";
import type { NewTest } from "./fill-gaps.ts";
import { type Placing, place } from "./placement.ts";

export interface Rich {
  candidate: CandidateTest;
  /** How many of its features neither the suite nor an earlier choice has. */
  gain: number;
}

const MODEL_LINES_FOR_EACH = 5;
const MAX_COMBINATIONS = 80;
const MIN_GAIN = 3;
const LINES = { fewest: 20, most: 120 };
const TRIMMING_TRIES = 24;

function lengthOf({ test }: CandidateTest): number {
  return linesOf(test.input.text.toString()).length;
}

/** Greedily. A gain only ever falls, so only the best so far needs to be counted again. */
export function richestIn({ candidates, known }: Pool, modelLines: number): Rich[] {
  const covered = new Set(known.flatMap(({ features = [] }) => [...features]));
  const rivals = candidates
    .filter((candidate) => lengthOf(candidate) <= LINES.most)
    .map((candidate) => ({ candidate, gain: candidate.features?.length ?? 0 }));
  const had = known.filter((test) => lengthOf(test) >= LINES.fewest).length;
  const wanted = Math.min(MAX_COMBINATIONS, Math.floor(modelLines / MODEL_LINES_FOR_EACH)) - had;
  const chosen: Rich[] = [];
  while (chosen.length < wanted && rivals.length > 0) {
    const best = rivals.reduce((one, other) => (other.gain > one.gain ? other : one));
    if (best.gain < MIN_GAIN) break;
    const fresh = best.candidate.features?.filter((feature) => !covered.has(feature)) ?? [];
    if (fresh.length < best.gain) {
      best.gain = fresh.length;
      continue;
    }
    for (const feature of fresh) covered.add(feature);
    chosen.push({ ...best });
    best.gain = 0;
  }
  return chosen;
}

/** Each less the lines that make no difference to its output, in the first stage where it is fair and prints the same. */
export async function longTests(placing: Placing, richest: readonly Rich[]): Promise<NewTest[]> {
  const { cases, editor, lanes } = placing;
  const tests = await mapInPool(richest, lanes, async ({ candidate: { test }, gain }): Promise<NewTest[]> => {
    const { output } = test.expected;
    const trimmed = await shrinkTest(test, {
      cases,
      editor,
      tries: TRIMMING_TRIES,
      keepsValues: true,
      firstWanted: async (smaller) => smaller.find((one) => one.test.expected.output.equals(output))?.test,
    });
    const placed = await place(placing, { ...trimmed, hidden: test.hidden }, async (one) =>
      one.test.expected.output.equals(output),
    );
    return placed?.test.weight ? [{ test: placed.test, mutants: [], places: [], combinations: gain }] : [];
  });
  const distinct = new Map(tests.flat().map((one) => [[...one.test.input.args, one.test.input.text].join("\0"), one]));
  return [...distinct.values()];
}
