import { exerciseOfStage } from "../model/lab.ts";
import type { Stage, Suite, Test } from "../model/suite.ts";
import { UsageError } from "../support/errors.ts";
import { nearest } from "../support/text.ts";

export interface Selection {
  /** A substage, or a stage with all its substages: 01_03, 1.3, 01 or 1. */
  stage?: string;
  /** Tests, each by its id or as STAGE/ID. */
  only?: readonly string[];
  hidden?: boolean;
}

/** A stage's chosen tests. Its marks are shared by weight among `among`: its visible tests, or with `hidden` all. */
export interface SelectedStage {
  stage: Stage;
  among: Test[];
  tests: Test[];
}

/** Every test of a suite, or of anything else that has stages. */
export function testsOf<T>({ stages }: { stages: readonly { tests: readonly T[] }[] }): T[] {
  return stages.flatMap((stage) => stage.tests);
}

function partsOf(id: string): string[] {
  return id
    .toLowerCase()
    .split(/[._-]/)
    .map((part) => part.replace(/^0+(?=\d)/, ""));
}

function stagesNamed(suite: Suite, id: string): Stage[] {
  const parts = partsOf(id);
  const within = suite.stages.filter((stage) => parts.every((part, i) => partsOf(stage.id)[i] === part));
  // Where "1" and "01" are both stages, the one that was typed is meant.
  const isTwin = (stage: Stage): boolean => stage.id !== id && partsOf(stage.id).length === parts.length;
  if (!within.some((stage) => stage.id === id)) return within;
  // In a lab, "sum" is no part of another exercise that is called "sum_digits".
  return within.filter((stage) => !isTwin(stage) && exerciseOfStage(suite, id).stages.includes(stage));
}

export function selectStages(suite: Suite, id: string | undefined): Stage[] {
  const stages = id === undefined ? suite.stages : stagesNamed(suite, id);
  if (stages.length > 0) return stages;
  throw new UsageError(
    `${suite.name} has no stage "${id}"`,
    `Its stages are ${suite.stages.map((stage) => stage.id).join(", ")}.`,
  );
}

/** The id of the last substage of a stage, or of the suite. */
export function lastStageOf(suite: Suite, id?: string): string {
  return selectStages(suite, id).at(-1)?.id ?? "";
}

function testsNamed(suite: Suite, stages: Stage[], name: string, hidden: boolean): Test[] {
  const [id = "", stageId] = name.split("/").reverse();
  const within =
    stageId === undefined ? stages : selectStages(suite, stageId).filter((stage) => stages.includes(stage));
  const tests = within.flatMap((stage) => stage.tests);
  const named = tests.filter((test) => test.id === id);
  if (named.some((test) => hidden || !test.hidden)) return named;
  if (named.length > 0) throw new UsageError(`"${name}" is a hidden test`, "Add --hidden to run it.");
  const guess = nearest(
    id,
    tests.filter((test) => hidden || !test.hidden).map((test) => test.id),
  );
  const where = within.length < suite.stages.length ? "that stage" : suite.name;
  throw new UsageError(`${where} has no test "${name}"`, guess ? `Did you mean "${guess}"?` : "Leave out --stage.");
}

export function selectTests(suite: Suite, { stage, only, hidden = false }: Selection): SelectedStage[] {
  const stages = selectStages(suite, stage);
  const named = only && new Set(only.flatMap((name) => testsNamed(suite, stages, name, hidden)));
  const selected = stages
    .map((stage) => {
      const among = stage.tests.filter((test) => hidden || !test.hidden);
      return { stage, among, tests: among.filter((test) => named?.has(test) ?? true) };
    })
    .filter(({ tests }) => tests.length > 0);
  if (selected.length === 0) throw new UsageError("all of the chosen tests are hidden", "Add --hidden to run them.");
  return selected;
}
