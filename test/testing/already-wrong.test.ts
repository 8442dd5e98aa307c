import fc from "fast-check";
import { expect, test } from "vitest";
import { isAlreadyWrong } from "../../src/compare/already-wrong.ts";
import { firstDifference } from "../../src/compare/difference.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";

const expecting = (output, more = {}) => ({ output: Buffer.from(output), exitCode: 0, openEnded: false, ...more });

test.each([
  ["a wrong line", "b\n", {}, {}, true],
  ["a line too many", "a\nb\nc\n", {}, {}, true],
  ["an unfinished line", "a\nx", {}, {}, false],
  ["blank lines at the end", "a\nb\n\n\n", {}, {}, false],
  ["what the options forgive", "A\n", { ignoreCase: true }, {}, false],
  ["more than an open-ended test judges", "a\nb\nc\n", {}, { openEnded: true }, false],
  ["any order", "b\n", { anyOrder: true }, {}, false],
  ["a checker", "x\n", { checker: { command: "check", files: [] } }, {}, false],
  ["an option that is not known", "x\n", { novel: true }, {}, false],
  ["output that is not judged", "x\n", {}, { anyOutput: true }, false],
])("is it already wrong, with %s?", (_, soFar, options, more, wrong) => {
  expect(isAlreadyWrong(expecting("a\nb\n", more), Buffer.from(soFar), options)).toBe(wrong);
});

test("no start of an output that passes is already wrong", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "A", " ", "\n", "\n", "\r", "1", "2", "-"), maxLength: 4 });
  const flag = fc.boolean();
  const options = fc.record(
    {
      ...{ exact: flag, ignoreCase: flag, ignoreSpacing: flag, ignoreBlankLines: flag, strictEnding: flag },
      ...{ ignoreCharacters: fc.constant("-"), onlyCharacters: fc.constant("a"), tolerance: fc.constant(1) },
    },
    { requiredKeys: [] },
  );
  const property = fc.property(text, text, options, flag, (wanted, got, options, openEnded) => {
    const [expected, actual] = [expecting(wanted, { openEnded }), Buffer.from(got)];
    fc.pre(!firstDifference(expected.output, actual, options, openEnded));
    return [...actual.keys()].every((end) => !isAlreadyWrong(expected, actual.subarray(0, end + 1), options));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

const SOURCE = `#include <stdio.h>
  #include <time.h>
  int main(void) {
    char word[9]; long ms; int crashes = 0;
    scanf("%8s %ld %d", word, &ms, &crashes); puts(word); fflush(stdout);
    while (clock() < ms * 1000) {}
    return crashes && *(volatile int *)0;
  }`;
const TESTS = ["no 60 1", "no 9000", "no 9000", "ok 60", "no 0 1"].map((stdin, id) => ({ id, stdin, stdout: "ok" }));

test.each([
  [{}, "crashed time-limit wrong-output passed crashed"],
  [{ runAll: true }, "crashed time-limit time-limit passed crashed"],
])("with %j, tests that are wrong and slow get %s", async (options, verdicts) => {
  const suite = await suiteOf({ limits: { cpu: "150ms" }, stages: oneStage(TESTS) });
  const { stages, score } = await grade(suite, SOURCE, { jobs: 1, ...options });
  expect(stages[0].tests.map(({ verdict }) => verdict).join(" ")).toBe(verdicts);
  expect(score).toBe(2);
});

test("the search for slips is given runs that had their full time", async () => {
  const suite = await suiteOf({ limits: { cpu: "100ms" }, stages: oneStage(TESTS.slice(1, 3)) });
  const beforeSlips = (tested) => Promise.reject(tested.stages[0].tests.map(({ verdict }) => verdict));
  await expect(grade(suite, SOURCE, { jobs: 1, slips: true, beforeSlips })).rejects.toEqual([
    "time-limit",
    "time-limit",
  ]);
});
