// Slips of fixed text, wherever it is printed and however it is compared.
import { expect, test } from "vitest";
import { nearestPassing } from "../../src/compare/nearest-passing.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";
import { corrected, inMain, searchWith } from "./programs.ts";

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

const MENU = inMain(String.raw`int choice, amount, total = 0;
do {
printf("1. Add\n");
printf("2. Quit\n");
printf("Enter choice: ");
scanf("%d", &choice);
if (choice == 1) {
printf("Enter amount: ");
scanf("%d", &amount);
printf("Total: %d\n", total += amount);
} else if (choice != 2) {
printf("Invalid choice.\n");
}
} while (choice != 2);`);
const ASKS = "1. Add\n2. Quit\nEnter choice: ";
const MENU_TESTS = [
  ["2", ASKS],
  ["1 5 2", `${ASKS}Enter amount: Total: 5\n${ASKS}`],
  ["1 5 1 6 2", `${ASKS}Enter amount: Total: 5\n${ASKS}Enter amount: Total: 11\n${ASKS}`],
  ["7 2", `${ASKS}Invalid choice.\n${ASKS}`],
].map(([stdin, stdout], index) => ({ id: `t${index}`, stdin, stdout }));

test.each([
  ["Enter amount: ", "How much? ", "wording"],
  ['printf("Enter amount: ");', "", "wording"],
  ["Invalid choice.", "Invalid option, sorry", "wording"],
  ["Enter choice: ", "Enter choice:", "layout"],
  ["\\n", "/n", "layout"],
  ["\\n", "", "layout"],
])("in a menu, %j as %j throughout is one slip of %s", async (find, put, kind) => {
  const source = MENU.replaceAll(find, put);
  const { slips, passedAfter } = await searchWith(MENU_TESTS, source);
  expect([slips.map((slip) => slip.kind), passedAfter]).toEqual([[kind], 4]);
  expect(corrected(source, slips)).not.toMatch(/"( |\\n)\w/);
});

test("an answer in other words is not wording where another answer begins alike", async () => {
  const tests = [1, 2, 3, 4].map((n) => ({
    id: `n${n}`,
    stdin: `${n}`,
    stdout: `Number is ${n % 2 ? "odd" : "even"}`,
  }));
  const source = inMain(`${READ}if (n % 2) puts("Number is odd");\nelse puts("Number is enormous");`);
  expect((await searchWith(tests, source)).passedAfter).toBe(2);
});

const cubes = (n) =>
  Array.from({ length: n }, (_, i) => `${`${i + 1}`.padStart(3)}${`${(i + 1) ** 3}`.padStart(8)}\n`).join("");
const CUBE_TESTS = [1, 3, 11].map((n) => ({ id: `n${n}`, stdin: `${n}`, stdout: `Rows?   N    Cube\n${cubes(n)}` }));
const inC = (head, row) =>
  inMain(
    `printf("Rows? ");\n${READ}printf("${head}\\n", "N", "Cube");\nfor (int i = 1; i <= n; i++)\nprintf("${row}\\n", i, i * i * i);`,
  );

test.each([
  ["main.c", inC("%3s%8s", "%d %d")],
  ["main.c", inC("%-3s%-8s", "%-3d%-8d")],
  ["main.c", inC("%3s %8s", "%3d\\t%8d")],
  [
    "main.py",
    'n = int(input("Rows? "))\nprint("  N    Cube")\nfor i in range(1, n + 1):\n    print(f"{i} {i ** 3}")\n',
  ],
])("columns that are out are one slip: %s %#", async (file, source) => {
  const { slips, passedAfter } = await searchWith(CUBE_TESTS, source, {
    keys: { files: [file], limits: { cpu: "2s" } },
  });
  expect([slips.map(({ kind }) => kind), passedAfter]).toEqual([["layout"], 3]);
});

test("a call that does real work is not taken away to pass the smallest test", async () => {
  const source = `void repeat(char c, int k);\n${inMain(`${READ}for (int r = 1; r <= n; r++) {\nrepeat(' ', n - r + 1);\nrepeat('*', r);\nputchar('\\n');\n}`)}void repeat(char c, int k) { for (int i = 0; i < k; i++) putchar(c); }\n`;
  const drawn = (n) => Array.from({ length: n }, (_, r) => `${"*".repeat(r + 1).padStart(n)}\n`).join("");
  const tests = [1, 3, 4, 5].map((n) => ({ id: `n${n}`, stdin: `${n}`, stdout: drawn(n) }));
  expect(await searchWith(tests, source)).toMatchObject({ passedAfter: 0, slips: [{ kind: "logic" }] });
});

const GRADE = 'def grade(n):\n    return "Pass" if n > 49 else "Fail"\n\nn = int(input())\nprint(f"{n}: {grade(n)}")\n';
const GRADE_TESTS = [10, 20, 60, 70].map((n) => ({
  id: `n${n}`,
  stdin: `${n}`,
  stdout: `${n}: ${n > 49 ? "Pass" : "Fail"}`,
}));

test.each([
  ['"Pass"', '"pass"', "wording"],
  ['print(f"', 'print("', "convention"],
  ["n = int", "def later():\n    # not done\n\nn = int", "build"],
])("in Python, %j as %j is one slip of %s", async (find, put, kind) => {
  const suite = await suiteOf({ files: ["main.py"], stages: oneStage(GRADE_TESTS) });
  expect(await grade(suite, GRADE.replace(find, put), { slips: true })).toMatchObject({ fair: 9.7, slips: [{ kind }] });
});
