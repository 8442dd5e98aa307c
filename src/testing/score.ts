import type Fraction from "fraction.js";
import type { Result, StageResult, TestResult } from "../model/result.ts";
import type { Test } from "../model/suite.ts";
import type { SelectedStage } from "../suite/select.ts";
import { exactly, sumOf, toNumber } from "../support/fraction.ts";

export type Judgement = Pick<TestResult, "verdict" | "failure">;

/** Verdicts to marks. A stage's marks are shared among its tests by weight. */
export function scoreStages(
  selected: readonly SelectedStage[],
  judgementOf: (test: Test) => Judgement,
): Pick<Result, "score" | "max" | "incomplete" | "notRun" | "stages"> {
  const scores: Fraction[] = [];
  const maxima: Fraction[] = [];
  const stages = selected.map(({ stage, among, tests }): StageResult => {
    const weightOf = (some: readonly Test[]): Fraction => sumOf(some.map((test) => exactly(test.weight)));
    const [marks, whole] = [exactly(stage.marks), weightOf(among)];
    const shareOf = (some: readonly Test[]): Fraction =>
      whole.n === 0n ? whole : marks.mul(weightOf(some)).div(whole);
    const shares = new Map(tests.map((test) => [test.weight, test]));
    const maxByWeight = new Map([...shares].map(([weight, test]) => [weight, toNumber(shareOf([test]))]));

    const results = tests.map((test): TestResult => {
      const { verdict, failure } = judgementOf(test);
      const max = maxByWeight.get(test.weight) ?? 0;
      return { id: test.id, verdict, max, ...(test.hidden && { hidden: true }), ...(failure && { failure }) };
    });
    const passed = tests.filter((_, index) => results[index]?.verdict === "passed");
    const [score, max] = [shareOf(passed), shareOf(tests)];
    scores.push(score);
    maxima.push(max);
    const { id, title } = stage;
    return {
      id,
      title,
      passed: passed.length,
      total: tests.length,
      score: toNumber(score),
      max: toNumber(max),
      tests: results,
    };
  });
  const verdicts = stages.flatMap((stage) => stage.tests.map((test) => test.verdict));
  return {
    score: toNumber(sumOf(scores)),
    max: toNumber(sumOf(maxima)),
    incomplete: verdicts.includes("harness-error"),
    notRun: verdicts.filter((verdict) => verdict === "not-run").length,
    stages,
  };
}
