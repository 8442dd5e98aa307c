import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandsFor } from "../../src/author/commands.ts";
import { initSuite } from "../../src/author/init/init.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { grade } from "./grade.ts";

const DOUBLE = "read n; echo $((n * 2))\n";

function init(files, options, into = "lab") {
  const folder = folderWith(files);
  const paths = Object.entries(options).map(([key, value]) => [key, key === "file" ? value : join(folder, value)]);
  return { folder, done: initSuite(join(folder, into), Object.fromEntries(paths)) };
}

function outline(suite) {
  return suite.stages.map(({ id, marks, tests }) => [
    id,
    marks,
    tests.map((test) => `${test.id}${test.hidden ? "*" : ""}=${test.expected.output.toString().trim()}`),
  ]);
}

describe.concurrent("init", () => {
  test("from nothing gives a suite that its model passes", async () => {
    const { suite, model } = await initSuite(join(folderWith(), "Lab 1"));
    expect(suite.name).toBe("Lab-1");
    expect(await grade(suite.folder, model)).toMatchObject({ score: 100, max: 100 });
  });

  test("--engine gives a TypeScript engine that loads outside the package", async () => {
    const cwd = folderWith();
    const { exitCode, stderr } = await stagemark(["init", "cs-chicken", "--engine"], { cwd });
    expect(stderr).toContain("stagemark test ./cs-chicken ");
    expect(exitCode).toBe(0);
    expect(await grade(join(cwd, "cs-chicken"), join(cwd, "cs-chicken/model"))).toMatchObject({ score: 100 });
  });

  test("makes unit tests among the models the suite's, each for the exercise that it imports", async () => {
    const testOf = (name, n) =>
      `import unittest, ${name}\nclass T(unittest.TestCase):\n    def test_n(self): self.assertEqual(${name}.n, ${n})\n`;
    const files = { "m/one.py": "n = 1", "m/two.py": "n = 2", "m/test_one.py": testOf("one", 1) };
    const { suite } = await init({ ...files, "m/second_test.py": testOf("two", 2) }, { model: "m" }).done;
    expect(suite.files.map(({ name }) => name)).toEqual(["one.py", "two.py"]);
    expect(suite.stages.map(({ id, tests }) => `${id}/${tests.map((test) => test.id)}`)).toEqual([
      "one/test_n",
      "second/test_n",
    ]);
  });

  test("makes stages of folders, and ids of any file names", async () => {
    const inputs = { "in/10.txt": "10", "in/9.txt": "\ufeff9\r\n", "in/9.dat": "1", "in/a: b #.txt": "2" };
    const others = { "in/Secret/x.txt": "3", "in/9.out": "no", "in/README.md": "", "in/.DS_Store": "" };
    const { done } = init({ "sol.sh": DOUBLE, ...inputs, ...others }, { model: "sol.sh", inputs: "in", file: "d.sh" });
    const { suite, notices } = await done;
    expect(suite).toMatchObject({ run: "bash d.sh", files: [{ name: "d.sh" }] });
    expect(outline(suite)).toEqual([
      ["main", 80, ["9=2", "9-2=18", "10=20", "a-b=4"]],
      ["Secret", 20, ["x*=6"]],
    ]);
    expect(notices).toEqual(["Not taken as inputs: 9.out, README.md."]);
  });

  test("leaves a model and inputs that are in the folder where they are, and provides the model's header", async () => {
    const files = { "m.c": '#include "k.h"\nint main() { return K; }', "k.h": "#define K 3", "t/a.in": "", "t/b": "" };
    const { folder, done } = init(files, { model: "m.c", inputs: "t" }, ".");
    const { suite, notices } = await done;
    expect(readdirSync(folder).sort()).toEqual(["expected", "k.h", "m.c", "suite.schema.json", "suite.yaml", "t"]);
    expect(suite.provided.map(({ name }) => name)).toEqual(["k.h"]);
    expect(notices.join()).toMatch(/inputs: b.*exit status is not 0 on a.*prints nothing on a/);
  });

  test.each([
    ["a model that does not build", { "m.c": "int main( {" }, { model: "m.c" }, /does not build: m\.c:1/],
    ["a model that varies", { "m.sh": "date +%s%N" }, { model: "m.sh" }, /differs between two runs/],
    ["an unknown language", { "m.xyz": "?" }, { model: "m.xyz" }, /cannot tell how to run m\.xyz/],
    ["a missing model", {}, { model: "m.c" }, /m\.c: there is no such file/],
    ["no inputs", { "m.sh": "", "in/a.out": "" }, { model: "m.sh", inputs: "in" }, /holds no inputs/],
    ["inputs without a model", { "in/a": "" }, { inputs: "in" }, /--inputs needs a model/],
    ["an existing suite", { "lab/suite.yaml": "mine" }, {}, /suite\.yaml already exists/],
    ["an existing model", { "lab/model/main.c": "mine" }, {}, /main\.c already exists/],
    ["existing recordings", { "lab/expected/a": "mine" }, {}, /expected already exists/],
  ])("refuses %s, and changes nothing", async (_, files, options, message) => {
    const { folder, done } = init(files, options);
    await expect(done).rejects.toThrow(message);
    const made = readdirSync(folder, { recursive: true });
    expect(made.filter((path) => !Object.keys(files).some((name) => name.startsWith(path)))).toEqual([]);
    for (const [name, content] of Object.entries(files)) expect(readFileSync(join(folder, name), "utf8")).toBe(content);
  });
});

describe("the commands for a program", () => {
  const commands = (files) =>
    commandsFor(
      Object.entries(files).map(([name, text]) => ({ name, content: Buffer.from(text) })),
      {},
    );

  test.each([
    [{ "a.c": "", "b.c": "", "b.h": "" }, {}],
    [{ "my lab.py": "" }, {}],
    [{ "a.py": "", "b.py": "if __name__ == '__main__':" }, {}],
    [{ "a.py": "", "b.py": "import sys, a" }, {}],
    [{ "a.js": "", "b.js": 'const a = require("./a.js");' }, { run: "node b.js" }],
    [{ "a.js": "", "main.js": "" }, { run: "node main.js" }],
    [{ tool: "#!/usr/bin/awk -f" }, { run: "./tool" }],
    [{ "A.java": "", "B.java": "package x.y;\nstatic void main(String[] a)" }, {}],
    [{ "a.cpp": "", "b.cpp": "" }, {}],
  ])("%j", (files, expected) => expect(commands(files)).toEqual(expected));

  test.each([
    { "a.py": "", "b.py": "" },
    { "a.py": "if __name__ == '__main__':", "b.py": "import a" },
  ])("are not guessed when two files could be the start: %j", (files) => {
    expect(() => commands(files)).toThrow(/starts in a\.py or b\.py\n.*--run "python3 [ab]\.py"/);
  });
});
