import { expect, test } from "vitest";
import { openCohort } from "../../src/intake/cohort.ts";
import { folderWith } from "../support/cli.ts";
import { labOf, stage } from "../support/labs.ts";
import { zipOf } from "./downloads.ts";

const LAB = labOf([
  stage("ex1", { files: "sum.c" }),
  stage("ex2", { files: "largest.c" }),
  stage("ex3", { files: "words.py" }),
]);
const USES = (text) => `#include "util.h"\n// ${text}`;

/** For each student: the last word of each exercise's files, and the kinds of their flags. */
async function found(files, lab = LAB) {
  const cohort = await openCohort(lab, folderWith(files));
  const students = {};
  for (const { id, attempts } of cohort.students) {
    const { submission, flags } = await attempts.at(-1).load();
    const work = Object.entries(submission?.exercises ?? {}).map(
      ([exercise, { files }]) => `${exercise}=${files.map(({ content }) => String(content).split(" ").at(-1))}`,
    );
    students[id] = [...work, ...flags.map(({ kind, withholds }) => kind + (withholds ? "!" : ""))].join(" ");
  }
  await cohort.close();
  return students;
}

test.each([
  ["one exercise of three", { "sum.c": "S" }, "ex1=S"],
  ["none", { "report.pdf": "R" }, "no-file"],
  ["one that is missing beside a stray file", { "sum.c": "S", "words.docx": "W" }, "ex1=S missing-file"],
  ["near names", { "Sum (1).c": "S", "largets.c": "L" }, "ex1=S ex2=L guessed-file guessed-file"],
  [
    "general names in the exercises' folders",
    { "Exercise 1/main.c": "S", "largest/main.c": "L" },
    "ex1=S ex2=L guessed-file guessed-file",
  ],
  ["a general name that could be either", { "main.c": "S", "words.py": "W" }, "ex3=W missing-file"],
  [
    "helpers of one name",
    { "a/sum.c": USES("S"), "a/util.h": "1", "b/largest.c": USES("L"), "b/util.h": "2" },
    "ex1=S,1 ex2=L,2",
  ],
  ["an archive for each", { "1.zip": zipOf({ "sum.c": "S" }), "3.dat": zipOf({ "words.py": "W" }) }, "ex1=S ex3=W"],
  ["an archive that may hold a missing one", { "sum.c": "S", "rest.zip": "damaged" }, "ex1=S unreadable!"],
])("a student's folder with %s", async (_, files, expected) => {
  const own = Object.entries(files).map(([name, content]) => [`ann/${name}`, content]);
  expect((await found({ ...Object.fromEntries(own), "bob/sum.c": "B" })).ann).toBe(expected);
});

test.each([
  ["single files", { "ann_sum.c": "S", "ann_words.py": "W" }, "ann"],
  ["Moodle", { "Ann Lee_12_assignsubmission_file/sum.c": "S", "Ann Lee_12_assignsubmission_file/words.py": "W" }, "12"],
  ["Canvas", { "leeann_42_900_sum.c": "old", "leeann_42_901_words.py": "W", "leeann_42_902_sum-1.c": "S" }, "42"],
  [
    "Brightspace",
    { "1-7 - Ann Lee - Mar 1, 2026 205 PM/sum.c": "S", "1-7 - Ann Lee - Mar 3, 2026 205 PM/words.py": "W" },
    "1-7",
  ],
  ["a class of one, with a folder for each", { "ann/ex1/sum.c": "S", "ann/ex3/words.py": "W" }, "ann"],
  ["a download for each exercise", { "sum/ann.c": "S", "sum/bob.c": "B", "ex3/ann/words.py": "W" }, "ann"],
])("separate uploads in %s", async (_, files, id) => {
  expect((await found(files))[id]).toMatch(/^ex1=S ex3=W( guessed-file)?$/);
});

test("a later upload's helper does not replace an earlier exercise's", async () => {
  const at = (day, name) => `Lab 1_ann_attempt_2026-03-0${day}-14-05-09_${name}`;
  const files = {
    [at(1, "sum.c")]: USES("S"),
    [at(1, "util.h")]: "1",
    [at(2, "largest.c")]: USES("L"),
    [at(2, "util.h")]: "2",
  };
  expect(await found(files)).toEqual({ ann: "ex1=S,1 ex2=L,2" });
});

test("files of one name are told apart by their folders, and a shared header begins no exercise", async () => {
  const lab = labOf([stage("a", { files: ["q1/main.c", "lab.h"] }), stage("b", { files: ["q2/main.c", "lab.h"] })]);
  expect(
    await found({ "ann/Q2/main.c": "B", "ann/lab.h": "H", "bob/Question 1/main.c": "A", "bob/lab.h": "H" }, lab),
  ).toEqual({
    ann: "b=B,H",
    bob: "a=A,H",
  });
});

test("downloads whose ids differ for each exercise are refused", async () => {
  const files = {
    "ex1/Ann Lee_12_assignsubmission_file/sum.c": "S",
    "ex3/Ann Lee_57_assignsubmission_file/words.py": "W",
  };
  await expect(found(files)).rejects.toThrow(/cannot be matched/);
});
