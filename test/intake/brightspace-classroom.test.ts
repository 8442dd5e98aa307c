import { expect, test } from "vitest";
import { openCohort } from "../../src/intake/cohort.ts";
import { fillGradebook, readGradebooks } from "../../src/intake/lms/gradebook.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "../class/tiny-class.ts";

const classOf = (download, files = {}) =>
  tinyClass(
    {},
    { ...Object.fromEntries(Object.entries(download).map(([name, text]) => [`class/${name}`, text])), ...files },
  );
async function listed(names) {
  const course = classOf(Object.fromEntries(names.map((name) => [name, RIGHT])));
  return openCohort(await loadSuite(course.folder), course.path("class"));
}
const grades = (...rows) =>
  [
    "OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:4>,double Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator",
    ...rows.map((row) => `${row},#`),
    "",
  ].join("\n");

test.each([
  ["Ann Lee - Mar 1, 2026 205 PM/double.sh", "Ann Lee", [], "2026-03-01T14:05:00"],
  ["Ann Lee - Mar 1, 2026 1205 AM - double.sh", "Ann Lee", [], "2026-03-01T00:05:00"],
  ["Ann Lee-Wu- 1 March, 2026 2359 - double.sh", "Ann Lee-Wu", [], "2026-03-01T23:59:00"],
  ["alee01 Ann Lee - Sep 20, 2026 1035 PM/double.sh", "Ann Lee", ["alee01"], "2026-09-20T22:35:00"],
  ["Ann Lee - Mar 9, 2026 205 PM - Mar 1, 2026 100 PM - double.sh", "Ann Lee", [], "2026-03-09T14:05:00"],
  ["Ann Lee - 1 mei 2026 1405/double.sh", "Ann Lee", [], undefined],
])("Brightspace's %s", async (entry, name, identifiers, clock) => {
  const { format, students, notices } = await listed([`12-678 - ${entry}`, "index.html"]);
  expect({ format, students, notices }).toMatchObject({
    format: "brightspace",
    students: [{ id: "12-678", name, identifiers }],
    notices: [],
  });
  expect(students[0].attempts.map(({ time }) => time?.clock)).toEqual([clock]);
  expect((await students[0].attempts[0].load()).submission.files).toMatchObject([{ name: "double.sh" }]);
});

test("hand-ins that cannot be put in order get no final mark", async () => {
  const { students } = await listed(["9 mei", "10 mei"].map((day) => `12-678 - Ann Lee - ${day} 2026 1405/double.sh`));
  expect(students[0].flags).toMatchObject([{ withholds: true }]);
});

test("Brightspace's gradebook gets the last hand-in's mark, though a student number is another's id there", async () => {
  const course = classOf(
    {
      "12-678 - Ann Lee - Mar 9, 2026 905 AM/double.sh": SQUARES,
      "12-678 - Ann Lee - Mar 10, 2026 905 AM/double.sh": RIGHT,
      "12-678 - Ann Lee - Mar 12, 2026 905 AM/report.pdf": "%PDF",
      "13-678 - Bo Wu - Mar 10, 2026 601 PM/double.sh": RIGHT,
    },
    {
      "suite.yaml": `${SUITE}marking:\n  due: 2026-03-10 18:00\n  time_zone: Asia/Tokyo\n  late: { ceiling: 10% }\n`,
      "grades.csv": grades("#13,#alee,Lee,Ann,3,", "#12,#bwu,Wu,Bo,,", "#14,#cng,Ng,Cy,1,"),
    },
  );
  await course.mark({ slips: false, gradebook: course.path("grades.csv") });
  expect(course.read("out/gradebook-filled.csv")).toBe(
    grades("#13,#alee,Lee,Ann,3,20", "#12,#bwu,Wu,Bo,,18", "#14,#cng,Ng,Cy,1,"),
  );
});

test("one hand-in's mark goes to neither of two namesakes", () => {
  const sheet = grades("#1,#alee,Lee,Ann,,", "#2,#alee2,Lee,Ann,,");
  const [gradebook] = readGradebooks(classOf({}, { "grades.csv": sheet }).path("grades.csv"), undefined, ["double"]);
  expect(fillGradebook(gradebook, [{ id: "12-678", name: "Ann Lee", identifiers: [], final: 5 }], 10, [])).toBe(sheet);
});

test("--zero-missing passes over students whose work may be there under a like name", async () => {
  const rows = ["#1,#al,Lee,Ann,,", "#2,#al2,Lee,Ann,,", "#3,#rw,Wu,Robert,,", "#4,#cn,Ng,Cy,,"];
  const work = ["12-678 - Ann Lee", "13-678 - Bob Wu"].map((who) => [`${who} - Mar 9, 2026 905 AM/double.sh`, RIGHT]);
  const course = classOf(Object.fromEntries(work), { "grades.csv": grades(...rows) });
  await course.mark({ gradebook: course.path("grades.csv"), zeroMissing: true });
  expect(course.read("out/gradebook-filled.csv")).toBe(grades(...rows.with(3, `${rows[3]}0`)));
});

const clones = (...names) => names.flatMap((name) => [`${name}/double.sh`, `${name}/.git/HEAD`]);

test.each([
  [
    "in their own folder",
    clones("lab-1-submissions/lab-1-ann-lee", "lab-1-submissions/lab-1-ann-wu"),
    ["ann-lee", "ann-wu"],
  ],
  ["in any folder", clones("lab-1-ann-lee", "lab-1-bo"), ["ann-lee", "bo"]],
  ["of no assignment", clones("ann-lee", "bo"), ["ann-lee", "bo"]],
  ["that are only folders", ["2026-01/double.sh", "2026-02/double.sh"], ["2026-01", "2026-02"]],
])("clones %s", async (_, names, ids) => {
  expect((await listed(names)).students.map(({ id }) => id)).toEqual(ids);
});

test("Classroom's roster takes each clone's mark to a gradebook", async () => {
  const book = (...marks) =>
    `Student,ID,SIS Login ID,double (5)\nPoints Possible,,,10\n${["Ann Lee,1,ann", "Bo Wu,2,bo", "Cy Ng,3,cy"].map((row, i) => `${row},${marks[i] ?? ""}\n`).join("")}`;
  const course = classOf(
    { "lab-submissions/lab-OctoCat/double.sh": RIGHT, "lab-submissions/lab-b-w/double.sh": SQUARES },
    {
      "roster.csv":
        '"identifier","github_username","github_id","name"\n"ann","octocat","71",""\n"bo","b-w","72","B"\n"cy","","",""\n',
      "book.csv": book(),
    },
  );
  await course.mark({ slips: false, roster: course.path("roster.csv"), gradebook: course.path("book.csv") });
  expect(course.read("out/gradebook-filled.csv")).toBe(book(10, 2));
  expect(course.marks().map(({ student, name }) => `${student} ${name}`)).toEqual([
    "3 Cy Ng",
    "OctoCat Ann Lee",
    "b-w Bo Wu",
  ]);
});
