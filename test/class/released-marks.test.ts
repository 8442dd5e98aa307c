// test/released/marking was written by version 0.1.0, and its manual-marks.csv files were then filled in.
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openMarks } from "../../src/class/marks-folder.ts";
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

test("a marks folder of 0.1.0 opens by itself, and keeps its times and gradebook through the desk and a run", async () => {
  const course = released();
  const gradebook = (mark) => `Student,ID,SIS Login ID,double (5)\nPoints Possible,,,100\nAnn,s1,a,${mark}\n`;
  writeFileSync(course.path("marks/gradebook-filled.csv"), gradebook(95));
  // Where it checked style, its page ends with the source.
  const listing = `<h3>double.sh</h3><ol class="style-source" tabindex="0"><li id="style-double.sh-1">a &lt; &#39;b&#39; &amp;amp;\n<p><b>naming</b></p></li><li>\n</li><li>c\n</li></ol>`;
  appendFileSync(course.path("marks/students/s1/feedback.html"), listing);
  const desk = openMarks(course.path("marks"));
  expect(desk.rows()).toMatchObject([
    { final: 95, comment: "Tidy, and clear" },
    { final: 26 },
    { final: 95, daysLate: 1 },
  ]);
  desk.append([{ kind: "mark", student: "s1", part: "style", mark: 16 }], { who: "jo" });
  await desk.update();
  expect(desk.student("s1").files).toEqual([{ name: "double.sh", text: "a < 'b' &amp;\n\nc\n" }]);
  expect(course.read("marks/gradebook-filled.csv")).toBe(gradebook(96));

  const { rows } = await course.mark({ out: course.path("marks") });
  expect(rows.map(({ final }) => final)).toEqual([96, 26, 95]);
  expect(course.read("marks/gradebook-filled.csv")).toBe(gradebook(96));
  desk.refresh();
  expect(desk.student("s2").files).toHaveLength(1);
});

test("a marks folder of 0.1.0 does not lose a due time that was given as an option", async () => {
  const course = released();
  const [suite, out] = [course.read("suite.yaml"), course.path("marks")];
  const run = JSON.parse(course.read("marks/run.json"));
  run.rows[1].extendedTo = "2026-04-02T18:00:00+11:00";
  writeFileSync(course.path("marks/run.json"), JSON.stringify(run));
  writeFileSync(course.path("suite.yaml"), suite.replace("03-30", "04-30"));
  await expect(course.mark({ out })).rejects.toThrow("--due 2026-03-30T18:00:00+11:00, but the suite has 2026-04-30");
  writeFileSync(course.path("suite.yaml"), suite.replace(/ {2}(due|time_zone):.*\n/g, ""));
  for (const _ of [1, 2]) expect((await course.mark({ out })).rows[2]).toMatchObject({ final: 95, daysLate: 1 });
  const { notices } = await course.mark({ out, due: "2026-03-31 18:00" });
  expect(notices).toEqual([expect.stringContaining("the extensions of s2 have not")]);
});
