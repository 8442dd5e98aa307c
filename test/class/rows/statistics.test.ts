import { expect, test } from "vitest";
import { statisticsOf } from "../../../src/class/rows/statistics.ts";
import { FailureTally } from "../../../src/class/rows/tally.ts";

const outline = {
  stages: [
    { id: "1", tests: ["a", "b", "c", "d"] },
    { id: "2", tests: ["e", "f", "g"] },
  ],
};

/** A student is a letter for each test: "." passes, and equal letters fail alike. */
function statistics(...students) {
  const tally = new FailureTally();
  students.forEach((letters, i) => {
    const tests = [...letters].map((cause) =>
      cause === "." ? { verdict: "passed" } : { verdict: "wrong-output", failure: { cause, summary: cause } },
    );
    const stages = [tests.slice(0, 4), tests.slice(4)].map((tests) => ({
      tests,
      total: tests.length,
      passed: tests.filter(({ failure }) => !failure).length,
    }));
    tally.add(`s${i}`, { build: { ok: true }, stages });
  });
  return statisticsOf(outline, tally);
}

test.each([
  ["the strong fail it alike", [".x.....", ".x.....", ".x.....", "y.yyzzz"], ["1/b"]],
  ["one strong student in five passes it", [".......", ...Array(4).fill(".x.....")], ["1/b"]],
  ["the strong fail it in different ways", [".x.....", ".y.....", ".z....."], []],
  ["only the weak fail it", [".......", ".......", ".......", ...Array(6).fill("yx..zzz")], []],
  ["nobody has begun its stage", Array(5).fill("....zzz"), []],
  ["there are too few to tell", [".x.....", ".x....."], []],
])("suspect tests when %s", (_, students, suspects) => {
  expect(statistics(...students).suspects.map((suspect) => suspect.test)).toEqual(suspects);
});

test("a cause counts each student once, and stages count those who pass all of them", () => {
  const { commonCauses, stages } = statistics("xx.....", "x...yyy", ".......");
  expect(commonCauses.map(({ summary, students, tests }) => [summary, students.join(), tests.join()])).toEqual([
    ["x", "s0,s1", "1/a,1/b"],
    ["y", "s1", "2/e,2/f,2/g"],
  ]);
  expect(stages[0]).toMatchObject({ complete: 1, tests: [{ passed: 1 }, { passed: 2 }, { passed: 3 }, { passed: 3 }] });
});

test("failures in a long last stage that was not begun are not among the common ones", () => {
  const { commonCauses } = statistics("x...zzzzz", "....zzzzz", ".....yyyy");
  expect(commonCauses.map(({ summary }) => summary)).toEqual(["x", "y"]);
});

test("tests that were not run are no cause of failure", () => {
  const tally = new FailureTally();
  const tests = [{ verdict: "time-limit" }, { verdict: "not-run" }];
  tally.add("s", { build: { ok: true }, stages: [{ tests, total: 2, passed: 0 }] });
  expect([...tally.causes.values()].map(({ students }) => students.size)).toEqual([1, 0]);
});
