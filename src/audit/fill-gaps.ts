// Looks for a small, fair test for each mutant that survives, and each rule and line that no test reaches.
import type { Explored } from "../hunt/references.ts";
import { shrinkTest } from "../hunt/shrink.ts";
import type { Mutant } from "../model/mutant.ts";
import type { Test } from "../model/suite.ts";
import { mapInPool } from "../support/pool.ts";
import { type CandidateTest, candidatesOf, type Gaps } from "./candidates.ts";
import { passesWithNoWork } from "./free-marks.ts";
import { firstToCatch, type MutantRunner } from "./mutant-runner.ts";
import { type Placing, place } from "./placement.ts";

export interface Filling extends Placing {
  runner?: MutantRunner;
}

export interface NewTest extends Gaps {
  test: Test;
  /** How many things it does that no other test does, if that is why it is proposed. */
  combinations?: number;
}

type Gap = Mutant | string;

/** A mutant that changes a value on nearly every input, and still passes, is run on only this share of them. */
const SHARE_RUN = 1 / 8;
const MIN_RUN = 100;
/** After so many inputs that show a gap and are not fair, the rest are unlikely to be. */
const MAX_WITNESSES = 8;
const SHRINK_TRIES = 200;

function spread<T>(items: readonly T[], most: number): T[] {
  const stride = Math.max(1, items.length / most);
  return items.filter((_, index) => Math.floor(index / stride) !== Math.floor((index - 1) / stride));
}

function gapsOf(gaps: readonly Gap[]): Gaps {
  return {
    mutants: gaps.filter((gap) => typeof gap !== "string"),
    places: gaps.filter((gap) => typeof gap === "string"),
  };
}

function mayShow(gap: Gap, { places, probe }: CandidateTest): boolean {
  return typeof gap === "string" ? places.includes(gap) : (probe?.touched.has(gap.id) ?? false);
}

/** The first that shows the gap, and that the validator allows. */
async function firstToShow(
  filling: Filling,
  gap: Gap,
  candidates: readonly CandidateTest[],
): Promise<CandidateTest | undefined> {
  const { machine, runner, cases } = filling;
  for (let rest = candidates.filter((candidate) => mayShow(gap, candidate)); ; ) {
    const probes = rest.flatMap(({ probe }) => probe ?? []);
    const catcher = typeof gap !== "string" && runner && (await firstToCatch({ machine, runner }, gap, probes));
    const first = typeof gap === "string" ? rest[0] : rest.find(({ probe }) => catcher && probe === catcher);
    if (!first || (await cases.validator?.(first.test)) === undefined) return first;
    rest = rest.slice(rest.indexOf(first) + 1);
  }
}

async function firstAmong(filling: Filling, gap: Gap, found: readonly Explored[]): Promise<CandidateTest | undefined> {
  return firstToShow(filling, gap, await candidatesOf(found, gapsOf([gap]), filling.runner));
}

/** Each step on the way, smallest first, since the smallest may turn out not to be fair. */
async function shrunk(filling: Filling, gap: Gap, witness: Test): Promise<Test[]> {
  const { cases, editor, noWork } = filling;
  const steps = [witness];
  const isFree = (test: Test): Promise<boolean> => passesWithNoWork(filling, noWork, test);
  const wasFree = await isFree(witness);
  await shrinkTest(witness, {
    cases,
    editor,
    tries: cases.engine ? 20 * SHRINK_TRIES : SHRINK_TRIES,
    keepsValues: true,
    async firstWanted(smaller): Promise<Test | undefined> {
      const first = await firstAmong(filling, gap, smaller);
      if (!first || (!wasFree && (await isFree(first.test)))) return undefined;
      steps.unshift({ ...first.test, hidden: witness.hidden });
      return first.test;
    },
  });
  return steps;
}

async function placedSmall(filling: Filling, gap: Gap, witness: Test): Promise<Explored | undefined> {
  const isWanted = async (explored: Explored): Promise<boolean> => Boolean(await firstAmong(filling, gap, [explored]));
  for (const test of new Set([...(await shrunk(filling, gap, witness)).slice(0, 2), witness])) {
    const placed = await place(filling, test, isWanted);
    if (placed) return placed;
  }
  return undefined;
}

/** `first` is the first of `tried` to show the gap. One that takes no work to pass is the last resort. */
async function testFor(
  filling: Filling,
  gap: Gap,
  first: CandidateTest,
  tried: readonly CandidateTest[],
): Promise<Explored | undefined> {
  let [witness, free, unfair]: [CandidateTest | undefined, Test | undefined, number] = [first, undefined, 0];
  while (witness && unfair < MAX_WITNESSES) {
    if (await passesWithNoWork(filling, filling.noWork, witness.test)) free ??= witness.test;
    else {
      const placed = await placedSmall(filling, gap, witness.test);
      if (placed) return placed;
      unfair++;
    }
    // Neighbours in size are often unfair for the same reason.
    witness = await firstToShow(filling, gap, tried.slice(tried.indexOf(witness) + 1 + unfair ** 2));
  }
  return free && placedSmall(filling, gap, free);
}

/** Each test is tried on every gap that is left, so that few are proposed. */
export async function fillGaps(
  filling: Filling,
  gaps: Gaps,
  pool: readonly CandidateTest[],
  richest: readonly CandidateTest[],
): Promise<NewTest[]> {
  const atOnce = filling.runner?.atOnce ?? 1;
  // The richest inputs show more than many of the others would.
  const most = Math.max(MIN_RUN, richest.length >= MIN_RUN / 4 ? 0 : pool.length * SHARE_RUN);
  const all = [...gaps.mutants, ...gaps.places];
  const showing = new Map(all.map((gap) => [gap, pool.filter((candidate) => mayShow(gap, candidate))]));
  const tried = new Map(all.map((gap) => [gap, [...new Set([...spread(showing.get(gap) ?? [], most), ...richest])]]));
  const witnesses = new Map<Gap, CandidateTest | undefined>();
  const tests: NewTest[] = [];
  let left = all;
  for (const [index, gap] of all.entries()) {
    if (!left.includes(gap)) continue;
    const next = witnesses.has(gap) ? [] : all.slice(index).filter((other) => left.includes(other));
    await mapInPool(next.slice(0, atOnce), atOnce, async (other) => {
      witnesses.set(other, await firstToShow(filling, other, tried.get(other) ?? []));
    });
    const witness = witnesses.get(gap);
    const placed = witness && (await testFor(filling, gap, witness, tried.get(gap) ?? []));
    if (!placed) continue;
    const own = await candidatesOf([placed], gapsOf(left), filling.runner);
    const shown = await mapInPool(left, atOnce, (other) => firstToShow(filling, other, own));
    const filled = left.filter((other, at) => other === gap || shown[at]);
    tests.push({ test: placed.test, ...gapsOf(filled) });
    left = left.filter((other) => !filled.includes(other));
  }
  return tests;
}
