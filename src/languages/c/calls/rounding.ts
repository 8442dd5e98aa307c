import { differByRounding } from "../../../test-kinds/calls/rounding.ts";
import type { ScalarType } from "./notation/spec.ts";

const NUMBER = /(?<= )-?\d[\d.e+-]*/g;

export function digitsShown(type: ScalarType): number {
  return type === "float" ? 6 : 12;
}

/** A line of floating-point results, with the expected number in place of each that differs from it only by rounding. */
export function roundedLike(expectedLine: string, line: string, type: ScalarType): string {
  const numbers = (expectedLine.match(NUMBER) ?? []).values();
  return line.replace(NUMBER, (actual) => {
    const expected = numbers.next().value ?? actual;
    return differByRounding(Number(expected), Number(actual), digitsShown(type)) ? expected : actual;
  });
}
