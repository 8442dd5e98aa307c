import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stagemark } from "../support/cli.ts";
import { SANDBOX_FLAGS } from "../support/tools.ts";
import { RIGHT, SCHEME, SUITE, tinyClass } from "./tiny-class.ts";

const WRONG = "echo no\n";
const IDS = ["a", "b", "c", "d", "e"];
const classOf = (source, ids = IDS) => Object.fromEntries(ids.map((id) => [id, source]));
const each = (cells) => IDS.map((id) => `${id},${cells}\n`).join("");
const finals = (course, out) => course.marks(out).map(({ final }) => final);
const [NONE, ZEROS] = ["", "0"].map((final) => IDS.map(() => final));

test("five zeros are no marks anywhere, until one step confirms them", async () => {
  const gradebook = `ID,Student,SIS Login ID,Lab (5)\n,Points Possible,,10\n${each(",,")}`;
  const course = tinyClass(classOf(WRONG), { gradebook });
  const args = ["mark", ".", "class", "--out", "out", "--gradebook", "gradebook", ...SANDBOX_FLAGS];
  const { stdout, stderr, exitCode } = await stagemark(args, { cwd: course.folder });
  expect(exitCode).toBe(3);
  expect(stdout + stderr).toContain("--confirm-zeros");
  expect(finals(course)).toEqual(NONE);
  expect(course.read("out/gradebook-filled.csv")).toBe(gradebook);
  expect(course.read("out/students/a/feedback.html")).toMatch(/Final<.*not marked yet/);
  // The machine may have been mended since.
  expect((await course.mark()).tested).toBe(5);

  expect((await stagemark([...args, "--confirm-zeros"], { cwd: course.folder })).exitCode).toBe(0);
  expect(course.read("out/gradebook-filled.csv")).toContain(each(",,0"));
  expect((await course.mark()).tested).toBe(0);
  expect(finals(course)).toEqual(ZEROS);
  expect(course.read("out/students/a/feedback.html")).toMatch(/Final<.*0 \/ 10/);

  writeFileSync(course.path("suite.yaml"), SUITE.replace("stdout: 10", "stdout: 11"));
  await course.mark();
  expect(finals(course)).toEqual(NONE);
});

test.each([
  { when: "the class is four", students: classOf(WRONG, IDS.slice(1)), expected: ZEROS.slice(1) },
  { when: "one earns something", students: { ...classOf(WRONG), e: RIGHT }, expected: ZEROS.with(4, "10") },
  { when: "only manual marks are earned", scheme: SCHEME, manual: `student,style\n${each(15)}`, expected: NONE },
  { when: "a tutor set one mark", overrides: "student,final,reason\na,3,appeal\n", expected: NONE.with(0, "3") },
  {
    when: "a wrong due time refuses everybody",
    students: classOf(RIGHT),
    scheme: SCHEME,
    times: `student,submitted_at\n${each("2026-04-30 12:00")}`,
    expected: NONE,
  },
])("finals when $when", async ({ when: _, students = classOf(WRONG), scheme = "", expected, ...sheets }) => {
  const course = tinyClass(students, { "suite.yaml": SUITE + scheme, ...sheets });
  const paths = Object.fromEntries(Object.keys(sheets).map((name) => [name, course.path(name)]));
  await course.mark({ ...paths, assumeOnTime: true });
  expect(finals(course)).toEqual(expected);
});

test.each([
  { e: WRONG, merged: NONE, confirmed: ZEROS, page: /Final<.*not marked yet/ },
  { e: RIGHT, merged: ZEROS.with(4, "10"), confirmed: ZEROS.with(4, "10"), page: /Final<.*0 \/ 10/ },
])("a shard of zeros waits for the whole class: $merged", async ({ e, merged, confirmed, page }) => {
  const course = tinyClass({ ...classOf(WRONG), e });
  for (const index of [1, 2]) {
    const report = await course.mark({ out: course.path(`part${index}`), shard: { index, count: 2 } });
    expect(report.incomplete).toBe(false);
  }
  expect(finals(course, "part2")).toEqual(["", ""]);
  const args = ["merge", "part1", "part2", "--out", "out"];
  await stagemark(args, { cwd: course.folder });
  expect(finals(course)).toEqual(merged);
  expect(course.read("out/students/b/feedback.html")).toMatch(page);
  await stagemark([...args, "--confirm-zeros"], { cwd: course.folder });
  expect(finals(course)).toEqual(confirmed);
});

test("an interrupted run leaves no page with a 0, until somebody has earned something", async () => {
  const course = tinyClass({ ...classOf(WRONG), e: RIGHT });
  const onProgress = ({ done }) => {
    if (done === 1) throw new Error("interrupted");
  };
  await expect(course.mark({ jobs: 1, onProgress })).rejects.toThrow("interrupted");
  expect(course.read("out/students/a/feedback.html")).toMatch(/Final<.*not marked yet/);
  await course.mark({ jobs: 1 });
  expect(course.read("out/students/a/feedback.html")).toMatch(/Final<.*0 \/ 10/);
  expect(course.read("out/students/a/feedback.html")).not.toContain("waiting for your tutor");
});

test("a 0 that an earlier version saved is not reused, for it may have come from a low ulimit", async () => {
  const course = tinyClass({ a: RIGHT });
  await course.mark();
  const saved = JSON.parse(course.read("out/students/a/result.json"));
  const old = { ...saved, score: 0, provenance: { ...saved.provenance, stagemark: "0.1.0" } };
  writeFileSync(course.path("out/students/a/result.json"), JSON.stringify(old));
  await course.mark();
  expect(finals(course)).toEqual(["10"]);
});
