import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assess } from "../../src/class/rows/assess.ts";
import { workOf } from "../../src/desk/views.ts";
import { finalMark } from "../../src/marks/final.ts";
import { decisionsOf } from "../../src/marks/record/decisions.ts";
import { MarkRecord } from "../../src/marks/record/record.ts";
import { TESTS_ONLY } from "../../src/model/scheme.ts";
import { stagemark } from "../support/cli.ts";
import { labYaml, stage } from "../support/labs.ts";
import { tinyClass } from "./tiny-class.ts";

const STAGES = [
  stage("one", { files: "one.sh", run: "sh one.sh", marks: 6 }),
  stage("two", { files: "two.sh", run: "sh two.sh", marks: 3 }),
  stage("six", { files: "six.sh", run: "sh six.sh", build: "sh -n six.sh", marks: 1 }),
];
const courseOf = (files, marking) => tinyClass({}, { "suite.yaml": labYaml(STAGES, { marking }), ...files });
const finals = (course) =>
  Object.fromEntries(course.marks().map((row) => [row.student, row.final && Number(row.final)]));

test("each exercise is marked by itself, under whatever name it proves to have", async () => {
  const course = courseOf({
    "class/ann/one.sh": "echo one",
    "class/bob/one.sh": "echo one",
    "class/bob/six.sh": "if (",
    "class/cat/first.sh": "echo one",
    "class/cat/second.sh": "echo two",
    "class/dan/notes.pdf": "",
    "class/eve/one.sh": "echo one",
    "class/eve/a/two.sh": "echo two",
    "class/eve/b/two.sh": "echo 2",
  });
  await course.mark();
  expect(finals(course)).toEqual({ ann: 6, bob: 6, cat: 9, dan: "", eve: "" });
  const flags = course.marks().map((row) => row.flags);
  expect(flags).toEqual([
    "",
    expect.stringMatching(/build-failed/),
    expect.stringMatching(/guessed-file/),
    expect.stringMatching(/no-file/),
    expect.stringMatching(/unclear-file/),
  ]);
  expect(course.read("out/students/bob/feedback.html")).toMatch(/two was not tested.*six\.sh does not build/s);

  writeFileSync(course.path("overrides.csv"), "student,chosen_file,reason\neve,a/two.sh,asked\n");
  expect((await course.mark({ overrides: course.path("overrides.csv") })).tested).toBe(0);
  expect(finals(course).eve).toBe(9);
});

test("an exercise is as late as the upload that last changed it", async () => {
  const upload = (who, day, name, text) => [`class/Lab 1_${who}_attempt_2026-03-${day}-12-00-00_${name}`, text];
  const files = [
    ...["ann", "bob", "cat", "dan"].map((who) => upload(who, 10, "one.sh", "echo one")),
    upload("ann", 12, "two.sh", "echo two"),
    // Sent again, as it was.
    upload("bob", 12, "one.sh", "echo one"),
    upload("bob", 12, "two.sh", "echo two"),
    upload("cat", 12, "one.sh", "echo  one"),
    upload("cat", 12, "two.sh", "echo two"),
    upload("dan", 20, "two.sh", "echo two"),
  ];
  const marking = { due: "2026-03-10 18:00", time_zone: "UTC", late: { deduct: "10%", cutoff: "5 days" } };
  const course = courseOf(Object.fromEntries(files), marking);
  await course.mark();
  expect(finals(course)).toEqual({ ann: 8.4, bob: 8.4, cat: 7, dan: 6 });
});

const daysLate = (days) => ({ days, periods: days, refused: false });

test.each([
  ["a deduction takes a share of the late one", { deduct: 10 }, [6, 4], 9.2],
  ["and never more than it earned", { deduct: 10 }, [6, 0.5], 6],
  ["a ceiling caps the late one alone", { ceiling: 10 }, [6, 4], 9.2],
  ["unless it would have spared them both", { ceiling: 10 }, [3, 4], 7],
])("with one exercise on time and one two days late, %s", (_, penalties, [first, second], final) => {
  const late = Object.fromEntries(Object.entries(penalties).map(([key, amount]) => [key, { amount, percent: true }]));
  const exercises = [
    { id: "a", mark: first, max: 6, lateness: daysLate(0) },
    { id: "b", mark: second, max: 4, lateness: daysLate(2) },
  ];
  const scale = { scheme: { ...TESTS_ONLY, late: { per: "day", ...late } }, autoMax: 10 };
  expect(finalMark(scale, { auto: first + second, manual: [], lateness: daysLate(2), exercises }).final).toBeCloseTo(
    final,
  );
});

test("handing in a second exercise loses nothing of the first", async () => {
  const course = courseOf({ "one.sh": "echo one", "two.sh": "echo wrong" });
  mkdirSync(course.path("class"));
  const submit = (...args) => stagemark(["submit", ".", ...args, "--to", "class"], { cwd: course.folder });
  expect((await submit("one.sh")).stdout).toMatch(/one +handed in at .*\n +two +not handed in/);
  rmSync(course.path("one.sh"));
  writeFileSync(course.path("two.sh"), "echo two");
  expect((await submit()).stdout).toMatch(/one +handed in at .*\n +two +handed in at .*\n +six +not handed in/);
  await course.mark();
  expect(Object.values(finals(course))).toEqual([9]);
});

test("no mark rests on an earlier exercise's receipt that is in doubt", () => {
  const due = Date.parse("2026-03-10T18:00:00Z");
  const days = (count) => ({ kind: "instant", epochMs: due + count * 86_400_000 });
  const scheme = { ...TESTS_ONLY, due, late: { per: "day", deduct: { amount: 10, percent: true } } };
  const exercises = [
    { id: "one", score: 6, max: 6, since: 0 },
    { id: "two", score: 4, max: 4, since: 1 },
  ];
  const decided = decisionsOf("ann", { record: new MarkRecord(), mates: [], keys: [] });
  const rowWith = (doubt) => {
    const attempts = [
      { source: "ann.1", time: days(-1), doubt },
      { source: "ann.2", time: days(2), work: { flags: [], slips: { score: 10 }, exercises } },
    ];
    const basis = { id: "ann", name: "", identifiers: [], flags: [], missingFrom: [], inDownload: true, attempts };
    return assess(basis, decided, { outline: { scheme, autoMax: 10, stages: [] } }).row;
  };
  expect(rowWith(undefined)).toMatchObject({ final: 9.2, lateExercises: [{ id: "two", days: 2 }] });
  expect(rowWith({ latestMs: days(1).epochMs, changedAlone: true, owner: false })).toMatchObject({
    final: undefined,
    flags: [{ kind: "time-disputed", reason: expect.stringContaining("ann.1") }],
  });
});

test("the desk opens the right one of two helpers that have one name", () => {
  const at = { file: "helper.py", line: 1 };
  const failure = { summary: "", cause: "", location: at };
  const stages = ["one", "two"].map((id) => ({
    id,
    tests: [{ id: "t", verdict: "crashed", failure: { ...failure, cause: id } }],
  }));
  const exercises = stages.map(({ id }) => ({ id, files: [], stages: [id], build: { ok: true } }));
  const { slips, failures } = workOf({
    files: [{ name: "helper.py" }, { name: "two/helper.py" }],
    slips: stages.map(({ id }) => ({ at, exercise: id })),
    result: { stages, exercises },
  });
  expect(slips.map((slip) => slip.at.file)).toEqual(["helper.py", "two/helper.py"]);
  expect(failures.map((each) => each.failure.location.file)).toEqual(["helper.py", "two/helper.py"]);
});
