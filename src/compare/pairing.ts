// Pairing lines in any order. Each function gives the first line of each side that is left without a partner.
import type { CompareOptions } from "../model/suite.ts";
import { groupBy } from "../support/group.ts";
import { interruptibly } from "../support/interruptibly.ts";
import type { NumberedLine } from "./close-lines.ts";
import type { Line } from "./lines.ts";
import { leftUnmatched } from "./matching.ts";
import { readNumbers } from "./numbers.ts";

type Unpaired = [Line | undefined, Line | undefined];

/** So few lines are paired before anyone could press Ctrl-C. */
const MAX_QUICK_LINES = 500;

function withoutEqual(lines: Line[], others: Line[]): Line[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  });
}

export function unpairedEqual(expected: Line[], actual: Line[]): Unpaired {
  return [withoutEqual(expected, actual)[0], withoutEqual(actual, expected)[0]];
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

export function unpairedClose(expected: Line[], actual: Line[], options: CompareOptions): Unpaired {
  const pair = (): Unpaired => {
    // Equal lines are set aside first, so that one which is exactly right is never the one blamed.
    const [wanted, got] = [withoutEqual(expected, actual), withoutEqual(actual, expected)];
    const blamed = unmatched(wanted, got, options);
    // But separating them may give every line a partner.
    const worthSeparating = blamed[0] && expected.length === actual.length && wanted.length < expected.length;
    return worthSeparating && !unmatched(expected, actual, options)[0] ? [undefined, undefined] : blamed;
  };
  return expected.length + actual.length > MAX_QUICK_LINES ? interruptibly(pair) : pair();
}
