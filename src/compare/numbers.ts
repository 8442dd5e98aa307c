import type { CompareOptions } from "../model/suite.ts";
import { withoutSpacing } from "./lines.ts";
import { differOnlyInPadding, type Layout } from "./padding.ts";

const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?/g;

export function readNumbers(line: string, { ignoreSpacing }: CompareOptions): Layout {
  const shape = line.replace(NUMBER, "0");
  return { shape: ignoreSpacing ? withoutSpacing(shape) : shape, numbers: line.match(NUMBER) ?? [] };
}

export function isClose(expected: string, actual: string, tolerance: number): boolean {
  if (expected === actual) return true;
  // Doubles cannot tell long integers apart.
  if (/^-?\d+$/.test(expected) && /^-?\d+$/.test(actual) && expected.length < 1000 && actual.length < 1000) {
    return Math.abs(Number(BigInt(expected) - BigInt(actual))) <= tolerance;
  }
  const [a, b] = [Number(expected), Number(actual)];
  // In binary, 1.1 - 1.0 is a little more than 0.1.
  const rounding = 2 * Number.EPSILON * Math.max(Math.abs(a), Math.abs(b));
  return Number.isFinite(a - b) && Math.abs(a - b) <= tolerance + rounding;
}

/** Whether two lines have the same words, and numbers that are within the tolerance. */
export function agreeWithin(expected: Layout, actual: Layout, { tolerance = 0 }: CompareOptions): boolean {
  return (
    differOnlyInPadding(expected, actual) &&
    expected.numbers.every((number, i) => isClose(number, actual.numbers[i] ?? "", tolerance))
  );
}
