import { expect, test } from "vitest";
import { zipOf } from "../intake/downloads.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

const STARTER = "# Double the number.\n";
const WRONG = "echo 0\n";
const UUID = "0b1f6c1e-52a4-4f0e-9d3a-7c2e8b6a9f10";
const DUE = "marking:\n  due: 2026-03-02 18:00\n  time_zone: UTC\n  late: { ceiling: 10%, cutoff: 5 days }\n";

function classOf(download, { suite = SUITE, ...others } = {}) {
  const work = Object.entries(download).map(([name, content]) => [`class/${name}`, content]);
  const files = { "suite.yaml": `starter: starter\n${suite}`, "starter/double.sh": STARTER, ...others };
  const it = tinyClass({}, { ...Object.fromEntries(work), ...files });
  const run = async (options = {}) => {
    const { rows } = await it.mark({ slips: false, confirmZeros: true, ...options });
    const shown = ({ final, daysLate, flags }) => ({
      final,
      daysLate,
      flags: flags.map(({ kind, reason }) => `${kind}: ${reason}`),
    });
    return Object.fromEntries(rows.map((row) => [row.id, shown(row)]));
  };
  return { ...it, run };
}
const inFolder = (id, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${id}/${name}`, text]));
const flagged = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);

test.each([
  ["the starter beside a copy", { "double.sh": STARTER, "double (1).sh": RIGHT }, 10],
  ["the starter beside a renamed file", { "double.sh": `${STARTER}\r\n`, "double_bob.sh": RIGHT }, 10],
  ["the starter beside a folder", { "double.sh": STARTER, "final/double.sh": RIGHT }, 10],
  ["the starter beside poor work", { "double.sh": STARTER, "double (1).sh": SQUARES }, 2],
  ["the starter beside a solution of any name", { "double.sh": STARTER, "z5123.sh": RIGHT }, 10],
  ["the starter beside another exercise", { "double.sh": STARTER, "add.sh": WRONG }, 0],
  ["a backup", { "double.sh": SQUARES, "backup/double.sh": RIGHT, "double_old.sh": RIGHT }, 2],
  ["two versions with one mark", { "double.sh": RIGHT, "double (1).sh": `${RIGHT}# Done.\n` }, 10],
  ["a worse name that earns less", { "double.sh": SQUARES, "double_try.sh": WRONG }, 2],
  ["only another exercise", { "add.sh": WRONG }, undefined, /^no-file: found no double.sh among add.sh/],
  ["a file that may be another exercise", { "add.sh": SQUARES }, undefined, /^unclear-file: .*add.sh earns 2$/],
  ["a worse name that earns more", { "double.sh": SQUARES, "double_v2.sh": RIGHT }, undefined, /^unclear-file/],
  ["the starter beside a corrupt zip", { "double.sh": STARTER, "work.zip": "?" }, undefined, /^unreadable/],
])("%s", async (_, files, final, flag = undefined) => {
  const { ann } = await classOf({ ...inFolder("ann", files), "bob/notes.txt": "" }).run();
  expect(ann).toMatchObject({ final, ...(flag && { flags: flagged(flag) }) });
});

test("two versions with different marks wait for a tutor's choice, and feedback names the files", async () => {
  const files = { "double.sh": SQUARES, "final/double.sh": RIGHT, "notes.txt": "" };
  const sheet = (file) => `student,chosen_file,reason\nann,${file},she says so\n`;
  const sheets = { "typo.csv": sheet("fnal/double.sh"), "choice.csv": sheet("final/double.sh") };
  const it = classOf({ ...inFolder("ann", files), "bob/notes.txt": "" }, sheets);
  expect((await it.run({ zeroMissing: true })).ann).toMatchObject({
    final: undefined,
    flags: flagged(/^unclear-file: .* double.sh earns 2, and final\/double.sh earns 10$/),
  });
  expect((await it.run({ overrides: it.path("typo.csv") })).ann).toMatchObject({
    final: undefined,
    flags: flagged(/fnal/),
  });
  expect((await it.run({ overrides: it.path("choice.csv") })).ann.final).toBe(10);
  const page = it.read("out/students/ann/feedback.html");
  expect(page).toContain("Marked: final/double.sh.");
  expect(page).toContain("Left out: double.sh, notes.txt.");
  expect(JSON.parse(it.read("out/students/ann/result.json")).score).toBe(10);
});

test("on Canvas the newest upload counts, whatever it earns", async () => {
  const marks = await classOf({
    "a_1_9004_double.sh": RIGHT,
    "a_1_9070_double (1).sh": SQUARES,
    "b_2_9004_double.sh": SQUARES,
    "b_2_9070_lab.zip": zipOf({ "lab/double.sh": RIGHT }),
    "c_3_9004_double.sh": SQUARES,
    [`c_3_9070_double-${UUID}.sh`]: RIGHT,
    "d_4_9004_double.sh": RIGHT,
    "d_4_9070_double.sh": STARTER,
    "e_5_9004_double.sh": RIGHT,
    "e_5_9070_lab.zip": "cut short",
  }).run();
  expect(Object.values(marks).map(({ final }) => final)).toEqual([2, 10, 10, 10, undefined]);
  expect(marks[3].flags).toEqual([`guessed-file: took double-${UUID}.sh, not double.sh`]);
  expect(marks[4].flags).toEqual(["guessed-file: took 9004_double.sh for double.sh, not 9070_double.sh"]);
});

test("on Blackboard an attempt adds to those before it, and is late only if it changes the work", async () => {
  const attempt = (id, day, name) => `Lab 1_${id}_attempt_2026-03-0${day}-12-00-00_${name}`;
  const main = ". ./lib.sh\n";
  const first = (id, lib) => ({ [attempt(id, 1, "lab.zip")]: zipOf({ "lab/double.sh": main, "lab/lib.sh": lib }) });
  const download = {
    ...first("changed", SQUARES),
    [attempt("changed", 3, "lib.sh")]: RIGHT,
    ...first("pdf", RIGHT),
    [attempt("pdf", 3, "report.pdf")]: "%PDF",
    ...first("refused", SQUARES),
    [attempt("refused", 9, "lib.sh")]: RIGHT,
    ...first("corrupt", RIGHT),
    [attempt("corrupt", 3, "lab.zip")]: "cut short",
  };
  const suite = SUITE.replace("[double.sh]", "[double.sh, lib.sh]") + DUE;
  expect(await classOf(download, { suite }).run()).toMatchObject({
    changed: { final: 9, daysLate: 1, flags: [] },
    pdf: { final: 10, daysLate: 0, flags: [] },
    refused: { final: 2, daysLate: 0 },
    corrupt: { final: undefined },
  });
});
