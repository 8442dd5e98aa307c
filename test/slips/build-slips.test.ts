import { beforeAll, describe, expect, test } from "vitest";
import { passed } from "../../src/slips/tester.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { boulderSolution, chickenSolution } from "../solutions/index.ts";
import { repoPath } from "../support/cli.ts";
import { oneStage, suiteOf } from "../support/grading.ts";
import { COMPILERS, has, SANDBOX } from "../support/tools.ts";
import { sampleOf } from "./build-samples/index.mjs";
import { mend } from "./mend.ts";

async function mender(loading) {
  const suite = await loading;
  const machine = await openMachine(suite, { sandbox: SANDBOX });
  return (source) => mend(suite, machine, source);
}

function planted(source, ...pairs) {
  return pairs.reduce((text, [right, wrong]) => {
    expect(text).toContain(right);
    return text.replace(right, wrong);
  }, source);
}

const code = (text) => text.replace(/\s/g, "");

/** A row is the right text, what was typed for it, the summary, and what else the correction may be. */
function restores(file, rows, keys = {}) {
  const { source, keys: usual } = sampleOf(file);
  let mendIt: Awaited<ReturnType<typeof mender>>;
  beforeAll(async () => {
    mendIt = await mender(suiteOf({ ...usual, ...keys }));
  });
  test.each(rows)("%j typed as %j", async (right, wrong, summary, instead) => {
    const found = await mendIt(planted(source, [right, wrong]));
    expect(found.summaries).toEqual([summary]);
    expect(found.passesAll).toBe(true);
    if (instead) expect(found.text).toContain(instead);
    else expect(code(found.text)).toBe(code(source));
  });
}

describe.each(COMPILERS)("C under %s", (compiler) => {
  restores(
    "marks.c",
    [
      ["kept = 0;", "kept = 0", "A `;` is missing."],
      ["};", "}", "A `;` is missing."],
      ["grade_of(int mark);", "grade_of(int mark)", "A `;` is missing."],
      ['"%d", &count', '"%d" &count', "A `,` is missing."],
      ['%d\\n", mark', "%d\\n, mark", 'A " is missing.'],
      ['"%s %c\\n"', "“%s %c\\n”", "Curly quotes should be straight ones."],
      ["mark > 100) {", "mark > 100 {", "A `)` is missing."],
      ["kept++;\n        }", "kept++;", "A `}` is missing."],
      ["i < kept; i++) {", "i < kept; i++)", "A `{` is missing."],
      ["return 0;", "retrun 0;", "`retrun` should be `return`."],
      ["total += mark", "totl += mark", "`totl` should be `total`."],
      ['printf("Av', 'pritnf("Av', "`pritnf` should be `printf`."],
      ["kept, i;", "kept;", "`i` is never declared."],
      ["mark / 50 == 0", "mark / 50 = 0", "`=` should be `==`."],
    ],
    { compiler },
  );
});

describe("C", () => {
  restores("marks.c", [
    ["total = 0;", "total = 0; /* So far.", "A comment is never closed.", "total = 0; /* So far. */"],
    ["&count", "&n", "`n` should be `count`."],
    ["int main", "int mian", "`mian` should be `main`."],
    ["<stdio.h>", "<studio.h>", "This should be `#include <stdio.h>`."],
    ["MAX_STUDENTS 20", "MAX_STUDENTS 20;", "A `#define` has no `=` and no `;`."],
    ["i = 0; i < count; i++", "i = 0, i < count, i++", "The parts of a `for` are separated by `;`."],
    ["if (mark < 0 || mark > 100)", "if mark < 0 || mark > 100", "The whole condition needs brackets around it."],
    ["grade_of(int mark) {", "grade_of(int mark); {", "A `;` too many is here."],
    ["students[i].mark", "students[i]->mark", "`.` and `->` are mixed up."],
    ["char grade_of(int mark);", "", "`grade_of` is used before it is declared, and needs a prototype."],
  ]);

  const { source, keys } = sampleOf("marks.c");

  test("a mistake that is repeated is one slip, and edits are of the lines as handed in", async () => {
    const pairs = [
      ["#include <math.h>", "#include <math.h"],
      ["kept = 0;", "kept = 0"],
      ["kept++;", "kept++"],
      ["char grade_of(int mark);", ""],
      ["'D';", "'D'"],
    ];
    const { draft, passesAll } = await (await mender(suiteOf(keys)))(planted(source, ...pairs));
    expect(passesAll).toBe(true);
    expect(new Set(draft.corrections.map(({ mistake }) => mistake)).size).toBe(3);
    expect(draft.editsOf(draft.corrections).map(({ line }) => line)).toEqual([1, 13, 19, 28, 42]);
  });

  test("of two places for a bracket, the tests choose", async () => {
    const suite = suiteOf({ stages: oneStage([{ id: "a", stdin: "4 8", stdout: "6\n" }]) });
    const program = (sum) =>
      `#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf("%d %d", &a, &b);\n  int mean = ${sum};\n  printf("%d\\n", mean);\n}\n`;
    expect((await (await mender(suite))(program("(a + b / 2"))).text).toBe(program("(a + b) / 2"));
  });

  test("what only the suite's flags refuse is mended too", async () => {
    const suite = suiteOf({
      flags: ["-ansi", "-pedantic", "-Werror"],
      stages: oneStage([{ id: "a", stdin: "", stdout: "01" }]),
    });
    const strict =
      '#include <stdio.h>\nint main(void) {\n  // Counts.\n  for (int i = 0; i < 2; i++) printf("%d", i);\n}\n';
    const found = await (await mender(suite))(strict);
    expect(found.passesAll).toBe(true);
    expect(found.text).toContain("/* Counts. */");
  });

  test.each([
    ["a condition", "mark < 0 || mark > 100", ""],
    ["an argument", "grade_of(students[i].mark)", "grade_of()"],
    ["a function", source.slice(source.lastIndexOf("char grade_of")), ""],
    ["a statement", "total += mark;", "add the mark to (total) somehow?;"],
    ["the program", source, ""],
  ])("%s that was never written is not supplied", async (_, right, wrong) => {
    const found = await (await mender(suiteOf(keys)))(planted(source, [right, wrong]));
    expect([found.build.ok, found.summaries]).toEqual([false, []]);
  });

  test("work that stays broken has the error's line as its suspect, and a bounded search", async () => {
    const found = await (await mender(suiteOf(keys)))(planted(source, ["mark < 0 || mark > 100", ""]));
    expect(found.suspects[0]).toEqual({ file: "marks.c", line: 23 });
    expect(found.builds).toBeLessThanOrEqual(60);
  });

  test("work that builds costs no build", async () => {
    const found = await (await mender(suiteOf(keys)))(planted(source, ["total += mark", "total -= mark"]));
    expect([found.builds, found.passesAll]).toEqual([0, false]);
  });
});

describe("the bundled assignments", () => {
  test("a brace that is lost in the middle of CS Chicken goes back where it was", async () => {
    const source = chickenSolution();
    const at = source.indexOf("\n        }\n", source.length / 2);
    const found = await (await mender(loadSuite(repoPath("suites/cs-chicken"))))(
      source.slice(0, at) + source.slice(at + 10),
    );
    expect(found.text).toBe(source);
    expect(found.passesAll).toBe(true);
  });

  test("each of Boulder Break's functions is mended by itself, whatever becomes of the others", async () => {
    const source = boulderSolution();
    const rotate = "void RotateCave(int cave[CAVE_SIZE][CAVE_SIZE])\n{";
    const beyondHelp = planted(source, [rotate, `${rotate}\n    if () {}`]);
    const wrong = planted(beyondHelp, [
      "int cell)\n{\n    int count = 0;",
      "int cell)\n{\n    int count = 0",
    ]).replaceAll("void InitialiseStory", "void InitializeStory");
    const found = await (await mender(loadSuite(repoPath("suites/boulder-break"))))(wrong);
    expect(found.text).toBe(beyondHelp);
    expect(found.runs.filter(passed).length).toBeGreaterThan(found.before.runs.filter(passed).length);
    expect(found.passesAll).toBe(false);
  });
});

describe.skipIf(!has("g++"))("C++", () => {
  restores("marks.cpp", [
    ["#include <vector>\n", "", "`#include <vector>` is missing.", "#include <vector>"],
    ["using namespace std;", "", "Names from the library need `std::`, or `using namespace std;`."],
    ["cin >> count", "cin << count", "`cin` takes `>>`."],
    ["push_back", "pushback", "`pushback` should be `push_back`."],
  ]);
});

describe.skipIf(!has("javac"))("Java", () => {
  restores("Marks.java", [
    ["import java.util.Scanner;\n", "", "`import java.util.Scanner;` is missing.", "import java.util.Scanner;"],
    ["total += mark;", "total += mark", "A `;` is missing."],
    ["System.out.printf", "system.out.printf", "`system` should be `System`."],
    ["static char", "char", "A `static` is missing."],
  ]);
});

describe.skipIf(!has("python3"))("Python", () => {
  restores("marks.py", [
    ["mark < 75:", "mark < 75", "A `:` is missing."],
    ["int(input())):", "int(input()):", "A `)` is missing."],
    ["    mark = int", "     mark = int", "The indentation is wrong here."],
    ["    mark = int", "\tmark = int", "Tabs and spaces are mixed in the indentation."],
    ["elif mark", "else if mark", "This should be `elif`."],
    ["0 or mark", "0 || mark", "`||` should be `or`."],
    ["print(name, grade_of(mark))", "print name, grade_of(mark)", "`print` needs brackets."],
    ["import math\n", "", "`import math` is missing."],
    ["students.append", "student.append", "`student` should be `students`."],
    ["students.append", "students.apend", "`apend` should be `append`."],
    ["{max(marks)}", "{max(makrs)}", "`makrs` should be `marks`."],
  ]);
});

describe.skipIf(!has("python3"))("Python's function tests", () => {
  const calls = [
    { id: "low", calls: "sum_low([1, 9]) => 1" },
    { id: "row", calls: "sum_row([1, 9]) => 10" },
  ];
  const mendIt = async (source) => (await mender(suiteOf({ files: ["sums.py"], stages: oneStage(calls) })))(source);

  test("a function with nearly the right name gets it", async () => {
    const found = await mendIt("def sumLow(xs):\n    return min(xs)\ndef sum_row(xs):\n    return sum(xs)\n");
    expect([found.summaries, found.passesAll]).toEqual([["`sumLow` should be `sum_low`."], true]);
  });

  test("a wrong function is not renamed to stand in for one that was never begun", async () => {
    const found = await mendIt("def sum_low(xs):\n    return sum(xs)\n");
    expect(found.summaries).toEqual([]);
  });
});
