import type { CompareOptions } from "../model/suite.ts";
import type { Difference } from "../model/verdict.ts";
import { comparableLines, type Line } from "./lines.ts";
import { agreeWithin, readNumbers } from "./numbers.ts";
import { unpairedClose, unpairedEqual } from "./pairing.ts";

/** Where output first differs from what was expected, or undefined if they agree. With `openEnded` it may run on. */
export function firstDifference(
  expected: Buffer,
  actual: Buffer,
  options: CompareOptions,
  openEnded = false,
): Difference | undefined {
  if (expected.equals(openEnded ? actual.subarray(0, expected.length) : actual)) return undefined;
  if (options.strictEnding && expected.length === 0) return { expectedLine: undefined, actualLine: 0 };
  if (options.strictEnding && actual.length === 0) return { expectedLine: 0, actualLine: undefined };
  const wanted = comparableLines(expected, options);
  const got = comparableLines(actual, options).slice(0, openEnded ? wanted.length : undefined);
  const [expectedLine, actualLine] = firstUnmatched(wanted, got, options);
  return expectedLine || actualLine ? { expectedLine: expectedLine?.index, actualLine: actualLine?.index } : undefined;
}

function firstUnmatched(wanted: Line[], got: Line[], options: CompareOptions): [Line | undefined, Line | undefined] {
  const close = options.tolerance !== undefined;
  if (options.anyOrder) return close ? unpairedClose(wanted, got, options) : unpairedEqual(wanted, got);
  const agree = (a: string, b: string | undefined): boolean =>
    a === b || (close && b !== undefined && agreeWithin(readNumbers(a, options), readNumbers(b, options), options));
  const index = wanted.findIndex((line, i) => !agree(line.text, got[i]?.text));
  return index === -1 ? [undefined, got[wanted.length]] : [wanted[index], got[index]];
}
