import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { openMarks } from "../../src/class/marks-folder.ts";
import { releaseMarks } from "../../src/class/release.ts";
import { totalCourse } from "../../src/course/plain-totals.ts";
import { writeTotals } from "../../src/course/total.ts";
import { distPath } from "../../src/support/paths.ts";
import { RIGHT, SQUARES, tinyClass } from "../class/tiny-class.ts";
import { repoPath, stagemark } from "../support/cli.ts";

const COURSE = `version: 1
name: intro
parts:
  - { id: labs, weight: 20, marks: lab }
  - id: old
    weight: 80%
    marks:
      - old/marks
`;
const CANVAS = `Student,ID,SIS Login ID,Lab (1),Total (2)
Points Possible,,,10,50
"Lee, Ann",901,s1,3,
"Kim, Bo",902,s2,4,
"Wu, Cy",903,s3,5,7
`;

// old/marks is a folder that the last release wrote, with finals of 95, 26 and 95.
const term = tinyClass({ s1: RIGHT, S2: SQUARES }, { "course.yaml": COURSE, "canvas.csv": CANVAS });
cpSync(repoPath("test/released/marking"), term.path("old"), { recursive: true });
await term.mark({ out: term.path("lab") });

function total(yaml, options = {}) {
  writeFileSync(term.path("other.yaml"), yaml);
  return writeTotals(term.path("other.yaml"), { out: term.path("other"), ...options });
}

test("the command writes totals and a gradebook, and keeps what a tutor typed", async () => {
  const args = ["total", "course.yaml", "--out", "totals", "--gradebook", "canvas.csv"];
  const { exitCode, stderr } = await stagemark(args, { cwd: term.folder });
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/3 students, 2 with a total.*s3: lab: nothing handed in.*--zero-missing/s);
  const sheet = 'student,name,labs,old,total\nS2,"Kim, Bo",4,20.8,24.8\ns1,"Lee, Ann",20,76,96\ns3,"Wu, Cy",,76,\n';
  expect(term.read("totals/totals.csv")).toBe(sheet);
  expect(term.read("totals/gradebook-filled.csv")).toBe(
    CANVAS.replace("s1,3,", "s1,3,48").replace("s2,4,", "s2,4,12.4"),
  );

  writeFileSync(term.path("totals/totals.csv"), `${sheet}mine\n`);
  const { students } = await totalCourse(term.path("course.yaml"), { out: term.path("totals"), zeroMissing: true });
  expect(students[0]).toMatchObject({ id: "S2", parts: [4, 20.8], total: 24.8 });
  expect(term.read("totals/totals.csv")).toContain("s3,,0,76,76");
  expect(term.read("totals/totals.edited-1.csv")).toBe(`${sheet}mine\n`);
  expect(term.read("totals/index.html")).toContain('href="../old/marks/students/s1/feedback.html"');
});

test("what a tutor gave at the desk counts, before any sheet is written again", async () => {
  cpSync(term.path("lab"), term.path("desk"), { recursive: true });
  const labsOfS2 = async () =>
    (await total(COURSE.replace("marks: lab", "marks: desk"))).students[0].parts[0].value.valueOf();
  const marks = openMarks(term.path("desk"));
  marks.append([{ kind: "override", student: "S2", auto: 7 }], { who: "tutor", why: "appeal" });
  expect(await labsOfS2()).toBe(14);
  await releaseMarks(term.path("desk"), { who: "tutor" });
  marks.append([{ kind: "override", student: "S2", auto: 1 }], { who: "tutor", why: "second thoughts" });
  expect(await labsOfS2()).toBe(14);
});

test("so does what has been typed into manual-marks.csv since the last run", async () => {
  cpSync(term.path("old"), term.path("typed"), { recursive: true });
  writeFileSync(term.path("typed/marks/manual-marks.csv"), "student,style\ns2,20\n");
  const { students } = await total(COURSE.replace("old/marks", "typed/marks"));
  expect(students[0].parts[1].value.valueOf()).toBe(28.8);
  expect(existsSync(term.path("typed/marks/record.jsonl"))).toBe(false);
});

test.each([
  ["weight: 80%", "wieght: 80", /:6: unknown key "wieght"\s+Did you mean "weight"/],
  ["80%", "lots", /:6: weight: "lots" is not a weight/],
  ["marks: lab", "best: 2, marks: lab", /:4: best: the best 2 cannot be taken of 1 folder/],
  ["id: old", "id: Total", /:5: id: "Total" is already a column/],
  ["old/marks", "old/mark", /:8: .*old\/mark: there is no such file or folder/],
  ["old/marks", "class", /:8: .*class: no finished run is there/],
  ["old/marks", "lab/marks.csv", /:8: .*marks.csv is a file/],
  ["old/marks", "old/part1", /:8: .*only shard 1\/2 of a class\s+Join the shards/],
  ["old/marks", "lab\n      - ./lab/", /:9: .\/lab\/ is in this part twice/],
])("%s as %j is refused, with its line", async (right, wrong, message) => {
  await expect(total(COURSE.replace(right, wrong))).rejects.toThrow(message);
});

test("neither a marks folder nor the gradebook is written over", async () => {
  await expect(total(COURSE, { out: term.path("lab") })).rejects.toThrow("Give --out a folder of its own");
  await total(COURSE, { gradebook: term.path("canvas.csv") });
  await expect(total(COURSE, { gradebook: term.path("other/gradebook-filled.csv") })).rejects.toThrow("write over it");
});

test("the schema that is shipped accepts the manual's course file, and no unknown key", () => {
  const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false });
  const accepts = ajv.compile(JSON.parse(readFileSync(distPath("course.schema.json"), "utf8")));
  const manual = readFileSync(join(repoPath("docs"), "totals.md"), "utf8");
  const yaml = [...manual.matchAll(/```yaml.*\n([^`]*)/g)].map(([, block]) => block).join("");
  expect([yaml, COURSE, `${yaml}best: 2`].map((it) => accepts(parse(it)))).toEqual([true, true, false]);
});
