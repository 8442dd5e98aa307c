import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { hasSandbox } from "../../support/tools.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "../tiny-class.ts";

const KEPT = "out/.stagemark/kept";
/** Its output shows whether it was run again. */
const RANDOM = "od -An -N8 -tx8 /dev/urandom\n";

function classOf(students) {
  const course = tinyClass(students);
  return {
    ...course,
    kept: () => readdirSync(course.path(KEPT)),
    printed: (id) => JSON.parse(course.read(`out/students/${id}/result.json`)).stages[0].tests[0].failure.summary,
    remark(marks) {
      writeFileSync(course.path("suite.yaml"), SUITE.replace("marks: 4", `marks: ${marks}`));
      return course.mark({ slips: false });
    },
  };
}

test("identical work is tested once, and again only when its result is removed", async () => {
  const course = classOf({ ann: RANDOM, bob: RANDOM, cat: RIGHT });
  expect((await course.remark(4)).tested).toBe(3);
  const first = course.printed("ann");
  expect(first).toMatch(/[\da-f]{16}/);
  expect(course.printed("bob")).toBe(first);
  expect((await course.remark(5)).tested).toBe(0);
  expect(course.marks().map(({ auto }) => auto)).toEqual(["0", "0", "11"]);
  expect(course.printed("ann")).toBe(first);
  rmSync(course.path("out/students/ann/result.json"));
  expect((await course.remark(5)).tested).toBe(1);
  expect(course.printed("ann")).not.toBe(first);
});

test.each([
  ["cut short", (path) => readdirSync(path).map((name) => truncateSync(`${path}/${name}`, 40))],
  ["missing", (path) => rmSync(path, { recursive: true })],
  ["not a folder", (path) => [rmSync(path, { recursive: true }), writeFileSync(path, "")]],
])("a store that is %s only costs time", async (_, damage) => {
  const course = classOf({ ann: RIGHT, bob: SQUARES });
  await course.remark(4);
  damage(course.path(KEPT));
  expect((await course.remark(8)).tested).toBe(2);
  expect(course.marks().map(({ auto }) => auto)).toEqual(["14", "4"]);
});

test("it holds only the class's present work, is private, and is not handed back", async () => {
  const course = classOf({ ann: RIGHT, bob: SQUARES });
  await course.remark(4);
  const before = course.kept();
  writeFileSync(course.path("class/bob/double.sh"), "echo 4\n");
  await course.remark(4);
  expect(
    course
      .kept()
      .map((name) => before.includes(name))
      .sort(),
  ).toEqual([false, false, true, true]);
  expect(statSync(course.path(KEPT)).mode & 0o777).toBe(0o700);
  const packed = unzipSync(readFileSync(course.path("out/feedback.zip")));
  expect(Object.keys(packed)).toEqual(["ann/feedback.html", "bob/feedback.html"]);
});

test.skipIf(!hasSandbox)("a student's program cannot see it", async () => {
  const course = classOf({ ann: "" });
  writeFileSync(course.path("class/ann/double.sh"), `test -e ${course.path("out")} || { ${RIGHT} }\n`);
  await course.remark(4);
  expect(course.marks()[0].auto).toBe("10");
});
