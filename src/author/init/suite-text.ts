// The suite.yaml that `init` writes. Its comments are the first documentation that a tutor meets.

import { languageOfSource, startsQuickly } from "../../languages/find.ts";
import type { Commands } from "../../model/language.ts";
import { SUITE_VERSION } from "../../suite/schema.ts";
import type { InputStage } from "../input-folder.ts";
import { SCHEMA_LINE } from "../new-folder.ts";
import type { Model } from "./parts.ts";

function value(text: string): string {
  return /^[\w.][\w ./+=-]*$/.test(text) && !/^null$| $/i.test(text) ? text : JSON.stringify(text);
}

function list(files: readonly { name: string }[]): string {
  return `[${files.map(({ name }) => value(name)).join(", ")}]`;
}

/** 100 marks, shared by the stages' numbers of tests. */
function marksOf(stages: readonly InputStage[]): number[] {
  const total = stages.reduce((sum, { tests }) => sum + tests.length, 0);
  let [tests, given] = [0, 0];
  return stages.map((stage) => {
    tests += stage.tests.length;
    const marks = Math.round((10_000 * tests) / total) - given;
    given += marks;
    return marks / 100;
  });
}

export function stagesText(stages: readonly InputStage[]): string {
  const marks = marksOf(stages);
  const lines = stages.flatMap(({ id, hidden, tests }, index) => [
    `  - id: ${value(id)}`,
    `    marks: ${marks[index]}`,
    "    tests:",
    ...tests.flatMap((test) => [
      `      - id: ${value(test.id)}`,
      ...(test.path ? [`        stdin_file: ${value(test.path)}`] : []),
      ...(hidden || test.hidden ? ["        hidden: true"] : []),
    ]),
  ]);
  const comment = "  # A test may also have: stdin, args, hint, weight, and `hidden: true` to keep it for marking.";
  return `${[comment, ...lines].join("\n")}\n`;
}

export function suiteText(
  name: string,
  model: Model,
  { build, run }: Commands,
  engine: boolean,
  staged = false,
): string {
  const language = model.sources.map((file) => languageOfSource(file.name)?.id).find(Boolean);
  const lines = [
    SCHEMA_LINE,
    "# Every key is described in docs/suites.md, in the stagemark package.",
    `version: ${SUITE_VERSION}`,
    `name: ${value(name)}`,
    "",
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
    "# Line endings, trailing spaces and blank lines at the end are ignored. To be more lenient:",
    "# compare: { ignore_case: true, ignore_spacing: true, tolerance: 0.001 }",
    "",
    "# The limits for each test are, by default:",
    `# limits: { cpu: ${startsQuickly({ language, run }) ? 1 : 5}s, memory: 256MB, output: 1MB }`,
    "",
    "# A small mistake, such as a typo in a prompt, costs at most 3% however many tests it fails: see docs/slips.md.",
    "marking:",
    "  slips: {}",
    "",
    "# A stage's marks are shared among its tests.",
    "stages:",
  ];
  return `${lines.filter((line) => line !== false).join("\n")}\n`;
}
