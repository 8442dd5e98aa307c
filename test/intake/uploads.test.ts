import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { oneStage, suiteOf } from "../support/grading.ts";
import { readCohort, zipOf } from "./downloads.ts";

const MAIN = '#include "add.h"\nint main(void) { return ADD; }\n';
const [OLD, NEW] = ["#define ADD 1\n", "#define ADD 0\n"];
const both = (header) => zipOf({ "lab/main.c": MAIN, "lab/add.h": header });
const attempt = (day, name) => `Lab 1_ann_attempt_2026-03-0${day}-12-00-00_${name}`;

test.each([
  { "a_1_1_main.c": MAIN, "a_1_2_add.h": OLD, "a_1_3_add-0b1f6c1e-52a4-4f0e-9d3a-7c2e8b6a9f10.h": NEW },
  { "a_1_1_main.c": MAIN, "a_1_2_add.h": OLD, "a_1_3_add (1).h": NEW },
  { "a_1_1_main.c": MAIN, "a_1_2_add.h": OLD, "a_1_3_lab.zip": both(NEW) },
  { "a_1_1_lab.zip": both(OLD), "a_1_2_add.h": NEW },
  { [attempt(1, "lab.zip")]: both(OLD), [attempt(2, "add.h")]: NEW },
  { [attempt(1, "lab.zip")]: both(NEW), [attempt(2, "main.c")]: MAIN },
])("the newest copy of a helper file counts, case %#", async (download) => {
  for (const files of [["main.c"], ["main.c", "add.h"], ["*.c", "*.h"]]) {
    const suite = await suiteOf({ files, stages: oneStage([{ id: "a", stdout: "" }]) });
    const [ann] = (await readCohort(folderWith(download), suite)).students;
    const found = Object.fromEntries(ann.files.map(({ name, content }) => [name, content.toString()]));
    expect(found, files.join()).toEqual({ "main.c": MAIN, "add.h": NEW });
  }
});
