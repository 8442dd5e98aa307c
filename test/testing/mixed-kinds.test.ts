import { expect, test } from "vitest";
import { folderWith, stagemark } from "../support/cli.ts";

const SUITE = `version: 1
name: mixed
files: [a.c]
functions: { prototypes: "int twice(int n);" }
stages:
  - { id: function, marks: 1, tests: [{ id: t, calls: "twice(2) => 4" }] }
  - { id: program, marks: 2, tests: [{ id: t, stdout: "6" }] }
`;
const TWICE = "#include <stdio.h>\nint twice(int n) { return 2 * n; }\n";

test.each([
  ["both", `${TWICE}int main(void) { printf("%d\\n", twice(3)); }`, ["passed", "passed"]],
  ["no main", TWICE, ["passed", "build-failed"]],
])("stages of different kinds, on work with %s", async (_, source, verdicts) => {
  const cwd = folderWith({ "suite.yaml": SUITE, "a.c": source });
  const { stdout } = await stagemark(["test", ".", "a.c", "--format", "json"], { cwd });
  expect(JSON.parse(stdout).stages.map((stage) => stage.tests[0].verdict)).toEqual(verdicts);
});

test("one stage has one kind", async () => {
  const cwd = folderWith({ "suite.yaml": SUITE.replace('4" }', '4" }, { id: u, stdout: "1" }'), "a.c": TWICE });
  expect((await stagemark(["test", ".", "a.c"], { cwd })).stderr).toMatch(/no "calls"\n.*a stage of its own/);
});
