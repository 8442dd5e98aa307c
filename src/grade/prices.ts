// What each slip costs. Two slips may fail the same tests, whose marks can be charged only once between them. So all
// prices rise together from nothing, and each stops at the scheme's cost, or when it is one of a group of slips that
// has paid for every test that they failed. The order of the slips plays no part, and one more never lowers the total.
import Fraction from "fraction.js";
import { sumOf } from "../support/fraction.ts";

function groupsAmong(count: number): number[][] {
  const all = Array.from({ length: count }, (_, index) => index);
  return all.reduce<number[][]>((groups, index) => groups.flatMap((group) => [group, [...group, index]]), [[]]);
}

/** `failed` has the tests that each slip failed. There are a dozen slips at most, so every group can be tried. */
export function pricesOf<Test>(
  failed: readonly (readonly Test[])[],
  marksOf: (tests: Test[]) => Fraction,
  most: Fraction,
): Fraction[] {
  const groups = groupsAmong(failed.length).map((members) => ({
    members,
    marks: marksOf([...new Set(members.flatMap((index) => failed[index] ?? []))]),
  }));
  const prices = new Map<number, Fraction>();
  while (prices.size < failed.length) {
    let first = { price: most, rising: [...failed.keys()].filter((index) => !prices.has(index)) };
    for (const { members, marks } of groups) {
      const rising = members.filter((index) => !prices.has(index));
      if (rising.length === 0) continue;
      const price = marks.sub(sumOf(members.flatMap((index) => prices.get(index) ?? []))).div(rising.length);
      if (price.lt(first.price)) first = { price, rising };
    }
    for (const index of first.rising) prices.set(index, first.price);
  }
  return failed.map((_, index) => prices.get(index) ?? new Fraction(0));
}
