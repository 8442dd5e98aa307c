import { describe, expect, test } from "vitest";
import { hunt } from "../../src/hunt/hunt.ts";
import { renderHunt } from "../../src/hunt/report.ts";
import { generateSuite } from "../../src/reference/generate.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { oneStage, submissionOf } from "../support/grading.ts";

const STACK = `#include <stdio.h>
#include <string.h>
int main(void) {
    int stack[4], size = 0;
    char word[20];
    while (scanf("%19s", word) == 1) {
        if (strcmp(word, "push") == 0) {
            if (size == 4) { scanf("%*d"); puts("full"); }
            else scanf("%d", &stack[size++]);
        } else if (strcmp(word, "pop") == 0) {
            if (size == 0) puts("empty");
            else printf("%d\\n", stack[--size]);
        }
    }
}`;
const TESTS = [
  { id: "one", stdin: "push 5\npop\n" },
  { id: "two", stdin: "push 1\npush 7\npop\npop\n" },
];
const POP_EMPTY = 'if (size == 0) puts("empty");';

async function folderOf(model: string, keys = {}, files = {}) {
  const suite = { version: 1, name: "stack", files: ["main.c"], model: "model.c", stages: oneStage(TESTS), ...keys };
  const folder = folderWith({ "suite.yaml": JSON.stringify(suite), [suite.model ?? "unused"]: model, ...files });
  expect((await generateSuite(folder)).problems).toEqual([]);
  return folder;
}

async function huntIn(folder: string, source: string, options = {}) {
  const suite = await loadSuite(folder);
  return hunt(suite, submissionOf(suite, source), await openMachine(suite), { seed: 1, runs: 150, ...options });
}

describe("with nothing to check an input", async () => {
  const folder = await folderOf(STACK);
  const context = { command: "stagemark hunt", columns: 100 };

  test("a bug that no test is near is found and shrunk, alike with any number of jobs, and with a warning", async () => {
    const source = STACK.replace('"full"', '"Full"');
    const found = await huntIn(folder, source, { jobs: 1 });
    expect(found).toMatchObject({ found: true, stdin: "push 0\n".repeat(5), unchecked: true });
    expect(renderHunt(found, context, {}, false)).toContain("may be outside the handout");
    expect(await huntIn(folder, source, { jobs: 3 })).toEqual(found);
  });

  test("a failing test is cut down, and kept as proof", async () => {
    const found = await huntIn(folder, STACK.replace("stack[--size]", "stack[--size] + 1"));
    expect(found).toMatchObject({ stdin: "push 0\npop\n", original: { stdin: "push 5\npop\n" } });
  });

  test("a program that differs only on input unlike the suite's is left alone", async () => {
    const strict = STACK.replace(
      'else scanf("%d", &stack[size++]);',
      'else if (scanf("%d", &stack[size]) != 1 || stack[size++] < 0) return 3;',
    ).replace("}\n    }", "} else return 2;\n    }");
    expect(await huntIn(folder, strict)).toMatchObject({ found: false, runs: 150 });
  });
});

test.each([
  ["reaches @unspecified", 'if (size == 0) {\n// @unspecified\nputs("?");\n}', {}],
  ["misuses memory", "if (size == -1) {}", {}],
  ["is refused by the validator", 'if (size == 0) puts("?");', { validator: "awk -f valid.awk" }],
])("an input on which the model %s is never a find", async (_, onEmpty, keys) => {
  const files = { "valid.awk": "/push/ && n < 4 { n++ } /pop/ && --n < 0 { exit 1 }" };
  const folder = await folderOf(STACK.replace(POP_EMPTY, onEmpty), keys, files);
  expect(await huntIn(folder, STACK, { runs: 40 })).toMatchObject({ found: false, runs: 40 });
});

test("a validator that refuses the suite's own tests is an error", async () => {
  const folder = await folderOf(STACK, { validator: "sh valid.sh" }, { "valid.sh": "echo oops >&2; exit 2" });
  await expect(huntIn(folder, STACK)).rejects.toThrow("refuses every test of the suite: oops");
});

test("an exit status that the suite leaves open is no find", async () => {
  const folder = await folderOf(STACK, { stages: oneStage(TESTS.map((one) => ({ ...one, exit_code: "any" }))) });
  expect(await huntIn(folder, STACK.replace(/}$/, "return 7; }"), { runs: 10 })).toMatchObject({ found: false });
});

test("nothing is taken from a hidden test", async () => {
  const hidden = { id: "secret", hidden: true, stdin: "push 48271\npop\n" };
  const folder = await folderOf(STACK, { stages: oneStage([...TESTS, hidden]) });
  const source = STACK.replace("stack[--size]", "stack[--size] % 48271");
  expect(await huntIn(folder, source, { runs: 60 })).toMatchObject({ found: false });
});

test("an edit that strays into a later stage's code is not held against work that has not got there", async () => {
  const later = { id: "02", marks: 1, tests: [{ id: "empty", stdin: "pop\n" }] };
  const folder = await folderOf(STACK, { stages: [...oneStage(TESTS), later] });
  const source = STACK.replace(POP_EMPTY, "if (size == 0) {}");
  expect(await huntIn(folder, source, { runs: 40 })).toMatchObject({ found: false, stage: "01" });
});

test("in a lab, each exercise is hunted, and a find in arguments can be run again", async () => {
  const double = "import sys\nn = int(sys.argv[1])\nprint(2 * n if n < 30 else 60)\n";
  const stages = [
    {
      id: "echo",
      marks: 1,
      files: ["echo.sh"],
      run: "sh echo.sh",
      model: "model.sh",
      tests: [{ id: "a", stdin: "1" }],
    },
    { id: "double", marks: 1, files: ["double.py"], model: "model.py", tests: [{ id: "a", args: ["4"] }] },
  ];
  const models = { "model.sh": "cat", "model.py": double };
  const folder = await folderOf("", { files: undefined, model: undefined, stages }, models);
  const cwd = folderWith({ "echo.sh": "cat", "double.py": double.replace("60", "61") });
  const first = await stagemark(["hunt", folder, "--seed", "1", "--runs", "20"], { cwd });
  const again = /Run it again: stagemark (.*)/.exec(first.stdout)[1].split(" ");
  expect(again).toEqual(expect.arrayContaining(["double", "--arg=30"]));
  expect(await stagemark(again, { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("still fails"),
  });
});
