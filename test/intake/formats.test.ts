import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withSafeIds } from "../../src/intake/ids.ts";
import { parseTimestamp } from "../../src/intake/times.ts";
import { folderWith } from "../support/cli.ts";
import { readCohort, SUITE, wanting, zipFileWith, zipOf } from "./downloads.ts";

const CLASS = [
  { id: "11", name: "Ann Lee", source: "int ann;\n" },
  { id: "22", name: "José O_Neil", source: "int jose;\n" },
];
const each = (path, wrap = (source) => source) => Object.fromEntries(CLASS.map((one) => [path(one), wrap(one.source)]));
const gradescopeEntry = ({ id, name }) =>
  `submission_${id}0:\n  :submitters:\n  - :name: ${name}\n    :sid: '${id}'\n    :email: s${id}@example.edu\n` +
  "  :created_at: 2026-03-30 17:59:59.500000000 +11:00\n  :results:\n    output: |-\n      :sid: x\n  :history:\n  - :created_at: 1\n";

describe.each([
  ["folders", each(({ id }) => `${id}/main.c`)],
  ["folders", each(({ id }) => `${id}.c`)],
  [
    "folders",
    each(
      ({ id }) => `${id}.zip`,
      (source) => zipOf({ "My Lab/MAIN.C": source, "__MACOSX/My Lab/._MAIN.C": "\0" }),
    ),
  ],
  ["folders", { ...each(({ id }) => `${id}/src/main.c`), "11/.git/main.c": "old", "11/main": "\x7fELF\0" }],
  ["moodle", each(({ id, name }) => `${name}_${id}_assignsubmission_file/main.c`)],
  ["moodle", each(({ id, name }) => `${name}_${id}_assignsubmission_file_/main.c`)],
  ["moodle", each(({ id, name }) => `${name}_${id}_assignsubmission_file_main.c`)],
  [
    "moodle",
    each(
      ({ id }) => `Participant_${id}_assignsubmission_file_lab.zip`,
      (source) => zipOf({ "main.c": source }),
    ),
  ],
  ["canvas", each(({ id }) => `leeann_${id}_9${id}_main.c`)],
  ["canvas", each(({ id }) => `leeann_LATE_${id}_9${id}_main-1.c`)],
  ["canvas", each(({ id }) => `LATE_anon_${id}_9${id}_main.c`)],
  ["blackboard", each(({ id }) => `Lab_1_${id}_attempt_2026-03-01-14-05-09_main.c`)],
  [
    "gradescope",
    {
      ...each(({ id }) => `submission_${id}0/main.c`),
      "submission_metadata.yml": `---\n${CLASS.map(gradescopeEntry).join("")}`,
    },
  ],
])("%s, layout %#", (format, files) => {
  const wrapped = Object.fromEntries(Object.entries(files).map(([name, content]) => [`export/${name}`, content]));
  test.each([
    ["a folder", () => folderWith(files)],
    ["a zip", () => zipFileWith(files)],
    ["a zip with a wrapper folder", () => zipFileWith({ ...wrapped, "__MACOSX/export/._x": "" })],
    ["a folder that holds the zip", () => folderWith({ "download.zip": zipOf(files) })],
  ])("as %s gives the same class", async (_, make) => {
    const cohort = await readCohort(make());
    expect(cohort).toMatchObject({ format, notices: [] });
    expect(cohort.students).toMatchObject(
      CLASS.map(({ id, source }) => ({ id, source, flags: [], files: [{ name: "main.c" }] })),
    );
  });
});

test("Moodle keeps namesakes apart, and lists a student who only typed text", async () => {
  const { students } = await readCohort(
    folderWith({
      "Ann Lee_1_assignsubmission_file/main.c": "one",
      "Ann Lee_2_assignsubmission_file_Bo_1_assignsubmission_file_main.c": "two",
      "Cy_3_assignsubmission_onlinetext/onlinetext.html": "sorry",
      "added/main.c": "by hand",
    }),
  );
  expect(students).toMatchObject([
    { id: "1", name: "Ann Lee", identifiers: ["Participant 1"], source: "one", time: undefined, flags: [] },
    { id: "2", name: "Ann Lee", source: "two" },
    { id: "3", source: undefined, flags: ["no-file: found no main.c among onlinetext.html"] },
    { id: "added", source: "by hand", flags: [expect.stringMatching(/^identity/)] },
  ]);
});

test("Canvas gives its late mark and the newest upload, and strips a number only to reach a wanted name", async () => {
  const files = {
    "a_LATE_1_99_lab-1.c": "old",
    "a_LATE_1_100_lab-1-2.c": "new",
    "b_2_7_lab-1.c": "b",
    "c_3_link.html": "",
  };
  const { byId } = await readCohort(folderWith(files), wanting("lab-1.c"));
  expect(byId[1]).toMatchObject({ source: "new", markedLate: true, flags: [expect.stringMatching(/^guessed-file/)] });
  expect(byId[2]).toMatchObject({ source: "b", markedLate: false, flags: [] });
  expect(byId[3].flags).toEqual([expect.stringMatching(/^no-file/)]);
});

test("Blackboard gives every attempt, and names from its receipts", async () => {
  const stem = "Lab 1_a_lee_attempt_2026-03-0";
  const receipt = `\ufeffName: Ann (Annie) Lee (a_lee)\r\nFiles:\r\n\tOriginal filename: main.c\r\n\tFilename: ${stem}2-09-00-00_m20n.c\r\n`;
  const { students } = await readCohort(
    folderWith({
      [`${stem}1-14-05-09_main.c`]: "first",
      [`${stem}2-09-00-00_m20n.c`]: "second",
      [`${stem}2-09-00-00.txt`]: receipt,
      "Lab 1_b_lee_attempt_2026-03-01-14-05-09.txt": "",
    }),
  );
  expect(students).toMatchObject([
    { id: "a_lee", name: "Ann (Annie) Lee", source: "second", flags: [] },
    { id: "b_lee", source: undefined, flags: ["no-file: found no main.c"] },
  ]);
  expect(students[0].attempts.map(({ time }) => time.clock)).toEqual(["2026-03-01T14:05:09", "2026-03-02T09:00:00"]);
});

test("Gradescope gives times, each member of a group, and folders that its metadata lacks", async () => {
  const pair =
    "submission_5:\n  :submitters:\n  - :name: Bo\n    :sid: 007\n  - :name: Cy\n    :sid:\n    :email: cy@example.edu\n";
  const files = {
    "submission_metadata.yml": gradescopeEntry(CLASS[0]) + pair,
    "submission_5/main.c": "pair",
    "submission_6/main.c": "lost",
  };
  expect((await readCohort(folderWith(files))).students).toMatchObject([
    { id: "007", source: "pair", time: undefined, flags: [expect.stringMatching(/^group/)] },
    {
      id: "11",
      identifiers: ["s11@example.edu"],
      time: { epochMs: Date.parse("2026-03-30T06:59:59.5Z") },
      flags: ["no-file: found no main.c"],
    },
    { id: "cy@example.edu", name: "Cy", source: "pair" },
    { id: "submission_6", source: "lost", flags: [expect.stringMatching(/^identity/)] },
  ]);
  await expect(readCohort(folderWith({ ...files, "submission_metadata.yml": "a: [" }))).rejects.toThrow(
    /metadata.yml cannot be read/,
  );
});

test.each([
  ["2026-03-30 07:00:00.123456000 Z", { kind: "instant", epochMs: Date.UTC(2026, 2, 30, 7, 0, 0, 123) }],
  ["2026-03-30 00:00:00 -0700", { kind: "instant", epochMs: Date.UTC(2026, 2, 30, 7) }],
  ["2026-03-30T07:00:00", { kind: "local", clock: "2026-03-30T07:00:00" }],
  ["2026-02-30T07:00:00", undefined],
  ["yesterday", undefined],
])("the timestamp %s", (text, time) => expect(parseTimestamp(text)).toEqual(time));

test.each([
  [{ "ann/main.c": "" }, ["ann"]],
  [{ ".ann/main.c": "", ".git/HEAD": "", "bob/main.c": "" }, ["_ann", "bob"]],
  [{ "ann/src/main.c": "", "ann/docs/notes.txt": "" }, ["ann"]],
  [{ "ann.zip": zipOf({ "lab/main.c": "" }) }, ["ann"]],
  [{ "ann.c": "", "bob.pdf": "", "roster.csv": "", "README.txt": "" }, ["ann", "bob"]],
  [{ "ann/main.c": "", "Ann/main.c": "", "ann~2/main.c": "", "ann.c": "" }, ["Ann", "ann~2", "ann~3", "ann~4"]],
  [{ "ann/main.c": "", "bob/main.c": "", "lab_1_2_notes.txt": "" }, ["ann", "bob"]],
  [{ "Jose\u0301 García/main.c": "", "<b>/main.c": "" }, ["José García", "_b_"]],
])("the students of folder %#", async (files, ids) => {
  expect((await readCohort(folderWith(files))).students.map(({ id }) => id)).toEqual(ids);
});

test("empty folders and names that are not UTF-8 are students, and what is left out is said", async () => {
  const folder = folderWith({ "ann/main.c": "a", "out/students/x/main.c": "", "notes.txt": "" });
  const latin = Buffer.from(join(folder, "Zo\xeb"), "latin1");
  for (const path of [latin, join(folder, "bob")]) mkdirSync(path);
  writeFileSync(Buffer.concat([latin, Buffer.from("/main.c")]), "z");
  const { students, notices } = await readCohort(folder, SUITE, {
    ignore: [join(folder, "out"), join(folder, "absent")],
  });
  expect(students).toMatchObject([
    { id: "Zoë", source: "z" },
    { id: "ann" },
    { id: "bob", flags: ["no-file: found no main.c"] },
  ]);
  expect(notices).toEqual([expect.stringContaining("notes.txt")]);
});

test.each([
  ["absent", /absent: there is no such file/],
  ["class.zip", /class.zip: it is corrupt, cut short or not a zip/],
  ["empty", /empty: found no students' work/],
])("the class %s is refused", async (name, message) => {
  const folder = folderWith({ "class.zip": zipOf({ "ann/main.c": "" }).subarray(0, 60), "empty/roster.csv": "" });
  await expect(readCohort(join(folder, name))).rejects.toThrow(message);
});

test("any names give ids that are safe, distinct and as many", () => {
  const name = fc.oneof(
    fc.constantFrom("", ".", "..", "a", "A", "a~2", "NUL", "a/b", "a_b", "😀".repeat(99)),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(name), (names) => {
    const ids = withSafeIds(names.map((id) => ({ id, name: "", identifiers: [], flags: [], attempts: [] }))).map(
      ({ id }) => id,
    );
    expect(new Set(ids.map((id) => id.toLowerCase())).size).toBe(names.length);
    expect(ids.filter((id) => /^$|^\.|[/\\\0]|^nul$/i.test(id) || Buffer.byteLength(id) > 255)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("files named STUDENT_FILE are gathered by student, and a namesake stays apart", async () => {
  const files = { "ann_main.c": "m", "ann_List.c": "l", "b_o_main.c": "b", "b_o.c": "other" };
  const { students } = await readCohort(folderWith(files), wanting("main.c", "list.c"));
  expect(students.map(({ id }) => id)).toEqual(["ann", "b_o", "b_o~2"]);
  expect(students[0]).toMatchObject({ files: [{ name: "main.c" }, { name: "list.c" }], source: "m", flags: [] });
});

test.each([
  [["t1/ann/main.c", "t1/bob/main.c", "t2/cy.c", "t2/di.c"], true],
  [["t1/A_1_assignsubmission_file/main.c", "t2/B_2_assignsubmission_file/main.c"], true],
  [["ann/old/main.c", "ann/new/main.c", "bob/old/main.c", "bob/new/main.c"], false],
  [["ann/old/main.c", "ann/new/main.c", "bob/main.c"], false],
])("folders that hold groups of students are flagged: %j", async (paths, flagged) => {
  const { students } = await readCohort(folderWith(Object.fromEntries(paths.map((path) => [path, "same"]))));
  expect(students.map(({ flags }) => flags.join().includes("a group of students"))).toEqual([flagged, flagged]);
});

test("a student's folder is refused as the place for reports", async () => {
  const folder = folderWith({ "ann/main.c": "", "bob/main.c": "" });
  await expect(readCohort(folder, SUITE, { ignore: [join(folder, "bob")] })).rejects.toThrow("holds a student's work");
});
