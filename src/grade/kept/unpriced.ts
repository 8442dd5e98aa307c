// Work is examined against a copy of its suite that has no marks, weights, hints or titles, so what is found cannot
// depend on them. Everything else in a suite, whatever is added to it later, is part of the copy's hash.

import { TESTS_ONLY } from "../../model/scheme.ts";
import type { Stage, Suite, Test } from "../../model/suite.ts";
import { hashOfData } from "../../suite/hash.ts";
import { testsOf } from "../../suite/select.ts";
import { oncePer } from "../../support/once.ts";

export interface Unpriced {
  suite: Suite;
  /** In the suite's order. */
  tests: Test[];
  /** A hash of each of `tests`, and one of all the rest of `suite`. */
  hashes: string[];
  frame: string;
  /** A test's place in those, by either form of it. */
  indexOf(test: Test): number;
  /** The suite's own tests that have these hashes. */
  realTestsOf(hashes: readonly string[]): Test[];
}

/** A hint stays as a blank, which shows the failures that would have it. */
function unpricedTest(test: Test, weight: number): Test {
  return { ...test, weight, hint: "?", at: { file: "", line: 0 } };
}

/** Whether a staged model's stage was begun goes by its tests that have any weight, so there a weight of 0 stays. */
function unpricedStage(stage: Stage): Stage {
  const mayBeUnbegun = stage.tests.some(({ expected }) => expected.stageBefore !== undefined);
  const tests = stage.tests.map((test) => unpricedTest(test, mayBeUnbegun ? Math.sign(test.weight) : 1));
  return { ...stage, title: "", marks: 1, tests };
}

/** Its `hash` is left empty. */
export function withoutPrices(real: Suite): Suite {
  const { marking, style, modelAt, ...rest } = real;
  return {
    ...rest,
    ...{ title: "", folder: "", hash: "", stages: real.stages.map(unpricedStage) },
    marking: marking?.slips && { ...TESTS_ONLY, slips: { ...marking.slips, cost: { amount: 0, percent: false } } },
  };
}

export const unpriced: (real: Suite) => Unpriced = oncePer((real: Suite) => {
  const suite = withoutPrices(real);
  const [tests, realTests] = [testsOf(suite), testsOf(real)];
  const hashes = tests.map((test) => hashOfData(test).slice(0, 16));
  const frame = hashOfData({ ...suite, stages: suite.stages.map((stage) => ({ ...stage, tests: undefined })) });
  suite.hash = hashOfData([frame, hashes]);
  const indexes = new Map([tests, realTests].flatMap((some) => some.map((test, index) => [test, index])));
  const byHash = new Map(realTests.map((test, index) => [hashes[index], test]));
  return {
    ...{ suite, tests, hashes, frame },
    indexOf: (test: Test): number => indexes.get(test) ?? -1,
    realTestsOf: (some: readonly string[]): Test[] => some.flatMap((hash) => byHash.get(hash) ?? []),
  };
});
