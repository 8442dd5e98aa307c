// In these suites, a label says whether autotest passes the test.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importSuite } from "../../../src/author/import/import.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { folderWith, repoPath } from "../../support/cli.ts";
import { verdictsOf } from "../../support/grading.ts";
import { grade } from "../grade.ts";

async function convert(files) {
  const out = join(folderWith(), "out");
  const imported = await importSuite(folderWith(files), out);
  const standing = ({ kind, file, line }) => kind === "note" && file.endsWith("tests.txt") && line === undefined;
  const remarks = imported.remarks.filter((remark) => !standing(remark));
  return { out, ...imported, remarks, standing: imported.remarks.filter(standing) };
}

test.concurrent.each(["script", "compiled", "built", "named", "surroundings"])(
  "gives autotest's verdicts for the %s suite",
  async (name) => {
    const [fixture, out] = [repoPath("test/author/import/fixtures", name), join(folderWith(), "out")];
    const { carried, total, complete } = await importSuite(fixture, out);
    expect([carried, complete]).toEqual([total, true]);
    const verdicts = Object.entries(verdictsOf(await grade(out, fixture)));
    expect(verdicts).toHaveLength(total);
    const agrees = ([id, verdict]) => verdict !== "harness-error" && id.startsWith("pass") === (verdict === "passed");
    expect(verdicts.filter((entry) => !agrees(entry))).toEqual([]);
  },
);

describe("lists by line", () => {
  test.each([
    ["files=*.c", "left-out", /patterns such as \*\.c/],
    ["expected_stdot=x", "left-out", /expected_stdot is not a parameter/],
    ["stdin=['absent.txt']", "left-out", /absent\.txt: there is no such file/],
    ["stdin=['../x']", "left-out", /outside the suite's folder/],
    ["max_cpu_seconds=soon", "left-out", /should be a whole number/],
    ["expected_files={'/x': ''}", "left-out", /outside the working folder/],
    ["prediff_filter=sort expected_stderr=x", "left-out", /only stdout can be filtered/],
    ["environment_kept=HOME", "changed", /no variable is inherited/],
    ["environment={}", "changed", /none is unset/],
    ["max_processes=5", "changed", /no equivalent/],
    ["max_file_size_bytes=100", "changed", /rounded up/],
    ["max_stack_bytes=2000000000", "changed", /cannot be raised/],
    ["max_stderr_bytes=5 expected_stderr=a expected_stdout=b", "changed", /share one limit/],
    ["ignore_trailing_whitespace=0 ignore_case=1 expected_stderr=a", "changed", /trailing spaces are ignored/],
    ['expected_stderr="a\\rb"', "changed", /a CR/],
    ["unicode_stderr=0 expected_stderr=b'a' expected_stdout=b", "changed", /compared exactly/],
  ])("%s", async (settings, kind, text) => {
    const { out, remarks, complete } = await convert({ "tests.txt": `program=a.sh\nplain\nodd ${settings}\n` });
    expect(remarks).toMatchObject([{ kind, line: 3, tests: ["odd"], text: expect.stringMatching(text) }]);
    expect(complete).toBe(false);
    const ids = (await loadSuite(out)).stages[0].tests.map(({ id }) => id);
    expect(ids).toEqual(kind === "changed" ? ["plain", "odd"] : ["plain"]);
    expect(readFileSync(join(out, "suite.yaml"), "utf8").includes("# Changed: ")).toBe(kind === "changed");
  });

  test("a global setting once, with all its tests", async () => {
    const { remarks } = await convert({ "tests.txt": "files=a.c\ncompilers=gcc:clang\nt1\nt2" });
    expect(remarks).toMatchObject([{ kind: "changed", line: 2, tests: ["t1", "t2"] }]);
  });
});

test("passes a program that prints the lone CR of an expected file", async () => {
  const { out } = await convert({ "tests.txt": "program=a.sh\nt", "t.stdout": "1%\r2%\r\n" });
  const solution = folderWith({ "a.sh": "#!/bin/sh\nprintf '1%%\\r2%%\\n'" });
  expect(verdictsOf(await grade(out, solution))).toEqual({ t: "passed" });
});

test("a compiled program that crashes is still reported as that", async () => {
  const { out } = await convert({ "tests.txt": "files=a.c\nt" });
  const solution = folderWith({ "a.c": "int main(void) { return *(volatile int *)0; }" });
  expect(verdictsOf(await grade(out, solution))).toEqual({ t: "crashed" });
});

test.each([
  ["a file that an earlier test wrote", "w command='a.sh > f'\nr arguments=f", {}, /f is written by test w/],
  ["an earlier test's expected file", "w expected_files={'f': 'a'}\nr stdin=f", {}, /f is written by test w/],
  ["a dotfile", "r arguments=.rc", { ".rc": "" }, /a dotfile or an empty folder/],
])("lists a test that needs %s", async (_, tests, files, text) => {
  const { remarks, complete } = await convert({ "tests.txt": `program=a.sh\n${tests}`, ...files });
  expect(remarks).toMatchObject([{ kind: "changed", text: expect.stringMatching(text) }]);
  expect(complete).toBe(false);
});

test("tests that each write the same file are carried, and the differences that always hold are listed", async () => {
  const text = "program=a.sh\na command='a.sh >f; cat f'\nb command='a.sh >f; cat f'";
  const { remarks, standing, complete } = await convert({ "tests.txt": text });
  expect([remarks, complete]).toEqual([[], true]);
  expect(standing.map(({ text }) => text).join("\n")).toMatch(/crashes.*lone CR.*data file.*spaces after/s);
});

test("executes nothing, and writes nothing when no test can be carried", async () => {
  const witness = join(folderWith(), "ran");
  const text = `program=a.sh\npre_compile_command="touch ${witness}"\nt stdin=f"{open('${witness}', 'w')}"`;
  const { out, carried, complete } = await convert({ "tests.txt": text });
  expect([carried, complete, existsSync(out), existsSync(witness)]).toEqual([0, false, false, false]);
});

test("provides neither answers nor solutions", async () => {
  const files = { "t.stdout": "1", "data.txt": "", "solution/a.sh": "", "automarking.txt": "" };
  const { out } = await convert({ "tests.txt": "program=a.sh\nt", ...files });
  expect((await loadSuite(out)).provided.map(({ name }) => name)).toEqual(["data.txt"]);
});

test("provides none of the data for marking, and a solution only to a test that needs it", async () => {
  const marking = { "automarking.txt": "program=a.sh\nm\nn stdin=['big.dat']", "m.stdin": "", "big.dat": "" };
  const others = { "gone.expected_stdout": "", "a_solution.sh": "", "b-soln.sh": "", "resolution.txt": "" };
  const { out, remarks } = await convert({
    "tests.txt": "program=a.sh\nt command='./both.sh'",
    "both.sh": "./a.sh; ./b-soln.sh",
    ...marking,
    ...others,
  });
  expect((await loadSuite(out)).provided.map(({ name }) => name)).toEqual(["b-soln.sh", "both.sh", "resolution.txt"]);
  expect(remarks.find(({ file }) => file.endsWith("b-soln.sh")).text).toMatch(/students get it/);
});

test("reads a file that was saved on Windows", async () => {
  const text = Buffer.from('\ufeffprogram=a.sh\r\nt stdin="""é\r\n"""\r\n', "utf16le");
  const { out } = await convert({ "tests.txt": text });
  expect((await loadSuite(out)).stages[0].tests[0].input.text.toString()).toBe("é\n");
});
