import type Fraction from "fraction.js";
import type { Judgement, Result, StageResult, TestResult } from "../model/result.ts";
import type { Test } from "../model/suite.ts";
import type { SelectedStage } from "../suite/select.ts";
import { exactly, sumOf, toNumber } from "../support/fraction.ts";

/** A stage's marks are shared among its tests by weight. */
function shareOfStage({ stage, among }: SelectedStage, some: readonly Test[]): Fraction {
  const weightOf = (tests: readonly Test[]): Fraction => sumOf(tests.map((test) => exactly(test.weight)));
  const whole = weightOf(among);
  return whole.n === 0n ? whole : exactly(stage.marks).mul(weightOf(some)).div(whole);
}

/** What a stage gives when just these of its chosen tests pass. A test of weight 0 never decides a mark. */
export function earnedIn(chosen: SelectedStage, passing: ReadonlySet<Test>): Fraction {
  const isLost = chosen.stage.allOrNothing && chosen.tests.some((test) => test.weight > 0 && !passing.has(test));
  return shareOfStage(chosen, isLost ? [] : chosen.tests.filter((test) => passing.has(test)));
}

/** Verdicts to marks. */
export function scoreStages(
  selected: readonly SelectedStage[],
  judgementOf: (test: Test) => Judgement,
): Pick<Result, "score" | "max" | "incomplete" | "notRun" | "stages"> {
  const scores: Fraction[] = [];
  const maxima: Fraction[] = [];
  const stages = selected.map((chosen): StageResult => {
    const { stage, tests } = chosen;
    const shareOf = (some: readonly Test[]): Fraction => shareOfStage(chosen, some);
    const shares = new Map(tests.map((test) => [test.weight, test]));
    const maxByWeight = new Map([...shares].map(([weight, test]) => [weight, toNumber(shareOf([test]))]));

    const results = tests.map((test): TestResult => {
      const { verdict, failure } = judgementOf(test);
      const max = maxByWeight.get(test.weight) ?? 0;
      return { id: test.id, verdict, max, ...(test.hidden && { hidden: true }), ...(failure && { failure }) };
    });
    const passed = tests.filter((_, index) => results[index]?.verdict === "passed");
    const [score, max] = [earnedIn(chosen, new Set(passed)), shareOf(tests)];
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
      ...(stage.allOrNothing && { allOrNothing: true }),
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
