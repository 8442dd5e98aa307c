import { existsSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { mergeShards } from "../../src/class/merge/merge.ts";
import { compareClass } from "../../src/similarity/compare-class.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

const DUE = `${SUITE}marking:\n  due: 2026-04-02 18:00\n  time_zone: Australia/Sydney\n  late: { ceiling: 10% }\n`;
const inClass = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text]));
const classOf = (download, sheets = {}) => tinyClass({}, { ...inClass(download), ...sheets });
const finals = ({ rows }) => Object.fromEntries(rows.map(({ id, final }) => [id, final]));
const kinds = ({ rows }, id) => rows.find((row) => row.id === id).flags.map(({ kind }) => kind);
const grades = (it) => parse(it.read("out", "gradebook-filled.csv"), { columns: true }).map(({ Grade }) => Grade);
const moodle = (work) =>
  Object.fromEntries(Object.entries(work).map(([name, text]) => [`${name}_assignsubmission_file/double.sh`, text]));

// Cy is participant 12, and Red is group 12.
const PEOPLE = [
  [10, "Ann Lee", "Red"],
  [11, "Bo Wu", "Red"],
  [12, "Cy Ng", "Owls"],
  [13, "Di Ho", "Owls"],
];
const rowsOf = (header, row) => [header, ...PEOPLE.map(row)].join("\n");
const WORKSHEET = rowsOf(
  "Identifier,Full name,Status,Group,Grade,Maximum Grade",
  ([id, name, team]) => `Participant ${id},${name},Submitted for grading,${team},,10`,
);
const NO_GROUPS = rowsOf("Identifier,Full name,Grade,Maximum Grade", ([id, name]) => `Participant ${id},${name},,10`);
const CANVAS_BOOK = rowsOf(
  "Student,ID,SIS Login ID,double (5)\nPoints Possible,,,10",
  ([id, name]) => `${name},${id},u${id},`,
);
const GROUPS = rowsOf("student,group", ([id, , team]) => `${id},${team}`);
const MOODLE = moodle({ Red_12: RIGHT, Owls_10: SQUARES });
const CANVAS = { "red_11_9001_double.sh": RIGHT, "owls_12_9002_double.sh": SQUARES };
const OLD_MOODLE = moodle(
  Object.fromEntries(PEOPLE.map(([id, name, team]) => [`${team}-${name}_${id}`, team === "Red" ? RIGHT : SQUARES])),
);
const submission = (n, ids) =>
  `submission_${n}:\n  :submitters:\n${ids.map((id) => `  - :sid: '${id}'\n`).join("")}  :created_at: 2026-03-01 10:00:00 Z\n`;
const GRADESCOPE = {
  "submission_1/double.sh": RIGHT,
  "submission_2/double.sh": SQUARES,
  "submission_metadata.yml": submission(1, [10, 11]) + submission(2, [12, 13]),
};
const MARKS = { 10: 10, 11: 10, 12: 2, 13: 2 };

/** The class, and the options that give it each of `sheets`. */
function withSheets(download, sheets, files = {}) {
  const saved = Object.entries(sheets).map(([option, text]) => [`${option}.csv`, text]);
  const it = classOf(download, { ...Object.fromEntries(saved), ...files });
  const options = Object.fromEntries(Object.keys(sheets).map((option) => [option, it.path(`${option}.csv`)]));
  return { ...it, options, run: (more = {}) => it.mark({ slips: false, ...options, ...more }) };
}

const TEAMS = [
  ["Moodle's worksheet", MOODLE, { gradebook: WORKSHEET }],
  ["a worksheet in German", MOODLE, { gradebook: WORKSHEET.replace(/.*/, "ID,Voller Name,Stand,Gruppe,Wertung,Best") }],
  ["Moodle and a sheet", MOODLE, { groups: GROUPS }],
  ["Moodle before 4.1", OLD_MOODLE, { gradebook: WORKSHEET }],
  [
    "Canvas's export of the groups",
    { "team_7_11_9001_double.sh": RIGHT, "team_8_12_9002_double.sh": SQUARES },
    {
      groups: rowsOf(
        "name,canvas_user_id,user_id,login_id,sections,group_name",
        ([id, name, team]) => `${name},${id},s${id},u${id},A,Team_${team === "Red" ? 7 : 8}`,
      ),
    },
  ],
  ["Canvas, and logins", CANVAS, { gradebook: CANVAS_BOOK, groups: GROUPS.replace(/^1/gm, "u1") }],
  ["Canvas, with groups since renamed", CANVAS, { gradebook: CANVAS_BOOK, groups: GROUPS.replaceAll("Red", "A") }],
  ["Gradescope", GRADESCOPE, {}],
  ["folders named after teams", { "red/double.sh": RIGHT, "Owls/double.sh": SQUARES }, { groups: GROUPS }],
  ["one member's folder", { "11/double.sh": RIGHT, "12/double.sh": SQUARES }, { groups: GROUPS }],
];

test.each(TEAMS)("%s: all get their team's mark, tested once, and are not paired", async (_, download, sheets) => {
  const it = withSheets(download, sheets);
  const report = await it.run();
  expect([finals(report), report.tested]).toEqual([MARKS, 2]);
  expect(existsSync(it.path("out/students/13/feedback.html"))).toBe(true);
  expect(new Set(it.marks().map(({ team }) => team)).size).toBe(2);
  const { pairs } = await compareClass(await loadSuite(it.folder), it.path("class"), {
    ...it.options,
    out: it.path("pairs"),
  });
  expect(pairs.map(({ a, b }) => [a.id, b.id].map((id) => MARKS[id]).sort())).toEqual([[10, 2]]);
});

test("members have their own extensions and overrides, through shards and merge", async () => {
  const sheets = {
    gradebook: WORKSHEET,
    times: "student,submitted_at\n10,2026-04-04 12:00\n12,2026-04-01 12:00",
    extensions: "student,days\nBo Wu,2",
    overrides: "student,final,reason\n13,0,did nothing",
  };
  const it = withSheets(MOODLE, sheets, { "suite.yaml": DUE });
  for (const index of [1, 2])
    expect((await it.run({ out: it.path(`${index}`), shard: { index, count: 2 } })).tested).toBe(1);
  await mergeShards([it.path("1"), it.path("2")], { out: it.path("out"), gradebook: it.options.gradebook });
  expect(grades(it)).toEqual(["8", "10", "2", "0"]);
});

test.each([
  ["Moodle alone", moodle({ "Team Red_12": RIGHT, Owls_10: SQUARES }), {}],
  ["Moodle, with other names in the worksheet", MOODLE, { gradebook: NO_GROUPS }],
  ["Moodle, with other names in the sheet", MOODLE, { groups: GROUPS.replace(/Red|Owls/g, "$&s") }],
  ["Canvas alone", { "teamred_11_9001_double.sh": RIGHT, "owls_12_9002_double.sh": SQUARES }, {}],
  ["Canvas, with other names in the gradebook", CANVAS, { gradebook: CANVAS_BOOK }],
])("%s: with no members known, nobody has a final, not even 0", async (_, download, sheets) => {
  const it = withSheets(download, sheets);
  const report = await it.run({ zeroMissing: true });
  for (const { id, final } of report.rows)
    expect([final, kinds(report, id)]).toEqual([undefined, expect.arrayContaining(["team-unknown"])]);
  if (sheets.gradebook) expect(it.read("out", "gradebook-filled.csv").trim()).toBe(sheets.gradebook);
});

test("naming the members settles it in the same folder, and they cannot then be forgotten", async () => {
  const download = moodle({ "Team Red_12": RIGHT, Owls_10: SQUARES, Bats_11: RIGHT });
  const it = withSheets(download, { groups: `${GROUPS.replaceAll("Red", "team red")}\n../x,Bats` });
  await it.run({ groups: undefined });
  expect(finals(await it.run())).toEqual({ ...MARKS, "_._x": 10 });
  expect(finals(await it.run({ groups: undefined }))).toEqual({ ...MARKS, "_._x": 10 });
});

test("merge puts no team's mark in the row of the student with the group's id", async () => {
  const it = classOf(MOODLE, { "sheet.csv": WORKSHEET });
  await it.mark({ out: it.path("1"), shard: { index: 1, count: 1 }, slips: false });
  await expect(mergeShards([it.path("1")], { out: it.path("out"), gradebook: it.path("sheet.csv") })).rejects.toThrow(
    /would get the mark of "Owls"/,
  );
});

test("those in Moodle's default group do not share its work", async () => {
  const gradebook = WORKSHEET.replaceAll("Owls", "Default group");
  const it = withSheets(moodle({ Red_12: RIGHT, "Default group": RIGHT }), { gradebook });
  await it.run({ zeroMissing: true });
  expect(grades(it)).toEqual(["10", "10", "", ""]);
});

test("team-mates' different work, with no times, has no final and is not paired", async () => {
  const it = withSheets({ "10/double.sh": RIGHT, "11/double.sh": SQUARES }, { groups: GROUPS });
  const report = await it.run();
  expect([finals(report)[10], finals(report)[11], kinds(report, "10")]).toEqual([undefined, undefined, ["group"]]);
  const options = { ...it.options, out: it.path("pairs") };
  expect((await compareClass(await loadSuite(it.folder), it.path("class"), options)).pairs).toEqual([]);
});

test("with times, the newest of any member's work counts", async () => {
  const download = {
    "Lab_10_attempt_2026-03-01-10-00-00_double.sh": SQUARES,
    "Lab_11_attempt_2026-03-02-10-00-00_double.sh": RIGHT,
  };
  expect(finals(await withSheets(download, { groups: GROUPS }).run())).toMatchObject({ 10: 10, 11: 10 });
});

test("a student in two teams is refused", async () => {
  await expect(withSheets(MOODLE, { groups: `${GROUPS}\n10,Owls` }).run()).rejects.toThrow(
    /groups.csv, cell A6: "10" is in both Red and Owls/,
  );
});

test.each(["111,Red", "11,"])("the row %s does not earn a member a 0", async (row) => {
  const it = withSheets(MOODLE, { gradebook: NO_GROUPS, groups: GROUPS.replace("11,Red", row) });
  await it.run({ zeroMissing: true });
  expect(grades(it)).toEqual(["10", "", "2", "2"]);
});

test("a student whose name sounds like a team's is known by the worksheet", async () => {
  const it = withSheets(moodle({ "Ann Pair_10": RIGHT }), { gradebook: NO_GROUPS.replace("Lee", "Pair") });
  expect(finals(await it.run())[10]).toBe(10);
});

const [THURSDAY, MONDAY, HANDED_IN] = ["Thursday, 2 April", "Monday, 6 April", "Monday, 6 April"].map(
  (day, i) => `${day} 2026, ${i === 2 ? 5 : 6}:00 PM`,
);
const dated = (dues) => {
  const statuses = [
    `Submitted for grading - Extension granted until: ${MONDAY}`,
    "Submitted for grading",
    "Submitted for grading - 4 days late",
    "Draft (not submitted) - 4 days late",
  ];
  const gradebook = rowsOf(
    "Identifier,Full name,Status,Due date,Grade,Maximum Grade,Last modified (submission)",
    ([id, name], i) => `Participant ${id},${name},"${statuses[i]}","${dues[i]}",,10,"${HANDED_IN}"`,
  );
  const download = moodle(Object.fromEntries(PEOPLE.map(([id, name]) => [`${name}_${id}`, RIGHT])));
  return withSheets(download, { gradebook }, { "suite.yaml": DUE });
};

test("the worksheet's extensions and due dates count, and its drafts are flagged", async () => {
  const it = dated([THURSDAY, MONDAY, THURSDAY, THURSDAY]);
  const report = await it.run();
  expect(finals(report)).toEqual({ 10: 10, 11: 10, 12: 6, 13: 6 });
  expect([kinds(report, "12"), kinds(report, "13")]).toEqual([[], ["draft"]]);
  expect(finals(await it.run({ due: "2026-04-03 18:00" }))).toEqual({ 10: 10, 11: 10, 12: 7, 13: 7 });
});

test("most of a class may have a later due date of their own", async () => {
  const it = dated([MONDAY, MONDAY, THURSDAY, MONDAY]);
  for (const due of [undefined, "2026-04-02 18:00"])
    expect(finals(await it.run({ due }))).toEqual({ 10: 10, 11: 10, 12: 6, 13: 10 });
});

test("a worksheet in which nobody has the suite's due time is refused", async () => {
  await expect(dated([MONDAY, MONDAY, MONDAY, MONDAY]).run()).rejects.toThrow(/is not the suite's due time/);
});

const LAB = `version: 1
name: lab
stages:
  - { id: double, files: double.sh, run: sh double.sh, marks: 6, tests: [{ id: a, stdin: 5, stdout: 10 }] }
  - { id: square, files: square.sh, run: sh square.sh, marks: 4, tests: [{ id: a, stdin: 5, stdout: 25 }] }
`;

test.each([
  ["the starter, late", "04-05", { "double.sh": "# to do\n" }, `${DUE}starter: start/double.sh\n`, 10],
  ["an empty file", "04-02", { "double.sh": "" }, SUITE, 10],
  ["the report, late", "04-05", { "report.pdf": "%PDF" }, DUE, 10],
  ["another exercise", "04-02", { "square.sh": SQUARES }, LAB, 10],
  ["newer work", "04-02", { "double.sh": SQUARES }, SUITE, 2],
])("a team-mate who later sends %s adds to the team's work", async (_, day, files, suite, mark) => {
  const later = Object.entries(files).map(([name, text]) => [`Lab_bo_attempt_2026-${day}-12-00-00_${name}`, text]);
  const it = withSheets(
    { "Lab_ann_attempt_2026-04-01-12-00-00_double.sh": RIGHT, ...Object.fromEntries(later) },
    { groups: "student,group\nann,Red\nbo,Red\n" },
    { "suite.yaml": suite, "start/double.sh": "# to do\n" },
  );
  expect(finals(await it.run({ zeroMissing: true }))).toEqual({ ann: mark, bo: mark });
});
