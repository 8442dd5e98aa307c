import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readHistory } from "../../src/class/history.ts";
import { renderSummary } from "../../src/class/pages/summary.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

const DUE = "marking: { due: 2026-03-30 18:00, time_zone: UTC, late: { deduct: 10% } }\n";
const GRADEBOOK = `Student,ID,SIS Login ID,double (5)
Points Possible,,,10
Ann Lee,ann,a,
Bo Wu,bo,b,
Cy Ng,cy,c,
Di Fox,di,d,
Ed Ray,ed,e,
"Student, Test",99,8f3a77,
`;

test("--assume-on-time and --zero-missing hold in later runs, for the work that they were given for", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES, cy: RIGHT }, { "suite.yaml": SUITE + DUE, gradebook: GRADEBOOK });
  const finals = () => course.marks().map(({ student, final }) => `${student} ${final}`.trim());
  await course.mark({ gradebook: course.path("gradebook"), assumeOnTime: true, zeroMissing: true });
  expect(finals()).toEqual(["ann 10", "bo 2", "cy 10", "di 0", "ed 0"]);
  expect((await course.mark()).changes).toEqual([]);
  expect(course.read("out/gradebook-filled.csv")).toContain('"Student, Test",99,8f3a77,');

  // Bo hands in again, Cy is left out of the download, and Di hands in at last.
  writeFileSync(course.path("class/bo/double.sh"), RIGHT);
  rmSync(course.path("class/cy"), { recursive: true });
  mkdirSync(course.path("class/di"));
  writeFileSync(course.path("class/di/double.sh"), RIGHT);
  for (const _ of [1, 2]) {
    await course.mark();
    expect(finals()).toEqual(["ann 10", "bo", "cy", "di", "ed 0"]);
  }

  const summary = renderSummary(await course.mark({ assumeOnTime: false, zeroMissing: false }));
  expect(finals()).toEqual(["ann", "bo", "cy", "di", "ed"]);
  expect(summary).toContain("Ed Ray (ed): final 0 → none (missing work no longer counts as 0)");
  expect(() => readHistory(course.path("out"), "fox")).toThrow(
    expect.objectContaining({ remedy: "Did you mean Di Fox (di)?" }),
  );
});

test("--zero-missing does not hold for a new hand-in that has no file to mark either", async () => {
  const course = tinyClass({ ann: RIGHT }, { "class/bo/notes.pdf": "%PDF" });
  const finalOfBo = async (options) => (await course.mark(options)).rows[1].final;
  expect([await finalOfBo({ zeroMissing: true }), await finalOfBo()]).toEqual([0, 0]);
  writeFileSync(course.path("class/bo/my-code.pdf"), "%PDF");
  expect([await finalOfBo(), await finalOfBo()]).toEqual([undefined, undefined]);
});

test("a mistyped id in --extensions is refused when the lateness is known from an earlier run", async () => {
  const sheets = { times: "student,submitted_at\nbob,2026-03-31 12:00\n", extensions: "student,days\nbbo,1\n" };
  const course = tinyClass({ bob: RIGHT }, { "suite.yaml": SUITE + DUE, ...sheets });
  await course.mark({ times: course.path("times") });
  await expect(course.mark({ extensions: course.path("extensions") })).rejects.toThrow(/may be meant for .* bob/);
});
