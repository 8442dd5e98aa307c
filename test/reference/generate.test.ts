import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateSuite } from "../../src/reference/generate.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { folderWith } from "../support/cli.ts";
import { grade, verdictsOf } from "../support/grading.ts";

const suiteWith = (tests) => `# A comment.
version: 1
name: sample
files: [main.sh]
run: sh main.sh
model: model.sh
stages:
  - id: 01
    marks: 1
    tests:
${tests.map((test) => `      - ${test}\n`).join("")}`;

test.concurrent("a model's output, exit status and files are recorded, and only its own stale files are removed", async () => {
  const model = 'read n; echo $((n * 2)); echo "$n" > copy; exit "$n"';
  const yaml = suiteWith(["{ id: a, stdin: 0 }", "{ id: b, stdin: 3, expected_files: [copy] }"]);
  const folder = folderWith({ "suite.yaml": yaml, "model.sh": model, "expected/mine.out": "" });
  expect(await generateSuite(folder)).toMatchObject({ tests: 2, written: true, problems: [] });
  expect(readFileSync(join(folder, "suite.yaml"), "utf8")).toBe(yaml);
  const suite = await loadSuite(folder);
  expect(verdictsOf(await grade(suite, model))).toEqual({ a: "passed", b: "passed" });
  expect(verdictsOf(await grade(suite, model.replace('exit "$n"', "")))).toEqual({ a: "passed", b: "wrong-exit" });
  expect(verdictsOf(await grade(suite, model.replace("copy", "other")))).toEqual({ a: "passed", b: "wrong-output" });

  writeFileSync(join(folder, "suite.yaml"), suiteWith(["{ id: a, stdin: 1 }"]));
  await expect(loadSuite(folder)).rejects.toThrow(/generate/);
  await generateSuite(folder);
  expect(
    ["01/a.out", "01/b.out", "01/b.files", "mine.out"].map((name) => existsSync(join(folder, "expected", name))),
  ).toEqual([true, false, false, true]);
});

test.concurrent.each([
  ["tells the time", "date +%s", /differs between two runs/],
  ["prints a Python set", "/usr/bin/python3 -c 'print(set(\"abcdefghij\"))'", /differs between two runs/],
  ["crashes", "kill -SEGV $$", /SIGSEGV/],
  ["throws", "/usr/bin/python3 -c 1/0", /ZeroDivisionError/],
])("a model that %s is refused, and nothing is written", async (_, model, problem) => {
  const folder = folderWith({ "suite.yaml": suiteWith(["{ id: a }"]), "model.sh": model });
  expect(await generateSuite(folder)).toMatchObject({
    written: false,
    problems: [{ at: { line: 11 }, problem: expect.stringMatching(problem) }],
  });
  expect(existsSync(join(folder, "expected"))).toBe(false);
});
