import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defineEngine, print, rule, unspecified } from "../../src/reference/engine.ts";
import { unfairnessOf } from "../../src/reference/fairness.ts";
import { playEngine } from "../../src/reference/play.ts";
import { asOf, transcribe } from "../../src/reference/transcript.ts";
import { folderWith, repoPath, stagemark } from "../support/cli.ts";

const echoes = defineEngine({
  stages: ["1"],
  rules: {},
  *play(input) {
    const values = [yield* input.integer(), yield* input.char(), yield* input.number(), yield* input.word()];
    yield print(JSON.stringify([...values, yield* input.line(), yield* input.line(), yield* input.atEnd()]));
  },
});

test.each([
  ["-3x 1.5e1 ab cd\r\nlast", [-3, "x", 15, "ab", " cd", "last", true]],
  ["oops\n\nmore", [null, "o", null, "ops", "", "", false]],
  ["", [null, null, null, null, null, null, true]],
])("input %j is read as scanf would read it", (stdin, values) => {
  expect(JSON.parse(transcribe(echoes, stdin, "1").stdout)).toEqual(values);
});

test("input that is typed piece by piece plays as it does all at once", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom("1", "-", "2.", " ", "\n", "ab")), async (pieces) => {
      const waiting = [...pieces];
      let played = "";
      const write = (text) => {
        played += text;
      };
      await playEngine(echoes, asOf(echoes, "1"), { read: async () => waiting.shift(), write, warn: () => {} });
      expect(played).toBe(transcribe(echoes, pieces.join(""), "1").stdout);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["yields an unlisted rule", () => rule("nameless"), /nameless/],
  ["never ends", () => print(""), /still going/],
])("an engine that %s is the suite's fault", (_, event, message) => {
  const engine = {
    ...echoes,
    *play() {
      for (;;) yield event();
    },
  };
  expect(() => transcribe(engine, "", "1")).toThrow(message);
});

describe("fairness", () => {
  const engine = defineEngine({
    stages: ["1", "2", "3"],
    rules: { late: { stage: "3", statement: "Late." } },
    *play(input, stage) {
      const word = yield* input.word();
      if (word === "silent") yield unspecified("silence");
      if (word === "early") yield rule("late");
      const since = { new: "2", changed: "3" }[word];
      if (word) yield print(since && stage.has(since) ? "after\n" : "before\n");
    },
  });

  test.each([
    ["2", "new", "after\n", undefined],
    ["2", "silent", "before\n", "unspecified"],
    ["2", "early", "before\n", "needs-later-stage"],
    ["2", "new", "other\n", "disagrees"],
    ["2", "changed", "before\n", "fails-later"],
    ["2", "old", "before\n", "passes-too-early"],
    ["1", "", "", "passes-too-early"],
  ])("in stage %s, %j expecting %j is %s", (stage, stdin, stdout, kind) => {
    const expected = { output: Buffer.from(stdout), otherInputs: [], openEnded: false };
    expect(unfairnessOf(engine, { stage, input: { text: Buffer.from(stdin) }, expected, compare: {} })?.kind).toBe(
      kind,
    );
  });
});

test("the engine in the docs generates, plays and hunts, outside the package and with no build step", async () => {
  const page = readFileSync(repoPath("docs/engines.md"), "utf8");
  const block = (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];
  const source =
    '#include <stdio.h>\nint main(void) { int n, t = 0; while (scanf("%d", &n) == 1) printf("Total: %d\\n", t += n); }';
  const cwd = folderWith({ "engine.ts": block("ts"), "suite.yaml": block("yaml"), "total.c": source });
  const run = (...args) => stagemark(args, { cwd, input: "3\n-4\n" });

  expect(await run("generate", ".")).toMatchObject({ exitCode: 0 });
  expect((await run("play", ".")).stdout).toBe("Total: 3\nTotal: 0\n");
  const found = JSON.parse((await run("hunt", ".", "--stage", "2", "--seed", "1", "--format", "json")).stdout);
  expect(found).toMatchObject({
    found: true,
    stdin: expect.stringMatching(/^-\d\n$/),
    failure: { rule: { id: "floor" } },
  });

  writeFileSync(join(cwd, "engine.ts"), block("ts").replace("Total", "Sum"));
  const stale = await run("generate", ".", "--check");
  expect(stale).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("+Sum: 3") });
  expect(readFileSync(join(cwd, "expected/01/two-numbers.out"), "utf8")).toBe("Total: 3\nTotal: 7\n");

  writeFileSync(join(cwd, "engine.ts"), "export default {");
  expect(await run("play", ".")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/engine\.ts.*does not load.*\n.*\n$/),
  });
});
