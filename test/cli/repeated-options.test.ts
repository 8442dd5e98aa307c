import { expect, test } from "vitest";
import { RIGHT, SCHEME, SUITE, tinyClass } from "../class/tiny-class.ts";
import { stagemark } from "../support/cli.ts";

const gradebook = (id, mark = "") =>
  `Student,ID,SIS Login ID,double (5)\nPoints Possible,,,100\nSome One,${id.length},${id},${mark}\n`;

test("every sheet of an option is read, and every gradebook filled in", async () => {
  const course = tinyClass(
    { ann: RIGHT, bo: RIGHT },
    {
      "suite.yaml": SUITE + SCHEME,
      a: "student,style\nann,15\n",
      b: "student,style\nbo,10\n",
      monday: gradebook("ann"),
      friday: gradebook("bo"),
    },
  );
  const line =
    "mark . class -o out --no-sandbox --assume-on-time --manual a --manual b --gradebook monday --gradebook friday";
  const { exitCode, stderr } = await stagemark(line.split(" "), { cwd: course.folder });
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/Columns used:.*- b: "student" as the student, "style" as style out of 20/s);
  expect(course.marks().map(({ final, flags }) => final + flags)).toEqual(["95", "90"]);
  expect(course.read("out/gradebook-filled.csv")).toBe(gradebook("ann", "95"));
  expect(course.read("out/gradebook-filled-2.csv")).toBe(gradebook("bo", "90"));

  await course.mark({ gradebook: course.path("friday"), assumeOnTime: true });
  const filled = ["", "-2"].map((number) => course.read(`out/gradebook-filled${number}.csv`));
  expect(filled).toEqual([gradebook("bo", "90"), gradebook("ann", "95")]);
});

test.each([
  ["mark s c --due 2026-03-30 --due 2026-03-31", "--due"],
  ["mark s c -o a --out=b", "--out"],
  ["test cs-chicken -s 1 -s 2", "--stage"],
  ["hunt cs-chicken --seed 1 --seed 2", "--seed"],
])("%s is refused", async (line, option) => {
  const { exitCode, stderr } = await stagemark(line.split(" "));
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`${option} was given twice`)]);
});
