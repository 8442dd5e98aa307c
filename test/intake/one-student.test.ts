import { expect, test } from "vitest";
import { openCohort } from "../../src/intake/cohort.ts";
import { readSubmission } from "../../src/testing/read-submission.ts";
import { folderWith } from "../support/cli.ts";
import { labOf, stage } from "../support/labs.ts";

const JAVA = labOf([stage("one")], { files: "Twice.java" });
const LAB = labOf([stage("one", { files: "one.py" }), stage("two", { files: "two.py" })]);

test.each([
  ["a class and its helper", JAVA, { "Main.java": "Helper.twice(2);", "Helper.java": "class Helper {}" }],
  ["a lab's exercises", LAB, { "one.py": "", "two.py": "" }],
])("one student's folder of %s is not taken for a class", async (_, suite, files) => {
  await expect(openCohort(suite, folderWith(files))).rejects.toThrow(/the work of one student/);
});

test.each([
  [{ "ann.java": "// with thanks to bob", "bob.java": "" }],
  [{ "ann.java": "class Twice {}", "Twice.java": "class Twice {}" }],
])("a file for each student is still a class: %j", async (files) => {
  expect((await openCohort(JAVA, folderWith(files))).students).toHaveLength(2);
});

test("for a file that is missing, test suggests the one that starts the program", () => {
  const folder = folderWith({ "Helper.java": "class Helper {}", "Main.java": "class Main { void main() {} }" });
  expect(() => readSubmission(JAVA, folder)).toThrow(/To use Main\.java instead/);
});
