import { expect, test } from "vitest";
import { CALLS_WORDING } from "../../src/test-kinds/calls/wording.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";
import { corrected, inMain, testsFrom } from "./programs.ts";

const READ = 'int n; scanf("%d", &n);\n';
const SH = { files: ["main.sh"], run: "sh main.sh" };
const PYTHON = { files: ["lab.py"] };
const DOUBLES = oneStage(testsFrom({ 2: "Doubled 4", 3: "Doubled 6", 11: "Doubled 22" }));
const stage = (id, outputs, keys) => ({ id, marks: 5, tests: testsFrom(outputs), ...keys });

async function marked(keys, source) {
  const suite = await suiteOf({ marking: { slips: { cost: 1 } }, ...keys });
  const result = await grade(suite, source, { slips: true, hidden: true });
  expect(result.slipsError).toBeUndefined();
  return result;
}

test.each([
  {
    what: "one answer, where each stage expects one",
    keys: { stages: [stage("01", { 2: "Prime", 3: "Prime" }), stage("02", { 4: "Composite", 6: "Composite" })] },
    source: inMain(`${READ}puts("Prme");`),
  },
  {
    what: "one answer after the input",
    keys: { stages: oneStage(testsFrom({ 2: "2 is prime", 3: "3 is prime", 4: "4 is composite" })) },
    source: inMain(`${READ}printf("%d is prme\\n", n);`),
  },
  {
    what: "answers that are looked up",
    keys: { stages: DOUBLES },
    source: inMain(`${READ}int d = 0;\nif (n == 2) d = 4;\nif (n == 3) d = 6;\nprintf("Duobled %d\\n", d);`),
  },
  {
    what: "hard-coded answers that lack a semicolon",
    keys: { stages: DOUBLES },
    source: inMain(`${READ}if (n == 2) puts("Doubled 4")\nif (n == 3) puts("Doubled 6");`),
  },
  {
    what: "operators that are the wrong way round",
    keys: { stages: oneStage(testsFrom({ 1: "n is < five", 2: "n is < five", 8: "n is > five" })) },
    source: inMain(`${READ}if (n > 5) puts("n is < five");\nelse puts("n is > five");`),
  },
  {
    what: "numbers that are the wrong way round",
    keys: { stages: oneStage(testsFrom({ 5: "Player 1 beats 2", 6: "Player 2 beats 1", 7: "Player 1 beats 2" })) },
    source: inMain(`${READ}if (n % 2) puts("Player 2 beats 1");\nelse puts("Player 1 beats 2");`),
  },
  {
    what: "a missing import that is forbidden",
    keys: {
      ...PYTHON,
      stages: [{ ...oneStage([{ id: "a", calls: "root(9) => 3" }])[0], forbid: "import" }],
    },
    source: "def root(n):\n    return math.isqrt(n)\n",
  },
  {
    what: "a misspelling beside a leak that is not allowed",
    keys: { stages: DOUBLES, require: ["no-leaks"] },
    source: `#include <stdlib.h>\n${inMain(`${READ}int *p = malloc(4);\n*p = n + n;\nprintf("Duobled %d\\n", *p);\np = 0;`)}`,
  },
  { what: "an empty C file", keys: { stages: DOUBLES }, source: "" },
  { what: "an empty Python file", keys: { ...PYTHON, stages: DOUBLES }, source: "" },
  { what: "an empty script", keys: { ...SH, stages: DOUBLES }, source: "" },
])("nothing is earned by $what", async ({ keys, source }) => {
  expect(await marked(keys, source)).toMatchObject({ score: 0, fair: 0 });
});

test.each([
  { what: "a shell's arithmetic", keys: SH, source: 'read n\necho "Duobled $((n * 2))"\n' },
  { what: "a shell's command", keys: SH, source: 'read n\necho "Duobled `expr $n + $n`"\n' },
  { what: "an echo with no quotation marks", keys: SH, source: "read n\necho Duobled $(((n + 0) * 2))\n" },
  {
    what: "C with CRLF, tabs and Windows-1252",
    source: inMain(`// caf\xe9\n\t${READ}\tprintf("Duobled %d\\n", n + n);`).replaceAll("\n", "\r\n"),
  },
  {
    what: "Python with a BOM, CRLF and tabs",
    keys: PYTHON,
    source: '\xef\xbb\xbfif True:\r\n\tprint("Duobled", 2 * int(input()))\r\n',
  },
])("a misspelling is one slip in $what", async ({ keys, source }) => {
  const { fair, slips } = await marked({ ...keys, stages: DOUBLES }, Buffer.from(source, "latin1"));
  expect([fair, slips.map(({ kind }) => kind)]).toEqual([9, ["wording"]]);
  expect(corrected(source, slips)).toBe(source.replace("Duobled", "Doubled"));
});

test("a table that is right for every test loses only the price of its semicolon", async () => {
  const source = inMain(`${READ}puts(n == 2 ? "Doubled 4" : n == 3 ? "Doubled 6" : "Doubled 22")`);
  expect(await marked({ stages: DOUBLES }, source)).toMatchObject({ score: 0, fair: 9 });
});

const callsStage = (calls) => oneStage(calls.map((calls, index) => ({ id: `t${index}`, calls })))[0];

test.each([
  { forbid: "loop", fair: 9 },
  { forbid: "print()", fair: 0 },
])("a correction that brings in print earns $fair where $forbid is forbidden", async ({ forbid, fair }) => {
  const stages = [{ ...callsStage(["show(2) prints '4'", "show(3) prints '6'"]), forbid }];
  expect((await marked({ ...PYTHON, stages }, "def show(n):\n    return n + n\n")).fair).toBe(fair);
});

test("a stub that gives one answer gains nothing, though another function of its stage works", async () => {
  const stages = [callsStage(["odd(1) => 'Yes'", "odd(3) => 'Yes'", "odd(4) => 'No'", "same(5) => 5"])];
  const source = "def odd(n):\n    return 'yes'\ndef same(n):\n    return n\n";
  expect(await marked({ ...PYTHON, stages }, source)).toMatchObject({ score: 2.5, fair: 2.5 });
});

test("a line that grows with the input is a missing call, and not missing text", async () => {
  const stages = [
    callsStage(['box(2) prints "2\\n--\\n"', 'box(3) prints "3\\n---\\n"']),
    { ...callsStage(["odd(1) => 'Yes'", "odd(3) => 'Yes'", "odd(4) => 'No'"]), id: "02" },
  ];
  const source = `def rule(n):
    print("-" * n)
def box(n):
    print(n)
def odd(n):
    return "yes" if n % 2 else "No"
`;
  const { fair, slips } = await marked({ ...PYTHON, stages }, source);
  expect(slips.map(({ summary }) => summary)).toContain("A call of rule is missing.");
  expect(fair).toBe(18);
});

test("a function that cannot run is charged only for its own tests", async () => {
  const tests = ["one() => 1", "say(1) prints 'Got 1'", "say(2) prints 'Got 2'", "say(3) prints 'Got 3'"];
  const stages = [callsStage(tests)];
  const source = "def one():\n    count = 1\n    return cuont\ndef say(n):\n    print('Gott', n)\n";
  const { fair, slips } = await marked({ ...PYTHON, stages, marking: { slips: { cost: 4 } } }, source);
  expect(slips).toMatchObject([
    { kind: "build", tests: 1, cost: 2.5 },
    { kind: "wording", tests: 3, cost: 4 },
  ]);
  expect(fair).toBe(3.5);
});

test("a first stage that only greets is earned by a program that does no more", async () => {
  const stages = [stage("01", { 0: "Welcome" }), stage("02", { 2: "Welcome\n4", 3: "Welcome\n6" })];
  expect((await marked({ ...SH, stages }, 'echo "Welcom"\n')).fair).toBe(4);
});

test.each([
  ["top returned 1", "top returned 1, but should raise ValueError"],
  ["top raised KeyError", "top raised KeyError, not ValueError"],
])("a call that should raise says so where %s", (got, words) => {
  expect(CALLS_WORDING.wrongResult("=> top raised ValueError", `=> ${got}`)).toBe(`gets a wrong result: ${words}`);
});
