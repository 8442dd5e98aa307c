import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mergeShards } from "../../src/class/merge/merge.ts";
import { tinyClass } from "./tiny-class.ts";

const tests = [-2, -1, 1, 2, 3, 4, 5, 6, 7, 8].map((n, id) => ({ id, stdin: n, stdout: 2 * n }));
const SUITE = JSON.stringify({
  version: 1,
  name: "double",
  files: ["double.sh"],
  run: "sh double.sh",
  limits: { cpu: "100ms" },
  stages: [{ id: "01", marks: 100, tests }],
});
const HANGS_ON_NEGATIVES = "read n; while [ $n -lt 0 ]; do :; done; echo $((n * 2))\n";
const RESULT = "out/students/ann/result.json";

/** Rewrites the saved result as version 0.1.0 would have left it. */
function cutResult(course, verdict) {
  const { fullTime: _, ...result } = JSON.parse(course.read(RESULT));
  const [stage] = result.stages;
  for (const test of stage.tests.slice(2)) test.verdict = verdict;
  Object.assign(stage, { passed: 0, score: 0 });
  writeFileSync(course.path(RESULT), JSON.stringify({ ...result, score: 0, notRun: verdict === "not-run" ? 8 : 0 }));
}

test("two hangs cost two tests, and a saved result in which tests were cut is never a mark", async () => {
  const course = tinyClass({ ann: HANGS_ON_NEGATIVES }, { "suite.yaml": SUITE });
  const mark = async () => [(await course.mark()).tested, course.marks()[0].final];
  expect(await mark()).toEqual([1, "80"]);
  expect(await mark()).toEqual([0, "80"]);
  for (const verdict of ["not-run", "wrong-output"]) {
    cutResult(course, verdict);
    expect(await mark()).toEqual([0, "80"]);
    expect(JSON.parse(course.read(RESULT))).toMatchObject({ score: 80, fullTime: true });
  }
});

test("a shard in which tests were cut is not merged", async () => {
  const course = tinyClass({ ann: HANGS_ON_NEGATIVES }, { "suite.yaml": SUITE });
  await course.mark({ shard: { index: 1, count: 1 } });
  cutResult(course, "not-run");
  await expect(mergeShards([course.path("out")], { out: course.path("merged") })).rejects.toThrow(/full time/);
});
