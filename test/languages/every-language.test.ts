// The same promises hold in every language, with no `build` or `run`, and with a suite's own.
import { describe, expect, test } from "vitest";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { firstCompileError } from "../../src/languages/diagnostics.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { readSubmission } from "../../src/testing/read-submission.ts";
import { folderWith } from "../support/cli.ts";
import { oneStage, suiteOf } from "../support/grading.ts";
import { SANDBOX } from "../support/tools.ts";

// Each program doubles a number with a helper file of the student's own. 1 to 4 each bring out a mistake.
const LANGUAGES = [
  {
    file: "twice.c",
    commands: { build: "gcc -o program twice.c", run: "./program" },
    source: `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "mine.h"
int main(void) {
  int n, a[2] = {0}; scanf("%d", &n); // café
  if (n == 2) a[0] = 7 / (n - 2);
  while (n == 3) {}
  for (int i = 0; n == 4 && i < 400; i++) memset(malloc(1 << 20), 1, 1 << 20);
  printf("é %d\\n", n == 1 ? 9 : twice(n) + a[0]);
}`,
    helpers: { "mine.h": "int twice(int n);\n", "mine.c": "int twice(int n) { return 2 * n; }\n" },
    crash: { line: 7, says: "divides by zero" },
    broken: { source: "int main(void) {\n  return nothing;\n}\n", advice: "spelling" },
  },
  {
    file: "twice.cpp",
    commands: { build: "g++ -std=gnu++17 -Wall -o program twice.cpp", run: "./program" },
    source: `#include <cstdio>
#include <vector>
int twice(int n);
int main() {
  int n, unset; scanf("%d", &n); // café
  std::vector<char> kept(1);
  if (n == 2) kept.at(n) = 1;
  for (volatile int spin = n; spin == 3;) {}
  if (n == 4) kept.assign(400 << 20, 1);
  printf("é %d\\n", n == 1 ? 9 : twice(n) + 0 * unset);
}`,
    helpers: { "util.cpp": "int twice(int n) { return 2 * n; }\n" },
    crash: { line: 7, says: "uses an index outside a container (std::out_of_range" },
    broken: { source: "int main() {\n  cout << 1;\n}\n", advice: "std::" },
  },
  {
    file: "twice.py",
    commands: { run: "python3 twice.py" },
    source: `from helper import twice
n = int(input())  # café
if n == 2: [0][n]
while n == 3: pass
if n == 4: kept = [bytearray(b"x") * 2**20 for _ in range(400)]
print("é", 9 if n == 1 else twice(n))`,
    helpers: { "helper.py": "def twice(n):\n    return 2 * n\n" },
    crash: { line: 3, says: "uses an index outside a list (IndexError" },
    broken: { source: "n = 1\nif n\n    print(n)\n", advice: "colon" },
  },
  {
    file: "Twice.java",
    commands: { build: "javac -encoding UTF-8 -d . Twice.java", run: "java Twice" },
    source: `package lab1;
public class Main {
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt(); // café
    if (n == 2) args[n] = "";
    while (n == 3) {}
    byte[][] kept = new byte[n == 4 ? 400 : 0][1 << 20];
    byte[] last = null;
    for (int i = 0; n == 21 && i < 20; i++) last = new byte[30 << 20];
    System.out.println("é " + (n == 1 ? 9 : Helper.twice(n)));
  }
}`,
    helpers: { "Helper.java": "package lab1;\nclass Helper { static int twice(int n) { return 2 * n; } }\n" },
    crash: { line: 5, says: "uses an index outside an array (ArrayIndexOutOfBoundsException" },
    broken: { source: "class Twice {\n  int n = 1.5;\n}\n", advice: "cast" },
  },
];

const TESTS = [
  { id: "right", stdin: "21", stdout: "é 42" },
  { id: "wrong", stdin: "1", stdout: "é 2" },
  { id: "crashes", stdin: "2", stdout: "é 4" },
  { id: "hangs", stdin: "3", stdout: "é 6", limits: { cpu: "500ms" } },
  { id: "hoards", stdin: "4", stdout: "é 8" },
];

async function grade(keys, tests, files) {
  const suite = await suiteOf({ ...keys, limits: { cpu: "5s", memory: "128MB" }, stages: oneStage(tests) });
  const submission = readSubmission(suite, folderWith(files));
  const machine = await openMachine(suite, { sandbox: SANDBOX });
  const result = await gradeSubmission(suite, submission, machine, { slips: false });
  return { ...result, tests: Object.fromEntries(result.stages[0].tests.map((each) => [each.id, each])) };
}

describe.each(LANGUAGES)("$file", ({ file, commands, source, helpers, crash, broken }) => {
  const saved = Buffer.from(source, "latin1");
  const work = { ...helpers, [file]: saved, [file.replace(".", "_old.")]: saved };

  test("right, wrong, crashes, hangs and too much memory, with a helper file and a spare copy, in Windows-1252", async () => {
    const { build, tests } = await grade({ files: [file] }, TESTS, work);
    expect(build).toMatchObject({ ok: true });
    expect(tests).toMatchObject({
      right: { verdict: "passed" },
      wrong: { verdict: "wrong-output" },
      crashes: { failure: { summary: expect.stringContaining(crash.says), location: { file, line: crash.line } } },
      hangs: { verdict: "time-limit" },
      hoards: { verdict: "memory-limit" },
    });
  });

  test("the same work is right, and its crash is explained, under a suite's own commands", async () => {
    const { tests } = await grade({ files: [file], ...commands }, [TESTS[0], TESTS[2]], work);
    expect(tests).toMatchObject({
      right: { verdict: "passed" },
      crashes: { failure: { summary: expect.stringContaining(crash.says), location: { file, line: crash.line } } },
    });
  });

  test("does not compile", async () => {
    const { build, tests } = await grade({ files: [file] }, TESTS.slice(0, 1), { [file]: broken.source });
    expect(tests.right.verdict).toBe("build-failed");
    expect(firstCompileError(build.log)).toMatchObject({
      file,
      line: 2,
      advice: expect.stringContaining(broken.advice),
    });
  });
});

const PRINTS = 'public static void main(String[] a) { System.out.println("é " + Twice.of(21)); }';
const TWICE = "public class Twice { static int of(int n) { return 2 * n; } }";

test.each([
  {
    when: "its package is javac's to place, and a shell starts it",
    keys: { build: "javac Twice.java", run: "java Twice | cat" },
    files: { "Twice.java": `package a.b; ${TWICE.replace("{", `{ ${PRINTS}`)}` },
  },
  { when: "main is in a file of its own", files: { "Twice.java": TWICE, "App.java": `class App { ${PRINTS} }` } },
  {
    when: "the course's driver is in no package",
    keys: { provided: ["Driver.java"] },
    course: { "Driver.java": `class Driver { ${PRINTS} }` },
    files: { "Twice.java": `package lab1; ${TWICE.replace("{", "{ public static void main(String[] a) {}")}` },
  },
])("Java runs when $when", async ({ keys, course, files }) => {
  const suite = await suiteOf({ files: ["Twice.java"], ...keys, stages: oneStage(TESTS.slice(0, 1)) }, course);
  const machine = await openMachine(suite, { sandbox: SANDBOX });
  expect(await gradeSubmission(suite, readSubmission(suite, folderWith(files)), machine)).toMatchObject({ score: 10 });
});

test.each([
  {
    keys: { files: ["a.py"] },
    source: "def main():\n    print(42)\n",
    reason: "main is defined, but nothing calls it",
  },
  { keys: { files: ["a.py"], run: "python3 a.py" }, source: "print(42\n", reason: "Python cannot read it" },
  { keys: { files: ["a.c"], build: "gcc -c a.c", run: "./a" }, source: "int x;", reason: "the file to run is missing" },
  {
    keys: { files: ["A.java"], build: "javac A.java", run: "java A" },
    source: "class A {}",
    reason: "Java finds no main",
  },
])("a program that never starts is told so: $reason", async ({ keys, source, reason }) => {
  const { tests } = await grade(keys, TESTS.slice(0, 1), { [keys.files[0]]: source });
  expect(tests.right.failure.summary).toContain(`Your program never starts: ${reason}`);
});
