import { expect, test } from "vitest";
import { C_SLIPS } from "../../src/languages/c/slips/index.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { boulderSolution, chickenSolution } from "../solutions/index.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";
import { corrected, inMain, SUM, SUM_TESTS, searchIn, searchWith, testsFrom } from "./programs.ts";

test.each([
  { kind: "wording", line: 8, find: "the count", put: "the cuont" },
  { kind: "wording", line: 14, find: "The total", put: "The totl", repeated: true },
  { kind: "wording", line: 9, find: "scanf(", put: 'printf("Go on: "); scanf(' },
  { kind: "wording", line: 9, find: 'printf("Enter the count: ");', put: "" },
  { kind: "layout", line: 15, find: "Mean: ", put: "Mean:" },
  { kind: "layout", line: 11, find: "total += i;", put: 'total += i; printf("%d ", total);' },
  { kind: "layout", line: 14, find: 'print_rule(count);\n    printf("The', put: '\n    printf("The' },
  { kind: "convention", line: 22, find: "return 0", put: "return 1" },
  { kind: "logic", line: 10, find: "i <= count", put: "i < count" },
  { kind: "logic", line: 7, find: "total = 0", put: "total = 1" },
  { kind: "logic", line: 9, find: "&count", put: "count" },
  { kind: "logic", line: 15, find: "%.2f", put: "%f" },
  { kind: "logic", line: 15, find: "(double)total / count", put: "(double)(total / count)" },
  { kind: "logic", line: 16, find: "% 2 == 0", put: "/ 2 == 0" },
])("$put for $find is one slip of $kind", async ({ kind, line, find, put, repeated }) => {
  const source = repeated ? SUM.replaceAll(find, put) : SUM.replace(find, put);
  const { slips, suspects, passedBefore, passedAfter } = await searchWith(SUM_TESTS, source);
  expect(slips).toMatchObject([{ kind, counted: kind !== "logic", secret: false }]);
  expect(slips[0].mends).toHaveLength(SUM_TESTS.length - passedBefore);
  expect(passedAfter).toBe(kind === "logic" ? passedBefore : SUM_TESTS.length);
  expect(suspects[0].line).toBe(line);
  const again = await grade(await suiteOf({ stages: oneStage(SUM_TESTS) }), corrected(source, slips));
  expect(again.score).toBe(again.max);
});

test("slips combine, and only the kinds that count change the verdicts", async () => {
  const source = SUM.replace("Enter", "Entre").replace("Mean: ", "Mean:  ").replace("== 0", "!= 0");
  const { slips, passedAfter } = await searchWith(SUM_TESTS, source);
  expect(slips.map(({ kind }) => kind).sort()).toEqual(["layout", "logic", "wording"]);
  expect([passedAfter, slips.some(({ counted }) => counted)]).toEqual([0, false]);
  const kinds = ["wording", "layout", "logic"];
  expect((await searchWith(SUM_TESTS, source, { kinds })).passedAfter).toBe(SUM_TESTS.length);
});

test("no more slips count than the scheme allows", async () => {
  const source = SUM.replace("is even", "is evn").replace("is odd", "is  odd");
  const { slips, passedAfter } = await searchWith(SUM_TESTS, source, { most: 1 });
  expect(slips.map(({ counted }) => counted)).toEqual([true, false]);
  expect(passedAfter).toBe(3);
});

test("passing work is neither built nor run again", async () => {
  const tester = { build: () => expect.unreachable(), run: () => expect.unreachable() };
  expect(await searchWith(SUM_TESTS, SUM, { tester })).toMatchObject({ slips: [], suspects: [] });
});

test("nothing is tried on work that is right as far as it goes, and no line is blamed", async () => {
  const language = { ...C_SLIPS, combine: () => expect.unreachable() };
  const found = await searchIn(await loadSuite("cs-chicken"), chickenSolution("02_03"), { language });
  expect(found).toMatchObject({ slips: [], suspects: [] });
});

test("an endless loop is named, though nothing mends it", async () => {
  const source = inMain(`int n; scanf("%d", &n);
    for (int round = 0; round < 2; round++) {
      while (n > 0) {
        for (int i = 0; i < 3; i++) n += 0;
      }
    }`);
  const { suspects } = await searchWith(testsFrom({ 5: "five", 6: "six" }), source);
  expect(suspects[0]).toEqual({ file: "main.c", line: 5, reason: "endless-loop" });
});

test("text that only a hidden test shows stays out of the summary", async () => {
  const tests = [
    ...testsFrom({ 1: "Small number", 2: "Small number" }),
    { id: "big", stdin: "99", stdout: "Enormous number", hidden: true },
  ];
  const source = inMain('int n; scanf("%d", &n);\nputs(n < 10 ? "Small number" : "Enormus number");');
  const { slips } = await searchWith(tests, source);
  expect(slips).toMatchObject([{ kind: "wording", secret: true, summary: expect.not.stringContaining("Enorm") }]);
});

test("a language that stagemark does not know has its wording corrected", async () => {
  const keys = { files: ["main.sh"], run: "sh main.sh", limits: { cpu: "2s" } };
  const source = 'read n\necho "Twise $n is $((2 * n))"\n';
  const { slips, passedAfter } = await searchWith(testsFrom({ 2: "Twice 2 is 4", 5: "Twice 5 is 10" }), source, {
    keys,
  });
  expect(slips).toMatchObject([{ kind: "wording", summary: '"Twise" should be "Twice".', edits: [{ line: 2 }] }]);
  expect(passedAfter).toBe(2);
});

test.each([
  {
    name: "cs-chicken",
    source: chickenSolution().replace('"Enter the starting position', '"Enter the starting postion'),
    kind: "wording",
  },
  {
    name: "boulder-break",
    source: boulderSolution().replace("    for (int line = 0;", '    printf("0 ");\n$&'),
    kind: "layout",
  },
  { name: "boulder-break", source: boulderSolution().replace('printf("%c"', 'printf(" %c"'), kind: "layout" },
])("one slip in the solution of $name is all that is charged", async ({ name, source, kind }) => {
  const { slips, runs, passedAfter } = await searchIn(await loadSuite(name), source);
  expect(slips).toMatchObject([{ kind, counted: true }]);
  expect(passedAfter).toBe(runs.length);
});
