import { expect, test } from "vitest";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { FORMATS, renderReport } from "../../src/report/formats.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { readSubmission } from "../../src/testing/read-submission.ts";
import { grade } from "../author/grade.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { EXAMPLE, labOf, labYaml, modelOf, stage } from "../support/labs.ts";

const prints = (text) => `#include <stdio.h>\nint main(void) { puts("${text}"); }\n`;

test("the example is up to date, and its models earn every mark", async () => {
  expect(await generateSuite(EXAMPLE, { check: true })).toMatchObject({ changes: [], problems: [] });
  expect(await grade(EXAMPLE, `${EXAMPLE}/model`)).toMatchObject({ score: 10, fair: 10 });
});

test("a broken, a crashing and a missing exercise each cost their own marks, and keep their own findings", async () => {
  const suite = await loadSuite(EXAMPLE);
  const folder = folderWith({
    "sum.c": modelOf("sum.c").replace("a + b);", "a + b)"),
    "largest.c": modelOf("largest.c").replace("int largest, next;", "int largest, next, unused[2];"),
    "words.py": 'text = input()\nprint("Words:", len(text.split()) // 0)\n',
  });
  const machine = await openMachine(suite, { sandbox: "preferred" });
  const result = await gradeSubmission(suite, readSubmission(suite, folder), machine, { hidden: true });
  expect(result.exercises).toMatchObject([
    // The slip costs 3% of this exercise's 2 marks.
    { id: "sum", build: { ok: false }, score: 0, fair: 1.94 },
    { id: "largest_1", build: { ok: true }, score: 2, max: 3 },
    { id: "words", score: 0 },
    { id: "top", missing: true, files: ["top.py"], max: 3 },
  ]);
  expect(result).toMatchObject({ score: 2, fair: 3.94, max: 10 });
  expect(result.slips).toMatchObject([{ exercise: "sum", kind: "build", cost: 0.06 }]);
  expect(result.stages.map(({ tests }) => tests[0].verdict)).toEqual([
    "build-failed",
    "passed",
    "forbidden",
    "wrong-output",
    "missing",
  ]);
  expect(result.stages[3].tests[0].failure.location).toMatchObject({ file: "words.py", line: 2 });
  for (const format of FORMATS.filter((each) => each !== "json")) {
    const report = await renderReport(result, format);
    for (const told of ["sum.c does not build", "top was not tested", "crashes on line 2"])
      expect(report, format).toContain(told);
    expect(report, format).not.toContain("70000");
  }
});

test("a glob takes an exercise's helper, but not another exercise's file", async () => {
  const stages = [stage("a", { files: ["a.c", "*.c"] }), stage("b", { files: "b.c" })];
  const folder = folderWith({
    "suite.yaml": labYaml(stages),
    "w/a.c": "void say(void);\nint main(void) { say(); }\n",
    "w/say.c": '#include <stdio.h>\nvoid say(void) { puts("a"); }\n',
    "w/b.c": "this is not C",
  });
  const { exercises } = await grade(folder, `${folder}/w`);
  expect(exercises).toMatchObject([
    { files: ["a.c", "say.c"], score: 1 },
    { files: ["b.c"], score: 0 },
  ]);
});

test("files given to the library in one list are shared out by name", async () => {
  const lab = labOf([stage("a", { files: "a.sh", run: "sh a.sh" }), stage("b", { files: "b.sh", run: "sh b.sh" })]);
  const submission = { label: "work", files: [{ name: "b.sh", content: Buffer.from("echo b") }] };
  const result = await gradeSubmission(lab, submission, await openMachine(lab, { sandbox: "preferred" }));
  expect(result).toMatchObject({ score: 1, fair: 1, exercises: [{ missing: true }, { score: 1 }] });
});

test("a student tests one exercise by its file or stage, and needs no tool for one that is not begun", async () => {
  const stages = [
    stage("a", { files: "a.c" }),
    stage("b", { files: "b.c" }),
    stage("c", { files: "c.x", run: "no-such-tool c.x" }),
  ];
  const cwd = folderWith({ "suite.yaml": labYaml(stages), "a.c": prints("a"), "mine.c": prints("b") });
  const run = async (...args) => {
    const { exitCode, all } = await stagemark(["test", ".", ...args], { cwd, all: true });
    return `${exitCode} ${all}`;
  };
  expect(await run("a.c")).toMatch(/^0 .*Score: 1\/1/s);
  expect(await run("mine.c", "--stage", "b")).toMatch(/^0 .*Score: 1\/1/s);
  expect(await run()).toMatch(/^1 .*Score: 1\/3\nb was not tested: it needs b\.c/s);
  expect(await run("mine.c")).toMatch(/^2 .*not named like a file of lab.*--stage/s);
  expect(await run("--stage", "b")).toMatch(/^2 .*there is no b\.c.*mine\.c/s);
});
