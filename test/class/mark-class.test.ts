import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openLocalGrader } from "../../src/class/local-grader.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { hasSandbox, SANDBOX } from "../support/tools.ts";
import { RIGHT, SCHEME, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

test("without a scheme, the final mark is the test mark", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES });
  await course.mark();
  expect(course.read("out/marks.csv")).toBe(
    "student,name,submitted_at,days_late,01,02,auto,fair,ceiling,final,flags\nann,,,,4,6,10,10,10,10,\nbo,,,,2,0,2,2,10,2,\n",
  );
  expect(JSON.parse(course.read("out/students/bo/result.json"))).toMatchObject({
    score: 2,
    provenance: { sandboxed: hasSandbox },
  });
});

test("every sheet has its say, and nobody is dropped", async () => {
  const course = tinyClass(
    { ann: RIGHT, bo: RIGHT, cy: SQUARES, di: RIGHT, ed: RIGHT, flo: SQUARES, zed: RIGHT },
    {
      "suite.yaml": SUITE + SCHEME,
      "class/hal/notes.pdf": "%PDF",
      roster: "student,name\nann,=1+1\nbo,Bo\ncy,Cy\ndi,Di\ned,Ed\nflo,Flo\ngus,Gus\nhal,Hal\n",
      times: `student,submitted_at\nann,2026-03-30 18:00:01\nbo,2026-04-01 18:00\ncy,2026-03-30 18:00
di,2026-04-04 18:00:01\nflo,2026-03-01 09:00\nzed,2026-03-01 09:00\nhal,2026-03-01 09:00\n`,
      extensions: "student,days\nbo,2\nnobody,1\n",
      manual: "student,style\nann,20\nbo,10\ned,20\nflo,5\nzed,0\n",
      overrides: "student,auto,reason\nflo,5,a typo\n",
    },
  );
  const sheets = Object.fromEntries(
    ["roster", "times", "extensions", "manual", "overrides"].map((it) => [it, course.path(it)]),
  );
  const { notices } = await course.mark(sheets);
  const columns = ({ student, days_late, auto, ceiling, final, flags }) => [
    student,
    days_late,
    auto,
    ceiling,
    final,
    flags.split(":")[0],
  ];
  expect(course.marks().map(columns)).toEqual([
    ["ann", "1", "10", "95", "95", ""],
    ["bo", "0", "10", "100", "90", ""],
    ["cy", "0", "2", "100", "", "manual-missing"],
    ["di", "6", "10", "0", "0", "refused"],
    ["ed", "", "10", "", "", "time-unknown"],
    ["flo", "0", "5", "100", "45", "overridden"],
    ["gus", "", "", "", "", "no-submission"],
    ["hal", "0", "", "100", "", "no-file"],
    ["zed", "0", "10", "100", "80", "not-on-roster"],
  ]);
  expect(course.marks()[0]).toMatchObject({ name: "'=1+1", submitted_at: "2026-03-30T18:00:01+11:00" });
  expect(notices).toEqual([expect.stringContaining('"nobody" matches no student')]);

  const again = await course.mark({ ...sheets, assumeOnTime: true, zeroMissing: true, due: "2026-03-31" });
  expect(again.tested).toBe(0);
  expect(again.changes.map(({ id, after }) => [id, after.final])).toEqual([
    ["ann", 100],
    ["di", undefined],
    ["ed", 100],
    ["gus", 0],
    ["hal", 0],
  ]);
});

test("a second run redoes only what changed, and says whose mark moved and why", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES, cy: SQUARES });
  await course.mark();
  expect(await course.mark()).toMatchObject({ tested: 0, changes: [] });

  writeFileSync(course.path("class/bo/double.sh"), RIGHT);
  writeFileSync(course.path("out/students/cy/result.json"), '{"version": 1, "sco');
  const why = "the submission changed; now passes 01/five, 02/secret";
  // What bo has now was tested as ann's.
  expect(await course.mark()).toMatchObject({ tested: 1, changes: [{ id: "bo", why }] });
  expect(course.read("out/changes.csv")).toContain("bo,,2,10,2,10,");

  writeFileSync(course.path("suite.yaml"), SUITE.replace("stdout: 10", "stdout: 25"));
  const { tested, changes } = await course.mark();
  expect([tested, changes[0].why, changes[2].why]).toEqual([
    3,
    "the suite changed; now fails 01/five",
    "the suite changed; now passes 01/five",
  ]);

  const saved = JSON.parse(course.read("out/students/ann/result.json"));
  saved.provenance.compiler = "an older one";
  writeFileSync(course.path("out/students/ann/result.json"), JSON.stringify(saved));
  await course.mark();
  expect(course.read("out/students/ann/result.json")).not.toContain("an older one");
});

test("a wrong test is pointed out", async () => {
  const suite = SUITE.replace("stdout: 8642", "stdout: 8643");
  const course = tinyClass({ ann: RIGHT, bo: RIGHT, cy: RIGHT, di: SQUARES }, { "suite.yaml": suite });
  expect((await course.mark()).statistics.suspects).toMatchObject([{ test: "02/secret" }]);
  expect(course.read("out/index.html")).toContain("<code>02/secret</code> may be wrong");
});

test("hidden tests reach the feedback only while they are released", async () => {
  const course = tinyClass({ bo: SQUARES });
  for (const releaseHidden of [false, true, false]) {
    await course.mark({ releaseHidden });
    for (const file of ["feedback.html", "result.json"]) {
      expect(
        course
          .read("out/students/bo", file)
          .replace(/\w{64}/g, "")
          .includes("4321"),
      ).toBe(releaseHidden);
    }
  }
});

test("a harness error gives no mark, and is tried again", async () => {
  const course = tinyClass({ ann: RIGHT, bo: RIGHT, cy: RIGHT });
  const suite = await loadSuite(course.folder);
  const openGrader = async (settings) => {
    const real = await openLocalGrader(suite, { ...settings, jobs: 1, sandbox: SANDBOX });
    const faults = [
      (result) => result,
      (result) => ({ ...result, incomplete: true }),
      () => Promise.reject(new Error("lost")),
    ];
    return { ...real, grade: (submission) => real.grade(submission).then(faults.shift()) };
  };
  expect((await course.mark({ openGrader, zeroMissing: true })).incomplete).toBe(true);
  expect(course.marks().slice(1)).toMatchObject([
    { auto: "", final: "", flags: expect.stringContaining("harness-error") },
    { auto: "", final: "", flags: "harness-error: lost" },
  ]);
  expect(await course.mark()).toMatchObject({ incomplete: false, tested: 2 });
});

test("reports are not written among the submissions", async () => {
  const course = tinyClass({ ann: RIGHT });
  await expect(course.mark({ out: course.path("class") })).rejects.toThrow("among the submissions");
});

describe("a tutor's sheets", () => {
  test("are safe when they are filled in where they were written", async () => {
    const course = tinyClass({ ann: RIGHT }, { "suite.yaml": SUITE + SCHEME });
    await course.mark();
    expect(course.read("out/manual-marks.csv")).toBe("student,name,style,comment\nann,,,\n");
    const filled = "student,name,style,comment\nann,,15,Tidy\n";
    writeFileSync(course.path("out/manual-marks.csv"), filled);
    writeFileSync(course.path("out/marks.csv"), "my notes");
    expect((await course.mark()).notices).toEqual([expect.stringContaining("marks.edited-1.csv")]);
    await course.mark({ manual: course.path("out/manual-marks.csv"), assumeOnTime: true });
    expect([course.read("out/manual-marks.csv"), course.read("out/marks.edited-1.csv")]).toEqual([filled, "my notes"]);
    expect(course.marks()[0].final).toBe("95");
    expect(course.read("out/students/ann/feedback.html")).toContain("Tidy");
    await expect(course.mark({ manual: course.path("out/marks.csv") })).rejects.toThrow("would write over it");
    expect(readdirSync(course.path("out")).filter((name) => name.includes("edited"))).toHaveLength(1);
  });

  test("are read before anything is run or written", async () => {
    const course = tinyClass({ ann: RIGHT }, { "suite.yaml": SUITE + SCHEME, manual: "student,style\nann,25\n" });
    await expect(course.mark({ manual: course.path("manual") })).rejects.toThrow("cell B2");
    expect(existsSync(course.path("out"))).toBe(false);
  });
});

test("a style suggestion becomes a mark only if the suite says so", async () => {
  const source =
    '// Doubles a number.\n#include <stdio.h>\n\nint main(void) {\n    int n=0;\n    scanf("%d", &n);\n    printf("%d\\n", n * 2);\n}\n';
  const suite = (use) =>
    `${SUITE.replace("[double.sh]\nrun: sh double.sh", "[double.c]")}style: {}
marking: { manual: [{ id: style, marks: 10, use_style_suggestion: ${use} }] }`;
  const course = tinyClass({}, { "suite.yaml": suite(false), "class/ann/double.c": source });
  const [row] = (await course.mark()).rows;
  expect(row).toMatchObject({ auto: 10, final: undefined, style: { total: 19 } });
  expect(course.read("out/manual-marks.csv")).toContain("\nann,,,,19,4,5,5,5\n");
  expect(course.read("out/students/ann/feedback.html")).toContain("scanf");
  writeFileSync(course.path("suite.yaml"), suite(true));
  expect(await course.mark()).toMatchObject({ tested: 0, rows: [{ final: 19.5 }] });
  writeFileSync(course.path("suite.yaml"), suite(true).replace("style: {}", "style: { off: [spacing] }"));
  expect(await course.mark()).toMatchObject({ tested: 0, changes: [{ after: { final: 20 }, why: "style 9.5 → 10" }] });
});

test.each([
  { when: "someone is late", bo: "bo_LATE_2_8_double.sh", finals: ["10", ""], notices: [/Canvas.*1 student/] },
  { when: "nobody is, so it may have no due time", bo: "bo_2_8_double.sh", finals: ["", ""], notices: [] },
])("Canvas's silence about lateness when $when", async ({ bo, finals, notices }) => {
  const suite = `${SUITE}marking: { due: 2026-03-30 18:00, time_zone: Australia/Sydney }`;
  const course = tinyClass({}, { "suite.yaml": suite, "class/ann_1_7_double.sh": RIGHT, [`class/${bo}`]: RIGHT });
  expect((await course.mark()).notices).toEqual(notices.map((notice) => expect.stringMatching(notice)));
  expect(course.marks().map(({ final }) => final)).toEqual(finals);
});
