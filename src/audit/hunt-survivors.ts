// Looks for a small, fair test that tells each surviving mutant from the model.
import type { CaseSource } from "../hunt/cases.ts";
import { shrinkTest } from "../hunt/shrink.ts";
import type { Mutant } from "../model/mutant.ts";
import type { Test } from "../model/suite.ts";
import { unfairnessOf } from "../reference/fairness.ts";
import { mapInPool } from "../support/pool.ts";
import type { AuditContext } from "./context.ts";
import { type NoWork, passesWithNoWork } from "./free-marks.ts";
import { firstToCatch, type MutantRunner, type Probe } from "./mutant-runner.ts";

export interface CatchingTest {
  test: Test;
  mutants: Mutant[];
}

interface Witness {
  test: Test;
  placed: Test;
}

/** A mutant that changes a value on nearly every input, and still passes, is run on only this share of them. */
const SHARE_RUN = 1 / 8;
const FEWEST_RUN = 100;

function spread<T>(items: readonly T[], most: number): T[] {
  const stride = Math.max(1, items.length / most);
  return items.filter((_, index) => Math.floor(index / stride) !== Math.floor((index - 1) / stride));
}

interface Hunt extends AuditContext {
  runner: MutantRunner;
  cases: CaseSource;
  noWork: NoWork;
}

/** Each test is tried on every survivor that is left, so that few tests are proposed. */
export async function huntSurvivors(
  hunt: Hunt,
  survivors: readonly Mutant[],
  pool: readonly Probe[],
): Promise<CatchingTest[]> {
  const { atOnce } = hunt.runner;
  const found = await mapInPool(survivors, atOnce, (mutant) => search(hunt, mutant, pool));
  const catches: CatchingTest[] = [];
  let left = survivors;
  for (const [index, mutant] of survivors.entries()) {
    const witness = found[index];
    if (!witness || !left.includes(mutant)) continue;
    const test = await shrink(hunt, mutant, witness);
    const probes = await hunt.runner.probe([test]);
    const catchers = await mapInPool(left, atOnce, (other) => firstToCatch(hunt, other, probes));
    const mutants = left.filter((other, at) => other === mutant || catchers[at]);
    catches.push({ test, mutants });
    left = left.filter((other) => !mutants.includes(other));
  }
  return catches;
}

async function search(hunt: Hunt, mutant: Mutant, pool: readonly Probe[]): Promise<Test | undefined> {
  const touching = pool.filter(({ touched }) => touched.has(mutant.id));
  return (await firstFair(hunt, mutant, spread(touching, Math.max(FEWEST_RUN, pool.length * SHARE_RUN))))?.placed;
}

async function shrink(hunt: Hunt, mutant: Mutant, witness: Test): Promise<Test> {
  let smallest = witness;
  await shrinkTest(witness, hunt.cases, async (tests) => {
    const fair = await firstFair(hunt, mutant, await hunt.runner.probe(tests));
    if (!fair || fair.placed.weight < smallest.weight) return -1;
    smallest = fair.placed;
    return tests.indexOf(fair.test);
  });
  return smallest;
}

/**
 * The first test that the mutant fails and that would be fair in some stage, where it is `placed`. One that would
 * give marks for no work is the last resort, and is given no weight.
 */
async function firstFair(hunt: Hunt, mutant: Mutant, probes: readonly Probe[]): Promise<Witness | undefined> {
  let weightless: Witness | undefined;
  for (let rest = probes; ; ) {
    const catcher = await firstToCatch(hunt, mutant, rest);
    if (!catcher) return weightless;
    const { test } = catcher;
    const placed = await place(hunt, mutant, test);
    if (placed && !(await passesWithNoWork(hunt, hunt.noWork, placed))) return { test, placed };
    weightless ??= placed && { test, placed: { ...placed, weight: 0 } };
    rest = rest.slice(rest.indexOf(catcher) + 1);
  }
}

async function place(hunt: Hunt, mutant: Mutant, test: Test): Promise<Test | undefined> {
  const { engine, suite } = hunt;
  const unfair = engine && unfairnessOf(engine, test);
  if (!engine || !unfair) return test;
  if (unfair.kind !== "passes-too-early") return undefined;
  const stages = suite.stages.map(({ id }) => id);
  const text = test.input.text.toString();
  const earlier = await hunt.cases.testsFor(
    stages.slice(0, stages.indexOf(test.stage)).map((stage) => ({ stage, text })),
  );
  const moved = earlier.findLast((other) => other && !unfairnessOf(engine, other));
  return moved && (await firstToCatch(hunt, mutant, await hunt.runner.probe([moved])))?.test;
}
