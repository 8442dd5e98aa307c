import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Result } from "../../src/model/result.ts";
import { renderReport } from "../../src/report/formats.ts";
import { chickenSolution } from "../solutions/index.ts";
import { folderWith, repoPath, stagemark } from "../support/cli.ts";

const SUITE = `version: 1
name: grade
files: [grade.c]
marking: { slips: {} }
stages:
  - id: 01
    marks: 100
    tests:
      - { id: low, stdin: 12, stdout: "Your mark: 12 fails" }
      - { id: near, stdin: 49, stdout: "Your mark: 49 fails" }
      - { id: edge, stdin: 50, stdout: "Your mark: 50 passes" }
      - { id: high, stdin: 91, stdout: "Your mark: 91 passes" }
`;

const RIGHT = `#include <stdio.h>
int main(void) {
    int mark;
    scanf("%d", &mark);
    printf("Your mark: %d ", mark); // <b>
    if (mark >= 50) printf("passes\\n");
    else printf("fails\\n");
    return 0;
}
`;

function run(source, ...flags) {
  const cwd = folderWith({ "suite.yaml": SUITE, "grade.c": source });
  return stagemark(["test", "./suite.yaml", ...flags], { cwd, slips: true, env: { GITHUB_ACTIONS: "" } });
}

const resultOf = async (...args) => JSON.parse((await run(...args, "--format", "json")).stdout);

test("the README's example is what test prints", async () => {
  const [, command, shown] = /```console\n\$ stagemark (.*?)\n(.*?)```/s.exec(
    readFileSync(repoPath("README.md"), "utf8"),
  );
  const cwd = folderWith({ "cs_chicken.c": chickenSolution().replace("starting position: ", "starting postion: ") });
  const env = { COLUMNS: "100", GITHUB_ACTIONS: "", XDG_STATE_HOME: join(cwd, "state") };
  const { stdout, exitCode } = await stagemark(command.split(" "), { cwd, env, slips: true });
  expect(shown).toContain("postion");
  for (const part of shown.split("…\n")) expect(stdout).toContain(part);
  expect(exitCode).toBe(1);
});

test("a missing semicolon is shown as a diff after the report, and --min-score goes by the tests", async () => {
  const source = RIGHT.replace("int mark;", "int mark");
  const [withSlips, without] = await Promise.all([run(source, "--min-score", "50"), run(source, "--no-slips")]);
  expect(withSlips.exitCode).toBe(1);
  expect(withSlips.stdout.startsWith(without.stdout)).toBe(true);
  expect(withSlips.stdout.slice(without.stdout.length)).toMatch(/3 - int mark\n +3 \+ int mark;\nFair mark: 97\/100/);
});

test("a mistake of logic gets its line, and its correction only with --fixes", async () => {
  const source = RIGHT.replace(">=", ">");
  const [plain, fixed] = await Promise.all([resultOf(source), resultOf(source, "--fixes")]);
  expect(plain).toMatchObject({ score: 75, fair: 75, slips: [] });
  expect(plain.suspects[0]).toMatchObject({ file: "grade.c", line: 6 });
  expect(await renderReport(plain, "text")).toContain("6 | if (mark > 50)");
  expect(await renderReport(plain, "github")).toContain("::warning file=grade.c,line=6,title=Suspect line 1::");
  expect(fixed).toMatchObject({
    fair: 75,
    fairIfAllCount: 97,
    slips: [{ kind: "logic", counted: false, edits: [{ line: 6 }] }],
  });
});

test("one test on its own is corrected by the rest of its stage", async () => {
  expect(await resultOf(RIGHT.replace("Your", "Yuor"), "--only", "low")).toMatchObject({ max: 25, fair: 24.25 });
});

describe("every format tells of a slip", () => {
  let found: Promise<Result>;
  const typo = () => {
    found ??= resultOf(RIGHT.replace("Your", "Yuor"));
    return found;
  };

  test.each(["text", "junit", "tap", "github", "gradescope", "html"])("%s", async (format) => {
    const report = await renderReport(await typo(), format);
    expect(report).toContain("grade.c:5");
    expect(report).toContain("Fair mark: 97/100");
    if (format === "html" || format === "junit") expect(report).toContain("// &#60;b&#62;");
  });

  test("Gradescope's score follows the scheme", async () => {
    const result = await typo();
    const reportOf = async (change) => JSON.parse(await renderReport({ ...result, ...change }, "gradescope"));
    const { score, tests } = await reportOf({});
    expect([score, tests.reduce((sum, each) => sum + each.score, 0)]).toEqual([97, 97]);
    expect((await reportOf({ slipRules: undefined })).score).toBe(0);
    expect(await reportOf({ fair: undefined })).not.toHaveProperty("score");
    const stages = result.stages.map((stage) => ({
      ...stage,
      tests: stage.tests.map((it) => ({ ...it, hidden: true })),
    }));
    const hidden = await reportOf({ stages });
    expect([hidden.output, hidden.tests.at(-1).visibility]).toEqual(["", "after_published"]);
    expect(hidden.tests.at(-2).output).toContain("grade.c:5");
  });
});
