import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { bundleSuite } from "../../../src/author/bundle/bundle.ts";
import { editionOf, readOriginal } from "../../../src/author/bundle/edition.ts";
import { readSuite } from "../../../src/suite/read.ts";
import { folderWith, repoPath, stagemark } from "../../support/cli.ts";
import { grade } from "../../support/grading.ts";
import { failuresOf, generate } from "./unit-suite.ts";

const read = (folder) => readSuite(join(folder, "suite.yaml"));
const editionIn = (folder) =>
  folderWith(Object.fromEntries(editionOf(readOriginal(folder), "").map(({ name, content }) => [name, content])));

function exampleWith(before, after) {
  const folder = folderWith();
  cpSync(repoPath("examples/pytest"), folder, { recursive: true });
  writeFileSync(join(folder, "suite.yaml"), readFileSync(join(folder, "suite.yaml"), "utf8").replace(before, after));
  return folder;
}

test.each([
  ["test_top_breaks_ties:", "test_top_break_ties:", /no case "test_top_break_ties"\n.*"test_top_breaks_ties"/],
  ["test_top_breaks_ties:", "test_count.2:", /only some cases of test_count are hidden/],
  ["    unit: test_words.py\n", "", /stage functions has no "tests"/],
  ["    cases:", "    tests: [{ id: a, stdout: b }]\n    cases:", /has both "tests" and "unit"/],
  ["id: functions", "id: other", /cases of stage other are not recorded yet\n.*generate/],
])("a suite with %j as %j is refused", (before, after, message) => {
  expect(() => read(exampleWith(before, after))).toThrow(message);
});

test("edited tests must be recorded again, but a checkout with CRLF need not", () => {
  const folder = exampleWith("", "");
  const path = join(folder, "test_words.py");
  writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`);
  expect(read(folder).hash).toBe(read(repoPath("examples/pytest")).hash);
  appendFileSync(path, "def test_more(): pass\n");
  expect(() => read(folder)).toThrow(/have changed since/);
});

test.each(["weight: 3", "weight: 2, hint: Look", "weight: 2, limits: { cpu: 9s }"])(
  "a case's %s is in the hash and in an edition",
  (keys) => {
    const folder = exampleWith("weight: 2", keys);
    expect(read(folder).hash).not.toBe(read(repoPath("examples/pytest")).hash);
    expect(read(editionIn(folder)).hash).toBe(read(folder).hash);
  },
);

test.each([
  ["pytest", /breaks_ties|TIED|pear|alphabetical/, "python3-pytest"],
  ["junit", /growsAsNeeded|MANY|12345/, "junit5"],
])("in %s, students get no hidden case, and Gradescope gets the framework", (name, secret, debianPackage) => {
  const filesFor = (audience) => unzipSync(bundleSuite(repoPath("examples", name), audience).zip);
  const files = filesFor("students");
  expect(Buffer.concat(Object.values(files)).toString()).not.toMatch(secret);
  const { tests } = read(repoPath("examples", name)).stages[0];
  const visible = tests.filter(({ hidden }) => !hidden).map(({ id, input }) => [id, input]);
  expect(read(folderWith(files)).stages[0].tests.map(({ id, input }) => [id, input])).toEqual(visible);
  expect(Buffer.from(filesFor("gradescope")["setup.sh"]).toString()).toContain(`install_packages ${debianPackage}`);
});

test("work that quotes the tests learns nothing of a hidden case", async () => {
  const spy = "def top(text, n): raise Exception(text + open('test_words.py').read()[-150:].replace('\\n', ' '))\n";
  const result = await grade(read(repoPath("examples/pytest")), spy, { hidden: true });
  expect(failuresOf(result).test_top).toContain("raises(ValueError)");
  expect(JSON.stringify(result)).not.toMatch(/pear|TIED|alphabetical/);
});

test.each([
  ["hunt", repoPath("examples/junit/model")],
  ["play", "--stage=stack"],
])("%s says that unit tests take no input", async (command, argument) => {
  const { stderr } = await stagemark([command, repoPath("examples/junit"), argument], { input: "" });
  expect(stderr).toContain(`nothing to ${command}`);
});

test("play uses the stages that take input", async () => {
  expect((await stagemark(["play", repoPath("examples/pytest")], { input: "b a b\n" })).stdout).toBe("b\na\n");
});

test("with ignore_stdout, only the rest of what the model does is recorded and judged", async () => {
  const yaml = (ignore) => `version: 1\nname: a\nfiles: a.py\nmodel: m.py
stages: [{ id: s, marks: 1, tests: [{ id: t, ignore_stdout: ${ignore}, expected_files: [out] }] }]`;
  const program = (printed, saved) => `import os\nprint(${printed})\nprint(${saved}, file=open("out", "w"))\n`;
  const folder = folderWith({ "suite.yaml": yaml(true), "m.py": program("os.urandom(8)", 1) });
  expect((await generate(folder)).problems).toEqual([]);
  expect((await grade(read(folder), program(5, 1))).score).toBe(1);
  expect((await grade(read(folder), program(5, 2))).score).toBe(0);
  expect(read(editionIn(folder)).stages[0].tests[0].expected).toEqual(read(folder).stages[0].tests[0].expected);
  writeFileSync(join(folder, "suite.yaml"), yaml(false));
  expect(() => read(folder)).toThrow(/has changed since/);
});
