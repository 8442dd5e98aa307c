import { execa } from "execa";
import { expect, test } from "vitest";
import { auditSuite } from "../../src/audit/audit.ts";
import { withoutRunning } from "../../src/model/job.ts";
import { FORMATS, renderReport } from "../../src/report/formats.ts";
import { shellWord } from "../../src/support/text.ts";
import { runTests } from "../../src/testing/run-tests.ts";
import { CLI, folderWith, stagemark } from "../support/cli.ts";
import { grade, oneStage, suiteOf } from "../support/grading.ts";
import { SANDBOX } from "../support/tools.ts";

const HANGS_ON_NEGATIVES = "read n; while [ $n -lt 0 ]; do n=$((n - 1)); done; echo $n\n";
const KEYS = {
  version: 1,
  name: "echo",
  files: ["echo.sh"],
  run: "sh echo.sh",
  limits: { cpu: "100ms" },
  stages: [
    { id: "01", marks: 100, tests: [-2, -1, 1, 2, 3, 4, 5, 6, 7, 8].map((n, id) => ({ id, stdin: n, stdout: n })) },
    { id: "02", marks: 7, tests: [{ id: "one", stdin: 1, stdout: 1 }] },
  ],
};
const folder = folderWith({
  "suite.yaml": JSON.stringify({ ...KEYS, starter: "echo.sh" }),
  "echo.sh": HANGS_ON_NEGATIVES,
});

async function atTerminal(...flags) {
  const command = [process.execPath, CLI, "test", ".", ...flags].map(shellWord).join(" ");
  const onTerminal = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(['sh', '-c', sys.argv[1]])))";
  return execa("python3", ["-c", onTerminal, command], {
    cwd: folder,
    env: { CI: "", GITHUB_ACTIONS: "", NO_COLOR: "1" },
    stdin: "ignore",
    reject: false,
  });
}

test("two hangs cost two tests, in the library and in a report that is piped", async () => {
  expect(await grade(await suiteOf(KEYS), HANGS_ON_NEGATIVES)).toMatchObject({ score: 87, notRun: 0, fullTime: true });
  expect((await stagemark(["test", "."], { cwd: folder })).stdout).toContain("Score: 87/107");
});

test("hidden hangs take no time from the slow C tests after them", async () => {
  const source = `#include <stdio.h>
    #include <time.h>
    int main(void) { long ms; scanf("%ld", &ms); while (clock() < ms * 1000) {} puts("ok"); }`;
  const tests = [9000, 9000, 80, 80].map((ms, id) => ({ id, stdin: ms, stdout: "ok", hidden: id < 2 }));
  const suite = await suiteOf({ limits: { cpu: "200ms" }, stages: oneStage(tests) });
  expect((await grade(suite, source, { hidden: true })).score).toBe(5);
});

test("at a terminal tests are cut, and neither their stage nor the whole has a score", async () => {
  const { stdout, exitCode } = await atTerminal();
  expect(stdout).toMatch(/01 +0\/10 tests +8 not run/);
  expect(stdout).toContain("7/7 marks");
  expect(stdout).not.toMatch(/Score|\/10[07]/);
  expect(exitCode).toBe(1);
});

test.each([
  [["--run-all"], "Score: 87/107", 1],
  [["--min-score", "87"], "Score: 87/107", 0],
  [["--out", "report.txt"], "Score: 87/107", 1],
  [["--format", "json"], '"score": 87', 1],
  [["--format", "gradescope"], '"score": 87', 1],
])("at a terminal, %j cuts nothing", async (flags, text, exitCode) => {
  expect(await atTerminal(...flags)).toMatchObject({ stdout: expect.stringContaining(text), exitCode });
});

test("no report gives a score for tests that were cut", async () => {
  const result = await grade(await suiteOf(KEYS), HANGS_ON_NEGATIVES, { cutAfterHangs: true });
  expect(result).toMatchObject({ notRun: 8, fullTime: false });
  for (const format of FORMATS.filter((format) => format !== "json")) {
    expect(await renderReport(result, format), format).not.toMatch(/Score:|"score":|name="score"|\b0\/100/);
  }
});

test("an audit counts all that starter code earns", async () => {
  const { scores } = await auditSuite(folder, { sandbox: SANDBOX, mutants: false });
  expect(scores.starter).toBe(87);
});

/** Tests that expect "ok" on either of two inputs, and a program that does as each input says. */
async function verdictsOfForms(forms, budget) {
  const [model] = (await suiteOf({ stages: oneStage([{ id: "a", stdout: "ok" }]) })).stages[0].tests;
  const tests = forms.map(([first, second]) => ({
    ...model,
    input: { ...model.input, text: Buffer.from(second) },
    expected: { ...model.expected, otherInputs: [Buffer.from(first)] },
  }));
  const run = async ([{ input }]) => [
    `${input.text}` === "hang"
      ? withoutRunning({ kind: "time-limit", asleep: false })
      : { ...withoutRunning({ kind: "exited", code: 0 }), output: input.text },
  ];
  return (await runTests({ run }, [tests], undefined, { lanes: 1, ...budget })).map(({ verdict }) => verdict.kind);
}

test.each([
  ["is not failed on its other form", ["hang", "no"], ["wrong-output", "wrong-output", "not-run"]],
  ["is run after all if nothing else has failed", ["hang", "ok"], ["passed", "passed", "passed"]],
])("a test that is cut on one form of its input %s", async (_, hanging, verdicts) => {
  expect(await verdictsOfForms([hanging, hanging, ["ok", "no"]], { whenSpent: "cut" })).toEqual(verdicts);
});

test.each([
  [false, 1],
  [true, undefined],
])("with runAll %s, an open-ended test is stopped after %s lines", async (runAll, stopAfterLines) => {
  const [model] = (await suiteOf({ stages: oneStage([{ id: "a", stdout: "ok" }]) })).stages[0].tests;
  const run = async (trials) => {
    expect(trials[0].stopAfterLines).toBe(stopAfterLines);
    return [withoutRunning({ kind: "stopped" })];
  };
  const open = { ...model, expected: { ...model.expected, openEnded: true } };
  expect(await runTests({ run }, [[open]], undefined, { lanes: 1, whenSpent: "full", runAll })).toHaveLength(1);
});
