import { expect, test } from "vitest";
import { partMark } from "../../src/marks/manual-part.ts";

/** Two rows of 5, for a part that is out of 20. A negative mark stands for one that the style check suggests. */
const rows = (...marks) =>
  [0, 1].map((i) => ({ marks: 5, given: marks[i] && Math.abs(marks[i]), suggested: marks[i] < 0 }));

test.each([
  { when: "nothing is given", mark: undefined },
  { when: "a mark is typed", typed: 15, rubric: rows(1, 1), suggestion: 3, mark: 15 },
  { when: "the rubric is filled", rubric: rows(4, 0), mark: 8 },
  { when: "the rubric is only begun", rubric: rows(4), deductions: [1], mark: undefined },
  { when: "the style check fills the other rows", rubric: rows(1, -5), suggestion: 20, mark: 12 },
  { when: "there is only the suggestion", rubric: rows(-5, -5), suggestion: 15, mark: 15, suggested: true },
  { when: "deductions come off the suggestion", suggestion: 15, deductions: [2], mark: 13 },
  { when: "there are only deductions", deductions: [0.1, 0.2], mark: 19.7 },
  { when: "deductions come to more than the mark", typed: 3, deductions: [2, 2], mark: 0 },
])("a manual part's mark when $when", ({ mark, suggested = false, ...marking }) => {
  const given = partMark({ outOf: 20 }, { rubric: rows(), deductions: [], ...marking });
  expect(given && [given.mark, given.suggested]).toEqual(mark === undefined ? null : [mark, suggested]);
});
