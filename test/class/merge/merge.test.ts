import { cpSync, rmSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { mergeShards } from "../../../src/class/merge/merge.ts";
import { stagemark } from "../../support/cli.ts";
import { RIGHT, SCHEME, SQUARES, SUITE, tinyClass } from "../tiny-class.ts";

const course = tinyClass(
  { 1: RIGHT, 2: SQUARES, 3: RIGHT },
  {
    "suite.yaml": SUITE + SCHEME,
    manual: "student,style\n1,20\n2,10\n9,1\n",
    gradebook: "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,100\nAnn,1,a,\nBo,2,b,\nCy,3,c,\nDi,4,d,\n",
  },
);

beforeAll(async () => {
  const options = { manual: course.path("manual"), gradebook: course.path("gradebook"), assumeOnTime: true };
  const shard = (out, index, more) =>
    course.mark({ ...options, out: course.path(out), shard: { index, count: 2 }, ...more });
  await course.mark(options);
  expect((await shard("a", 1)).notices).toContainEqual(expect.stringContaining("only shard 1/2"));
  await shard("b", 2);
  for (const copy of ["other-due", "damaged"]) cpSync(course.path("b"), course.path(copy), { recursive: true });
  await shard("no-sheet", 2, { manual: undefined });
  await shard("other-due", 2, { due: "2026-04-01 12:00" });
  rmSync(course.path("damaged/students/2/result.json"));
  writeFileSync(course.path("suite.yaml"), SUITE.replace("stdout: 10", "stdout: 11") + SCHEME);
  await shard("other-suite", 2);
});

test("merged shards are what one run writes", async () => {
  const args = ["merge", "b", "a", "--out", "merged", "--gradebook", "gradebook"];
  expect((await stagemark(args, { cwd: course.folder })).exitCode).toBe(0);
  for (const file of [
    "marks.csv",
    "manual-marks.csv",
    "gradebook-filled.csv",
    "index.html",
    "students/2/feedback.html",
  ]) {
    expect(course.read("merged", file)).toBe(course.read("out", file));
  }
  expect(course.read("merged/gradebook-filled.csv")).toContain("Ann,1,a,100\nBo,2,b,26\nCy,3,c,\nDi,4,d,\n");
});

test.each([
  [["a"], "shard 2/2 is missing"],
  [["a", "b", "a"], "shard 1/2 is repeated"],
  [["a", "other-suite"], "different suites"],
  [["a", "other-due"], "different marking schemes"],
  [["a", "no-sheet"], "different classes, sheets or options"],
  [["a", "damaged"], "the result is missing"],
  [["a", "class"], "no finished run"],
  [["out"], "not a shard"],
])("merging %j is refused", async (folders, message) => {
  const paths = folders.map((folder) => course.path(folder));
  await expect(mergeShards(paths, { out: course.path("refused") })).rejects.toThrow(message);
});
