import { expect, test } from "vitest";
import { harmlessAdditions } from "../../../src/grade/kept/kept-proof.ts";

const testOf = (stage, typed, printed, compare = {}) => ({
  stage,
  compare,
  input: { kind: "stdin", args: [], text: Buffer.from(typed) },
  expected: { output: Buffer.from(printed), files: [] },
});
const half = (n) => testOf("halves", `half ${n}`, `Ready\nHalf ${n / 2}\n`);
const SIGN = testOf("signs", "sign -1", "Ready\nIt is negative\n");
const NEW_LINE = testOf("halves", "half 0", "Ready\nIt is not negative\n");
const SLIP = { kind: "wording", secret: false, edits: [{ before: 'puts("It is negtive");' }] };

test.each([
  { what: "is like the others", stands: true },
  { what: "expects a new line", added: NEW_LINE },
  { what: "expects what only one did", added: testOf("halves", "half -2", "Ready\nIt is negative\n") },
  { what: "expects new symbols", added: testOf("halves", "half 1", "Ready\nHalf 1/2\n") },
  { what: "lacks what all the others expect", added: testOf("halves", "half 8", "Half 4\n") },
  { what: "types a new word", added: testOf("halves", "sing 8", "Ready\nHalf 4\n") },
  { what: "is compared in its own way", added: { ...half(40), compare: { ignoreCase: true } } },
  { what: "has the third answer to be passed", numbers: [2, 2, 2, 2, 2, 4, 4, 4, 4] },
  { what: "may show a secret", slip: { secret: true } },
  { what: "may expect a number that is corrected", slip: { edits: [{ before: 'puts("Half 20");' }] } },
  { what: "expects a new line, where logic is at fault", added: NEW_LINE, slip: { kind: "logic" }, stands: true },
  { what: "expects a new line, where logic counts", added: NEW_LINE, slip: { kind: "logic" }, kinds: ["logic"] },
  {
    what: "lacks a word, where logic is at fault",
    added: testOf("halves", "half 8", "Half 4\n"),
    slip: { kind: "logic" },
  },
])("a search, after a passed test that $what", (row) => {
  const { added = half(40), numbers = [2, 4, 6, 8, 10, 12, 14, 16, 18], slip, kinds = ["wording"], stands } = row;
  const suite = { marking: { slips: { kinds } } };
  const tests = [...numbers.map(half), SIGN, added];
  const hashes = tests.map((_, index) => `${index}`);
  const proof = { slips: [{ ...SLIP, ...slip }], choices: [], searched: 10 };
  const judgementOf = (one) => ({ verdict: one === SIGN ? "wrong-output" : "passed" });
  const harmless = harmlessAdditions({ tests: hashes.slice(0, -1), proof }, { suite, tests, hashes }, judgementOf);
  expect(harmless).toEqual(stands ? [added] : undefined);
});
