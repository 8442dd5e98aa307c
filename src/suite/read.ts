import { dirname, resolve } from "node:path";
import type * as z from "zod";
import { labOf } from "../model/lab.ts";
import type { LabKey, Suite } from "../model/suite.ts";
import { SuiteError } from "../support/errors.ts";
import { groupsOf } from "../support/group.ts";
import { checkYaml } from "./check-yaml.ts";
import { hashOfModel, hashOfSuite } from "./hash.ts";
import { programsIn } from "./programs.ts";
import { languageOfProgram, readProgram } from "./read-program.ts";
import type { SuiteContext } from "./read-test.ts";
import { SuiteReader } from "./reader.ts";
import { type RecordingIndex, readIndex } from "./recordings.ts";
import { markingSchema } from "./scheme-schema.ts";
import { testsOf } from "./select.ts";
import { readSuiteSource, type SuiteSource } from "./source.ts";
import { styleSchema } from "./style-schema.ts";
import { refuseTwins } from "./twins.ts";

export interface ReadOptions {
  /** Leave generated tests' expected output empty, as `generate` needs. */
  withoutRecordings?: boolean;
  /** The cases of unit tests by stage, in place of those that are recorded. */
  listings?: SuiteContext["listings"];
  reader?: SuiteReader;
  origin?: string;
}

/** `model` is the whole suite's `hashOfModel`. */
function stateOfRecordings(suite: Suite, model: string | undefined, index?: RecordingIndex): Suite["recordings"] {
  const hasSource = suite.engine !== undefined || suite.model !== undefined;
  if (!hasSource || !testsOf(suite).some((test) => test.generated)) return "current";
  if (hashOfModel(suite) === undefined || index?.model === undefined) return "unchecked";
  return index.model === model ? "current" : "stale";
}

function readShared({ main, keys }: SuiteSource, folder: string, reader: SuiteReader): Pick<Suite, LabKey> {
  const included = <T>(key: "marking" | "style", value: T | string, schema: z.ZodType<T>): T | undefined => {
    if (typeof value !== "string") return value;
    const file = reader.yaml(value, main.at([key]));
    return file && reader.attempt(() => checkYaml(file, schema));
  };
  return {
    name: keys.name,
    title: keys.title ?? keys.name,
    folder: resolve(folder),
    backups: keys.backups ?? false,
    marking: keys.marking === undefined ? undefined : included("marking", keys.marking, markingSchema),
    style: keys.style === undefined ? undefined : included("style", keys.style, styleSchema),
  };
}

export function readSuite(
  path: string,
  { withoutRecordings, listings, origin, reader = new SuiteReader() }: ReadOptions = {},
): Suite {
  const source = readSuiteSource(path, reader);
  const folder = dirname(path);
  const recordings = withoutRecordings ? undefined : readIndex(folder, reader);
  refuseTwins(
    "stage id",
    source.stages.map(({ keys, file, path }) => ({ id: keys.id, at: file.at([...path, "id"]) })),
    reader,
  );
  const programs = programsIn(source, reader);
  const [shared, languages] = [{ ...readShared(source, folder, reader), origin }, programs.map(languageOfProgram)];
  const read = programs.map((program) =>
    readProgram(program, { source, shared, languages, reader, folder, recordings, listings }),
  );
  // Each exercise of a lab reads the keys that they share, and finds the same fault in them.
  const problems = groupsOf(reader.problems, (problem) => JSON.stringify(problem)).map(([first]) => first);
  if (problems.length > 0) throw new SuiteError(problems);

  const order = source.stages.flatMap(({ keys }) =>
    read.flatMap(({ stages }) => stages.filter(({ id }) => id === keys.id)),
  );
  const together = (exercises: Suite[]): Suite =>
    exercises.length === 1 ? (exercises[0] as Suite) : labOf({ ...shared, stages: order, hash: "" }, exercises);
  const model = hashOfModel(together(read));
  const suite = together(
    read.map((each) => ({ ...each, hash: hashOfSuite(each), recordings: stateOfRecordings(each, model, recordings) })),
  );
  return suite.exercises ? { ...suite, hash: hashOfSuite(suite) } : suite;
}
