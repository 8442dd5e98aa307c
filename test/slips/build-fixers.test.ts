import fc from "fast-check";
import { expect, test } from "vitest";
import { fixer as c } from "../../src/languages/c/build-slips/index.ts";
import { fixer as cpp } from "../../src/languages/cpp/build-slips/index.ts";
import { fixer as java } from "../../src/languages/java/build-slips/index.ts";
import { fixer as python } from "../../src/languages/python/build-slips/index.ts";
import { sampleOf } from "./build-samples/index.mjs";

const MESSAGES = [
  "expected ';' before 'else'",
  "'mark' undeclared (first use in this function)",
  "conflicting types for 'grade_of'",
  "invalid operands to binary %",
  "lvalue required as left operand of assignment",
  "break statement not within loop or switch",
  "unterminated comment",
  "symbol: variable mark",
  "SyntaxError: invalid syntax",
  "IndentationError: unexpected indent",
  "NameError: name 'constructor' is not defined",
];
const SCRAPS = [..."(){}[];:,\"'\\#\n\t", "", "/*", "else", "for", "constructor", "\xe2\x80\x9c", "\x93"];

test.each([
  ["marks.c", c],
  ["marks.cpp", cpp],
  ["Marks.java", java],
  ["marks.py", python],
])("however %s is damaged, every fix lies inside it", async (file, fixer) => {
  const { source } = sampleOf(file);
  const damage = fc.tuple(fc.nat(source.length), fc.nat(30), fc.constantFrom(...SCRAPS));
  let offered = 0;
  const property = fc.asyncProperty(
    fc.array(damage),
    fc.nat(60),
    fc.constantFrom(...MESSAGES),
    async (harms, line, message) => {
      const text = harms.reduce(
        (whole, [at, length, scrap]) => whole.slice(0, at) + scrap + whole.slice(at + length),
        source,
      );
      for (const { splices, likelihood } of await fixer.fixes(text, { line, message, text: message }, file)) {
        offered++;
        expect(likelihood).toBeGreaterThanOrEqual(0);
        expect(splices.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(offered).toBeGreaterThan(0);
});
