import type { CompareOptions, Test } from "../model/suite.ts";
import type { Difference } from "../model/verdict.ts";
import { firstLineLacking } from "./contains.ts";
import { type Line, Lines } from "./lines.ts";
import { agreeWithin, readNumbers } from "./numbers.ts";
import { unpairedClose, unpairedEqual } from "./pairing.ts";
import { matchesPattern } from "./pattern.ts";
import { firstDifferenceBesidesPrompts } from "./prompts.ts";

/** Whether the expected text is something to look for in the output. An empty one still means that there is none. */
export function isSought(expected: Buffer, { contains, matches }: CompareOptions): boolean {
  return Boolean(contains || matches) && expected.some((byte) => byte > 0x20);
}

/** Whether a program that passes prints the expected lines and no others, so that one can be held against the other. */
export function expectsWholeOutput({ expected, compare }: Pick<Test, "expected" | "compare">): boolean {
  return !expected.anyOutput && !isSought(expected.output, compare);
}

/** Where output first differs from what was expected, or undefined if they agree. With `openEnded` it may run on. */
export function firstDifference(
  expected: Buffer,
  actual: Buffer,
  options: CompareOptions,
  openEnded = false,
): Difference | undefined {
  if (isSought(expected, options)) return firstUnfound(expected, actual, options);
  if (expected.equals(openEnded ? actual.subarray(0, expected.length) : actual)) return undefined;
  if (options.ignorePrompts) {
    const agree = (a: string, b: string): boolean => linesAgree(a, b, options);
    return firstDifferenceBesidesPrompts(expected, actual, options, { agree, openEnded });
  }
  if (options.strictEnding && expected.length === 0) return { expectedLine: undefined, actualLine: 0 };
  if (options.strictEnding && actual.length === 0) return { expectedLine: 0, actualLine: undefined };
  const wanted = new Lines(expected, options);
  const got = new Lines(actual, options, openEnded ? wanted.count() : undefined);
  const [expectedLine, actualLine] = firstUnmatched(wanted, got, options);
  return expectedLine || actualLine ? { expectedLine: expectedLine?.index, actualLine: actualLine?.index } : undefined;
}

function firstUnfound(expected: Buffer, actual: Buffer, options: CompareOptions): Difference | undefined {
  if (options.matches)
    return matchesPattern(expected, actual, options) ? undefined : { expectedLine: 0, actualLine: undefined };
  const expectedLine = firstLineLacking(expected, actual, options);
  return expectedLine === undefined ? undefined : { expectedLine, actualLine: undefined };
}

function linesAgree(a: string, b: string | undefined, options: CompareOptions): boolean {
  if (a === b) return true;
  if (options.tolerance === undefined || b === undefined) return false;
  return agreeWithin(readNumbers(a, options), readNumbers(b, options), options);
}

function firstUnmatched(wanted: Lines, got: Lines, options: CompareOptions): [Line | undefined, Line | undefined] {
  const close = options.tolerance !== undefined;
  if (options.anyOrder) return close ? unpairedClose(wanted, got, options) : unpairedEqual(wanted, got);
  const others = got[Symbol.iterator]();
  for (const line of wanted) {
    const other = others.next().value;
    if (!linesAgree(line.text, other?.text, options)) return [line, other];
  }
  return [undefined, others.next().value];
}
