import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { mergeShards } from "../../../src/class/merge/merge.ts";
import { stagemark } from "../../support/cli.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "../tiny-class.ts";

const STYLED = `${SUITE}marking: { tests: 80, manual: [{ id: style, marks: 20 }] }\n`;
const HEADER = "student,name,style,comment\n";
const finals = (course, out) => course.marks(out).map(({ final }) => final);

function handIn(course, id, source) {
  mkdirSync(course.path("class", id), { recursive: true });
  writeFileSync(course.path("class", id, "double.sh"), source);
}

function contents(course) {
  const files = readdirSync(course.path("out"), { recursive: true }).filter((name) => /\.(csv|html|json)$/.test(name));
  return Object.fromEntries(files.map((name) => [name, course.read("out", name)]));
}

describe("a folder of another run is refused, and left as it was", () => {
  const rename = (course) => writeFileSync(course.path("suite.yaml"), STYLED.replace("name: double", "name: lab2"));
  test.each([
    { when: "the suite is another", change: rename, message: "holds the marks of double, and this suite is lab2" },
    {
      when: "its run never finished",
      change(course) {
        rename(course);
        rmSync(course.path("out/run.json"));
      },
      message: "holds the marks of double",
    },
    {
      when: "the next assignment kept the name",
      change(course) {
        writeFileSync(course.path("suite.yaml"), STYLED.replace("stdout: 10", "stdout: 15"));
        for (const id of ["ann", "bo", "cy"]) handIn(course, id, "read n; echo $((n * 3))\n");
      },
      message: "another assignment called double",
    },
    {
      when: "the class is another",
      change(course) {
        for (const id of ["ann", "bo", "cy"]) renameSync(course.path("class", id), course.path("class", `${id}2`));
      },
      message: "another class",
    },
    { when: "only a shard is marked", options: { shard: { index: 1, count: 2 } }, message: "not of shard 1/2" },
  ])("when $when", async ({ change, options, message }) => {
    const course = tinyClass({ ann: RIGHT, bo: SQUARES, cy: RIGHT }, { "suite.yaml": STYLED });
    await course.mark();
    writeFileSync(course.path("out/manual-marks.csv"), `${HEADER}ann,,15,Tidy\n`);
    change?.(course);
    const before = contents(course);
    await expect(course.mark(options)).rejects.toThrow(message);
    expect(contents(course)).toEqual(before);
  });

  test("as is its manual sheet, and by merge too", async () => {
    const course = tinyClass({ ann: RIGHT }, { "suite.yaml": STYLED });
    await course.mark();
    rename(course);
    const out = course.path("lab2");
    await expect(course.mark({ out, manual: course.path("out/manual-marks.csv") })).rejects.toThrow("marks of double");
    await course.mark({ out, shard: { index: 1, count: 1 } });
    await expect(mergeShards([out], { out: course.path("out") })).rejects.toThrow("holds the marks of double");
  });
});

test("changes.csv keeps every change", async () => {
  const course = tinyClass({ ann: SQUARES, bo: SQUARES });
  await course.mark();
  for (const id of ["bo", "ann"]) {
    handIn(course, id, RIGHT);
    await course.mark();
    expect((await course.mark()).changes).toEqual([]);
  }
  expect(parse(course.read("out/changes.csv"), { columns: true })).toMatchObject([
    { student: "bo", final_before: "2", final: "10", round: "1" },
    { student: "ann", final_before: "2", final: "10", round: "2" },
  ]);
});

test.each([
  { who: "left the download", options: () => ({}) },
  { who: "is now only on the roster", options: (course) => ({ roster: course.path("roster") }) },
])("a student who $who keeps no page, and a tutor's notes stay", async ({ options }) => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES, cy: SQUARES }, { roster: "student\nann\nbo\ncy\n" });
  await course.mark({ releaseHidden: true });
  writeFileSync(course.path("out/students/cy/notes.txt"), "appealed");
  for (const id of ["bo", "cy"]) rmSync(course.path("class", id), { recursive: true });
  await course.mark(options(course));
  expect(existsSync(course.path("out/students/bo"))).toBe(false);
  expect(readdirSync(course.path("out/students/cy"))).toEqual(["notes.txt"]);
});

test("an edited gradebook is not left to pass for this run's", async () => {
  const gradebook = "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,10\nAnn,ann,a,\n";
  const course = tinyClass({ ann: RIGHT }, { gradebook });
  await course.mark({ gradebook: course.path("gradebook") });
  writeFileSync(course.path("out/gradebook-filled.csv"), "mine");
  await course.mark();
  expect(course.read("out/gradebook-filled.csv")).toContain("Ann,ann,a,10");
  expect(course.read("out/gradebook-filled.edited-1.csv")).toBe("mine");
});

test("words typed into a page are kept, out of the student's folder", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES });
  await course.mark();
  const typed = `${course.read("out/students/bo/feedback.html")}See me.`;
  writeFileSync(course.path("out/students/bo/feedback.html"), typed);
  expect((await course.mark()).notices).toEqual([expect.stringContaining("edited/bo.edited-1.html")]);
  expect((await course.mark({ releaseHidden: true })).notices).toEqual([]);
  expect(course.read("out/edited/bo.edited-1.html")).toBe(typed);
});

test("notes typed into a similarity report's pairs.csv are kept", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES });
  const compare = () => stagemark(["similarity", ".", "class", "--out", "alike"], { cwd: course.folder });
  await compare();
  writeFileSync(course.path("alike/pairs.csv"), "a,b,note\nann,bo,interviewed\n");
  expect((await compare()).stderr).toContain("pairs.edited-1.csv");
  expect(course.read("alike/pairs.edited-1.csv")).toContain("interviewed");
});

describe("an edited manual-marks.csv", () => {
  const plain = `${HEADER}ann,,15,Très bien\n`;
  const windows = plain.replaceAll("\n", "\r\n");
  test.each([
    ["as written", plain, `${plain}bo,,,\n`],
    ["with no last newline", plain.trimEnd(), `${plain}bo,,,\n`],
    ["in Windows-1252", Buffer.from(windows, "latin1"), `\ufeff${windows}bo,,,\r\n`],
    ["in UTF-16", Buffer.from(`\ufeff${windows}`, "utf16le"), `\ufeff${windows}bo,,,\r\n`],
    ...[
      ["with other columns", "Lab 1\nTutor;Style;Student;Comment\nJo;15;ann;Très bien\n", ";;bo;\n"],
      ["with another name for ids", "Style,zID,Comment\n15,ann,Très bien\n", ",bo,\n"],
    ].map(([name, sheet, row]) => [name, sheet, sheet + row]),
  ])("%s counts, and gains a row for a later student", async (_, saved, expected) => {
    const course = tinyClass({ ann: RIGHT }, { "suite.yaml": STYLED });
    await course.mark();
    writeFileSync(course.path("out/manual-marks.csv"), saved);
    handIn(course, "bo", RIGHT);
    for (const manual of [undefined, course.path("out/manual-marks.csv")]) {
      await course.mark({ manual });
      expect(readFileSync(course.path("out/manual-marks.csv"), "utf8")).toBe(expected);
      expect(finals(course)).toEqual(["95", ""]);
    }
    expect(course.read("out/students/ann/feedback.html")).toContain("Très bien");
  });

  test("is not passed over for another sheet", async () => {
    const course = tinyClass({ ann: RIGHT, bo: RIGHT }, { "suite.yaml": STYLED, other: "student,style\nbo,5\n" });
    await course.mark();
    writeFileSync(course.path("out/manual-marks.csv"), plain);
    await course.mark({ manual: course.path("other") });
    expect(finals(course)).toEqual(["95", "85"]);
    writeFileSync(course.path("other"), "student,style\nann,5\n");
    await expect(course.mark({ manual: course.path("other") })).rejects.toThrow("disagrees");
  });
});

describe("merge", () => {
  async function sharded(files = {}) {
    const course = tinyClass({ ann: RIGHT, bo: SQUARES, cy: RIGHT }, { "suite.yaml": STYLED, ...files });
    const shard = (index, options) =>
      course.mark({ out: course.path(`part${index}`), shard: { index, count: 2 }, ...options });
    await shard(1);
    await shard(2);
    const merge = (...more) => stagemark(["merge", "part1", "part2", "--out", "out", ...more], { cwd: course.folder });
    return { course, shard, merge };
  }

  test("counts marks typed into shards' sheets and given with --manual, as one run would", async () => {
    const all = `${HEADER}ann,,15,Tidy <b>$&\nbo,,10,\ncy,,0,\n`;
    const { course, shard, merge } = await sharded({ late: "student,style\ncy,0\n", all });
    writeFileSync(course.path("part1/manual-marks.csv"), `${HEADER}ann,,15,Tidy <b>$&\ncy,,,\n`);
    writeFileSync(course.path("part2/manual-marks.csv"), `${HEADER}bo,,10,\n`);
    await shard(2, { manual: course.path("part2/manual-marks.csv") });
    expect((await merge("--manual", "late")).exitCode).toBe(0);
    expect(finals(course)).toEqual(["95", "26", "80"]);
    await course.mark({ out: course.path("whole"), manual: course.path("all") });
    for (const file of ["marks.csv", "manual-marks.csv", "students/ann/feedback.html"]) {
      expect(course.read("out", file)).toBe(course.read("whole", file));
    }
  });

  test("keeps typed marks once the shards are gone", async () => {
    const { course, shard, merge } = await sharded();
    writeFileSync(course.path("part1/manual-marks.csv"), `${HEADER}ann,,15,Tidy\n`);
    await merge();
    rmSync(course.path("part1"), { recursive: true });
    await shard(1);
    for (const run of [merge, course.mark, course.mark]) {
      await run();
      expect(finals(course)).toEqual(["95", "", ""]);
      expect(course.read("out/manual-marks.csv")).toContain("ann,,15,Tidy");
    }
  });

  test("counts marks typed into its own sheet, and refuses sheets that disagree", async () => {
    const { course, merge } = await sharded();
    await merge();
    writeFileSync(course.path("out/manual-marks.csv"), `${HEADER}bo,,10,\n`);
    await merge();
    expect(finals(course)).toEqual(["", "26", ""]);
    writeFileSync(course.path("part2/manual-marks.csv"), `${HEADER}bo,,11,\n`);
    expect(await merge()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("part2/manual-marks.csv") });
  });

  test("says which steps are for the shards", async () => {
    const { course, shard, merge } = await sharded({ roster: "student\nann\nbo\ncy\ndi\n" });
    for (const index of [1, 2]) await shard(index, { roster: course.path("roster") });
    expect((await merge()).stderr).toMatch(/--zero-missing.*with mark, on every shard/);
  });

  test("refuses shards of different downloads, even if only the other shard's student differs", async () => {
    const { course, shard, merge } = await sharded();
    cpSync(course.path("class/bo/double.sh"), course.path("class/ann/double.sh"));
    await shard(2);
    expect(await merge()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("different downloads") });
  });
});
