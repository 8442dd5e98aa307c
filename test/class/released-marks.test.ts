// test/released/marking was written by version 0.1.0, and its manual-marks.csv files were then filled in.
import { cpSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mergeShards } from "../../src/class/merge/merge.ts";
import { repoPath } from "../support/cli.ts";
import { RIGHT, tinyClass } from "./tiny-class.ts";

/** marks.csv has gained a column. */
const withoutFair = (text) => (text.includes(",auto,fair,") ? text.replace(/^((?:[^,\n]*,){7})[^,]*,/gm, "$1") : text);

function released() {
  const course = tinyClass({});
  cpSync(repoPath("test/released/marking"), course.folder, { recursive: true });
  return course;
}

test("a marks folder of 0.1.0 keeps its marks, comments and changes", async () => {
  const course = released();
  const sheets = () => ["marks.csv", "manual-marks.csv", "changes.csv"].map((name) => course.read("marks", name));
  const before = sheets();
  const options = { out: course.path("marks"), times: course.path("times.csv") };
  const report = await course.mark({ ...options, manual: course.path("marks/manual-marks.csv") });
  expect(report).toMatchObject({ changes: [], notices: [] });
  expect(sheets().map(withoutFair)).toEqual(before);
  expect(course.read("marks/students/s1/feedback.html")).toContain("Tidy, and clear");

  writeFileSync(course.path("class/s2/double.sh"), RIGHT);
  await course.mark(options);
  expect(course.read("marks/changes.csv")).toMatch(/^s1,,10,10,,95,style none → 15,1\n.*^s2,,2,10,26,90,.*,2$/ms);
});

test("shards of 0.1.0 merge into its marks, with what was typed in them", async () => {
  const course = released();
  await mergeShards([course.path("part1"), course.path("part2")], { out: course.path("merged") });
  for (const name of ["marks.csv", "manual-marks.csv", "students/s2/result.json"]) {
    expect(withoutFair(course.read("merged", name))).toBe(course.read("marks", name));
  }
  expect(course.read("merged/students/s1/feedback.html")).toMatch(/95 \/ 100.*Tidy, and clear/s);
});
