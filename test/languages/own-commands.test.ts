// A suite's own commands and makefiles give the marks and the explanations that stagemark's own build does.
import { expect, test } from "vitest";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { openCoverage } from "../../src/slips/coverage.ts";
import { openTester, slipLanguageOf, sourcesOf } from "../../src/slips/tester.ts";
import { openMachine, withBox } from "../../src/testing/machine.ts";
import { grade, oneStage, submissionOf, suiteOf } from "../support/grading.ts";
import { has, SANDBOX } from "../support/tools.ts";

const UNSET = `#include <stdio.h>
void before(void) { volatile int used[4] = {77, 77, 77, 77}; (void)used[0]; }
void add(void) { int sum; sum += 5; printf("%d\\n", sum); }
int main(void) { before(); add(); return 0; }
`;
const FIVE = oneStage([{ id: "t", stdout: "5\n" }]);
const OBJECTS = "main: main.o\n\t$(CC) -Werror -o $@ $^\n";

function suiteWith(keys, provided = {}, stages = FIVE) {
  return suiteOf({ run: "./main", provided: Object.keys(provided), stages, ...keys }, provided);
}

test.skipIf(!has("make", "clang", "g++")).each([
  ["one call of gcc", { build: "gcc -ansi -pedantic-errors main.c -o main" }],
  ["make's own rules", { build: "make main" }],
  ["clang, with warnings as errors", { build: "make" }, { Makefile: `CC = clang\nCFLAGS = -Werror\n${OBJECTS}` }],
  ["a makefile that names another in a comment", { build: "make" }, { Makefile: `# dcc, /opt/gcc\n${OBJECTS}` }],
  ["a build that cleans up first", { build: "find . -name '*.o' -delete && gcc -v && make" }, { Makefile: OBJECTS }],
  ["a script in an empty environment", { build: "./b" }, { b: '#!/bin/sh\nenv -i PATH="$PATH" cc main.c -o main\n' }],
  ["a step that cannot take our object", { build: "gcc -c main.c && gcc -x c-header main.c && cc main.o -o main" }],
  ["the test's own command", { build: "true", run: "gcc main.c && ./a.out" }],
  ["a makefile with gcc's path", { build: "make" }, { Makefile: `CC = /usr/bin/gcc\n${OBJECTS}` }],
  ["a command that compiles again, with no build", { run: "gcc main.c && ./a.out" }],
  ["C++", { files: ["main.cpp"], build: "make main" }],
])("an unset local starts at zero, and is named, under %s", async (_, keys, provided) => {
  const { score, unset } = await grade(await suiteWith(keys, provided), UNSET);
  expect({ score, unset }).toMatchObject({ score: 10, unset: [{ variable: "sum", line: 3 }] });
});

test.each([
  ["says otherwise", { build: "gcc -ftrivial-auto-var-init=pattern main.c -o main" }, {}],
  ["runs valgrind", { build: "gcc main.c -o main", run: "sh valgrind" }, { valgrind: "./main\n" }],
])("a suite that %s has the last word", async (_, keys, provided) => {
  expect((await grade(await suiteWith(keys, provided), UNSET)).score).toBe(0);
});

test("what builds is the suite's affair, and a test sees only what the build left", async () => {
  const stages = oneStage([{ id: "t", stdout: ".\n..\nmain\nmain.c\n" }]);
  const suite = await suiteWith({ build: "gcc -Wall -Werror main.c -o main", run: "ls -a" }, {}, stages);
  expect((await grade(suite, "int main(void) { return 0; }")).score).toBe(10);
  expect((await grade(suite, 'int main(void) { puts(""); }')).build.ok).toBe(false);
});

test.skipIf(!has("make", "gcc-11"))("a makefile that asks for an old compiler is unfit to mark with", async () => {
  const suite = await suiteWith({ build: "make" }, { Makefile: `CC = gcc-11\n${OBJECTS}` });
  expect((await openMachine(suite, { sandbox: SANDBOX })).compiler).toMatch(/gcc-11/);
  await expect(grade(suite, UNSET, { hidden: true })).rejects.toThrow("gcc-11 cannot start unset locals at zero");
});

test.skipIf(!has("make")).each(["make", "/usr/bin/gcc main.c -o main"])(
  "under %s, a crash keeps its output and line",
  async (build) => {
    const source = '#include <stdio.h>\nint main(void) {\n  int *p = NULL;\n  puts("so far");\n  return *p;\n}\n';
    const stages = oneStage([
      { id: "plain", stdout: "so far\n5\n" },
      { id: "checked", stdout: "so far\n5\n", require: ["no-memory-errors"] },
    ]);
    const { tests } = (await grade(await suiteWith({ build }, { Makefile: OBJECTS }, stages), source)).stages[0];
    expect(tests.map(({ failure }) => failure.location)).toMatchObject([{ line: 5 }, { line: 5 }]);
    expect(tests[0].failure.summary).toContain("NULL pointer");
    expect(tests[0].failure.evidence.transcript).toContainEqual({ kind: "output", text: "so far" });
  },
);

test.skipIf(!has("make"))("under make, an endless loop is named", async () => {
  const source = `#include <stdio.h>
int main(void) {
  int total = 0;
  for (int i = 0; i < 5; i += 0) total++;
  printf("%d\\n", total);
}`;
  const suite = await suiteWith({ build: "make main CFLAGS='-Wall -Werror'", limits: { cpu: "200ms" } });
  const { suspects } = await grade(suite, source, { slips: true });
  expect(suspects[0]).toMatchObject({ line: 4, reason: "endless-loop" });
});

test.skipIf(!has("javac")).each(["javac Main.java", "javac *.java"])("Java is traced under %s", async (build) => {
  const source = `public class Main { public static void main(String[] words) {
  if (words.length > 0)
    return;
  System.out.println(5);
} }`;
  const suite = await suiteWith({ files: ["Main.java"], build, run: "java Main" });
  const machine = await openMachine(suite, { sandbox: SANDBOX });
  const [{ lines }] = await withBox(machine, 1, async (box) => {
    const sources = sourcesOf(suite, submissionOf(suite, source));
    const coverage = await openCoverage(sources, await slipLanguageOf(suite, machine), openTester(suite, machine, box));
    return coverage.run(suite.stages[0].tests);
  });
  expect(lines.map(({ line }) => line)).toEqual([2, 4]);
});

/** `work` is the student's files, by name. */
async function gradeWork(keys, work, options = {}) {
  const suite = await suiteWith({ files: Object.keys(work), ...keys });
  const files = Object.entries(work).map(([name, text]) => ({ name, content: Buffer.from(text) }));
  const machine = await openMachine(suite, { sandbox: SANDBOX });
  return gradeSubmission(suite, { label: "work", files }, machine, { slips: false, ...options });
}

test.skipIf(!has("make", "gcc-12", "g++")).each(["/usr/bin/gcc", "gcc-12", "g++"])(
  "a student's own makefile may name %s",
  async (name) => {
    const work = { "main.c": UNSET, Makefile: `CC = ${name}\n${OBJECTS}` };
    expect((await gradeWork({ build: "make" }, work)).score).toBe(10);
  },
);

test.skipIf(!has("make"))("a makefile that is indented with spaces is one slip", async () => {
  const work = { "main.c": UNSET, Makefile: `CFLAGS := -Wall \\\n  -g\n${OBJECTS.replace("\t", "    ")}` };
  const { slips, fair } = await gradeWork({ build: "make" }, work, { slips: true });
  expect(slips).toMatchObject([
    { kind: "build", edits: [{ file: "Makefile", line: 4, after: "\t$(CC) -Werror -o $@ $^" }] },
  ]);
  expect(fair).toBe(9.7);
});

const LEAKS = '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { return !malloc(4) || puts("5") < 0; }\n';

test.skipIf(!has("make")).each([
  ["tries the program out", { build: "make" }, "all: main\n\t./main\n"],
  ["compiles a header", { build: "make" }, "main: main.c\n\ttouch a.h && gcc a.h\n\tgcc main.c -o main\n"],
  ["links statically", { build: "make" }, "main: main.c\n\tgcc -static main.c -o main\n"],
  ["is run by the test", { build: "true", run: "make -s && ./main" }, OBJECTS],
])("a leak is found under a makefile that %s", async (_, keys, Makefile) => {
  const { stages } = await gradeWork({ ...keys, require: ["no-leaks"] }, { "main.c": LEAKS, Makefile });
  expect(stages[0].tests[0].verdict).toBe("leak");
});

test.each([
  [
    "int open = 0; void close(int *p) { *p = 0; } void write(int *p) { *p = 0; } void unlink(int *p) { *p = 0; }",
    "",
    "0",
  ],
  [
    "int getline(char s[], int n) { return fgets(s, n, stdin) != 0; }",
    "int getline(char s[], int n);",
    "getline(line, 9)",
  ],
  ["int getline(void) { return getchar() > 0; }", "int getline(void);", "getline()"],
])("checks of memory leave a student's own names alone: %s", async (defined, declared, call) => {
  const main = `#include <stdio.h>\n${declared}\nint main(void) { char line[9]; (void)${call}; puts("5"); }`;
  const keys = { run: undefined, flags: ["-std=c99"], require: ["no-leaks", "no-memory-errors"] };
  expect((await gradeWork(keys, { "main.c": main, "own.c": `#include <stdio.h>\n${defined}` })).score).toBe(10);
});
