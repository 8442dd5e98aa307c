import fc from "fast-check";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { fairMark } from "../../src/grade/fair-mark.ts";
import { pricesOf } from "../../src/grade/prices.ts";
import { withhold } from "../../src/grade/withhold.ts";
import { DEFAULT_SLIP_RULES } from "../../src/model/scheme.ts";
import { sumOf } from "../../src/support/fraction.ts";

const worthOf = (marks) => (tests) => sumOf([...new Set(tests)].map((index) => new Fraction(marks[index])));

test.each([
  { when: "one fails everything", marks: [50, 50], failed: [[0, 1]], prices: ["3"] },
  { when: "one fails less than the cost", marks: [2, 98], failed: [[0]], prices: ["2"] },
  { when: "three fail the same small test", marks: [2], failed: [[0], [0], [0]], prices: ["2/3", "2/3", "2/3"] },
  { when: "a large one covers a small one", marks: [2, 98], failed: [[0, 1], [0]], prices: ["3", "2"] },
  { when: "two small ones overlap", marks: [1, 1, 1], failed: [[0], [0, 1, 2]], prices: ["1", "2"] },
  { when: "one fails nothing", marks: [100], failed: [[], [0]], prices: ["0", "3"] },
])("prices when $when", ({ marks, failed, prices }) => {
  expect(pricesOf(failed, worthOf(marks), new Fraction(3)).map((price) => price.toFraction())).toEqual(prices);
});

test("each slip pays something, no group pays more than its tests, and one more slip never saves marks", () => {
  const marks = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 6, maxLength: 6 });
  const failed = fc.array(fc.subarray([0, 1, 2, 3, 4, 5]), { minLength: 1, maxLength: 5 });
  const holds = fc.property(marks, failed, fc.integer({ min: 1, max: 12 }), fc.nat(31), (marks, failed, cost, mask) => {
    const [worth, most] = [worthOf(marks), new Fraction(cost)];
    const prices = pricesOf(failed, worth, most);
    const inGroup = (_, index) => (mask >> index) & 1;
    expect(prices.map((price) => price.gt(0))).toEqual(failed.map((tests) => tests.length > 0));
    expect(prices.every((price) => price.lte(most))).toBe(true);
    expect(sumOf(prices.filter(inGroup)).lte(worth(failed.filter(inGroup).flat()))).toBe(true);
    expect(sumOf(prices).lte(worth(failed.flat()))).toBe(true);
    expect(sumOf(prices).gte(sumOf(pricesOf(failed.slice(1), worth, most)))).toBe(true);
    expect(pricesOf(failed.toReversed(), worth, most).toReversed()).toEqual(prices);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

const TESTS = [0, 1, 2].map((id) => ({ id, weight: 1 }));
const slip = (kind, mends, counted = true) => ({ kind, mends: mends.map((i) => TESTS[i]), counted, edits: [] });

test.each([
  { when: "a share of thirds", slips: [slip("wording", [0, 1, 2])], fair: 9.7 },
  { when: "marks", slips: [slip("wording", [0, 1, 2])], rules: { cost: { amount: 0.1 } }, fair: 9.9 },
  { when: "a cost above the tests", slips: [slip("wording", [0, 1, 2])], rules: { cost: { amount: 50 } }, fair: 0 },
  { when: "a build slip that mends nothing", slips: [slip("build", [0])], before: [0], after: [0], fair: 10 / 3 },
  { when: "build slips do not count", slips: [slip("build", [0, 1, 2])], rules: { kinds: [] }, fair: 0, all: 9.7 },
  {
    when: "too many build slips",
    slips: [slip("build", [0, 1, 2]), slip("build", [0, 1, 2])],
    rules: { most: 1 },
    fair: 0,
    all: 9.4,
  },
  { when: "logic", slips: [slip("logic", [1, 2], false)], before: [0], after: [0], fair: 10 / 3, all: 9.7 },
])("the fair mark with $when", ({ slips, rules, before = [], after = [0, 1, 2], fair, all }) => {
  const mended = TESTS.filter((test) => after.includes(test.id));
  const selected = [{ stage: { marks: 10 }, among: TESTS, tests: TESTS }];
  const passing = new Set(before.map((index) => TESTS[index]));
  const marks = fairMark({ slips, mended }, { selected, passing, rules: { ...DEFAULT_SLIP_RULES, ...rules } });
  expect([marks.fair, marks.fairIfAllCount]).toEqual([fair, all]);
});

test("a later edit of a line does not give away an earlier one that is withheld", () => {
  const slips = [1, 1, 2].map((line) => ({ summary: "secret", edits: [{ file: "a.c", line, after: "secret" }] }));
  expect(withhold(slips, "hidden", (index) => index === 0).map(({ edits }) => edits.length)).toEqual([0, 0, 1]);
});
