// The suite.yaml that `init` writes. Its comments are the first documentation that a tutor meets.

import { languageOfSource, startsQuickly } from "../../languages/find.ts";
import type { Commands } from "../../model/language.ts";
import { SUITE_VERSION } from "../../suite/schema.ts";
import { sum } from "../../support/sum.ts";
import type { InputStage } from "../input-folder.ts";
import { SCHEMA_LINE } from "../new-folder.ts";
import type { GivenModel } from "./parts.ts";

function value(text: string): string {
  return /^[\w.][\w ./+=-]*$/.test(text) && !/^null$| $/i.test(text) ? text : JSON.stringify(text);
}

function list(files: readonly { name: string }[]): string {
  return `[${files.map(({ name }) => value(name)).join(", ")}]`;
}

/** Marks shared out by weight, in hundredths that add up to the whole. */
function shareOut(marks: number, weights: readonly number[]): number[] {
  const total = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = Math.round((100 * marks * weighed) / total) - given;
    given += share;
    return share / 100;
  });
}

/** The stages share `marks` by their numbers of tests. `keysOf` gives any more lines for the stage at an index. */
function stageLines(stages: readonly InputStage[], marks: number, keysOf?: (index: number) => string[]): string[] {
  const shares = shareOut(
    marks,
    stages.map(({ tests, unit }) => unit?.cases ?? tests.length),
  );
  return stages.flatMap(({ id, hidden, tests, unit }, index) => [
    `  - id: ${value(id)}`,
    ...(keysOf?.(index) ?? []).map((line) => `    ${line}`),
    `    marks: ${shares[index]}`,
    unit
      ? `    unit: [${unit.files.map(value).join(", ")}] # To hide or weigh a case, see docs/unit-tests.md.`
      : "    tests:",
    ...tests.flatMap((test) => [
      `      - id: ${value(test.id)}`,
      ...(test.path ? [`        stdin_file: ${value(test.path)}`] : []),
      ...(hidden || test.hidden ? ["        hidden: true"] : []),
    ]),
  ]);
}

const TEST_KEYS = "  # A test may also have: stdin, args, hint, weight, and `hidden: true` to keep it for marking.";

function textOf(lines: readonly (string | false)[]): string {
  return `${lines.filter((line) => line !== false).join("\n")}\n`;
}

export function stagesText(stages: readonly InputStage[]): string {
  return textOf([TEST_KEYS, ...stageLines(stages, 100)]);
}

function openingLines(name: string): string[] {
  return [
    SCHEMA_LINE,
    "# Every key is described in docs/suites.md, in the stagemark package.",
    `version: ${SUITE_VERSION}`,
    `name: ${value(name)}`,
    "",
  ];
}

function settingLines(quick: readonly boolean[]): string[] {
  const isMixed = new Set(quick).size > 1;
  return [
    "# Line endings, trailing spaces and blank lines at the end are ignored. To be more lenient:",
    "# compare: { ignore_case: true, ignore_spacing: true, tolerance: 0.001 }",
    "",
    `# The limits for each test are, by default${isMixed ? " (but cpu is 1s in C and C++)" : ""}:`,
    `# limits: { cpu: ${quick.includes(false) ? 5 : 1}s, memory: 256MB, output: 1MB }`,
    "",
    "# A small mistake, such as a typo in a prompt, costs at most 3% however many tests it fails: see docs/slips.md.",
    "marking:",
    "  slips: {}",
    "",
  ];
}

export interface ExerciseText extends Commands, Pick<GivenModel, "sources" | "provided"> {
  model: string;
  staged: boolean;
  stages: InputStage[];
}

export function labText(name: string, exercises: readonly ExerciseText[]): string {
  const marks = shareOut(
    100,
    exercises.map(() => 1),
  );
  const stages = exercises.flatMap(({ sources, provided, build, run, model, staged, stages }, index) => {
    const files = `files: ${list(sources)}`;
    const keys = [
      files,
      provided.length > 0 && `provided: ${list(provided)}`,
      build !== undefined && `build: ${value(build)}`,
      run !== undefined && `run: ${value(run)}`,
      `model: ${value(model)}`,
      staged && "staged: true",
    ].filter((line) => line !== false);
    return stageLines(stages, marks[index] ?? 0, (stage) => (stage === 0 ? keys : [files]));
  });
  const quick = exercises.map(({ sources, run }) =>
    startsQuickly({ language: languageOfSource(sources[0]?.name ?? "")?.id, run }),
  );
  return textOf([
    ...openingLines(name),
    ...settingLines(quick),
    "# A stage with its own files is an exercise, built and marked by itself: see docs/labs.md.",
    "# After changing a model or a test, run: stagemark generate FOLDER",
    "stages:",
    TEST_KEYS,
    ...stages,
  ]);
}

export function suiteText(
  name: string,
  model: GivenModel,
  { build, run }: Commands,
  engine: boolean,
  staged = false,
): string {
  const language = model.sources.map((file) => languageOfSource(file.name)?.id).find(Boolean);
  const lines = [
    ...openingLines(name),
    `# What students hand in${run === undefined ? ". Their extension says how they are built and run." : ", and how it is run."}`,
    `files: ${list(model.sources)}`,
    model.provided.length > 0 && `provided: ${list(model.provided)} # Put beside every submission.`,
    build !== undefined && `build: ${value(build)}`,
    run !== undefined && `run: ${value(run)}`,
    "",
    "# Where expected output comes from. After changing it or a test, run: stagemark generate FOLDER",
    engine && "engine: ./engine.ts",
    `model: ${value(model.path)}${engine ? " # Optional beside an engine: `audit` plants mistakes in it." : ""}`,
    staged && "staged: true # The model is run as of each stage, with STAGE set to 1, 2, 3...: see docs/models.md.",
    "",
    ...settingLines([startsQuickly({ language, run })]),
    "# A stage's marks are shared among its tests.",
    "stages:",
  ];
  return textOf(lines);
}
