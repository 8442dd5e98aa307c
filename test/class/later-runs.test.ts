// What one run, shard or copy knew must not undo, or stand in for, what came after it.
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { readHistory } from "../../src/class/history.ts";
import { openMarks } from "../../src/class/marks-folder.ts";
import { mergeFolders } from "../../src/class/merge/merge.ts";
import { renderSummary } from "../../src/class/pages/summary.ts";
import { releaseMarks } from "../../src/class/release.ts";
import { totalCourse } from "../../src/course/plain-totals.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

const DUE = `${SUITE}marking:\n  due: 2026-04-02 18:00\n  time_zone: Australia/Sydney\n  late: { ceiling: 10% }\n`;
const JO = { who: "jo", why: "agreed" };
const finals = ({ rows }) => Object.fromEntries(rows.map(({ id, final }) => [id, final]));
const overrides = (...rows) => `student,final,reason\n${rows.map((row) => `${row},appeal\n`).join("")}`;

function classOf(students, files = {}) {
  const course = tinyClass(students, files);
  const write = (name, text) => {
    mkdirSync(dirname(course.path(name)), { recursive: true });
    writeFileSync(course.path(name), text);
    return course.path(name);
  };
  const merge = (...folders) =>
    mergeFolders(
      folders.map((it) => course.path(it)),
      { out: course.path("out") },
    );
  return { ...course, write, merge, mark: (options) => course.mark({ slips: false, ...options }) };
}

async function inShards(course, options, name = "p") {
  for (const index of [1, 2])
    await course.mark({ ...options, shard: { index, count: 2 }, out: course.path(name + index) });
}

test("merging shards again undoes nothing that has been decided since they read their sheets", async () => {
  const course = classOf({ ann: SQUARES, bo: SQUARES, cy: SQUARES });
  const sheet = course.write("o.csv", overrides("ann,5"));
  await inShards(course, { overrides: sheet });
  await course.merge("p1", "p2");
  await course.mark({ overrides: course.write("appeals.csv", overrides("ann,8")) });
  await releaseMarks(course.path("out"), JO);
  const again = await course.merge("p1", "p2");
  expect(finals(again)).toEqual({ ann: 8, bo: 2, cy: 2 });
  expect(again.notices.join()).toContain("what it says of ann has since been changed");

  await course.mark({ overrides: course.write("o.csv", overrides("ann,8", "bo,9")) });
  await inShards(course, {});
  expect(finals(await course.merge("p1", "p2"))).toEqual({ ann: 8, bo: 9, cy: 2 });

  await inShards(course, { overrides: course.write("o.csv", overrides("ann,7", "cy,6")) });
  expect(finals(await course.merge("p1", "p2"))).toEqual({ ann: 7, bo: 2, cy: 6 });
});

test("newer shards count, even if older ones were merged after they were marked", async () => {
  const course = classOf({ ann: SQUARES, bo: SQUARES });
  await inShards(course, { overrides: course.write("o.csv", overrides("ann,5")) }, "old");
  await inShards(course, { overrides: course.write("o.csv", overrides("ann,6")) }, "new");
  await course.merge("old1", "old2");
  expect(finals(await course.merge("new1", "new2"))).toEqual({ ann: 6, bo: 2 });
});

test.each([
  ["the original", ["out", "jo/marks", "kim/marks"], "out"],
  ["a new folder", ["jo/marks", "kim/marks"], "first"],
])(
  "what tutors' own sheets said, and what they released, is kept when copies are merged into %s",
  async (_, folders, out) => {
    const course = classOf({ ann: SQUARES, bo: SQUARES, cy: SQUARES });
    await course.mark({ out: course.path(out) });
    for (const [tutor, row] of Object.entries({ jo: "bo,9", kim: "cy,8" })) {
      const copy = course.path(tutor, "marks");
      cpSync(course.path(out), copy, { recursive: true });
      await course.mark({ out: copy, overrides: course.write(`${tutor}/overrides.csv`, overrides(row)) });
      await releaseMarks(copy, JO);
    }
    for (let times = 0; times < 2; times++) await course.merge(...folders);
    const { rows } = await course.mark({ overrides: course.write("overrides.csv", overrides("ann,7")) });
    expect(rows.map(({ override }) => override?.final)).toEqual([7, 9, 8]);

    const released = readHistory(course.path("out"), "cy").entries.filter(({ kind }) => kind === "released");
    expect(released).toMatchObject([
      { release: 1, final: 2 },
      { release: 2, final: 8 },
    ]);
    expect(course.marks("out/released/2")[2]).toMatchObject({ student: "cy", final: "8" });
    expect(existsSync(course.path("out/released/3"))).toBe(false);
  },
);

test("a release that was killed does not spoil the next one's number", async () => {
  const course = classOf({ ann: RIGHT });
  await course.mark();
  course.write("out/released/partial/marks.csv", "");
  expect((await releaseMarks(course.path("out"), JO)).number).toBe(1);
});

test("a kept worksheet's time is not taken for that of newer work", async () => {
  const work = "class/Ann Lee_10_assignsubmission_file/double.sh";
  const course = classOf({}, { "suite.yaml": DUE, [work]: SQUARES });
  const worksheet = (day) =>
    course.write(
      "worksheet.csv",
      `Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\nParticipant 10,Ann Lee,,10,"${day} April 2026, 5:00 PM"\n`,
    );
  await course.mark({ gradebook: worksheet(2) });
  expect(finals(await course.mark())).toEqual({ 10: 2 });
  course.write(work, RIGHT);
  for (const options of [{}, { gradebook: worksheet(2) }, {}])
    expect((await course.mark(options)).rows).toMatchObject([{ final: undefined, flags: [{ kind: "time-outdated" }] }]);
  await course.mark({ gradebook: worksheet(5) });
  expect(finals(await course.mark())).toEqual({ 10: 7 });
});

test("nor is a kept sheet's, for any member of a team, until it is given again", async () => {
  const course = classOf({ ann: SQUARES }, { "suite.yaml": DUE });
  const times = course.write("times.csv", "student,submitted_at\nann,2026-04-02 12:00\n");
  await course.mark({ times, groups: course.write("groups.csv", "student,group\nann,Red\nbo,Red\n") });
  course.write("class/ann/double.sh", RIGHT);
  expect(finals(await course.mark())).toEqual({ ann: undefined, bo: undefined });
  await course.mark({ times });
  expect(finals(await course.mark())).toEqual({ ann: 10, bo: 10 });
  course.write("class/ann/double.sh", `${RIGHT}\n`);
  expect(finals(await course.mark())).toEqual({ ann: undefined, bo: undefined });
});

test("decisions follow a student whose id changes between downloads", async () => {
  const metadata = (more) =>
    `submission_1:\n  :submitters:\n  - :name: Ann Lee\n    :email: ann@uni.example\n${more}  :created_at: 2026-03-01 10:00:00 Z\n`;
  const course = classOf({ submission_1: SQUARES }, { "class/submission_metadata.yml": metadata("") });
  await course.mark({ overrides: course.write("o.csv", overrides("ann@uni.example,9")) });
  await releaseMarks(course.path("out"), JO);
  course.write("class/submission_metadata.yml", metadata("    :sid: z1\n"));
  expect((await course.mark()).rows).toMatchObject([{ id: "z1", final: 9, override: { final: 9 } }]);
});

test("another sheet of groups breaks up no team unasked", async () => {
  const course = classOf({ ann: RIGHT, cy: RIGHT }, { "roster.csv": "student\nann\nbo\ncy\ndi\n" });
  const owls = "student,group\nann,Owls\nbo,Owls\n";
  const all = course.write("all.csv", `${owls}cy,Hawks\ndi,Hawks\n`);
  await course.mark({ groups: all, roster: course.path("roster.csv"), zeroMissing: true });
  await expect(course.mark({ groups: course.write("owls.csv", owls), zeroMissing: true })).rejects.toThrow(
    "owls.csv would replace all.csv, and leave no team for cy (Hawks)",
  );
  expect(finals(await course.mark({ groups: course.write("all.csv", owls), zeroMissing: true })).di).toBe(0);
});

test("an excused assignment is no 0, and the rest of its part stands in for it", async () => {
  const course = classOf({ ann: RIGHT, bo: SQUARES });
  await course.mark({ out: course.path("lab1") });
  const second = classOf({ ann: SQUARES });
  const gradebook = second.write(
    "g.csv",
    "Student,ID,SIS Login ID,double (5)\nPoints Possible,,,10\nAnn,ann,a,\nBo,bo,b,EX\n",
  );
  const report = await second.mark({ gradebook, zeroMissing: true, out: course.path("lab2") });
  expect(finals(report)).toEqual({ ann: 2, bo: undefined });
  const totals = async (marks) => {
    const file = course.write(
      "course.yaml",
      `{ version: 1, name: c, parts: [{ id: labs, weight: 100, marks: ${marks} }] }`,
    );
    return (await totalCourse(file, { out: course.path("totals"), zeroMissing: true })).students.map(
      ({ total }) => total,
    );
  };
  expect(await totals("[lab1, lab2]")).toEqual([60, 20]);
  expect(await totals("lab2")).toEqual([20, undefined]);
  openMarks(course.path("lab2")).append([{ kind: "settle", student: "bo", flag: "excused" }], JO);
  expect(await totals("[lab1, lab2]")).toEqual([60, 10]);
});

test("work that comes after a released 0 is listed as waiting for its time", async () => {
  const course = classOf({ ann: RIGHT }, { "suite.yaml": DUE, "roster.csv": "student\nann\nbo\n" });
  await course.mark({ roster: course.path("roster.csv"), zeroMissing: true, assumeOnTime: true });
  await releaseMarks(course.path("out"), JO);
  course.write("class/bo/double.sh", RIGHT);
  expect(renderSummary(await course.mark())).toContain("1 with no known hand-in time");
});

test("nor does a sheet that is given again outrank the LATE of a new upload", async () => {
  const course = classOf({}, { "suite.yaml": DUE, "class/wubo_43_9001_double.sh": SQUARES });
  const times = course.write("times.csv", "student,submitted_at\n43,2026-04-02 12:00\n");
  await course.mark({ times });
  course.write("class/wubo_LATE_43_9002_double-1.sh", RIGHT);
  expect(finals(await course.mark({ times }))).toEqual({ 43: undefined });
});

test("what was given to a team's row goes to its members, and not to the student who has its number", async () => {
  const work = {
    "class/Owls_12_assignsubmission_file/double.sh": RIGHT,
    "class/Foxes_13_assignsubmission_file/double.sh": SQUARES,
  };
  const course = classOf({}, work);
  const sheet = course.write("o.csv", "student,name,final,reason\n12,Owls,9,appeal\n");
  await course.mark({ overrides: sheet });
  await releaseMarks(course.path("out"), JO);
  const members = ["10,Ann Lee,Owls", "13,Bo Wu,Owls", "12,Cy Po,Foxes"].map((row) => `Participant ${row},,10\n`);
  const gradebook = course.write(
    "worksheet.csv",
    `Identifier,Full name,Group,Grade,Maximum Grade\n${members.join("")}`,
  );
  await expect(course.mark({ gradebook, overrides: sheet })).rejects.toThrow(/Owls.* is a team/);
  for (let runs = 0; runs < 2; runs++)
    expect(finals(await course.mark({ gradebook }))).toEqual({ 10: 9, 12: 2, 13: 9 });
});

test("a chosen file does not hide work that comes later", async () => {
  const course = classOf({ bo: RIGHT }, { "class/ann/v1/double.sh": "echo 0", "class/ann/v2/double.sh": SQUARES });
  const choose = (file, reason) => course.write("o.csv", `student,chosen_file,reason\nann,${file},${reason}\n`);
  await course.mark({ overrides: choose("v2/double.sh", "asked") });
  expect(finals(await course.mark())).toEqual({ bo: 10, ann: 2 });
  course.write("class/ann/v3/double.sh", RIGHT);
  expect(finals(await course.mark({ overrides: choose("v2/double.sh", "asked") }))).toEqual({ bo: 10, ann: undefined });
  expect(finals(await course.mark({ overrides: choose("v2/double.sh", "asked again") }))).toEqual({ bo: 10, ann: 2 });
  expect(finals(await course.mark({ overrides: choose("v3/double.sh", "asked again") }))).toEqual({ bo: 10, ann: 10 });
});

test("a late upload of another file makes the work late only if that file counts", async () => {
  const upload = (day, name) => `class/Lab_ann_attempt_2026-04-${day}-12-00-00_${name}`;
  const course = classOf(
    {},
    { "suite.yaml": DUE, [upload("01", "double.sh")]: RIGHT, [upload("05", "count.sh")]: SQUARES },
  );
  expect((await course.mark()).rows).toMatchObject([{ final: 10, daysLate: 0 }]);
  const choice = course.write("o.csv", "student,chosen_file,reason\nann,count.sh,asked\n");
  expect((await course.mark({ overrides: choice })).rows).toMatchObject([{ final: 2, daysLate: 3 }]);
});

test("a last hand-in of the starter displaces no work", async () => {
  const metadata = (n) => `submission_${n}:\n  :submitters:\n  - :sid: ann\n  :created_at: 2026-04-0${n} 01:00:00 Z\n`;
  const files = { "suite.yaml": `${DUE}starter: start/double.sh\n`, "start/double.sh": "# to do\n" };
  const course = classOf(
    { submission_1: RIGHT, submission_5: "# to do\n" },
    { ...files, "class/submission_metadata.yml": metadata(1) + metadata(5) },
  );
  expect((await course.mark()).rows).toMatchObject([{ id: "ann", final: 10, daysLate: 0 }]);
});

test("a student who has not linked their account gets no 0 while a clone matches nobody", async () => {
  const course = classOf({ "lab-submissions/lab-annlee": RIGHT, "lab-submissions/lab-dizzy": RIGHT });
  const rows = ["identifier,github_username,github_id,name", "ann,annlee,1,", "bo,bowu,2,", "di,,,"];
  const report = await course.mark({
    roster: course.write("classroom_roster.csv", rows.join("\n")),
    zeroMissing: true,
  });
  expect(finals(report)).toEqual({ annlee: 10, bowu: 0, di: undefined, dizzy: 10 });
  expect(renderSummary(report)).not.toContain("--zero-missing gives");
});

test("an exercise that Canvas does not call LATE is not as late as another that it does", async () => {
  const stage = (id) =>
    `  - { id: ${id}, files: ${id}.sh, run: sh ${id}.sh, marks: 5, tests: [{ id: a, stdin: 5, stdout: 10 }] }\n`;
  const late = DUE.slice(DUE.indexOf("marking:")).replace("ceiling", "deduct");
  const lab = `version: 1\nname: lab\nstages:\n${stage("one")}${stage("two")}${late}`;
  const course = classOf(
    {},
    { "suite.yaml": lab, "class/one/leeann_43_9001_one.sh": RIGHT, "class/two/leeann_LATE_43_9002_two.sh": RIGHT },
  );
  const times = course.write("times.csv", "student,submitted_at\n43,2026-04-04 12:00\n");
  expect(finals(await course.mark({ times }))).toEqual({ 43: 9 });
});
