import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readHistory } from "../../src/class/history.ts";
import { openLocalGrader } from "../../src/class/local-grader.ts";
import { openMarks } from "../../src/class/marks-folder.ts";
import { mergeShards } from "../../src/class/merge/merge.ts";
import { gradeSubmission } from "../../src/grade/grade.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { HarnessError } from "../../src/support/errors.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { SANDBOX } from "../support/tools.ts";
import { tinyClass } from "./tiny-class.ts";

const SUITE = `version: 1
name: double
files: [double.sh]
run: sh double.sh
stages:
  - id: 01
    marks: 100
    tests:
      - { id: two, stdin: 2, stdout: "The double is\\n4" }
      - { id: five, stdin: 5, stdout: "The double is\\n10" }
      - { id: nine, stdin: 9, stdout: "The double is\\n18" }
      - { id: secret, stdin: 0, stdout: "The double is\\n0\\nThat is nothing whatsoever", hidden: true }
`;
const withSlips = (slips = "{}", more = "") => `${SUITE}marking:\n  slips: ${slips}\n${more}`;

const RIGHT =
  'read n; echo "The double is"; echo $((n * 2))\nif [ $n = 0 ]; then echo "That is nothing whatsoever"; fi\n';
const TYPO = RIGHT.replace("double", "duoble");

const marks = (course, out) =>
  course.marks(out).map(({ auto, fair, final, flags }) => [auto, fair, final, flags].join(" ").trim());

test("final follows the scheme, and only failing work is tested again when that changes", async () => {
  const course = tinyClass({ ann: RIGHT, bo: TYPO }, { "suite.yaml": SUITE });
  await course.mark();
  expect(marks(course)).toEqual(["100 100 100", "0 97 0 near-miss: 97 rather than 0 if its 1 slip counted"]);
  expect(course.read("out/students/bo/feedback.html")).not.toContain("Fair mark");

  writeFileSync(course.path("suite.yaml"), withSlips("{ cost: 5 }"));
  const { tested, changes } = await course.mark();
  expect([tested, marks(course)]).toEqual([1, ["100 100 100", "0 95 95"]]);
  expect(changes[0].why).toContain("the marking scheme changed");
  const text = course.read("out/students/bo/feedback.html").replace(/<.*?>/g, " ").replace(/\s+/g, " ");
  expect(text).toMatch(/Tests 95 \/ 100 As handed in 0 \/ 100 Won back .* \+100 Slip \(wording\) .*duoble.* −5 Final/);
  expect(course.read("out/index.html")).toContain("wording −5");
  expect((await course.mark({ slips: false })).tested).toBe(0);
  expect(marks(course)[1]).toBe("0 95 95");
});

test("--no-slips gives no final mark that a slip could change", async () => {
  const course = tinyClass({ ann: RIGHT, bo: TYPO }, { "suite.yaml": withSlips() });
  await course.mark({ slips: false });
  expect(marks(course)).toEqual(["100 100 100", "0   slips-skipped: its slips were not searched for"]);
  await course.mark();
  expect(marks(course)[1]).toBe("0 97 97");
});

test("a tutor counts one student's slips, or sets the mark", async () => {
  const overrides = "student,slips,auto,reason\nann,All,,only a typo\nbo,,50,copied\n";
  const files = {
    "suite.yaml": withSlips("{ kinds: [build] }"),
    "o.csv": overrides,
    "bad.csv": "student,slips,reason\nann,2,x\n",
  };
  const course = tinyClass({ ann: TYPO, bo: TYPO, cy: TYPO }, files);
  await course.mark({ overrides: course.path("o.csv") });
  expect(marks(course)).toEqual(["0 97 97 overridden: only a typo", "50 50 50 overridden: copied", "0 0 0"]);
  expect(course.read("out/students/ann/feedback.html")).toContain("Your tutor counted all of your slips: only a typo");
  await expect(course.mark({ overrides: course.path("bad.csv") })).rejects.toThrow(/B2.*Write "all"/s);
});

test("merge works a final mark out from fair, when the manual mark comes later", async () => {
  const suite = withSlips("{}", "  manual: [{ id: style, marks: 20 }]\n");
  const course = tinyClass({ ann: RIGHT, bo: TYPO }, { "suite.yaml": suite, "m.csv": "student,style\nann,1\nbo,10\n" });
  const parts = [1, 2].map((index) => ({ out: course.path(`part${index}`), shard: { index, count: 2 } }));
  for (const part of parts) await course.mark(part);
  await mergeShards(
    parts.map(({ out }) => out),
    { out: course.path("all"), manual: course.path("m.csv") },
  );
  expect(marks(course, "all")).toEqual(["100 100 101", "0 97 107"]);
});

test("a slip that the whole class shares waits for a tutor", async () => {
  const course = tinyClass(Object.fromEntries([..."abcde"].map((id) => [id, TYPO])), { "suite.yaml": withSlips() });
  await course.mark();
  expect(marks(course)[0]).toMatch(/^0 97 {2}all-zero: nobody's work earned anything uncorrected/);
  await course.mark({ confirmZeros: true });
  expect(marks(course)[0]).toBe("0 97 97");
});

test("text that only a hidden test shows is paid for, but reaches no student", async () => {
  const course = tinyClass({ ann: RIGHT.replace("whatsoever", "whatsover") }, { "suite.yaml": withSlips() });
  await course.mark();
  expect(marks(course)).toEqual(["75 97 97"]);
  for (const name of ["feedback.html", "result.json"])
    expect(course.read("out/students/ann", name)).not.toContain("whatsoever");
  await course.mark({ releaseHidden: true });
  expect(course.read("out/students/ann/result.json")).toContain("whatsoever");
});

test("a harness failure in the search is no mark, and the next run tries again", async () => {
  const course = tinyClass({ bo: TYPO }, { "suite.yaml": withSlips() });
  const suite = await loadSuite(course.folder);
  const machine = await openMachine(suite, { sandbox: SANDBOX });
  const { open } = machine;
  const beforeSlips = () => {
    machine.open = (lanes) => ({ ...open(lanes), run: () => Promise.reject(new HarnessError("the disk is full")) });
  };
  const openGrader = async (settings) => ({
    ...(await openLocalGrader(suite, { ...settings, sandbox: SANDBOX })),
    grade: (submission) => gradeSubmission(suite, submission, machine, { hidden: true, beforeSlips }),
  });
  expect((await course.mark({ openGrader })).incomplete).toBe(true);
  expect(marks(course)).toEqual(["0   harness-error: the search for slips failed: the disk is full"]);
  await course.mark();
  expect(marks(course)).toEqual(["0 97 97"]);
});

test("any choice among slips is priced with no run, for one student or for all who made the mistake", async () => {
  const tests = ["alpha", "bravo", "delta"].map(
    (word, i) => `      - { id: t${i}, stdin: ${i}, stdout: "It is ${word}" }`,
  );
  const suite = `${SUITE.slice(0, SUITE.indexOf("      - {")).replace("100", "90")}${tests.join("\n")}\nmarking: { slips: { cost: 2 } }\n`;
  const program = (...words) =>
    `read n\n${words.map((word, i) => `[ $n = ${i} ] && echo "It is ${word}"\n`).join("")}exit 0\n`;
  const course = tinyClass(
    { ann: program("alhpa", "brvao", "detla"), bo: program("alhpa", "bravo", "delta") },
    { "suite.yaml": suite },
  );
  await course.mark();
  const desk = openMarks(course.path("out"));
  const decide = (key, accepted, student) => {
    desk.append([{ kind: "slip", key, accepted, student }], { who: "jo" });
    return desk.rows().map(({ final }) => final);
  };
  const [shared, second, third] = desk.slipGroups();
  expect(shared.students).toMatchObject([
    { id: "ann", ifAccepted: 84, ifRefused: 56 },
    { id: "bo", ifAccepted: 88, ifRefused: 60 },
  ]);
  expect(decide(shared.key, false)).toEqual([56, 60]);
  expect(decide(second.key, false, "ann")).toEqual([28, 60]);
  expect(decide(shared.key, true, "bo")).toEqual([28, 88]);
  expect(decide(third.key, false)).toEqual([0, 88]);
  expect(decide(shared.key, true)).toEqual([28, 88]);
  expect(desk.student("bo").slips).toMatchObject([{ decidedBy: "student", edits: [{ line: 2 }] }]);
  await desk.update();
  expect(course.read("out/students/ann/feedback.html")).toContain("Won back with 1 slip");
  expect((await course.mark()).rows.map(({ final }) => final)).toEqual([28, 88]);
});

test("a tutor's refusal of a slip outlives a change to the hidden tests that it fails", async () => {
  const course = tinyClass({ ann: RIGHT.replace("nothing", "nohting") }, { "suite.yaml": withSlips() });
  await course.mark();
  const desk = openMarks(course.path("out"));
  desk.append([{ kind: "slip", key: desk.slipGroups()[0].key, accepted: false, student: "ann" }], { who: "jo" });
  writeFileSync(course.path("suite.yaml"), withSlips().replace("id: secret", "id: zero"));
  expect((await course.mark()).rows).toMatchObject([{ final: 75 }]);
  const { entries } = readHistory(course.path("out"), "ann");
  expect(entries.find(({ kind }) => kind === "slip").words).toMatch(/refused: What is printed/);
});

test("of five slips, any that are accepted earn their marks", async () => {
  const words = ["alpha", "bravo", "delta", "hotel", "tango"];
  const tests = words.map((word, i) => `      - { id: t${i}, stdin: ${i}, stdout: "It is ${word}" }`);
  const suite = `${SUITE.slice(0, SUITE.indexOf("      - {"))}${tests.join("\n")}\nmarking: { slips: { cost: 2, most: 5 } }\n`;
  const lines = words.map(([a, b, c, ...rest], i) => `[ $n = ${i} ] && echo "It is ${[a, c, b, ...rest].join("")}"\n`);
  const course = tinyClass({ ann: `read n\n${lines.join("")}exit 0\n` }, { "suite.yaml": suite });
  await course.mark();
  const desk = openMarks(course.path("out"));
  const refused = desk.slipGroups().slice(0, 2);
  desk.append(
    refused.map(({ key }) => ({ kind: "slip", key, accepted: false })),
    { who: "jo" },
  );
  expect(desk.rows()[0].final).toBe(54);
});
