// The keys of a suite. The loader's checks and the JSON Schema for editors both come from here.

import * as z from "zod";
import { splitWords } from "../support/words.ts";
import {
  amount,
  duration,
  fileName,
  flag,
  identifier,
  memorySize,
  outputSize,
  scalar,
  text,
} from "../support/yaml-scalars.ts";
import { forbidEntry } from "./forbid.ts";
import { functionsSchema } from "./functions-key.ts";
import { markingSchema } from "./scheme-schema.ts";
import { styleSchema } from "./style-schema.ts";

export const SUITE_VERSION = 1;

const version = scalar(
  { enum: [SUITE_VERSION, `${SUITE_VERSION}`] },
  (typed) => (typed === `${SUITE_VERSION}` ? SUITE_VERSION : undefined),
  (typed) =>
    Number(typed) > SUITE_VERSION
      ? [`this suite has format version ${typed}, which is newer than this stagemark`, "Upgrade stagemark."]
      : [`"${typed}" is not a format version`, `Write "version: ${SUITE_VERSION}".`],
);

const filled = scalar(
  { type: ["string", "number", "boolean"], pattern: "\\S" },
  (typed) => (typed && !typed.includes("\0") ? typed : undefined),
  () => ["this is empty, or holds a NUL character", "Give it a value, or remove the key."],
);

const exitCode = scalar<number | "any">(
  { anyOf: [{ type: "integer", minimum: 0, maximum: 255 }, { const: "any" }] },
  (typed) => (typed === "any" ? typed : /^\d+$/.test(typed) && Number(typed) < 256 ? Number(typed) : undefined),
  (typed) => [`"${typed}" is not an exit status`, 'Write a number from 0 to 255, or "any".'],
);

const variableName = scalar(
  { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
  (typed) => (/^[A-Za-z_]\w*$/.test(typed) ? typed : undefined),
  (typed) => [`"${typed}" cannot be used as a name`, 'Use letters, digits and "_".'],
);

const words = z.union([z.array(text), text.transform(splitWords)]);

function oneOrMany<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.union([z.array(item), item.transform((one) => [one])]);
}

const requirements = oneOrMany(z.enum(["no-leaks", "no-memory-errors"]))
  .optional()
  .describe("What a C or C++ program must also do to pass. It replaces what the stage or the suite requires.");

const forbid = oneOrMany(forbidEntry)
  .optional()
  .describe("What the code may not use, or the stage earns nothing. A stage's are added to the suite's.");

const limits = z
  .strictObject({
    cpu: duration
      .optional()
      .describe("CPU time for one test. Default: 1s in C and C++; 5s in other languages, or with `run`."),
    wall: duration
      .optional()
      .describe("Time that one test may spend asleep or blocked. Default: 3s, or `cpu` if more."),
    memory: memorySize.optional().describe("Memory in use. Default: 256MB."),
    output: outputSize.optional().describe("The size of stdout, and of stderr. Default: 1MB."),
  })
  .optional()
  .describe("Limits for each test. A stage's override the suite's, and a test's its stage's.");

const sought = scalar(
  { type: "boolean" },
  (typed) => flag.safeParse(typed).data,
  (typed) => [`"${typed}" is neither true nor false`, 'Write true, and put the text in "stdout".'],
).optional();

const compare = z
  .strictObject({
    exact: flag.optional().describe("Every byte counts, line endings and trailing spaces too."),
    ignore_case: flag.optional().describe("Upper and lower case are the same."),
    ignore_spacing: flag.optional().describe("Spaces and tabs within a line do not count."),
    ignore_blank_lines: flag.optional().describe("Blank lines do not count."),
    ignore_characters: text.optional().describe("These characters do not count."),
    only_characters: text.optional().describe("Only these characters, and line breaks, count."),
    strict_ending: flag
      .optional()
      .describe("The final newline and blank lines at the end count, and so does any output where none is expected."),
    tolerance: amount.optional().describe("Numbers may differ by up to this much."),
    any_order: flag.optional().describe("Lines may come in any order."),
    trim: flag.optional().describe("White space at the start and the end of the whole output does not count."),
    contains: sought.describe("The expected text need only be somewhere in the output."),
    matches: sought.describe("The expected text is a regular expression, to be found in the output."),
    ignore_prompts: z
      .union([z.array(filled), flag])
      .optional()
      .describe('Prompts that start with "Enter" or "Please", and any listed here, may be reworded or left out.'),
    checker: filled
      .optional()
      .describe("A command that judges stdout, given the files input, expected and actual. Status 0 passes, 1 fails."),
  })
  .optional()
  .describe("How output is compared. A stage's options override the suite's, and a test's its stage's.");

const define = z.record(variableName, filled).optional().describe("Constants to rebuild the functions with.");

const files = z.union([
  z.array(fileName),
  z.record(fileName, z.union([text, z.strictObject({ from: filled.describe("A file, relative to this one.") })])),
]);

const test = z.strictObject({
  id: identifier.describe("The test's name, unique within its stage."),
  stdin: text.optional().describe("The input. A final newline is added, except to a |- block."),
  stdin_file: filled.optional().describe("A file that holds the input."),
  args: words.optional().describe("Command-line arguments."),
  env: z.record(variableName, text).optional().describe("Environment variables."),
  run: filled.optional().describe("A command that replaces the suite's `run` for this test."),
  files: files.optional().describe("Files in the working folder: a list of the suite's files, or names and contents."),
  calls: text.optional().describe("For a function test: the calls, in C or Python."),
  define,
  stdout: text.optional().describe("The expected output. Leave it out to have `generate` record it."),
  stdout_file: filled.optional().describe("A file that holds the expected output."),
  ignore_stdout: flag.optional().describe("stdout is not judged, and `generate` does not record it."),
  stderr: text.optional().describe("The expected stderr. Without this, stderr is not judged."),
  stderr_file: filled.optional().describe("A file that holds the expected stderr."),
  exit_code: exitCode.optional().describe("The expected exit status. Default: 0."),
  expected_files: files
    .optional()
    .describe("Files that the program must write: names and contents, or a list of names for `generate` to record."),
  weight: amount.optional().describe("The test's share of its stage's marks, relative to the others. Default: 1."),
  hidden: flag.optional().describe("Run only by `mark` and `test --hidden`, and never shown to a student."),
  hint: text.optional().describe("Shown when the test fails."),
  limits,
  compare,
  require: requirements,
});

const wantedFile = z.union([
  fileName.transform((name) => ({ name, aliases: undefined, optional: undefined })),
  z.strictObject({
    name: fileName.describe("The file's name."),
    aliases: oneOrMany(fileName).optional().describe("Other names that it is accepted under."),
    optional: flag.optional().describe("A submission may leave it out."),
  }),
]);

/** What says which program is tested. A suite may have any of these keys, and so may a stage. */
export const programSchema = z.strictObject({
  files: z
    .union([z.array(wantedFile).min(1), wantedFile.transform((one) => [one])])
    .optional()
    .describe("The files that students hand in, by name or by glob. A stage with its own is an exercise of a lab."),
  provided: oneOrMany(fileName).optional().describe("The course's own files, put beside every submission."),
  starter: filled.optional().describe("A file or folder of starter code."),
  build: filled.optional().describe("A shell command that builds a submission. C, C++, Python and Java need none."),
  run: filled.optional().describe("A shell command that runs a submission. C, C++, Python and Java need none."),
  compiler: filled.optional().describe("The compiler's or interpreter's command. Default: the language's."),
  flags: words.optional().describe("Flags for the compiler or interpreter, after the pinned ones."),
  engine: filled
    .optional()
    .describe("The reference engine: a TypeScript or JavaScript file, or a bundled engine's name."),
  model: filled.optional().describe("A model solution: a file or a folder."),
  packed_model: filled.optional().describe("The model solution as `bundle --with-reference` writes it for students."),
  staged: flag.optional().describe("The model solution is run as of each stage, with STAGE set to 1, 2, 3 and so on."),
  generator: filled.optional().describe("A command that prints a random input for `hunt`, given a seed and a stage."),
  validator: filled
    .optional()
    .describe("A command that exits with 0 if the handout allows the input that it is given."),
  functions: functionsSchema.optional().describe("The C functions that tests call."),
});

const stageSchema = z.strictObject({
  id: identifier.describe("The stage's name, such as 01 or 01_03."),
  title: text.optional().describe("A few words for reports."),
  marks: amount.describe("What the stage is worth."),
  ...programSchema.shape,
  all_or_nothing: flag.optional().describe("The stage earns nothing unless all of its tests pass."),
  forbid,
  define,
  limits,
  compare,
  require: requirements,
  tests: z.array(test).min(1).default([]).describe("The stage's tests."),
  unit: oneOrMany(filled).optional().describe("In place of tests: files of pytest, unittest or JUnit 5 tests."),
  cases: z
    .record(text, test.pick({ hidden: true, weight: true, hint: true, limits: true }))
    .optional()
    .describe("Settings for the cases of `unit`, by a case's, a function's, a class's or a file's name, or a glob."),
});

/** What a file named under `stages` holds. */
export const stageFileSchema = z.union([z.array(stageSchema).min(1), stageSchema]);

export const suiteSchema = z.strictObject({
  version: version.describe("The suite format's version."),
  name: identifier.describe("The suite's name."),
  title: text.optional().describe("The assignment's name, for reports."),
  ...programSchema.shape,
  limits,
  compare,
  require: requirements,
  forbid,
  backups: flag.optional().describe("Keep each version of a student's source when they test or submit."),
  marking: z.union([markingSchema, filled]).optional().describe("The marking scheme, or a YAML file that holds it."),
  style: z.union([styleSchema, filled]).optional().describe("The style rubric, or a YAML file that holds it."),
  stages: z
    .array(z.union([stageSchema, filled]))
    .min(1)
    .describe("The stages, or YAML files that hold them."),
});

export type SuiteKeys = z.output<typeof suiteSchema>;
export type ProgramKeys = z.output<typeof programSchema>;
export type StageKeys = z.output<typeof stageSchema>;
export type TestKeys = z.output<typeof test>;
