import { execa } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { firstDifference } from "../../src/compare/difference.ts";
import { repoPath } from "../support/cli.ts";

const differ = (expected, actual, options) =>
  firstDifference(Buffer.from(expected.join("\n")), Buffer.from(actual.join("\n")), options);

test.each([
  ["x=  9.99", "x= 10.00", true],
  ["x= -0.00", "x=  0.00", true],
  ["x= 9.99", "x=10.00", true],
  ["x= 9.99", "x= 10.00", true],
  ["  9.99 kg", " 10.00 kg", true],
  ["|9.99  |", "|10.00 |", true],
  ["|9.99% |", "|10.00%|", true],
  ["a   $9.99", "a  $10.00", true],
  ["(9.99,1.00)  |", "(10.00,1.00) |", true],
  ["9.99    9.99", "10.00  10.00", true],
  ["  9.99 10.00 -0.00", " 10.00  9.99  0.00", true],
  ["x=  9.99", "x= 10.02", false],
  ["x= 9.99", "x=  9.99", false],
  ["x= 9.99", "x=  10.00", false],
  ["x=   9.99", "x= 10.00", false],
  ["|  9.99  |", "| 10.00 |", false],
  ["the sum is 10.00", "the  sum is 9.99", false],
  ["x= 1.00 y=9.99", "x=1.00 y=10.00", false],
  ["x=\t9.99", "x=10.00", false],
  ["1 2", "12", false],
])("%j and %j agree: %s", (a, b, agree) => {
  for (const anyOrder of [false, true]) {
    const options = { tolerance: 0.01, anyOrder };
    expect([!differ([a], [b], options), !differ([b], [a], options)]).toEqual([agree, agree]);
  }
});

test("a table of close numbers agrees, however its columns are aligned", () => {
  const cell = fc.record({
    hundredths: fc.constantFrom(-1000, -1, 0, 999, 1000, 9999),
    error: fc.constantFrom(-1, 0, 1),
    pad: fc.constantFrom("padStart", "padEnd"),
    width: fc.nat(8),
    unit: fc.constantFrom("", "%"),
    before: fc.constantFrom(" ", "|", " x="),
  });
  const row = (cells, scale) =>
    cells
      .map(({ hundredths, error, pad, width, unit, before }) => {
        return before + `${((hundredths + error * scale) / 100).toFixed(2)}${unit}`[pad](width);
      })
      .join("");
  fc.assert(
    fc.property(fc.array(cell), (cells) => !differ([row(cells, 0)], [row(cells, 1)], { tolerance: 0.01 })),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["Yes", "YES", { ignoreCase: true, onlyCharacters: "YN" }, true],
  ["Yes", "No", { ignoreCase: true, onlyCharacters: "YN" }, false],
  ["10 KG", "10", { ignoreCase: true, ignoreCharacters: "KG" }, true],
  ["It is 3.14.", "It is 3.1416", { tolerance: 0.01, ignoreCharacters: ".,!" }, true],
  ["It is 3.14.", "It is 31.4", { tolerance: 0.01, ignoreCharacters: ".,!" }, false],
])("%j and %j under %j agree: %s", (a, b, options, agree) => {
  expect(!differ([a], [b], options)).toBe(agree);
});

/** Tries every pair, and every way of moving a partner. */
function canAllBePaired(expected, actual, options) {
  const close = expected.map((a) => actual.flatMap((b, j) => (differ([a], [b], options) ? [] : j)));
  const partner = [];
  const pair = (i, tried) =>
    close[i].some((j) => {
      if (tried.has(j)) return false;
      tried.add(j);
      if (partner[j] !== undefined && !pair(partner[j], tried)) return false;
      partner[j] = i;
      return true;
    });
  return expected.length === actual.length && expected.every((_, i) => pair(i, new Set()));
}

test("any order gives the answer that trying every pairing gives", () => {
  const near = fc.tuple(fc.integer({ min: 7, max: 12 }), fc.constantFrom(-1, -1, 0, 0, 1, 1, 1, 2));
  const rows = fc.integer({ min: 1, max: 3 }).chain((length) =>
    fc.array(fc.tuple(fc.array(near, { minLength: length, maxLength: length }), fc.nat(7), fc.nat(99)), {
      maxLength: 40,
      size: "max",
    }),
  );
  const answers = { true: 0, false: 0 };
  fc.assert(
    fc.property(rows, (rows) => {
      const text = (numbers, narrow) => numbers.map((n) => `x=${`${n}`.padStart(narrow ? 2 : 3)}`).join();
      const expected = rows.map(([cells, style]) =>
        text(
          cells.map(([n]) => n),
          style === 0,
        ),
      );
      const actual = rows
        .toSorted((a, b) => a[2] - b[2])
        .map(([cells, style]) =>
          text(
            cells.map(([n, error]) => n + error),
            style === 0,
          ),
        );
      const answer = canAllBePaired(expected, actual, { tolerance: 1 });
      answers[answer]++;
      return !differ(expected, actual, { tolerance: 1, anyOrder: true }) === answer;
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(50);
});

const numbered = (length, line) => Array.from({ length }, (_, i) => line(i));
const ANY_ORDER = { tolerance: 0.01, anyOrder: true };

test.each([
  ["reversed", 125_000, (i) => `${i}.5`, (i) => `${i}.501`, true],
  ["each close to the next", 20_000, (i) => `${i / 100}`, (i) => `${(i + 1) / 100}`, true],
  ["sorted otherwise", 20_000, (i) => `0.00${i % 7} ${i}`, (i) => `0.00${i % 5} ${i}.001`, true],
  ["all wrong", 20_000, (i) => `${i}`, (i) => `${i}.5`, false],
  ["all close, half wrongly spaced", 20_000, () => "x= 1.000", (i) => `x=${i % 2 ? " " : "  "}1.001`, false],
])("many lines, %s, are paired", (_, length, expected, actual, agree) => {
  expect(!differ(numbered(length, expected), numbered(length, actual).reverse(), ANY_ORDER)).toBe(agree);
});

test("the line that is blamed is the wrong one, and not a neighbour", () => {
  const expected = numbered(100, (i) => `${i / 100}`);
  expect(differ(expected, expected.with(40, "7").reverse(), ANY_ORDER)).toEqual({ expectedLine: 40, actualLine: 59 });
});

test("Ctrl-C is heard while lines are being paired", async () => {
  // The comparison reads `tolerance` for every pair, so the signal is sent from the middle of it.
  const script = `
    import { firstDifference } from ${JSON.stringify(repoPath("dist/index.js"))};
    process.on("SIGINT", () => process.exit(130));
    let reads = 0;
    const options = { anyOrder: true, get tolerance() {
      if (++reads === 500) for (process.kill(process.pid, "SIGINT"); ; );
      return 0.1;
    } };
    const lines = (end) => Buffer.from(Array.from({ length: 1000 }, (_, i) => i + end).join("\\n"));
    firstDifference(lines(".5"), lines(".51"), options);`;
  const options = { reject: false, timeout: 20_000, killSignal: "SIGKILL" };
  expect((await execa(process.execPath, ["--input-type=module", "-e", script], options)).exitCode).toBe(130);
});
