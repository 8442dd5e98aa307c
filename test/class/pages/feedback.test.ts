import { expect, test } from "vitest";
import { forTutor } from "../../../src/class/pages/figures.ts";
import { markSection } from "../../../src/class/pages/mark-sheet.ts";
import { sourceSection } from "../../../src/report/html-source.ts";
import { html, withCode } from "../../../src/support/markup.ts";

const textOf = (content) => html`${content}`.source.replace(/<.*?>/g, " ").replace(/\s+/g, " ").trim();

const OUTLINE = { autoMax: 10, scheme: { manual: [{ id: "style", title: "Style", marks: 5, outOf: 5 }], late: {} } };
const ROW = { auto: 6, tests: { score: 6 }, manual: [{ mark: 4 }], ceiling: 15, final: 10, flags: [] };

test.each([
  [{ final: 12, flags: [{ kind: "below-released" }] }, /Together 10 \/ 15 Released earlier .* 12 \/ 15 Final 12 \/ 15/],
  [
    { final: 2, override: { final: 2, reason: "copied" } },
    /Together 10 \/ 15 Set by your tutor .* Final 2 \/ 15 .*copied/,
  ],
  [{ deduction: 1, final: 9, lateExercises: [{ id: "words", days: 2 }] }, /words was 2 days late.* −1 Final 9/],
  [{ auto: 8, final: 12, override: { auto: 8 } }, /Tests set by your tutor; the tests gave 6 \/ 10 8 \/ 10/],
  [
    { manual: [{ mark: 0, start: 5 }], final: 6, notes: [{ part: "style", text: "Globals", marks: 7 }] },
    /0 \/ 5 Before deductions 5 \/ 5 Globals −7 It does not go below 0 \+2 Final 6 \/ 15/,
  ],
])("the sum leads to the mark with %j", (more, sum) => {
  expect(textOf(markSection(OUTLINE, { ...ROW, ...more }))).toMatch(sum);
});

test("no note is lost, whether its line is past the limit, or not there at all", () => {
  const files = [
    { name: "a.py", content: Buffer.from("x\n".repeat(6000)) },
    { name: "b.bin", content: Buffer.alloc(9) },
  ];
  const notes = [5500, 7000].map((line) => ({ file: "a.py", line, text: `note ${line}` }));
  expect(textOf(sourceSection(files, notes))).toMatch(
    /x note 5500 999 more lines not shown\. b\.bin is not a text file.* On a\.py, line 7000 note 7000$/,
  );
});

test("what a program printed is never reworded, nor set as code", () => {
  expect(forTutor('Your program prints "your code `is`".')).toBe('The program prints "your code `is`".');
  expect(html`${withCode('`a<b` gives "`c`"')}`.source).toBe("<code>a&#60;b</code> gives &#34;`c`&#34;");
});
