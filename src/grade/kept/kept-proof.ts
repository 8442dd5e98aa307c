// What a search for slips proved, as it is kept, and when it outlasts a change of the tests.

import type { Judgement } from "../../model/result.ts";
import type { Test } from "../../model/suite.ts";
import type { Proof, ProvedSlip } from "../../slips/findings.ts";
import { hasNewText, mayAllowMore } from "./new-evidence.ts";
import type { Unpriced } from "./unpriced.ts";

/** A search is steered by all its tests together, so it stands only while they are nearly the same. */
const MAX_GROWTH = 1.1;

/** Its tests are given by their hashes. */
export interface KeptProof extends Proof<string> {
  /** How many tests the search had. */
  searched: number;
  /** Present if the search asked what some tests were worth: a hash of the prices that it was answered from. */
  prices?: string;
}

export function renamingTests<From, To>(proof: Proof<From>, rename: (tests: From[]) => To[]): Proof<To> {
  const { slips, mended, choices, suspects } = proof;
  return {
    suspects,
    slips: slips.map((slip) => ({ ...slip, mends: rename(slip.mends) })),
    mended: rename(mended),
    choices: choices?.map((choice) => ({ ...choice, passing: rename(choice.passing) })),
  };
}

/** A new test may need a `build` slip, show what was secret, or make an answer of a number in the corrected text. */
function outlastsNewTests({ kind, secret, edits }: ProvedSlip<string>): boolean {
  return kind !== "build" && !secret && !edits.some(({ before }) => /["'].*\d.*["']/.test(before));
}

/**
 * The tests that are new since `earlier`, if nothing else has changed and they are no evidence of a slip: the work
 * passes them, and all the rest of their stages, and they are like the old ones. The proof stands if its corrections pass
 * them too.
 */
export function harmlessAdditions(
  earlier: { tests: readonly string[]; proof: KeptProof },
  { suite, tests, hashes }: Unpriced,
  judgementOf: (test: Test) => Judgement,
): Test[] | undefined {
  const { slips, choices, searched, prices } = earlier.proof;
  const known = new Set(earlier.tests);
  const areAllThere = hashes.filter((hash) => known.has(hash)).join() === earlier.tests.join();
  const canBeProved = slips.length === 0 || (choices !== undefined && slips.every(outlastsNewTests));
  if (!areAllThere || !canBeProved || prices !== undefined || tests.length > searched * MAX_GROWTH) return undefined;
  const added = tests.filter((_, index) => !known.has(hashes[index] as string));
  const stages = new Set(added.map(({ stage }) => stage));
  const passes = (test: Test): boolean => judgementOf(test).verdict === "passed";
  if (!tests.every((test) => !stages.has(test.stage) || passes(test))) return undefined;
  const old = tests.filter((test) => !added.includes(test));
  const passing = old.filter(passes);
  const goesByText = slips.some(({ kind }) => kind !== "logic") || suite.marking?.slips?.kinds.includes("logic");
  const isEvidence = (test: Test): boolean =>
    mayAllowMore(test, old, passing) || Boolean(goesByText && hasNewText(test, old));
  return added.some(isEvidence) ? undefined : added;
}
