import fc from "fast-check";
import { expect, test } from "vitest";
import { exactly, sumOf, toNumber } from "../../src/support/fraction.ts";

test("decimals add up as they are written", () => {
  expect(toNumber(sumOf([0.1, 0.2].map(exactly)))).toBe(0.3);
});

test("any mark or weight comes back as it went in", () => {
  const same = (number) => [number, -number].every((it) => toNumber(exactly(it)) === it);
  fc.assert(fc.property(fc.double({ min: 1e-12, max: 1e12, noNaN: true }), same), { seed: 1 });
});
