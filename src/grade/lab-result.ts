// One result for a lab, from those of its exercises. `resultsOf` takes it apart again.

import { UNBEGUN } from "../explain/groups.ts";
import { exercisesOf, idOf } from "../model/lab.ts";
import { type ExerciseResult, hasScore, type Result, type StageResult } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { exactly, sumOf, toNumber } from "../support/fraction.ts";
import { neededFiles } from "../testing/lab-work.ts";
import type { Work } from "./examine.ts";

/** Two programs never share a mistake, however alike their failures look. */
function withOwnCauses(stage: StageResult, exercise: string): StageResult {
  const tests = stage.tests.map(({ failure, ...test }) => {
    if (!failure) return test;
    const cause = failure.cause.startsWith(UNBEGUN) ? failure.cause : `${failure.cause} in ${exercise}`;
    return { ...test, failure: { ...failure, cause } };
  });
  return { ...stage, tests };
}

function withOwnFindings({ slips, suspects, unset, slipChoices, ...result }: Result, exercise: string): Result {
  const keyOf = (key: string): string => `${exercise}/${key}`;
  return {
    ...result,
    slips: slips?.map((slip) => ({ ...slip, exercise, ...(slip.key && { key: keyOf(slip.key) }) })),
    suspects: suspects?.map((suspect) => ({ ...suspect, exercise })),
    unset: unset?.map((read) => ({ ...read, exercise })),
    slipChoices: slipChoices?.map((choices) => choices.map((choice) => ({ ...choice, keys: choice.keys.map(keyOf) }))),
  };
}

/** Thirds that make a whole have each been rounded, which must not show in their sum. */
function exactSum(marks: readonly number[]): number {
  return Number(toNumber(sumOf(marks.map(exactly))).toPrecision(14));
}

function marksAfterSlips(lab: Result, parts: readonly Result[]): Pick<Result, "fair" | "fairIfAllCount"> {
  if (!hasScore(lab) || parts.some(({ fair }) => fair === undefined)) return {};
  const totalOf = (markOf: (part: Result) => number): number =>
    parts.every((part) => markOf(part) === part.score) ? lab.score : Math.max(lab.score, exactSum(parts.map(markOf)));
  const fair = totalOf((part) => part.fair ?? 0);
  const fairIfAllCount = totalOf((part) => part.fairIfAllCount ?? part.fair ?? 0);
  return { fair, ...(fairIfAllCount > fair && { fairIfAllCount }) };
}

function findingsOf(parts: readonly Result[]): Partial<Result> {
  const [unset, slipChoices] = [parts.flatMap((part) => part.unset ?? []), parts.flatMap((it) => it.slipChoices ?? [])];
  const { slipsError } = parts.find((part) => part.slipsError) ?? {};
  return {
    ...(unset.length > 0 && { unset }),
    ...(parts.every((part) => part.slips ?? part.slipsError) && {
      slips: parts.flatMap((part) => part.slips ?? []),
      suspects: parts.flatMap((part) => part.suspects ?? []),
    }),
    ...(slipChoices.length > 0 && { slipChoices }),
    ...(slipsError && { slipsError }),
  };
}

/** `lab` has the verdicts and scores of all the tests. `results` are those of `works`, the exercises that are there. */
export function labResult(suite: Suite, lab: Result, works: readonly Work[], results: readonly Result[]): Result {
  const parts = works.map((work, index) => withOwnFindings(results[index] as Result, idOf(work.suite)));
  const exercises = exercisesOf(suite).flatMap((exercise): ExerciseResult[] => {
    const own = lab.stages.filter((stage) => exercise.stages.some(({ id }) => id === stage.id));
    const [id, stages] = [idOf(exercise), own.map((stage) => stage.id)];
    const index = works.findIndex((work) => work.suite === exercise);
    const [work, part] = [works[index], parts[index]];
    if (work && part) {
      const { build, score, max, fair, fairIfAllCount, slipsError } = part;
      const files = work.submission.files.map(({ name }) => name);
      return [{ id, files, stages, build, score, max, fair, fairIfAllCount, slipsError }];
    }
    const [build, max] = [{ ok: true, log: "" }, exactSum(own.map((stage) => stage.max))];
    const files = neededFiles(exercise);
    return own.length > 0 ? [{ id, files, stages, missing: true, build, score: 0, max, fair: 0 }] : [];
  });
  const stages = lab.stages.map((stage) =>
    withOwnCauses(stage, exercises.find((exercise) => exercise.stages.includes(stage.id))?.id ?? ""),
  );
  return { ...lab, ...marksAfterSlips(lab, parts), ...findingsOf(parts), exercises, stages };
}
