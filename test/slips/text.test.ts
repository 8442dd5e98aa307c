// Slips of fixed text, wherever it is printed and however it is compared.
import { expect, test } from "vitest";
import { nearestPassing } from "../../src/compare/nearest-passing.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";
import { inMain, searchWith } from "./programs.ts";

const READ = 'int n; scanf("%d", &n);\n';
const rows = (n) => Array.from({ length: n }, (_, i) => `Square of ${i + 1} is ${(i + 1) ** 2}\n`).join("");
const loop = (print) => `for (int i = 1; i <= n; i++)\n${print}Square of %d is %d\\n", i, i * i);\n`;
const summaries = ({ slips }) =>
  slips
    .filter(({ counted }) => counted)
    .map(({ summary }) => summary)
    .sort();

const TABLE = inMain(`${READ}printf("Table of squares\\n");\n${loop('printf("')}`);
const TABLE_TESTS = [1, 2, 3, 5].map((n) => ({ id: `n${n}`, stdin: `${n}`, stdout: `Table of squares\n${rows(n)}` }));

test.each([
  ["Table of Squares", "Sqaure", ['"Sqaure" should be "Square".', '"Squares" should be "squares".']],
  ["Tabel of squares", "square", ['"Tabel" should be "Table".', '"square" should be "Square".']],
  ["", "square", ['"Table of squares" is missing.', '"square" should be "Square".']],
])("neighbouring lines %j and %j are each put right where they are", async (heading, word, told) => {
  const source = TABLE.replace("Square of", `${word} of`).replace(/printf\("Table.*/, (line) =>
    heading ? line.replace("Table of squares", heading) : "",
  );
  const found = await searchWith(TABLE_TESTS, source);
  expect([summaries(found), found.passedAfter]).toEqual([told, 4]);
});

const REPORT = inMain(`${READ}if (n < 1) {
fprintf(stderr, "Usage: a count\\n");
return 1;
}
FILE *file = fopen("out.txt", "w");
${loop('fprintf(file, "')}puts("Report written.");`);
const REPORT_TESTS = [
  ...[1, 2, 4].map((n) => ({
    id: `n${n}`,
    stdin: `${n}`,
    stdout: "Report written.",
    expected_files: { "out.txt": rows(n) },
  })),
  { id: "usage", stdin: "0", stdout: "", stderr: "Usage: a count", exit_code: 1 },
];

test.each([
  ["Square of", "Sqaure of", '"Sqaure" should be "Square".'],
  ["Usage", "usage", '"usage" should be "Usage".'],
  ["fprintf(stderr, ", "printf(", "This message belongs on the error stream."],
  ['puts("Report written.");', "", '"Report written." is missing.'],
])("where files and stderr are judged, %j as %j is one slip", async (find, put, summary) => {
  const found = await searchWith(REPORT_TESTS, REPORT.replace(find, put));
  expect([summaries(found), found.passedAfter]).toEqual([[summary], 4]);
});

test("a file that is the same for every input earns nothing by being respelt", async () => {
  const source = REPORT.replace(/for .*\n.*\n/, 'fputs("Sqaure of 1 is 1\\n", file);\n');
  const { passedBefore, passedAfter } = await searchWith(REPORT_TESTS, source);
  expect([passedBefore, passedAfter]).toEqual([1, 1]);
});

test.each([
  ["main.py", 'import sys\nprint("Usage: a count")\nsys.exit(1)\n'],
  ["main.cpp", '#include <iostream>\nint main() {\nstd::cout << "Usage: a count\\n";\nreturn 1;\n}\n'],
  [
    "Main.java",
    'public class Main { public static void main(String[] a) {\nSystem.out.println("Usage: a count");\nSystem.exit(1);\n} }',
  ],
])("%s: a message that belongs on stderr is one slip", async (file, source) => {
  const found = await searchWith(REPORT_TESTS.slice(-1), source, { keys: { files: [file], limits: { cpu: "5s" } } });
  expect([summaries(found), found.passedAfter]).toEqual([["This message belongs on the error stream."], 1]);
});

test.each([
  ["Sum:\\s*3\\s+Mean:\\s*1\\.50?", "Sum 3\nMean: 1.50\n", "Sum: 3\nMean: 1.50\n"],
  ["Sum:\\s*3", "Sum = 3\n", "Sum: 3\n"],
  ["(?i)largest is +3$", "The LARGEST is: 3\n", "The LARGEST is 3\n"],
  ["is 3$", "It is 3\nDone\n", "It is 3\n"],
  ["^Total \\d+ (cats|dogs)", "Debug\nTotl 12 dogs\n", "Total 12 dogs\n"],
])("under the pattern %s, %j is held against %j", (pattern, actual, near) => {
  expect(nearestPassing({ output: Buffer.from(pattern), openEnded: false }, actual, { matches: true })).toBe(near);
});

const sought = (n, hidden) => ({ id: `n${n}`, stdin: `${n}`, stdout: `is ${n % 2 ? "odd" : "even"}`, hidden });

test("a correction is shown where a visible test looks for its words", async () => {
  const source = inMain(`${READ}if (n % 2) printf("That number is odd.\\n");\nelse printf("That number is evn.\\n");`);
  const found = await searchWith([sought(1), sought(2), sought(4, true)], source, {
    keys: { compare: { contains: true } },
  });
  expect(found.slips).toMatchObject([{ summary: '"evn" should be "even".', secret: false }]);
});

test("a mistake that is repeated in a hidden test's text is told only as far as visible tests show it", async () => {
  const source = inMain(`${READ}printf("total: %d\\n", 2 * n);\nif (n > 9) puts("plugh reached");`);
  const tests = [1, 2, 10].map((n) => ({
    id: `n${n}`,
    stdin: `${n}`,
    stdout: `Total: ${2 * n}\n${n > 9 ? "Plugh reached" : ""}`,
    hidden: n > 9,
  }));
  const { slips } = await grade(await suiteOf({ stages: oneStage(tests) }), source, { slips: true, hidden: true });
  expect(slips).toMatchObject([{ summary: expect.stringContaining('"total" should be "Total"'), edits: [] }]);
  expect(JSON.stringify(slips)).not.toMatch(/plugh/i);
});

const stage = (id, outputs) => ({
  id,
  marks: 5,
  tests: Object.entries(outputs).map(([stdin, stdout]) => ({ id: `n${stdin}`, stdin, stdout })),
});

test("a prompt that a begun stage needs costs a half-done stage nothing more", async () => {
  const stages = [stage("a", { 1: "Enter: 2", 2: "Enter: 4" }), stage("b", { 3: "Enter: 6", 100: "Enter: too many" })];
  const found = await searchWith([], inMain(`${READ}printf("%d\\n", 2 * n);`), { keys: { stages } });
  expect([found.passedBefore, found.passedAfter]).toEqual([0, 3]);
});

test.each([
  ["TODO: stage b", 2],
  ["Not implemented yet", 2],
  ["That is too much", 4],
])("a stage whose message is %j leaves %i tests passing", async (message, passing) => {
  const stages = [
    stage("a", { 1: "2", 2: "4" }),
    stage("b", { 100: "Over the limit\n200", 200: "Over the limit\n400" }),
  ];
  const source = inMain(`${READ}if (n > 99) puts("${message}");\nprintf("%d\\n", 2 * n);`);
  expect((await searchWith([], source, { keys: { stages } })).passedAfter).toBe(passing);
});
