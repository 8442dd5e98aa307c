import { chmodSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findOnPath } from "../../src/sandbox/tools.ts";
import { chickenSolution } from "../solutions/index.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { oneStage } from "../support/grading.ts";
import { processesWith, uniqueWord } from "../support/processes.ts";
import { SANDBOX_FLAGS } from "../support/tools.ts";

const DOUBLE = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n';

function assignment(source, tests = [{ id: "small", stdin: 5, stdout: 10 }], limits = { cpu: "100ms" }) {
  const suite = JSON.stringify({ version: 1, name: "double", files: ["double.c"], limits, stages: oneStage(tests) });
  return folderWith({ "suite.yaml": suite, ...(source !== undefined && { "double.c": source }) });
}

/** A PATH with only these of the machine's programs on it. */
function pathWith(...names) {
  const folder = folderWith();
  chmodSync(folder, 0o755);
  for (const name of names) symlinkSync(findOnPath(name), join(folder, name));
  return folder;
}

test.each([
  { when: "all is well", source: DOUBLE, status: 0, says: /10\/10/ },
  {
    when: "it was saved as UTF-16",
    source: Buffer.from(`\ufeff${DOUBLE.replaceAll("\n", "\r\n")}`, "utf16le"),
    status: 0,
    says: /10\/10/,
  },
  { when: "the file is missing", status: 2, says: /no double\.c/ },
  { when: "it does not compile", source: "int main(void) { oops }", status: 1, says: /double\.c:1.*oops/ },
  { when: "it crashes", source: "int main(void) { return *(volatile int *)0; }", status: 1, says: /crash/ },
  { when: "it loops", source: "int main(void) { for (;;) {} }", status: 1, says: /time|loop/ },
  { when: "the gate is low enough", source: "int main(void) {}", args: ["--min-score", "0"], status: 0, says: /0\/10/ },
  { when: "the gate is too high", source: DOUBLE, args: ["--min-score", "10.5"], status: 1, says: /10\/10/ },
  {
    when: "there is no compiler",
    source: DOUBLE,
    env: { PATH: pathWith() },
    status: 3,
    says: /no C compiler.*\n.*Install/,
  },
  { when: "the suite is unknown", suite: "cs-chiken", status: 2, says: /Did you mean "cs-chicken"/ },
  { when: "the stage is unknown", source: DOUBLE, args: ["--stage", "9"], status: 2, says: /no stage "9"/ },
  { when: "a flag is unknown", source: DOUBLE, args: ["--stag", "1"], status: 2, says: /--stage/ },
  { when: "--out names the source", source: DOUBLE, args: ["--out", "./double.c"], status: 2, says: /overwrite/ },
])(
  "when $when, the status is $status and the message is short",
  async ({ source, suite = ".", args = [], env, status, says }) => {
    const { exitCode, all } = await stagemark(["test", suite, ...args], { cwd: assignment(source), env, all: true });
    expect({ exitCode, all }).toEqual({ exitCode: status, all: expect.stringMatching(says) });
    expect(all.split("\n").length).toBeLessThan(20);
    expect(all).not.toMatch(/\n\s+at |internal error/);
  },
);

test("the JSON report has the fixed fields, and stands alone on stdout", async () => {
  const cwd = folderWith({ "CS_Chicken.C": chickenSolution("01_05") });
  const { stdout, exitCode } = await stagemark(["test", "cs-chicken", "--stage", "1", "--format", "json"], { cwd });
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({
    version: 1,
    suite: "cs-chicken",
    submission: "CS_Chicken.C",
    build: { ok: true },
    score: 35,
    max: 35,
  });
  expect(result.stages[0]).toMatchObject({
    id: "01_01",
    title: "Spawn Player",
    passed: result.stages[0].total,
    score: 7,
    max: 7,
  });
  expect(result.stages[0].tests[0]).toMatchObject({ id: expect.any(String), verdict: "passed" });
  expect(exitCode).toBe(0);
});

test("without bubblewrap it runs all the same, says so once, and doctor says how to get it", async () => {
  const options = { cwd: assignment(DOUBLE), env: { PATH: pathWith("gcc", "as", "ld", "ld.gold") } };
  const { stdout, stderr } = await stagemark(["test", ".", "--format", "json"], options);
  expect(JSON.parse(stdout)).toMatchObject({ score: 10, provenance: { sandboxed: false } });
  expect(stderr).toMatch(/^Running without a sandbox: bubblewrap is not installed.*\n$/);
  expect((await stagemark(["doctor"], options)).stdout).toMatch(
    /yes +C compiler[\s\S]*no +sandbox.*\n.*apt install bubblewrap/,
  );
});

test.each([[SANDBOX_FLAGS], [["--no-sandbox"]]])("Ctrl-C leaves no process or temporary file %j", async (flags) => {
  const word = uniqueWord();
  const temporary = folderWith();
  chmodSync(temporary, 0o777);
  const cwd = assignment("int main(void) { sleep(30); }", [{ id: "sleeps", args: [word], stdout: "" }], {
    wall: "30s",
  });
  const running = stagemark(["test", ".", ...flags], { cwd, env: { TMPDIR: temporary } });
  await expect.poll(() => processesWith(word), { timeout: 60_000 }).not.toEqual([]);
  running.kill("SIGINT");
  expect(await running).toMatchObject({ exitCode: 130, stdout: "", stderr: "" });
  await expect.poll(() => processesWith(word), { timeout: 5000 }).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});

describe("start", () => {
  test("writes the starter code once, and never over anything", async () => {
    const cwd = folderWith({ "mine/cs_chicken.c": "my work" });
    expect((await stagemark(["start", "cs-chicken", "new"], { cwd })).exitCode).toBe(0);
    expect(readFileSync(join(cwd, "new/cs_chicken.c"), "utf8")).toContain("print_board");
    expect(await stagemark(["start", "cs-chicken", "mine"], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect(readFileSync(join(cwd, "mine/cs_chicken.c"), "utf8")).toBe("my work");
  });
});

describe("play", () => {
  test("answers a level saved on Windows at once, takes typing after it, and ends while stdin is still open", async () => {
    const playing = stagemark(["play", "cs-chicken"]);
    let seen = "";
    playing.stdout.on("data", (chunk) => {
      seen += Buffer.from(chunk);
    });
    playing.stdin.write("\ufeff5 5\r\ne\r\n");
    await expect.poll(() => seen, { timeout: 60_000 }).toMatch(/Gameplay Phase =+\n$/);
    playing.stdin.write("q\n");
    expect(await playing).toMatchObject({
      exitCode: 0,
      stderr: "",
      stdout: expect.stringMatching(/Quitting Game =+\n$/),
    });
  });
});

test("a crash before any input or output is not put down to a rule", async () => {
  const cwd = folderWith({ "cs_chicken.c": "int main(void) { return *(volatile int *)0; }" });
  const { stdout } = await stagemark(["test", "cs-chicken", "--only", "01_01/middle", "--format", "json"], { cwd });
  const [{ verdict, failure }] = JSON.parse(stdout).stages[0].tests;
  expect([verdict, failure.location.line, failure.rule]).toEqual(["crashed", 1, undefined]);
});
