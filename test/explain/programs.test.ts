// Real programs, from source to report.

import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { groupFailures } from "../../src/explain/groups.ts";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { renderText } from "../../src/report/text.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { boulderSolution, chickenSolution } from "../solutions/index.ts";
import { folderWith } from "../support/cli.ts";
import { grade as gradeWith, oneStage, suiteOf } from "../support/grading.ts";

async function grader(name) {
  const suite = await loadSuite(name);
  const machine = await openMachine(suite, { sandbox: "preferred" });
  return async (source, options = {}) => {
    const files = [{ name: suite.files[0].name, content: Buffer.from(source) }];
    const result = await gradeSubmission(suite, { label: files[0].name, files }, machine, {
      jobs: 1,
      slips: false,
      ...options,
    });
    const text = (columns = 100, colour = false) =>
      renderText(result, { colour, columns, command: "stagemark test s" });
    const groups = groupFailures(result);
    return { result, text, groups, failure: groups[0]?.example.failure };
  };
}

function changed(source, from, to) {
  expect(source).toContain(from);
  return source.replace(from, () => to);
}

describe("CS Chicken", async () => {
  const grade = await grader("cs-chicken");
  const plant = (from, to, options) => grade(changed(chickenSolution(), from, to), options);

  test.each([
    ['"Enter the starting position', '"Enter the starting positon', '"positon" instead of "position"'],
    ['printf("^_^")', 'printf("^-^")', ">^-^<"],
  ])("one word that fails everything is one message, within 40 lines: %s", async (from, to, difference) => {
    const { groups, text } = await plant(from, to, { hidden: true });
    expect(groups).toHaveLength(1);
    expect(groups[0].tests.length).toBeGreaterThan(140);
    for (const columns of [60, 80, 100]) {
      expect(text(columns).trimEnd().split("\n").length).toBeLessThanOrEqual(40);
      expect(text(columns).replace(/\n +/g, " ")).toContain(difference);
      expect(text(columns)).toContain("Rule from 01_01");
    }
    expect(text()).toMatch(/Run it again: stagemark test s --only 01_01\/\S+\n/);
    expect(text(100, true)).toContain("\x1b[");
    expect(stripVTControlCharacters(text(100, true)).replace(/ +$/gm, "")).toBe(text());
  });

  test.each([
    ["points < MIN_TARGET", "points < 0", "x 0", "does not print"],
    ["points > MAX_TARGET", "points >= MAX_TARGET", "x 99", "when it should not"],
  ])("of commands that look alike, the one at fault is named: %s", async (from, to, command, words) => {
    const { failure } = await plant(from, to, { stage: "02_04" });
    expect(failure.summary).toMatch(new RegExp(`^After "${command}" .*${words}`));
    expect(failure.evidence.transcript.at(-1)).toMatchObject({ kind: "input", text: command });
    expect(failure.rule.stage).toBe("02_04");
  });

  test.each([
    ["01_04", "01_05"],
    ["02_02", "02_03"],
    ["03_01", "03_02"],
  ])("a program finished up to %s is shown a test and a rule of the next substage", async (done, next) => {
    const { groups, failure } = await grade(chickenSolution(done));
    expect([groups[0].example.stage, failure.rule.stage]).toEqual([next, next]);
  });

  test("a crash is traced to its line, with the output that was lost in the buffer", async () => {
    const line = chickenSolution().split('scanf("%d", &points)')[0].split("\n").length;
    const { groups, failure, text } = await plant('scanf("%d", &points)', 'scanf("%d", points)', { stage: "02_04" });
    expect(groups).toHaveLength(1);
    expect(groups[0].tests.every(({ test }) => test.verdict === "crashed")).toBe(true);
    expect(failure).toMatchObject({
      location: { file: "cs_chicken.c", line },
      summary: expect.stringMatching(/^After "x /),
    });
    expect(text()).toContain("Enter setup commands:");
    expect(text()).toMatch(new RegExp(`--> ${line} │ +scanf`));
    expect(text()).toContain(`cs_chicken.c:${line}: warning: format`);
  });

  test("an endless loop is named even where the test stops the program after a few lines", async () => {
    const { groups, failure } = await plant("        start = scan_position();", "", { stage: "01_02" });
    expect(groups).toHaveLength(1);
    expect(failure.summary).toContain("endless loop");
    expect(failure.evidence.repeating).toEqual(["Enter the starting position: Penny the Chicken cannot start here!"]);
  });

  test("a compile error is shown once, without the stages", async () => {
    const { text } = await plant("struct game {", "struct gmae {");
    expect(text().match(/error:/g)).toHaveLength(1);
    expect(text().split("\n").length).toBeLessThan(16);
  });
});

test("a function test names the function and its stray write", async () => {
  const grade = await grader("boulder-break");
  const { failure } = await grade(changed(boulderSolution(), "row < 0 || ", ""), { stage: "07" });
  expect(failure.summary).toMatch(/^At AddItem\(cave, -1, .*\), AddItem wrote outside its array.*cave\[-1\]/);
});

test("a cave of nothing but spaces is a wrong board, not an early stop", async () => {
  const grade = await grader("boulder-break");
  const { failure } = await grade(changed(boulderSolution(), "return '#';", "return ' ';"), { only: ["03/handout"] });
  expect(failure.summary).toContain("cells of the board wrong");
});

const NO_SANITIZERS = "#ifdef __SANITIZE_ADDRESS__\n#error no\n#endif\n";

describe("a suite with no engine", async () => {
  const suite = `version: 1
name: s
files: [a.c]
limits: { cpu: 100ms }
stages: [{ id: 1, marks: 1, tests: [{ id: t, stdin: 10, stdout: "Ready\\n20" }] }]`;
  const grade = await grader(join(folderWith({ "suite.yaml": suite }), "suite.yaml"));
  const program = (body) =>
    `#include <stdio.h>\nint main(void) {\nint n, a[10];\nscanf("%d", &n);\nputs("Ready");\n${body}\n}\n`;

  test("a silent endless loop shows what was printed before it", async () => {
    const { failure } = await grade(program("while (n) a[0]++;"));
    expect(failure.summary).toContain("endless loop");
    expect(failure.evidence.transcript).toEqual([{ kind: "output", text: "Ready" }]);
  });

  test("a crash that sanitizers cannot be built for is still explained by its signal", async () => {
    const { failure } = await grade(NO_SANITIZERS + program("*(volatile int *)8 = n;"));
    expect(failure.summary).toBe("Your program crashes with a segmentation fault.");
    expect(failure.evidence.transcript).toEqual([{ kind: "output", text: "Ready" }]);
  });

  test("with sanitizers on, a bad index that does no visible harm is a crash", async () => {
    const { failure } = await grade(program('n = a[n]; puts("20");'), { sanitize: true });
    expect(failure.summary).toBe("Your program crashes on line 6 of a.c: it uses index 10 of an array of 10.");
  });
});

test.each([
  ["main.sh", "kill -SEGV $$", { run: "exec sh main.sh" }, false],
  [
    "main.c",
    `${NO_SANITIZERS}#include <signal.h>\nint main(void) { raise(SIGSEGV); }`,
    { build: "cc main.c", run: "./a.out" },
    true,
  ],
])("a crash in %s gets advice only about its own language", async (file, source, keys, isAdvised) => {
  const suite = await suiteOf({ files: [file], ...keys, stages: oneStage([{ id: "t", stdout: "1" }]) });
  const { failure } = (await gradeWith(suite, source)).stages[0].tests[0];
  expect(failure.summary).toMatch(/segmentation fault/);
  expect(/scanf/.test(failure.advice)).toBe(isAdvised);
});
