// Pairing lines in any order. Each function gives the first line of each side that is left without a partner.
import type { CompareOptions } from "../model/suite.ts";
import { groupBy } from "../support/group.ts";
import { interruptibly } from "../support/interruptibly.ts";
import type { NumberedLine } from "./close-lines.ts";
import { withoutEqual } from "./equal-lines.ts";
import type { Line, Lines } from "./lines.ts";
import { leftUnmatched } from "./matching.ts";
import { agreeWithin, readNumbers } from "./numbers.ts";

type Unpaired = [Line | undefined, Line | undefined];

/** So few lines are paired before anyone could press Ctrl-C. */
const MAX_QUICK_LINES = 250;

export function unpairedEqual(expected: Lines, actual: Lines): Unpaired {
  const [[wanted], [got]] = withoutEqual(expected, actual, 1);
  return [wanted, got];
}

function byWords(lines: Line[], options: CompareOptions): Map<string, NumberedLine[]> {
  const numbered = lines.map(({ text, index }): NumberedLine => {
    const { shape, numbers } = readNumbers(text, options);
    const values = numbers.map((number) => Math.min(Math.max(Number(number), -Number.MAX_VALUE), Number.MAX_VALUE));
    return { text, index, shape, numbers, values };
  });
  return groupBy(numbered, ({ shape }) => shape.replaceAll(" ", ""));
}

function unmatched(expected: Line[], actual: Line[], options: CompareOptions): Unpaired {
  const [wanted, got] = [byWords(expected, options), byWords(actual, options)];
  const left = [...new Set([...wanted.keys(), ...got.keys()])].map((words) =>
    leftUnmatched(wanted.get(words) ?? [], got.get(words) ?? [], options),
  );
  const firstOf = (side: 0 | 1): Line | undefined =>
    left.flatMap((sides) => sides[side][0] ?? []).sort((a, b) => a.index - b.index)[0];
  return [firstOf(0), firstOf(1)];
}

function isNearAny({ text }: Line, others: Lines, options: CompareOptions): boolean {
  const line = readNumbers(text, options);
  for (const other of others) if (agreeWithin(line, readNumbers(other.text, options), options)) return true;
  return false;
}

export function unpairedClose(expected: Lines, actual: Lines, options: CompareOptions): Unpaired {
  const count = expected.count();
  const pair = (): Unpaired => {
    // Equal lines are set aside first, so that one which is exactly right is never the one blamed.
    const [wanted, got] = withoutEqual(expected, actual);
    const blamed = unmatched(wanted, got, options);
    const [missing, extra] = blamed;
    if (!missing || !extra || wanted.length !== got.length || wanted.length === count) return blamed;
    // But separating them may give every line a partner.
    const worthSeparating = isNearAny(missing, actual, options) && isNearAny(extra, expected, options);
    return worthSeparating && !unmatched([...expected], [...actual], options)[0] ? [undefined, undefined] : blamed;
  };
  return count > MAX_QUICK_LINES ? interruptibly(pair) : pair();
}
