import { join } from "node:path";
import { expect, test } from "vitest";
import { editionOf, readOriginal } from "../../src/author/bundle/edition.ts";
import { withoutSecrets } from "../../src/author/bundle/secrets.ts";
import { exercisesOf } from "../../src/model/lab.ts";
import { readSuite } from "../../src/suite/read.ts";
import { selectStages } from "../../src/suite/select.ts";
import { folderWith } from "../support/cli.ts";
import { EXAMPLE, labOf, labYaml, stage } from "../support/labs.ts";

const outline = (suite) =>
  exercisesOf(suite).map(({ stages, files, flags, run }) =>
    [stages.map(({ id }) => id).join("+"), ...files.map(({ name }) => name), ...flags, run ?? []].flat().join(" "),
  );

const SHAPES = [
  [
    "stages with the same files are one exercise",
    {},
    [stage("a", { files: "a.c", flags: "-O1" }), stage("b", { files: "b.py" }), stage("c", { files: "a.c" })],
    ["a+c a.c -O1", "b b.py"],
  ],
  [
    "a suite with no files gives its keys to all",
    { flags: "-O1" },
    [stage("a", { files: "a.c" }), stage("b", { files: "b.c", flags: "-O2" })],
    ["a a.c -O1", "b b.c -O2"],
  ],
  [
    "a suite's own files keep its keys, but for one language's flags",
    { files: "a.c", flags: "-O1", run: "./a x" },
    [stage("a"), stage("b", { files: "b.c" }), stage("c", { files: "c.py" })],
    ["a a.c -O1 ./a x", "b b.c -O1", "c c.py"],
  ],
  [
    "one stage's own run is no other's",
    { files: "a.c" },
    [stage("a", { run: "./a x" }), stage("b")],
    ["a a.c ./a x", "b a.c"],
  ],
];

test.each(SHAPES)("%s, in a bundle too", (_, keys, stages, exercises) => {
  const original = readOriginal(folderWith({ "suite.yaml": labYaml(stages, keys) }));
  expect(outline(original.suite)).toEqual(exercises);
  const edition = folderWith(Object.fromEntries(editionOf(original, "").map(({ name, content }) => [name, content])));
  const again = readSuite(join(edition, "suite.yaml"));
  expect([outline(again), again.hash]).toEqual([exercises, original.suite.hash]);
});

test("one exercise is no lab, and has the hash of the same suite written plainly", () => {
  const suite = labOf([stage("a", { files: "a.c" }), stage("b", { files: "a.c" })]);
  expect(suite.exercises).toBeUndefined();
  expect(suite.hash).toBe(labOf([stage("a"), stage("b")], { files: "a.c" }).hash);
});

test("a suite's require and forbid apply where they mean something", () => {
  const lab = labOf([stage("a", { files: "a.c" }), stage("b", { files: "b.py" })], {
    require: "no-leaks",
    forbid: ["goto", "loop"],
  });
  expect(lab.stages.map(({ forbid, tests }) => [forbid, tests[0].input.require])).toEqual([
    [["goto", "loop"], ["no-leaks"]],
    [["loop"], undefined],
  ]);
});

test.each([
  [[stage("a", { files: "a.c" }), stage("b")], {}, /neither stage b nor the suite has "files"/],
  [[stage("a", { files: "a.c" }), stage("b", { files: "b.xyz" })], {}, /stage b does not say how to run/],
  [[stage("a", { files: "a.py" }), stage("b", { files: "b.py" })], { require: "no-leaks" }, /only for C/],
  [[stage("a", { files: "a.c" }), stage("b", { files: "b.c" })], { model: "nowhere" }, /^[^\n]*no file[^\n]*\n[^\n]*$/],
])("refuses %j", (stages, keys, message) => expect(() => labOf(stages, keys)).toThrow(message));

test("a stage's id selects no other exercise that starts alike", () => {
  const lab = labOf([
    stage("sum", { files: "a.c" }),
    stage("sum_2", { files: "a.c" }),
    stage("sum_digits", { files: "b.c" }),
  ]);
  expect(selectStages(lab, "sum").map(({ id }) => id)).toEqual(["sum", "sum_2"]);
});

test("the students' edition has each starter, and no model or hidden test", () => {
  const original = readOriginal(EXAMPLE);
  const files = editionOf({ ...original, suite: withoutSecrets(original.suite).suite }, "");
  expect(files.map(({ content }) => content).join()).not.toMatch(/70000|71234|scanf|sorted/);
  const edition = readSuite(
    join(folderWith(Object.fromEntries(files.map((it) => [it.name, it.content]))), "suite.yaml"),
  );
  expect(exercisesOf(edition).map(({ starter }) => starter.map(({ name }) => name))).toEqual([
    ["sum.c"],
    [],
    [],
    ["top.py"],
  ]);
});

test("no edition is made that gives one exercise's model away as another's file", () => {
  const stages = [stage("a", { files: "a.c", model: "m.c" }), stage("b", { files: "b.c", provided: "m.c" })];
  expect(() => withoutSecrets(labOf(stages, {}, { "m.c": "int m;" }))).toThrow(/would get the model solution/);
});
