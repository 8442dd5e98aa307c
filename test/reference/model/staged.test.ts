import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { auditSuite } from "../../../src/audit/audit.ts";
import { editionOf, readOriginal } from "../../../src/author/bundle/edition.ts";
import { initSuite } from "../../../src/author/init/init.ts";
import { gradeSubmission } from "../../../src/grade/grade.ts";
import { proveToolchain } from "../../../src/grade/prove-toolchain.ts";
import { generateSuite } from "../../../src/reference/generate.ts";
import { readSuite } from "../../../src/suite/read.ts";
import { testsOf } from "../../../src/suite/select.ts";
import { openMachine } from "../../../src/testing/machine.ts";
import { folderWith, stagemark } from "../../support/cli.ts";
import { has } from "../../support/tools.ts";
import { C, CPP, JAVA, PYTHON, workUpTo } from "./games.ts";

const INPUTS = [["a 1\na 2\n"], ["a 1\ns 2\na 4\n"], ["a 1\n"]];

function suiteFolder(file, model, inputs = INPUTS, keys = {}) {
  const stages = inputs.map((texts, at) => ({
    id: `s${at + 1}`,
    marks: 1,
    tests: texts.map((each, index) => ({ id: `t${index}`, ...(typeof each === "string" ? { stdin: each } : each) })),
  }));
  const suite = { version: 1, name: "game", files: file, model: `model/${file}`, staged: true, ...keys, stages };
  return folderWith({ "suite.yaml": JSON.stringify(suite), [`model/${file}`]: model });
}

async function recorded(...given) {
  const folder = suiteFolder(...given);
  const { problems, notes, written } = await generateSuite(folder);
  const suite = written ? readSuite(join(folder, "suite.yaml")) : undefined;
  return { folder, suite, notes, problems: problems.map(({ problem }) => problem) };
}

async function grade(suite, source, options = { slips: false }) {
  const files = [{ name: suite.files[0].name, content: Buffer.from(source) }];
  return gradeSubmission(suite, { label: "work", files }, await openMachine(suite), { hidden: true, ...options });
}

const passedIn = ({ stages }) => stages.map(({ tests }) => tests.every(({ verdict }) => verdict === "passed"));
const stepsIn = (test) => test.expected.trace?.map(({ read, rules, bytes }) => [read, rules.join(), bytes]);

for (const [name, tool, file, model, keys] of [
  ["C", "gcc", "game.c", C],
  ["C with its own build", "gcc", "game.c", C, { build: "gcc -Wall -Werror game.c -o game", run: "./game" }],
  ["C++", "g++", "game.cpp", CPP],
  ["Python", "python3", "game.py", PYTHON],
  ["Java", "javac", "Game.java", JAVA],
]) {
  test.concurrent.skipIf(!has(tool))(
    `${name}: stages are fair, and each line has its output and its rule`,
    async () => {
      const isSlow = tool === "g++" || tool === "javac";
      const { suite, problems } = await recorded(file, model, isSlow ? INPUTS.slice(0, 2) : INPUTS, keys);
      expect(problems).toEqual([]);
      expect(stepsIn(suite.stages[1].tests[0])).toEqual([
        ["", "", 8],
        ["a 1\n", "add", 11],
        ["s 2\n", "floor", 11],
        ["a 4\n", "add", 15],
      ]);
      expect(suite.rules.floor).toEqual({ stage: "s2", statement: "The total never goes below 0." });
      for (const stage of isSlow ? [1] : [1, 2, 3])
        expect(passedIn(await grade(suite, workUpTo(model, stage)))).toEqual(suite.stages.map((_, at) => at < stage));
    },
  );
}

describe.concurrent("a staged suite", () => {
  const game = recorded("game.c", C);
  const finished = workUpTo(C, 3);

  test("explains a failure against the nearest form, with the input in place and the rule", async () => {
    const { stages } = await grade((await game).suite, finished.replace("total = 0;\n", "total = 1;\n"));
    expect(stages[1].tests[0].failure).toMatchObject({
      summary: 'After "s 2" (input line 2), your program prints 1 instead of 0.',
      rule: { id: "floor" },
      evidence: { transcript: expect.arrayContaining([{ kind: "input", text: "s 2", prompt: "> " }]) },
    });
  });

  test("finds one slip in finished work, though earlier stages have other forms", async () => {
    const result = await grade((await game).suite, finished.replace("Hello", "Helo"), {});
    expect(result).toMatchObject({ score: 0, fair: 2.91, slips: [{ kind: "wording", tests: 3 }] });
  });

  test("takes no stage that only adds text for a slip, but does take text that a begun stage lacks", async () => {
    const model = `#include <stdio.h>
int main(void) {
    for (int n; scanf("%d", &n) == 1;) printf("Doubled: %d\\n", STAGE >= 3 && n < 0 ? 0 : 2 * n);
    if (STAGE >= 2) puts("Bye");
    if (STAGE >= 3) puts("Come again");
}`;
    const inputs = [
      ["1\n", "2\n"],
      ["3\n", "4\n"],
      ["-1\n1\n", "2\n-1\n"],
    ];
    const { suite } = await recorded("game.c", model, inputs);
    const without = (stage, text) => workUpTo(model, stage).replace(text, "");
    const fairOf = async (source) => (await grade(suite, source, {})).fair;
    expect(await fairOf(without(1, /if \(STAGE.*/g))).toBe(1);
    expect(await fairOf(without(1, /if \(STAGE.*/g).replace("Doubled", "Duobled"))).toBe(0.91);
    expect(await fairOf(without(3, /if \(STAGE >= 3.*/))).toBe(2.91);
  });

  test("plants no mistake in a condition on STAGE", async () => {
    const model = '#include <stdio.h>\nint main(void) { puts("Hi"); if (STAGE >= 2) puts("Bye"); }';
    const audit = await auditSuite((await recorded("game.c", model, [[""], [""]])).folder, { runs: 5 });
    expect(audit.mutation.planted).toBeGreaterThan(0);
    expect(JSON.stringify(audit)).not.toContain("`STAGE");
  });

  test("gives no STAGE to a student's build, but gives it to the model when marking starts", async () => {
    const { suite } = await game;
    expect((await grade(suite, C)).build.log).toMatch(/STAGE. undeclared/);
    await proveToolchain(suite, await openMachine(suite));
  });

  test("keeps every form in a students' edition", async () => {
    const { folder, suite } = await game;
    const files = editionOf(readOriginal(folder), "").map(({ name, content }) => [name, content]);
    const edition = readSuite(join(folderWith(Object.fromEntries(files)), "suite.yaml"));
    expect(testsOf(edition).map(({ expected }) => expected)).toEqual(testsOf(suite).map(({ expected }) => expected));
  });

  test("is played as of a stage", async () => {
    const { stdout } = await stagemark(["play", (await game).folder, "--stage", "s1"], { input: "a 5\n" });
    expect(stdout).toBe("Hello\n> Total: 5\n> ");
  });

  test("is stale once its stages change places", async () => {
    const { folder, suite } = await recorded("game.sh", 'read n; echo "$n $STAGE"', [["a"], ["b"]], {
      run: "sh game.sh",
    });
    const path = join(folder, "suite.yaml");
    const keys = JSON.parse(readFileSync(path, "utf8"));
    writeFileSync(path, JSON.stringify({ ...keys, stages: keys.stages.reverse() }));
    expect([suite.recordings, readSuite(path).recordings]).toEqual(["current", "stale"]);
  });

  test("has its rules covered and its tests examined by audit", async () => {
    const { folder } = await recorded("game.c", C, [["a 1\n"], ["a 3\ns 1\n"]]);
    const { rules, findings } = await auditSuite(folder, { mutants: false });
    expect(rules).toEqual({ reached: 1, total: 2 });
    expect(findings).toMatchObject([{ kind: "unreached-rule", at: { line: 11 } }]);
  });

  test("is made by init, which finds each input's stage", async () => {
    const from = folderWith({ "game.c": C, "in/add.in": "a 1\n", "in/sub.in": "s 1\n", "in/odd.in": "x 1\n" });
    const { suite, notices } = await initSuite(join(from, "s"), {
      model: join(from, "game.c"),
      inputs: join(from, "in"),
    });
    expect(testsOf(suite).map(({ stage, id }) => `${stage}/${id}`)).toEqual([
      "1/add",
      "2/add",
      "2/sub",
      "3/add",
      "3/sub",
    ]);
    expect(notices).toContainEqual(expect.stringMatching(/^Left out inputs\/odd.in: .*an unknown command/));
  });
});

describe.concurrent("generate", () => {
  const shell = (model, inputs, keys) =>
    recorded("game.sh", model, inputs, { run: "sh game.sh", limits: { cpu: "0.3s" }, ...keys });

  test.each([
    ["is silent", "echo $n; [ $STAGE = 1 ] || until read n; do :; done; echo $n"],
    ["asks again and again", "echo $n; [ $STAGE = 1 ] || until read n; do echo More?; done; echo $n"],
    ["has changed the wording too", "echo $n$STAGE; [ $STAGE = 1 ] || until read n; do echo More?; done; echo $n"],
  ])("accepts a later stage that spins at the end of the input and %s", async (_, steps) => {
    const model = `read n; ${steps.replace(/; echo \$n$/, "; [ $STAGE = 1 ] || echo $n")}`;
    const { suite, problems } = await shell(model, [["a\n"], ["a\nb\n"]]);
    expect(problems).toEqual([]);
    expect(passedIn(await grade(suite, `STAGE=2; ${model}`))).toEqual([true, true]);
    expect(passedIn(await grade(suite, `STAGE=2; ${model.replace("echo $n", "echo no$n")}`))).toEqual([false, false]);
  });

  test.each([
    ["a free mark", "cat", [["a\n"], ["b\n"]], 'test "t0": a program that is finished only up to s1 passes it'],
    ["a test of nothing", ":", [["a\n"]], 'test "t0": a program that prints nothing passes it'],
    ["written output that a later stage fails", "echo $STAGE", [[{ stdout: "1" }], [""]], /finished up to s2 fails it/],
    [
      "output that a later stage never gets to",
      'echo Hi; while read n || [ $STAGE = 2 ]; do [ "$n" = q ] && exit; done; echo End',
      [["a\n"], ["q\n"]],
      /wants more input before it prints all that this test judges/,
    ],
  ])("reports %s", async (_, model, inputs, problem) => {
    expect((await shell(model, inputs)).problems).toContainEqual(expect.stringMatching(problem));
  });

  test("refuses a test that goes where the model says that it is unspecified", async () => {
    const { suite, problems } = await recorded("game.c", C, [["s 1\n"]]);
    expect([suite, ...problems]).toEqual([
      undefined,
      expect.stringMatching(/as of s1: an unknown command, at line 15/),
    ]);
  });

  test("names the line of a model that uses STAGE in a suite that is not staged", async () => {
    await expect(recorded("game.c", C, INPUTS, { staged: undefined })).rejects.toThrow(
      /game\.c:9: .*\n.*"staged: true"/,
    );
  });

  test("names the line of a staged model that defines STAGE for itself", async () => {
    await expect(recorded("game.c", workUpTo(C, 3))).rejects.toThrow(/game\.c:1: .*\n.*#ifndef STAGE/);
  });

  test.each([
    ["reads it all first", 'all=$(cat); echo Hi; for n in $all; do echo "is $n"; done; echo Bye', [3, 5, 5, 9]],
    ["keeps its output back", "echo Hi; tr a-z A-Z | sed s/^/is../", [3, 6, 6, 6]],
  ])("places the input of a program that %s", async (_, model, bytes) => {
    const { suite } = await shell(model, [["a\nb\nc\n"]], { staged: undefined });
    expect(stepsIn(testsOf(suite)[0])).toEqual(["", "a\n", "b\n", "c\n"].map((read, at) => [read, "", bytes[at]]));
  });

  test.skipIf(!has("python3")).each([
    ["opens its input for itself", 'lines = open("/dev/stdin").readlines()\nout = print'],
    [
      "prints it all at the end",
      "import atexit, sys\nlines, kept = sys.stdin, []\nout = kept.append\natexit.register(lambda: print(*kept, sep='\\n'))",
    ],
  ])("keeps each line's rule in a model that %s", async (_, start) => {
    const model = `${start}\nfor n in map(int, lines):\n    # @rule floor: Never below 0.\n    if n < 0: n = 0\n    out(n)\n`;
    const { suite } = await recorded("game.py", model, [["1\n-2\n3\n"]], { staged: undefined });
    expect(stepsIn(testsOf(suite)[0])).toEqual([
      ["1\n", "", 2],
      ["-2\n", "floor", 2],
      ["3\n", "", 2],
    ]);
  });

  test("does not put an answer before the last line that it waited for", async () => {
    const { suite } = await shell('echo Hi; read n; read m; echo "is $n"', [["a\nb\n"]], { staged: undefined });
    expect(stepsIn(testsOf(suite)[0])).toEqual([
      ["", "", 3],
      ["a\nb\n", "", 5],
    ]);
  });

  test("does not spread the output of a sort over its input", async () => {
    const { suite } = await shell("sort", [["a\nc\nb\n"]], { staged: undefined });
    expect(stepsIn(testsOf(suite)[0])).toEqual([["a\nc\nb\n", "", 6]]);
  });

  test("keeps a long input out of the index, and an index with no trace is not stale", async () => {
    const lines = Array.from({ length: 200 }, (_, n) => `${"x".repeat(30)}${n}\n`);
    const { folder, suite } = await shell("while read n; do echo 1; done", [[lines.join("")]], { staged: undefined });
    expect(stepsIn(testsOf(suite)[0])).toEqual(lines.map((line) => [line, "", 2]));
    const path = join(folder, "expected/index.json");
    const index = readFileSync(path, "utf8");
    expect(index).not.toContain("xxx");
    writeFileSync(path, index.replace(/,"steps":.*\]\]/, ""));
    expect((await generateSuite(folder, { check: true })).changes).toEqual([]);
  });
});
