import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readHistory, renderHistory } from "../../src/class/history.ts";
import { openMarks } from "../../src/class/marks-folder.ts";
import { mergeFolders, mergeShards } from "../../src/class/merge/merge.ts";
import { releaseMarks } from "../../src/class/release.ts";
import { stagemark } from "../support/cli.ts";
import { RIGHT, SCHEME, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

const STYLED = `${SUITE}marking: { tests: 80, manual: [{ id: style, marks: 20 }] }\n`;
const GRADEBOOK = "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,100\nAnn,ann,a,\nBo,bo,b,\nCy,cy,c,\n";
const JO = { who: "jo", why: "agreed" };
const mark = (student, mark) => ({ kind: "mark", student, part: "style", mark });

function classOf(files = {}, students = { ann: RIGHT, bo: RIGHT }) {
  const course = tinyClass(students, { "suite.yaml": STYLED, ...files });
  return {
    ...course,
    finals: (out) => course.marks(out).map(({ final }) => final),
    write: (name, text) => writeFileSync(course.path(name), text),
    open: (out = "out") => openMarks(course.path(out)),
    given: (...names) => Object.fromEntries(names.map((name) => [name, course.path(name)])),
  };
}

const SHEETS = {
  "suite.yaml": SUITE + SCHEME,
  times: "student,submitted_at\nann,2026-04-02 12:00\nbo,2026-04-02 12:00\n",
  extensions: "student,days\nann,3\n",
  overrides: "student,final,reason\nbo,99,appeal upheld\n",
  manual: "student,style\nann,20\nbo,20\n",
  gradebook: GRADEBOOK,
};

test("what was decided and released for an absent student follows them to a new id", async () => {
  const gradebook = "Student,ID,SIS Login ID,Lab (5)\nPoints Possible,,,100\nAnn,ann,a,\nBo,bo,b,\nCy,43,cy,\n";
  const course = classOf({ gradebook, overrides: "student,final,reason\ncy,70,appeal\n" });
  await course.mark(course.given("gradebook", "overrides"));
  await releaseMarks(course.path("out"), JO);
  expect(course.marks()[0]).toMatchObject({ student: "43", final: "70" });

  mkdirSync(course.path("class/cy"));
  course.write("class/cy/double.sh", RIGHT);
  await course.mark();
  expect(course.marks().map(({ student, final }) => `${student} ${final}`)).toEqual(["ann ", "bo ", "cy 70"]);
  expect(renderHistory(readHistory(course.path("out"), "cy"))).toMatch(/appeal[\s\S]*release/);

  course.write("overrides", "student,final,reason\n");
  await course.mark(course.given("overrides"));
  expect(course.marks()[2]).toMatchObject({ final: "70", flags: expect.stringContaining("below-released") });
});

test("later runs need no sheet again, and one that is given again replaces what it said", async () => {
  const course = classOf(SHEETS);
  await course.mark({ ...course.given("times", "extensions", "overrides", "manual", "gradebook"), due: "2026-03-31" });
  const record = course.read("out/record.jsonl");
  rmSync(course.path("gradebook"));
  expect((await course.mark()).changes).toEqual([]);
  await course.mark(course.given("times", "extensions", "overrides", "manual"));
  expect(course.read("out/gradebook-filled.csv")).toContain("Ann,ann,a,100\nBo,bo,b,99\n");
  expect(course.read("out/record.jsonl")).toBe(record);

  course.write("overrides", "student,final,reason\n");
  mkdirSync(course.path("moved"));
  renameSync(course.path("overrides"), course.path("moved/overrides"));
  await course.mark({ overrides: course.path("moved/overrides") });
  expect(course.finals()).toEqual(["100", "90", ""]);
  expect(course.read("out/record.jsonl").startsWith(record)).toBe(true);

  course.write("later", "student,days\nbo,1\n");
  const { notices } = await course.mark({ extensions: course.path("later") });
  expect(course.finals()).toEqual(["100", "95", ""]);
  expect(notices).toEqual([expect.stringMatching(/extensions was not given, and what it said of ann still stands/)]);
});

test("new shards that are merged over the old keep its decisions, and bring their desks' marks", async () => {
  const course = classOf(SHEETS);
  const merge = async (folder, options, atDesk) => {
    await course.mark({ ...options, out: course.path(folder), shard: { index: 1, count: 1 } });
    if (atDesk) course.open(folder).append(atDesk, JO);
    await mergeShards([course.path(folder)], { out: course.path("out") });
    return course.finals();
  };
  const due = "2026-03-31";
  const all = { ...course.given("times", "extensions", "overrides", "manual"), due };
  expect(await merge("first", all, [mark("ann", 12)])).toEqual(["92", "99"]);
  expect(await merge("second", { due })).toEqual(["92", "99"]);
  course.write("overrides", "student,final,reason\n");
  expect(await merge("third", all)).toEqual(["92", "90"]);
  await expect(merge("fourth", {})).rejects.toThrow("--due");
});

test("an unchanged or out-of-date sheet undoes nothing that was done at the desk, and a changed one says so", async () => {
  const course = classOf({ manual: "student,style,comment\nann,15,Tidy\nbo,10,\n" });
  await course.mark(course.given("manual"));
  const handedOut = course.read("out/manual-marks.csv");
  const desk = course.open();
  const bos = desk.student("bo").standing[0].id;
  desk.append(
    [mark("ann", 17), { kind: "comment", student: "ann", text: "Neat" }, { kind: "withdraw", entry: bos }],
    JO,
  );
  await course.mark(course.given("manual"));
  expect(course.finals()).toEqual(["97", ""]);
  course.write("copy", handedOut);
  const { rows } = await course.mark({ manual: course.path("copy") });
  expect(rows).toMatchObject([{ final: 97, comment: "Neat", marker: "jo" }, { final: undefined }]);

  course.write("manual", "student,style\nann,16\n");
  const { notices } = await course.mark(course.given("manual"));
  expect(notices).toEqual([expect.stringContaining("style 16 of 20 replaces style 17 of 20 (jo)")]);
  expect(desk.refresh()).toEqual(["ann", "bo"]);
  expect(desk.rows()[0].final).toBe(96);
});

test("two desks need only the folder, and neither's edit is lost in silence", async () => {
  const course = classOf({ gradebook: GRADEBOOK });
  await course.mark(course.given("gradebook"));
  for (const name of ["class", "suite.yaml", "gradebook"]) rmSync(course.path(name), { recursive: true });
  const [jo, kim] = [course.open(), course.open()];
  const { seen, files } = kim.student("ann");
  expect(files).toEqual([{ name: "double.sh", text: RIGHT }]);
  for (const _ of [1, 2]) expect(jo.append([mark("ann", 15)], { who: "jo", seen, id: "one" }).saved).toBe(true);
  expect(jo.student("ann").history.filter(({ kind }) => kind === "mark")).toHaveLength(1);
  expect(kim.append([mark("ann", 12)], { who: "kim", seen })).toMatchObject({ saved: false, theirs: [{ mark: 15 }] });
  const comment = { kind: "line-comment", student: "ann", at: { file: "double.sh", line: 1 }, text: "Quote <n>" };
  expect(kim.append([comment], { who: "kim", seen })).toMatchObject({ saved: true, theirs: [{ who: "jo" }] });
  expect(jo.append([mark("ann", 14)], { who: "jo", seen }).saved).toBe(true);

  const deduction = { kind: "deduction", deduction: "d", part: "style", title: "No comments", marks: 2 };
  kim.append([deduction, ...["ann", "bo"].map((student) => ({ kind: "deduct", student, deduction: "d" }))], JO);
  expect(jo.append([{ ...deduction, marks: 2.5 }], JO).students).toEqual(["ann", "bo"]);
  expect(await Promise.all([jo.update(), kim.update()])).toEqual([[], []]);
  expect(course.read("out/gradebook-filled.csv")).toContain("Ann,ann,a,91.5\nBo,bo,b,97.5\n");
  expect(course.read("out/students/ann/feedback.html")).toContain("91.5 / 100");
  expect(kim.deductions()).toMatchObject([{ marks: 2.5, students: 2 }]);

  const size = course.read("out/record.jsonl").length;
  for (const [change, message, by = JO] of [
    [mark("ann", 21), "from 0 to 20"],
    [mark("ann", "3"), "mark"],
    [mark("zed", 3), "no student zed"],
    [{ ...mark("ann", 3), part: "design" }, "no design"],
    [{ ...comment, at: { file: "double.sh", line: 9 } }, "no line 9"],
    [{ kind: "override", student: "ann", final: 50 }, "no reason", { who: "jo" }],
    [{ kind: "released", student: "ann", final: 100 }, "kind"],
    [{ kind: "settle", student: "ann", flag: "no-submission" }, "no flag"],
  ]) {
    expect(() => jo.append([mark("bo", 1), change], by)).toThrow(message);
  }
  expect(course.read("out/record.jsonl")).toHaveLength(size);
  expect(jo.rows()[1].final).toBe(97.5);
});

test("what is marked at the desk during a run is in that run's files", async () => {
  const course = classOf();
  await course.mark();
  const desk = course.open();
  const updates = [];
  const onProgress = ({ done }) => {
    if (done !== 2) return;
    desk.append([mark("ann", 15)], JO);
    updates.push(desk.update());
  };
  await course.mark({ onProgress });
  await Promise.all(updates);
  expect(course.finals()).toEqual(["95", ""]);
  expect(course.read("out/students/ann/feedback.html")).toContain("95 / 100");
  // A run waits for the desk to finish writing.
  await Promise.all([desk.update(), course.mark()]);
});

test("marks and comments outlive a change of source, flagged, but not a change of scale", async () => {
  const course = classOf({}, { ann: `# Doubles\n${RIGHT}` });
  await course.mark();
  const desk = course.open();
  const on = (line) => ({ kind: "line-comment", student: "ann", at: { file: "double.sh", line }, text: `On ${line}` });
  const { seen } = desk.append([mark("ann", 15), on(1), on(2)], JO);
  course.write("class/ann/double.sh", `# Twice\n\n${RIGHT}`);
  await course.mark();
  expect(desk.append([mark("ann", 16)], { ...JO, seen }).saved).toBe(false);
  expect(desk.student("ann").row).toMatchObject({
    final: 95,
    flags: [{ kind: "source-changed" }],
    notes: [{ at: undefined, quote: "# Doubles" }, { at: { line: 3 } }],
  });
  desk.append([{ kind: "settle", student: "ann", flag: "source-changed" }], JO);
  expect(desk.rows()[0].flags).toEqual([]);

  course.write("suite.yaml", STYLED.replace("marks: 20", "marks: 20, out_of: 40"));
  const [row] = (await course.mark()).rows;
  expect(row.final).toBeUndefined();
  expect(row.flags[0]).toEqual({ kind: "conflict", reason: "style 15 of 20 (jo) is now out of 40" });
});

test("each flag that holds a mark back is settled at the desk, and stays so", async () => {
  const scheme = SCHEME.replace(/ {2}(tests|manual):.*\n/g, "");
  const course = classOf(
    {
      "suite.yaml": SUITE + scheme,
      "class/cy/final/double.sh": RIGHT,
      "class/cy/double.sh": SQUARES,
      roster: "student\nann\nbo\ncy\ndi\ned\n",
      times: "student,submitted_at\ncy,2026-03-30 12:00\ned,2026-04-20 12:00\n",
    },
    { ann: RIGHT, bo: RIGHT, ed: RIGHT },
  );
  await course.mark(course.given("roster", "times"));
  expect(course.finals()).toEqual(["", "", "", "", "0"]);
  const desk = course.open();
  const { candidates } = desk.student("cy");
  expect(candidates.map(({ mark }) => mark).sort()).toEqual([10, 2]);
  const { file } = candidates[1];
  const { entries } = desk.append(
    [
      { kind: "settle", student: "ann", flag: "time-unknown" },
      { kind: "time", student: "bo", handedIn: desk.readTime("1 April 2026 17:00") },
      { kind: "file", student: "cy", file },
      { kind: "settle", student: "di", flag: "no-submission" },
      { kind: "extension", student: "ed", due: desk.readTime("2026-04-20") },
    ],
    JO,
  );
  await desk.update();
  const settled = ["10", "9", String(candidates[1].mark), "0", "10"];
  expect(course.finals()).toEqual(settled);
  expect(JSON.parse(course.read("out/students/cy/result.json")).score).toBe(candidates[1].mark);
  expect((await course.mark()).tested).toBe(0);
  expect(course.finals()).toEqual(settled);
  desk.append(
    entries.map(({ id }) => ({ kind: "withdraw", entry: id })),
    JO,
  );
  expect(desk.rows().map(({ final }) => final)).toEqual([undefined, undefined, undefined, undefined, 0]);
});

test("a class's zeros are confirmed at the desk", async () => {
  const course = classOf({ "suite.yaml": SUITE }, Object.fromEntries([1, 2, 3, 4, 5].map((id) => [id, "exit 1\n"])));
  await course.mark();
  const desk = course.open();
  desk.append([{ kind: "override", student: "1", allSlips: true }], JO);
  expect(desk.rows()[0].final).toBeUndefined();
  desk.append([{ kind: "settle", student: "1", flag: "all-zero" }], JO);
  expect(desk.rows().map(({ final }) => final)).toEqual([0, 0, 0, 0, 0]);
});

test("copies merge, and where they disagree there is no mark until a tutor gives one", async () => {
  const course = classOf({}, { ann: RIGHT, bo: RIGHT, cy: RIGHT, di: RIGHT });
  await course.mark();
  course.open().append([mark("di", 1)], JO);
  for (const copy of ["a", "b"]) cpSync(course.path("out"), course.path(copy), { recursive: true });
  course.open("a").append([mark("ann", 15), mark("bo", 10)], JO);
  course.open("b").append([mark("bo", 12), mark("di", 2)], { who: "kim" });
  course.write("a/manual-marks.csv", "student,style\n");
  course.write("b/manual-marks.csv", "student,style\ncy,5\n");
  const merge = (out, ...copies) =>
    mergeFolders(
      copies.map((it) => course.path(it)),
      { out: course.path(out) },
    );
  for (const [out, ...copies] of [
    ["new", "a", "b"],
    ["out", "b", "a"],
    ["out", "a", "b", "new"],
  ]) {
    await merge(out, ...copies);
    expect(course.finals(out)).toEqual(["95", "", "85", "82"]);
    expect(course.marks(out)[1].flags).toContain("conflict: style 10 of 20 (jo), or style 12 of 20 (kim)");
  }
  rmSync(course.path("b"), { recursive: true });
  course.open("new").append([mark("bo", 11)], JO);
  await course.mark({ out: course.path("new") });
  expect(course.finals("new")).toEqual(["95", "91", "85", "82"]);
});

test("the folder's own sheet, which is read unasked, undoes nothing that was typed in a copy", async () => {
  const course = classOf({ manual: "student,style\ncy,5\n" }, { ann: RIGHT, bo: RIGHT, cy: RIGHT });
  await course.mark(course.given("manual"));
  course.write("out/manual-marks.csv", "student,style\nann,10\n");
  course.open();
  cpSync(course.path("out"), course.path("copy"), { recursive: true });
  course.write("copy/manual-marks.csv", "student,style\nann,15\nbo,12\ncy,7\n");
  course.write("out/manual-marks.csv", "student,style\nann,10\nbo,2\n");
  await mergeFolders([course.path("copy")], { out: course.path("out") });
  await course.mark(course.given("manual"));
  course.write("out/manual-marks.csv", "student,style\nann,10\nbo,2\ncy,5\n");
  await releaseMarks(course.path("out"), JO);
  expect(course.finals()).toEqual(["95", "", "87"]);
});

test("a sheet that nobody has touched is not read on the scheme's new scale", async () => {
  const sheets = { overrides: "student,final,reason\ncy,90,appeal\n", again: "student,style\nann,15\n" };
  const course = classOf(sheets, { ann: RIGHT, bo: RIGHT, cy: RIGHT, di: RIGHT });
  await course.mark();
  course.open().append([mark("di", 9)], JO);
  course.write("out/manual-marks.csv", "student,style\nann,15\nbo,0\n");
  await course.mark(course.given("overrides"));
  course.write("out/manual-marks.csv", "student,style\nann,15\nbo,0\ndi,9\n");
  course.write("suite.yaml", STYLED.replace("marks: 20", "marks: 40"));
  const { notices } = await course.mark(course.given("overrides"));
  expect(course.finals()).toEqual(["", "80", "", ""]);
  expect(notices.join()).toContain("the marks of ann, di are as they were");
  await course.mark({ manual: course.path("again") });
  await course.mark();
  expect(course.finals()).toEqual(["95", "80", "", ""]);
});

test("an extension in days follows the due time, and one to a date does not", async () => {
  const times = "student,submitted_at\nann,2026-04-03 12:00\nbo,2026-04-03 12:00\ncy,2026-04-03 12:00\n";
  const extensions = "student,days,due\nann,3,\nbo,,2026-04-02\ncy,3,\n";
  const scheme = SCHEME.replace(/ {2}manual:.*\n/, "").replace("80", "100");
  const course = classOf({ "suite.yaml": SUITE + scheme, times, extensions }, { ann: RIGHT, bo: RIGHT, cy: RIGHT });
  await course.mark(course.given("times", "extensions"));
  const desk = course.open();
  desk.append([{ kind: "extension", student: "cy", due: desk.readTime("2026-04-01") }], JO);
  for (const sheets of [{}, course.given("extensions")]) {
    await course.mark({ due: "2026-03-31", ...sheets });
    expect(course.finals()).toEqual(["100", "95", "90"]);
  }
  expect(renderHistory(readHistory(course.path("out"), "ann"))).toContain("extension of 3 days");
});

test("a rubric's rows are scaled to their part, and a part that is renamed is not dropped in silence", async () => {
  const rubric = "rubric: [{ id: names, title: Names, marks: 3 }, { id: tidy, title: Tidy, marks: 2 }]";
  const suite = STYLED.replace("marks: 20", `marks: 20, ${rubric}`);
  const course = classOf({ "suite.yaml": suite });
  await course.mark();
  const row = (student, row, mark) => ({ kind: "rubric", student, part: "style", row, mark });
  course.open().append([row("ann", "names", 2), row("ann", "tidy", 1.5), row("bo", "names", 3)], JO);
  expect((await course.mark()).changes).toEqual([]);
  expect(course.finals()).toEqual(["94", ""]);
  expect(course.read("out/students/ann/feedback.html")).toMatch(/Names.*2 \/ 3.*Tidy.*1.5 \/ 2.*scaled.*14 \/ 20/s);

  course.write("suite.yaml", STYLED.replace("id: style", "id: looks, use_style_suggestion: true"));
  await expect(course.mark()).rejects.toThrow("marks for style, and the style check's suggestions for looks");
  course.write("suite.yaml", suite.replace("id: tidy", "id: neat"));
  expect((await course.mark()).notices).toEqual([expect.stringContaining("for style/tidy no longer count")]);
  expect(course.finals()).toEqual(["", ""]);
});

test("a gradebook's row of totals is no student", async () => {
  const gradebook = "OrgDefinedId,Username,double Points Grade <MaxPoints:10>\n#1,#ann,\n#2,#bo,\nTotal,,0\n";
  const course = classOf({ "suite.yaml": SUITE, gradebook, roster: "student\nann\nbo\nCount:\n" });
  await course.mark({ ...course.given("gradebook", "roster"), zeroMissing: true });
  expect(course.finals()).toEqual(["10", "10"]);
});

test("a released mark does not fall until a tutor says so, and history tells of it", async () => {
  const course = classOf(
    { manual: "student,style\nann,20\nbo,20\ncy,20\n" },
    { ann: RIGHT, bo: SQUARES, cy: RIGHT, di: RIGHT },
  );
  await course.mark(course.given("manual"));
  const { stderr } = await stagemark(["release", "out", "--tutor", "kim"], { cwd: course.folder });
  expect(stderr).toMatch(/3 final marks frozen.*no final mark yet: di/s);
  const sent = course.read("out/released/1/marks.csv");

  course.write("suite.yaml", STYLED.replace("stdout: 10", "stdout: 25"));
  rmSync(course.path("class/cy"), { recursive: true });
  await course.mark();
  expect(course.finals()).toEqual(["100", "52", "100", ""]);
  expect(course.marks()[0].flags).toBe("below-released: 100 went out, and it would now be 84");
  const desk = course.open();
  desk.append([{ kind: "settle", student: "ann", flag: "below-released" }], { who: "jo", why: "the test was wrong" });
  desk.append([mark("ann", 0), { kind: "override", student: "cy", final: 70 }], JO);
  expect(desk.rows().map(({ final }) => final)).toEqual([84, 52, 70, undefined]);
  expect((await releaseMarks(course.path("out"), JO)).number).toBe(2);
  expect(course.read("out/released/1/marks.csv")).toBe(sent);

  course.write("suite.yaml", STYLED.replace("tests: 80", "tests: 180"));
  await course.mark();
  expect(course.finals()[1]).toBe("104");
  expect(renderHistory(readHistory(course.path("out"), "ANN"))).toMatch(
    /from \.\.\/manual: style 20 of 20.*kim: release 1: final 100 of 100.*auto 10 → 8, the released mark stays, in place of 84 \(the suite changed; now fails 01\/five\).*jo: the released mark may fall to 84 of 100 \(the test was wrong\).*final 100 → 84.*Now: final 180 of 200/s,
  );
  await expect(releaseMarks(course.path("out"), JO, ["di"])).rejects.toThrow("di has no flag below-released");
  const lowered = await stagemark(["release", "out", "--lower", "bo", "--reason", "new scale"], { cwd: course.folder });
  expect(lowered.stderr).toContain("Kept at the higher mark that went out before: cy.");
  expect(course.finals()[1]).toBe("56");
  expect(await stagemark(["history", "out", "anm"], { cwd: course.folder })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Did you mean ann?"),
  });
});

test("a time that was given for earlier work does not hide a late hand-in", async () => {
  const sent = (day) => `class/lab_ann_attempt_2026-${day}-12-00-00_double.sh`;
  const sheets = { manual: "student,style\nann,20\n", times: "student,submitted_at\nann,2026-03-30 12:00\n" };
  const course = classOf({ "suite.yaml": SUITE + SCHEME, [sent("03-31")]: SQUARES, ...sheets }, {});
  await course.mark(course.given("manual", "times"));
  expect(course.finals()).toEqual(["36"]);
  course.write(sent("04-02"), RIGHT);
  await course.mark();
  expect(course.marks()).toMatchObject([{ final: "", flags: expect.stringContaining("given for earlier work") }]);
  const desk = course.open();
  desk.append([{ kind: "settle", student: "ann", flag: "source-changed" }], JO);
  expect(desk.rows()).toMatchObject([{ final: undefined, flags: [{ kind: "time-outdated" }] }]);
  course.write("times", "student,submitted_at\n");
  await course.mark(course.given("times"));
  expect(course.finals()).toEqual(["85"]);
});
