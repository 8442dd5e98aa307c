import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readClassList } from "../../../src/class/rows/class-list.ts";
import { fillGradebook } from "../../../src/intake/lms/gradebook.ts";
import { markingSchema } from "../../../src/suite/scheme-schema.ts";
import { folderWith } from "../../support/cli.ts";

const scheme = markingSchema.parse({
  tests: "80",
  manual: [{ id: "style", marks: "20" }],
  due: "2026-03-30 18:00",
  time_zone: "Australia/Sydney",
});
const outline = { name: "lab", title: "Lab 1", autoMax: 100, scheme };
const student = (id, name, ...identifiers) => ({ id, name, identifiers, flags: [], attempts: [] });
const CLASS = [student("042", "Zoë Lee", "zoe@example.edu"), student("7", "Bo Wu"), student("8", "Bo Wu")];

function read(sheets, options = {}, students = CLASS) {
  const folder = folderWith(sheets);
  const paths = Object.fromEntries(Object.keys(sheets).map((name) => [name, join(folder, name)]));
  return readClassList(students, outline, { ...paths, ...options });
}

test.each([
  ["a clean sheet", "student,style\n042,17.5\n"],
  ["a BOM, CRLF, semicolons and a decimal comma", "\ufeffStudent;Style\r\n042;17,5\r\n"],
  ["a title and empty rows", "Marks, term 1;;\n;;\n\nStudent ID;Name;Style (/20)\n;;\n042;x;17,5\n;;\n"],
  ["a separator line", "sep=;\nstudent;style\n042;17.5"],
  ["tabs in UTF-16", Buffer.from("\ufeffstudent\tstyle\r\n042\t17.5\r\n", "utf16le")],
  ["a name in Windows-1252", Buffer.from('name,style\n"LEE, Zoë",17.5\n', "latin1")],
  ["padding and quotes", ' student , style \n 042 , "17,5"\n'],
  ["an id without its leading zero", "student,style\n42,17.5/20\n"],
  ["an id kept as text", "student,style\n'042,17.5\n"],
  ["an email address", "Email address,Mark\nZoe@Example.edu,17.5\n"],
  ["a repeated row", "student,style\n042,17.5\n042,17.50\n7,\n"],
])("manual marks from %s", (_, manual) => {
  const { members, notices } = read({ manual });
  expect(members.map((member) => member.manual?.marks)).toEqual([[17.5], undefined, undefined]);
  expect(notices).toEqual([]);
});

test.each([
  ["manual", "Title\n\nstudent,style\n7,21\n", 'cell B4: "21" is not a mark from 0 to 20'],
  ["manual", "student,style\n7,-1\n", 'cell B2: "-1" is not a mark'],
  ["manual", "student,style\n7,8/10\n", 'cell B2: "8/10" is not a mark'],
  ["manual", "student,style\n7,17,5\n", 'cell C2: "5" is beyond the last column'],
  ["manual", "student,style\n7,1\n7,2\n", /cell B3: "2" disagrees with "1" .*cell B2/],
  ["manual", "name,style\nBo Wu,1\n", 'cell A2: "Bo Wu" could be 7 or 8'],
  ["manual", "student,style,style\n7,1,2\n", "cell C1: this heading is used twice"],
  ["manual", 'student,style\n7,"1\n8,2\n', "row 2: a quotation mark is never closed"],
  ["manual", "7,1\n", "no header row"],
  ["manual", "PK\x03\x04\x14\0", "a workbook"],
  ["times", "student,submitted_at\n7,01/04/2026 10:00\n", /cell B2: .* could be 2026-04-01 or 2026-01-04/],
  ["extensions", "student,days\n7,1.5\n", "not a whole number of days"],
  ["extensions", "student,due\n7,2026-03-02\n", "is before the due time"],
  ["extensions", "student,due,days\n7,2026-04-02,1\n", /cell C2: "1" disagrees with "2026-04-02" .*cell B2/],
  ["overrides", "student,final\n7,50\n", 'cell B2: "50" overrides a mark without a reason'],
])("%s: %j is refused", (kind, text, message) => {
  expect(() => read({ [kind]: text })).toThrow(message);
});

test.each([
  ["days", "7", "2026-04-06T18:00:00+10:00"],
  ["days,hours", "1,6", "2026-04-01T00:00:00+11:00"],
  ["due date,due time", "2026-04-02,9:00 AM", "2026-04-02T09:00:00+11:00"],
  ["extension", "2 days", "2026-04-01T18:00:00+11:00"],
  ["due", "6 April 2026", "2026-04-06T18:00:00+10:00"],
  ["New due date", "2026-04-02 09:00", "2026-04-02T09:00:00+11:00"],
])("an extension of %s %s", (heading, value, due) => {
  expect(read({ extensions: `student,${heading}\n042,${value}\n` }).members[0].extendedTo).toBe(Date.parse(due));
});

test("rows that match nobody are reported, and a namesake does not get their mark", () => {
  const { members, notices } = read({ manual: "student,name,style\n7,Bo Wu,1\n99,Zoë Lee,2\n,,3\n" });
  expect(members.map((member) => member.manual?.marks)).toEqual([undefined, [1], undefined]);
  expect(notices).toEqual([
    expect.stringContaining('A3: "99" matches no student'),
    expect.stringContaining('cell C4: "3"'),
  ]);
});

describe("a roster", () => {
  const listed = (roster, more = {}) =>
    read({ roster, ...more }).members.map(({ id, name, inDownload, missingFrom }) => [
      id,
      name,
      inDownload,
      missingFrom.length,
    ]);

  test("adds the absent and marks the unlisted", () => {
    expect(listed("id,first name,last name\n42,Zoe,Li\n7,Bo,Wu\n9,Cy,Ng\n")).toEqual([
      ["042", "Zoe Li", true, 0],
      ["7", "Bo Wu", true, 0],
      ["8", "Bo Wu", true, 1],
      ["9", "Cy Ng", false, 0],
    ]);
  });

  test("with other ids than the download's is matched by name, but never to a namesake", () => {
    const roster = "student,name\nz1,Zoë Lee\nz2,Bo Wu\n";
    expect(listed(roster).map(([id, , , missing]) => [id, missing])).toEqual([
      ["042", 0],
      ["7", 1],
      ["8", 1],
      ["z2", 0],
    ]);
    expect(read({ roster, manual: "student,style\nz1,3\n" }).members[0].manual.marks).toEqual([3]);
  });
});

describe("a gradebook", () => {
  function filled(gradebook, options) {
    const list = read({ gradebook }, options);
    const finals = { "042": 87.5, 7: 50 };
    const rows = list.members.map((member) => ({ ...member, final: finals[member.id] }));
    return { ...list, text: fillGradebook(list.gradebooks[0], rows, 100, list.notices) };
  }
  const canvas = (zoe) =>
    [
      "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (554),Lab 1 (555),Final Score",
      ",,,,,,Manual Posting,",
      "    Points Possible,,,,,5.00,20.00,(read only)",
      `"Lee, Zoë",042,z1,zoe,=A,4.00,${zoe},80`,
      '"Wu, Bo",7,z2,bo,A,,EX,',
      '"Wu, Bo",8,z3,bo2,A,,3.00,',
      "",
    ].join("\r\n");

  test("from Canvas changes in one column, scaled, and keeps the excused and the unmarked", () => {
    const { text, notices, members } = filled(canvas(""));
    expect(text).toBe(canvas("17.5"));
    expect(notices).toEqual([expect.stringContaining("scaled to its 20"), expect.stringContaining('7 has "EX"')]);
    expect(members[0].identifiers).toContain("z1");
  });

  test("with a choice of columns asks which", () => {
    const unclear = canvas("").replace("Lab 1", "Task");
    expect(() => filled(unclear)).toThrow('"Quiz (554)", "Task (555)"');
    expect(filled(unclear, { column: "task" }).text).toContain("4.00,17.5,80");
  });

  test("from Moodle gives times and keeps feedback", () => {
    const sheet = (grade) =>
      "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Feedback comments\n" +
      `Participant 7,Bo Wu,Submitted,${grade},100.00,"Tuesday, 31 March 2026, 9:05 AM","Good,\nbut ""late"""\n` +
      "Participant 9,Cy Ng,No submission,,100.00,-,\n";
    const { text, members } = filled(sheet(""));
    expect(text).toBe(sheet("50"));
    expect(members[1].gradebookTime).toBe(Date.parse("2026-03-31T09:05:00+11:00"));
    expect(members.at(-1)).toMatchObject({ id: "9", inDownload: false });
  });

  test("from Moodle in another language", () => {
    const sheet = (grade) =>
      `ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar\nTeilnehmer/in042;Zoë;Abgegeben;${grade};10,00;Ja\n`;
    expect(filled(sheet("")).text).toBe(sheet("8,75"));
  });
});

describe("a student who handed in nothing has the kind of id that the download has for the rest", () => {
  const gradebook = (...more) =>
    ["Student,ID,SIS Login ID,Lab 1 (9)", "Points Possible,,,100", "Ann Lee,41,z1,", "Bo Wu,42,z2,", ...more].join(
      "\n",
    );
  const roster = "student,name\nz1,Ann Lee\nz2,Bo Wu\n";
  test.each([
    ["Canvas's download", "41", { gradebook: gradebook(), roster }, ["41", "42"]],
    ["folders named by login", "z1", { gradebook: gradebook(), roster }, ["z1", "z2"]],
    ["those folders and no roster", "z1", { gradebook: gradebook() }, ["z1", "z2"]],
    [
      "GitHub's clones",
      "annl",
      { gradebook: gradebook(), roster: "identifier,github_username,github_id\nz1,annl,1\nz2,bow,2\n" },
      ["annl", "bow"],
    ],
    ["one who has no such id", "z1", { gradebook: gradebook("Cy Ng,43,,") }, ["z1", "z2", "43"]],
    ["two who share one", "z1", { gradebook: gradebook("Cy Ng,43,z2,") }, ["z1", "42", "43"]],
  ])("%s", (_, id, sheets, ids) => {
    const { members } = read(sheets, {}, [student(id, "")]);
    expect(members.map((member) => member.id).sort()).toEqual(ids.sort());
  });
});
