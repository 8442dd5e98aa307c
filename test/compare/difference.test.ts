import fc from "fast-check";
import { expect, test } from "vitest";
import { firstDifference } from "../../src/compare/difference.ts";

const bytes = (text) => Buffer.from(text);

test.each([
  { when: "equal", expected: "a\nb\n", actual: "a\nb\n" },
  { when: "line endings differ", expected: "a\nb\n", actual: "a\r\nb\r\n" },
  { when: "trailing spaces differ", expected: "a  \nb\n", actual: "a\nb\t\n" },
  { when: "blank lines end it", expected: "a\n\n\n", actual: "a" },
  { when: "a line differs", expected: "a\nb\n", actual: "a\nc\n", at: [1, 1] },
  { when: "leading spaces differ", expected: "a\n", actual: " a\n", at: [0, 0] },
  { when: "a blank line is added within", expected: "a\nb\n", actual: "a\n\nb\n", at: [1, 1] },
  { when: "output stops early", expected: "a\nb\n", actual: "a\n", at: [1, undefined] },
  { when: "output runs on", expected: "a\n", actual: "a\nb\n", at: [undefined, 1] },
  { when: "open-ended output runs on", expected: "a \n", actual: "a\nb\n", openEnded: true },
  { when: "an open-ended line runs on", expected: "a\n", actual: "ab\n", openEnded: true, at: [0, 0] },
  { when: "invalid UTF-8 differs", expected: [0xff, 10], actual: [0xfe, 10], at: [0, 0] },
  { when: "a NUL trails", expected: "a\n", actual: "a\0\n", at: [0, 0] },
  { when: "the last byte of à looks like a space", expected: [0xc3, 10], actual: "à\n", at: [0, 0] },
  { when: "exact lacks a final newline", expected: "a\n", actual: "a", exact: true, at: [0, 0] },
  { when: "exact has a trailing space", expected: "a\nb\n", actual: "a\nb \n", exact: true, at: [1, 1] },
  { when: "case is ignored", expected: "École\n", actual: "éCOLE\n", ignoreCase: true },
  { when: "spacing is ignored", expected: "a b\n", actual: " ab\n", ignoreSpacing: true },
  { when: "blank lines are ignored", expected: "a\nb\n", actual: "\na\n \nc\n", ignoreBlankLines: true, at: [1, 3] },
  { when: "a number is at the tolerance", expected: "x=1.0\n", actual: "x=1.1\n", tolerance: 0.1 },
  { when: "a number is past it", expected: "1.0\n", actual: "1.1001\n", tolerance: 0.1, at: [0, 0] },
  { when: "a number is spelt otherwise", expected: "1000 -0.0\n", actual: "1e3 0\n", tolerance: 0 },
  { when: "words differ beside numbers", expected: "x 1\n", actual: "y 1\n", tolerance: 1, at: [0, 0] },
  { when: "a number is nan or huge", expected: "1\n1\n", actual: "1e999\nnan\n", tolerance: 1, at: [0, 0] },
  {
    when: "long integers differ",
    expected: "9007199254740993\n",
    actual: "9007199254740992\n",
    tolerance: 0.01,
    at: [0, 0],
  },
  {
    when: "spacing parts two numbers",
    expected: "1 2\n",
    actual: "12\n",
    tolerance: 0,
    ignoreSpacing: true,
    at: [0, 0],
  },
  { when: "some characters are ignored", expected: "a, b!\n", actual: "a b…\n", ignoreCharacters: ",!…" },
  { when: "only digits count", expected: "x 12\n3\n", actual: "12 y\n4\n", onlyCharacters: "0123456789", at: [1, 1] },
  { when: "a strict ending lacks its newline", expected: "a\n", actual: "a ", strictEnding: true, at: [0, 0] },
  {
    when: "a strict ending has a blank line",
    expected: "a\n",
    actual: "a \n\n",
    strictEnding: true,
    at: [undefined, 1],
  },
  { when: "strictly nothing is expected", expected: "", actual: " ", strictEnding: true, at: [undefined, 0] },
  { when: "order is free", expected: "a\nb\n", actual: "b\na\n", anyOrder: true },
  { when: "order is free but a line is doubled", expected: "a\nb\n", actual: "a\na\n", anyOrder: true, at: [1, 1] },
  {
    when: "the first close line is another's",
    expected: "2\n1\n",
    actual: "1.5\n2.5\n",
    anyOrder: true,
    tolerance: 0.5,
  },
  { when: "no line is close", expected: "1\n5\n", actual: "9\n1\n", anyOrder: true, tolerance: 0.5, at: [1, 0] },
])("when $when", ({ when: _, expected, actual, at, openEnded, ...options }) => {
  const difference = firstDifference(bytes(expected), bytes(actual), options, openEnded);
  expect(difference && [difference.expectedLine, difference.actualLine]).toEqual(at);
});

test("exact comparison is equality of bytes", () => {
  const output = fc.array(fc.constantFrom(0, 10, 13, 32, 97, 255), { maxLength: 4 }).map(bytes);
  fc.assert(
    fc.property(output, output, (a, b) => (firstDifference(a, b, { exact: true }) === undefined) === a.equals(b)),
    { seed: 1, numRuns: 2000 },
  );
});

test("any order accepts every shuffle, with a tolerance too", () => {
  const shuffled = fc
    .array(fc.nat(9).map(String), { minLength: 1 })
    .chain((lines) => fc.tuple(fc.constant(lines), fc.shuffledSubarray(lines, { minLength: lines.length })));
  fc.assert(
    fc.property(shuffled, fc.constantFrom(undefined, 1), ([a, b], tolerance) => {
      expect(firstDifference(bytes(a.join("\n")), bytes(b.join("\n")), { anyOrder: true, tolerance })).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test.each([
  [{}, { expectedLine: 3000, actualLine: 3000 }],
  [{ anyOrder: true }, { expectedLine: 3000, actualLine: 4000 }],
  [
    { anyOrder: true, tolerance: 0.5 },
    { expectedLine: 3000, actualLine: 4000 },
  ],
])("with %j, a line is found far into a long output", (options, difference) => {
  const lines = Array.from({ length: 5000 }, (_, i) => `row ${i}`);
  const [expected, actual] = [lines, lines.with(3000, "row 4000")].map((side) => Buffer.from(side.join("\n")));
  expect(firstDifference(expected, actual, options)).toEqual(difference);
});
