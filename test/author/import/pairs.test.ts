import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { importSuite } from "../../../src/author/import/import.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { folderWith, stagemark } from "../../support/cli.ts";

async function convert(files, options = { file: "a.py" }) {
  const [source, out] = [folderWith(files), join(folderWith(), "out")];
  const { remarks, complete } = await importSuite(source, out, options);
  const suite = existsSync(out) ? await loadSuite(out) : undefined;
  const tests = (suite?.stages ?? [])
    .flatMap((stage) => stage.tests)
    .map((t) => `${t.stage}/${t.id}${t.hidden ? "*" : ""} ${t.input.text}>${t.expected.output}`);
  return { suite, tests, complete, remarks: remarks.map(({ kind, file }) => `${kind} ${relative(source, file)}`) };
}

test.each([
  [{ "10.in": "c", "10.out": "d", "2.in": "a", "2.ans": "b" }, ["main/2 a>b", "main/10 c>d"]],
  [{ "Case.IN": "a", "case.Out": "b", "case.ans": "b" }, ["main/Case a>b"]],
  [{ "a.in": "1", "a.out": "2", "A.in": "3", "A.out": "4" }, ["main/a 1>2", "main/A-2 3>4"]],
  [
    { "input_001.txt": "a", "output_001.txt": "b", "Input_010.TXT": "c", "expected_output_010.txt": "d" },
    ["main/001 a>b", "main/010 c>d"],
  ],
  [
    { "input/input00.txt": "a", "output/output00.txt": "b", "hidden/t1.in.txt": "c", "hidden/t1.out.txt": "d" },
    ["main/00 a>b", "hidden/t1* c>d"],
  ],
  [
    { "in/sum.txt": "a", "expected_output/sum.txt": "b", "two/input.txt": "c", "two/output.txt": "d" },
    ["main/sum a>b", "main/two c>d"],
  ],
  [{ "input_no_output.txt": "a", "output_no_output.txt": "b" }, ["main/no_output a>b"]],
  [{ "input/1.in": "a", "output/1.out": "b" }, ["main/1 a>b"]],
  [{ "secret/g/1.in": "c", "secret/g/1.ans": "", "x/1.in": "a", "x/1.ans": "b" }, ["x/1 a>b", "secret-g/1* c>"]],
  [{ "1.in": "\ufeffa\r\n", "1.out": Buffer.from("\ufeffb\r\n", "utf16le") }, ["main/1 a\n>b\n"]],
])("pairs up %j", async (files, tests) => {
  expect(await convert(files)).toMatchObject({ tests, complete: true, remarks: [] });
});

test.each([
  [{ "2.in": "" }, "left-out 2.in"],
  [{ "2.out": "" }, "left-out 2.out"],
  [{ "2.in": "", "2.out": "a", "2.ans": "b" }, "left-out 2.in"],
  [{ "2.in.txt": "" }, "left-out 2.in.txt"],
  [{ "input2.txt": "" }, "left-out input2.txt"],
  [{ "input_1.txt": "" }, "left-out input_1.txt"],
  [{ "1.err": "" }, "changed 1.err"],
  [{ "testdata.yaml": "" }, "changed testdata.yaml"],
])("lists what it cannot carry of %j", async (files, remark) => {
  const result = await convert({ "1.in": "a", "1.out": "b", ...files });
  expect(result).toMatchObject({ tests: ["main/1 a>b"], complete: false, remarks: [remark] });
});

test.each([
  ["output_validators/v.py", /custom output validator/],
  ["check.cpp", /custom output validator/],
  ["interactor.cpp", /interactive/],
  ["1.interaction", /interactive/],
  ["a/problem.yaml", /its own folder/],
  [".cs50.yaml", /is for check50/],
])("refuses a folder that has %s", async (name, message) => {
  await expect(convert({ "1.in": "a", "1.out": "b", [name]: "" })).rejects.toThrow(message);
});

test("leaves room for a long answer", async () => {
  const { suite } = await convert({ "1.in": "", "1.out": "1\n".repeat(600_000) });
  expect(suite.stages[0].tests[0].limits.outputBytes).toBeGreaterThan(1_200_000);
});

test("takes the language from the folder's one source file", async () => {
  const { suite, complete } = await convert({ "1.in": "", "1.out": "", "sum.py": "" }, {});
  expect([suite.files[0].name, suite.language, complete]).toEqual(["sum.py", "python", true]);
});

test("the exit status tells whether all was carried, and nothing is overwritten", async () => {
  const cwd = folderWith({ "d/1.in": "a", "d/1.out": "b", "d/2.in": "" });
  const run = () => stagemark(["import", "d", "--out", "s"], { cwd });
  expect((await run()).exitCode).toBe(1);
  const written = readFileSync(join(cwd, "s/suite.yaml"), "utf8");
  expect(await run()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("already exists") });
  expect(readFileSync(join(cwd, "s/suite.yaml"), "utf8")).toBe(written);
});

test.each([
  ["__init__.py", "import check50\n", /__init__\.py is for check50/],
  ["checks", "@check50.check()\nprogram=a\n", /checks is for check50/],
  ["vpl_evaluate.cases", "case = one\ninput = 1\n", /is for Moodle's VPL/],
  ["tests.json", "{}", /tests\.json is not in a format that can be imported/],
  ["tests.zip", "PK", /is an archive/],
])("refuses the file %s by name", async (name, text, message) => {
  await expect(importSuite(join(folderWith({ [name]: text }), name), join(folderWith(), "out"))).rejects.toThrow(
    message,
  );
});
