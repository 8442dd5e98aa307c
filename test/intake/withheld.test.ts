import { readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RIGHT, SUITE, tinyClass } from "../class/tiny-class.ts";
import { repoPath } from "../support/cli.ts";
import { zipOf } from "./downloads.ts";

const finals = (course) => course.marks().map(({ final }) => final);

test.each([
  ["a corrupt zip", (course) => writeFileSync(course.path("class/ann/lib.zip"), "corrupt")],
  ["a link", (course) => symlinkSync("../bob/lib.sh", course.path("class/ann/lib.sh"))],
  ["too large a file", (course) => writeFileSync(course.path("class/ann/lib.sh"), Buffer.alloc(5 * 2 ** 20, "#"))],
])("work with a part in %s has no final mark until a tutor gives one", async (_, spoil) => {
  const course = tinyClass(
    { ann: ". ./lib.sh\n", bob: ". ./lib.sh\n" },
    {
      "suite.yaml": SUITE.replace("[double.sh]", "[double.sh, lib.sh]"),
      "class/bob/lib.sh": RIGHT,
      "overrides.csv": "student,auto,reason\nann,7,tested by hand\n",
    },
  );
  spoil(course);
  await course.mark();
  expect(finals(course)).toEqual(["", "10"]);
  await course.mark({ overrides: course.path("overrides.csv") });
  expect(finals(course)).toEqual(["7", "10"]);
});

test("a tutorial group's folder does not get the mark of one of its students", async () => {
  const course = tinyClass({ "mon/ann": RIGHT, "mon/bob": RIGHT, "tue/cat": RIGHT, "tue/dan": RIGHT });
  await course.mark();
  expect(finals(course)).toEqual(["", ""]);
});

test("a zip of hand-ins gets final marks once its receipts are trusted", async () => {
  const names = ["uid61001.2/double.sh", "uid61001.2/stagemark-receipt.json"];
  const files = names.map((name) => [name, readFileSync(repoPath("test/released/hand-ins", name))]);
  const course = tinyClass({}, { "all.zip": await zipOf(Object.fromEntries(files)) });
  renameSync(course.path("all.zip"), course.path("class"));
  expect((await course.mark()).notices).toEqual([expect.stringContaining("a zip keeps neither")]);
  expect(finals(course)).toEqual([""]);
  await course.mark({ trustReceipts: true });
  expect(finals(course)).toEqual(["10"]);
});
