import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importSuite } from "../../../src/author/import/import.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { folderWith, stagemark } from "../../support/cli.ts";
import { verdictsOf } from "../../support/grading.ts";
import { grade } from "../grade.ts";

const DATA = { "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n" };
const NEW = "problem_format_version: 2025-09\n";

async function convert(problem, files = {}, options = { file: "a.sh" }, part = "") {
  const [source, out] = [folderWith({ "problem.yaml": problem, ...DATA, ...files }), join(folderWith(), "out")];
  const imported = await importSuite(join(source, part), out, options);
  const suite = await loadSuite(out);
  return { ...imported, out, suite, tests: suite.stages.flatMap((stage) => stage.tests) };
}

test.each([
  ["validation: custom interactive", {}, /problem\.yaml: an interactive problem/],
  ["validation: custom score interactive\ntype: scoring", {}, /an interactive problem/],
  [`${NEW}type: interactive`, {}, /an interactive problem/],
  ["problem_format_version: 2023-07-draft\ntype: [scoring, interactive]", {}, /an interactive problem/],
  [Buffer.from("\ufeffname: a\r\ntype: interactive\r\n", "utf16le"), {}, /an interactive problem/],
  [`${NEW}type: multi-pass`, {}, /a multi-pass problem/],
  ["validation: custom multi-pass", {}, /a multi-pass problem/],
  [`${NEW}type: submit-answer`, {}, /a submit-answer problem/],
  ["type: Interactive", {}, /type "Interactive" is not known/],
  ["problem_format_version: 2031-01", {}, /2031-01 is not known/],
  ["validation: custom", {}, /custom output validator/],
  [NEW, { "output_validator/v.py": "" }, /v\.py: a custom output validator/],
  ["", { "include/c/driver.c": "" }, /adds its own files/],
  ["validator_flags: any_order", {}, /any_order is not a flag/],
  ["validator_flags: float_tolerance", {}, /needs a number/],
  [NEW, { "data/secret/test_group.yaml": "output_validator_args: [x]" }, /test_group\.yaml: .* x is not a flag/],
  [NEW, { "data/secret/1.yaml": "args: ['{{n}}']" }, /constants/],
  ["limits: { memory: lots }", {}, /memory should be a number/],
  ["type: [", {}, /problem\.yaml is not valid YAML/],
  ["- a", {}, /keys and values/],
])("refuses %j with %j", async (problem, files, message) => {
  await expect(convert(problem, files)).rejects.toThrow(message);
});

test.each(["p", "p/data", "p/data/secret", "."])("an interactive problem named as %s writes nothing", async (path) => {
  const cwd = folderWith({
    "p/problem.yaml": "type: interactive",
    "p/data/secret/1.in": "",
    "p/data/secret/1.ans": "",
  });
  const { exitCode, stderr } = await stagemark(["import", path, "--out", "s", "--without-validator"], { cwd });
  expect([exitCode, existsSync(join(cwd, "s"))]).toEqual([2, false]);
  expect(stderr).toMatch(path === "." ? /its own folder/ : /an interactive problem cannot be imported/);
});

// The solution copies its input, so each .in is an output. Its name says whether Kattis's default validator passes it.
test.concurrent.each([
  [
    "",
    {},
    {
      pass_layout: ["YES\n\n 1  2", "yes 1\n2\n"],
      fail_joined: ["12", "1 2"],
      fail_form: ["1.0", "1"],
      fail_more: ["1 2", "1"],
      fail_none: ["", "1"],
    },
  ],
  ["validator_flags: case_sensitive", {}, { pass_spaces: ["a  b", "a b"], fail_case: ["A", "a"] }],
  ["validator_flags: space_change_sensitive", {}, { pass_case: ["A b\n", "a b\n"], fail_end: ["a", "a\n"] }],
  [
    "validator_flags: float_tolerance 1e-3",
    {},
    {
      pass_near: ["5e-4", "0"],
      pass_large: ["1000500", "1000000"],
      fail_far: ["1.01", "1"],
      fail_nan: ["nan", "1"],
      fail_word: ["x1.0", "x1"],
    },
  ],
  [
    "validator_flags: case_sensitive",
    { "data/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0.1" },
    { pass_near: ["1.05", "1"], fail_large: ["101", "100"], fail_case: ["A", "a"] },
  ],
  [
    NEW,
    {
      "data/secret/test_group.yaml": "output_validator_args: [float_relative_tolerance, 0.1]",
      "data/secret/fail_own.yaml": "output_validator_args: []",
    },
    { pass_large: ["105", "100"], fail_small: ["0.01", "0"], fail_own: ["105", "100"] },
  ],
])("judges as Kattis does under %j and %j", async (problem, files, cases) => {
  const data = Object.entries(cases).flatMap(([id, [output, answer]]) => [
    [`data/secret/${id}.in`, output],
    [`data/secret/${id}.ans`, answer],
  ]);
  const { out, complete } = await convert(problem, { ...files, ...Object.fromEntries(data) });
  const wanted = Object.keys(cases).map((id) => [id, id.startsWith("pass") ? "passed" : "wrong-output"]);
  const verdicts = verdictsOf(await grade(out, folderWith({ "a.sh": "cat" })));
  expect([verdicts, complete]).toEqual([{ 1: "passed", ...Object.fromEntries(wanted) }, true]);
});

test("carries arguments, files and limits, and takes only real test cases", async () => {
  const { tests, complete } = await convert(`${NEW}limits: { time_limit: 2.5, memory: 512, output: 16 }`, {
    "data/sample/1.in": "",
    "data/sample/1.ans": "right",
    "data/sample/1.out": "only shown",
    "data/secret/test_group.yaml": "args: [a b]",
    "data/secret/1.files/other.in": "x",
    "data/invalid_input/1.in": "",
    "data/invalid_output/1.in": "",
    "data/invalid_output/1.ans": "",
  });
  expect(complete).toBe(true);
  expect(tests).toMatchObject([
    { stage: "sample", hidden: false, expected: { output: Buffer.from("right") } },
    { stage: "secret", hidden: true, input: { args: ["a b"], files: [{ name: "other.in" }] } },
  ]);
  expect(tests[1].limits).toMatchObject({ cpuMs: 2500, memoryBytes: 512 * 2 ** 20, outputBytes: 16 * 2 ** 20 });
});

test.each([
  [{ ".timelimit": "3\n" }, 3000],
  [{ "domjudge-problem.ini": "timelimit='4'\n" }, 4000],
  [{}, 10_000],
])("finds the time limit in %j", async (files, cpuMs) => {
  expect((await convert("", files)).tests[0].limits.cpuMs).toBe(cpuMs);
});

test("secret data stays hidden when its own folder is named", async () => {
  const sample = { "data/sample/2.in": "", "data/sample/2.ans": "" };
  expect((await convert("", sample, undefined, "data/secret")).tests).toMatchObject([{ id: "1", hidden: true }]);
});

test("a deeply recursive C solution passes, and a validator is not taken for the solution", async () => {
  const { out, suite } = await convert("", { "input_validators/validate.py": "" }, {});
  const main = `#include <stdio.h>
int depth(int n) { volatile char frame[1024] = {1}; return n ? depth(n - 1) * frame[0] : 1; }
int main(void) { printf("%d\\n", depth(30000)); }`;
  expect(suite.flags).toEqual(["-O2"]);
  expect(verdictsOf(await grade(out, folderWith({ "main.c": main })))).toEqual({ 1: "passed" });
});

test.each([
  ["validation: custom\nvalidator_flags: its_own", {}, /custom validator is not used/],
  ["type: scoring\nscoring: { objective: min }", {}, /objective is min/],
  [NEW, { "static_validator/v.py": "" }, /source is not checked/],
  ["", { "data/testdata.yaml": "grading: custom" }, /way of grading/],
  ["", { "data/secret/2.in": "" }, /no \.ans file/],
])("lists what %j with %j loses", async (problem, files, text) => {
  const { remarks, complete } = await convert(problem, files, { file: "a.sh", withoutValidator: true });
  expect(remarks.filter(({ kind }) => kind !== "note")).toMatchObject([{ text: expect.stringMatching(text) }]);
  expect(complete).toBe(false);
});

test.each([
  {
    file: "a.cpp",
    flags: ["-O2"],
    source: `#include <cstdio>
int depth(int n) { volatile char frame[1024] = {1}; return n ? depth(n - 1) * frame[0] : 1; }
int main() { printf("%d\\n", depth(30000)); }`,
  },
  {
    file: "A.java",
    flags: [],
    source: `class A {
static int depth(int n) { return n == 0 ? 1 : depth(n - 1); }
public static void main(String[] a) { System.out.println(depth(300000)); } }`,
  },
])("a deeply recursive $file passes too", async ({ file, flags, source }) => {
  const { out, suite } = await convert("", {}, { file });
  expect(suite.flags).toEqual(flags);
  expect(verdictsOf(await grade(out, folderWith({ [file]: source })))).toEqual({ 1: "passed" });
});

const cases = (...names) =>
  Object.fromEntries(names.flatMap((name) => ["in", "ans"].map((ending) => [`data/${name}.${ending}`, `${name}\n`])));
const GROUPS = cases("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2");
const OLD_GROUPS = {
  "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
  "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted",
  "data/secret/a/testdata.yaml": "on_reject: break\ngrader_flags: min\naccept_score: 30",
  "data/secret/b/testdata.yaml": "accept_score: 35",
};
const NEW_GROUPS = {
  "data/secret/a/test_group.yaml": "max_score: 30",
  "data/secret/b/test_group.yaml": "max_score: 70\nscore_aggregation: sum",
};
const SPLIT = ["sample 0 1", "secret-a 30! 2", "secret-b 70 2"];

test.each([
  ["", OLD_GROUPS, SPLIT],
  ["", { ...OLD_GROUPS, "data/secret/b/testdata.yaml": "accept_score: 70\ngrader_flags: avg" }, SPLIT],
  ["", { ...OLD_GROUPS, "data/secret/b/testdata.yaml": "accept_score: 35\non_reject: break" }, SPLIT, /Kattis stops/],
  ["", { ...OLD_GROUPS, "data/secret/testdata.yaml": "" }, SPLIT, /does not accept it/],
  [NEW, NEW_GROUPS, SPLIT],
  [NEW, {}, ["sample 0 1", "secret 100 4"]],
  [NEW, { "data/secret/test_group.yaml": "score_aggregation: pass-fail" }, ["sample 0 1", "secret 100! 4"]],
  [
    NEW,
    {
      "data/secret/a/test_group.yaml": "max_score: 30\nrequire_pass: sample",
      "data/secret/b/test_group.yaml": "max_score: 70\nrequire_pass: secret/a",
    },
    ["sample 0 1", "secret-a 30! 3", "secret-b 70! 5"],
  ],
  [
    NEW,
    { ...NEW_GROUPS, "data/secret/b/test_group.yaml": "max_score: 70\nscore_aggregation: sum\nrequire_pass: secret/a" },
    SPLIT,
    /require_pass/,
  ],
])("subtasks become stages: case %#", async (version, configs, stages, change = undefined) => {
  const [source, out] = [
    folderWith({ "problem.yaml": `${version}type: scoring`, ...GROUPS, ...configs }),
    join(folderWith(), "out"),
  ];
  const { remarks, total, carried } = await importSuite(source, out, { file: "a.sh" });
  const shown = ({ id, marks, allOrNothing, tests }) => `${id} ${marks}${allOrNothing ? "!" : ""} ${tests.length}`;
  expect((await loadSuite(out)).stages.map(shown)).toEqual(stages);
  expect([total, carried]).toEqual([5, 5]);
  const changes = remarks.filter(({ kind }) => kind !== "note").map(({ text }) => text);
  expect(changes).toEqual(change ? [expect.stringMatching(change)] : []);
});
