// YAML on disk to a checked suite.

import { statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import type * as z from "zod";
import { readFunctions } from "../languages/c/calls/schema.ts";
import { extraFiles, type FileSettings, folderOf, isGlob } from "../languages/extra-files.ts";
import { builtInLanguage, languageOfSource, startsQuickly } from "../languages/find.ts";
import { labOf, ownRules } from "../model/lab.ts";
import type { Language } from "../model/language.ts";
import type { LabKey, Stage, Suite } from "../model/suite.ts";
import { cleanText } from "../support/encoding.ts";
import { type Position, SuiteError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { groupsOf } from "../support/group.ts";
import { checkYaml } from "./check-yaml.ts";
import { demandsOn } from "./demands.ts";
import { checkForbid } from "./forbid.ts";
import { hashOfModel, hashOfSuite } from "./hash.ts";
import { type ProgramSource, programsIn } from "./programs.ts";
import { readTest, type SuiteContext } from "./read-test.ts";
import { readUnit } from "./read-unit.ts";
import { SuiteReader } from "./reader.ts";
import { type RecordingIndex, readIndex } from "./recordings.ts";
import { markingSchema } from "./scheme-schema.ts";
import { testsOf } from "./select.ts";
import { defaultSettings, inherit, limitsOf, readCommand, type Settings } from "./settings.ts";
import { readSuiteSource, type StageSource, type SuiteSource } from "./source.ts";
import { styleSchema } from "./style-schema.ts";

export interface ReadOptions {
  /** Leave generated tests' expected output empty, as `generate` needs. */
  withoutRecordings?: boolean;
  /** The cases of unit tests by stage, in place of those that are recorded. */
  listings?: SuiteContext["listings"];
  reader?: SuiteReader;
  origin?: string;
}

/** Ids become file names, so they must differ even on a disk that ignores letter case. */
function refuseTwins(what: string, items: { id: string; at: Position }[], reader: SuiteReader): void {
  const seen = new Map<string, Position>();
  for (const { id, at } of items) {
    const first = seen.get(id.toLowerCase());
    if (first)
      reader.complain(
        at,
        `duplicate ${what} "${id}", first used at ${basename(first.file)}:${first.line}`,
        "Rename one.",
      );
    else seen.set(id.toLowerCase(), at);
  }
}

function readStage({ keys, file, path }: StageSource, inherited: Settings, context: SuiteContext): Stage {
  const { reader } = context;
  const settings = inherit(inherited, keys, file.at([...path, "compare"]), reader);
  refuseTwins(
    "test id",
    keys.tests.map(({ id }, i) => ({ id, at: file.at([...path, "tests", i, "id"]) })),
    reader,
  );
  const unit = readUnit({ keys, file, path }, settings, context);
  const weighed = unit?.tests ?? keys.tests;
  if (keys.marks > 0 && weighed.length > 0 && weighed.every((test) => test.weight === 0)) {
    reader.complain(
      file.at(path),
      `every test of stage ${keys.id} has weight 0, so nobody can earn its marks`,
      "Give one a weight.",
    );
  }
  const tests = keys.tests.flatMap(
    (test, i) => readTest(test, { file, path: [...path, "tests", i], stage: keys, settings }, context) ?? [],
  );
  checkForbid(keys.forbid ?? [], context.language, file.at([...path, "forbid"]), reader);
  const forbid = [...new Set([...(context.forbid ?? []), ...(keys.forbid ?? [])])].sort();
  return {
    id: keys.id,
    title: keys.title ?? "",
    marks: keys.marks,
    allOrNothing: keys.all_or_nothing || undefined,
    forbid: forbid.length > 0 ? forbid : undefined,
    tests,
    ...unit,
  };
}

function readSources(written: string, at: Position, reader: SuiteReader): NamedFile[] {
  const path = reader.locate(written, at);
  return path === undefined ? [] : reader.tree(path, at).map((file) => ({ ...file, content: cleanText(file.content) }));
}

function readModel(written: string, suite: FileSettings, at: Position, reader: SuiteReader): NamedFile[] {
  const known = reader.problems.length;
  const found = readSources(written, at, reader);
  if (reader.problems.length > known) return [];
  const isOneFile = found.length === 1 && (extname(written) !== "" || found[0]?.name === basename(written));
  const wanted = suite.files.filter(({ name }) => !isGlob(name));
  const required = wanted.filter((file) => !file.optional);
  const named = wanted.flatMap(({ name, aliases, optional }) => {
    const stands = isOneFile && required.length === 1 && !optional;
    const file = stands ? found[0] : found.find((file) => [name, ...aliases].includes(file.name));
    if (!file && !optional)
      reader.complain(at, `the model solution has no ${name}`, 'Name a folder with every one of "files".');
    return file ? [{ name, content: file.content }] : [];
  });
  const spare = found.filter((file) => !named.some(({ content }) => content === file.content));
  const extras = extraFiles(suite, named, folderOf(spare)).files.map(({ name, content }) => ({ name, content }));
  if (named.length + extras.length === 0 && reader.problems.length === known)
    reader.complain(at, 'the model solution has none of "files"', "Name a file or a folder that they match.");
  return [...named, ...extras];
}

function checkLanguage({ keys, at, exercise }: ProgramSource, language: string | undefined, reader: SuiteReader): void {
  const compiled = builtInLanguage({ language, build: keys.build, run: keys.run });
  if (!compiled && keys.run === undefined) {
    reader.complain(
      at(keys.build ? "build" : "files"),
      `${exercise ? `stage ${exercise.id}` : "the suite"} does not say how to run a submission`,
      'Add "run:", such as "run: python3 main.py".',
    );
  }
  for (const key of ["compiler", "flags", "functions"] as const) {
    const isUsed = key === "functions" ? compiled?.takesPrototypes : compiled;
    if (keys[key] !== undefined && !isUsed)
      reader.complain(
        at(key),
        `"${key}" is only for ${key === "functions" ? ".c files" : "files"} that stagemark compiles`,
        exercise
          ? `Give it only to the stages that need it, which ${exercise.id} does not.`
          : 'Remove it, or remove "build".',
      );
  }
}

/** `model` is the whole suite's `hashOfModel`. */
function stateOfRecordings(suite: Suite, model: string | undefined, index?: RecordingIndex): Suite["recordings"] {
  const hasSource = suite.engine !== undefined || suite.model !== undefined;
  if (!hasSource || !testsOf(suite).some((test) => test.generated)) return "current";
  if (hashOfModel(suite) === undefined || index?.model === undefined) return "unchecked";
  return index.model === model ? "current" : "stale";
}

function languageOfProgram({ keys, exercise }: ProgramSource): string | undefined {
  const languagesOf = (names: string[]): Language[] => names.flatMap((name) => languageOfSource(name) ?? []);
  const own = languagesOf(keys.files.map(({ name }) => name));
  // What a whole lab provides may be for another of its exercises.
  const languages = exercise && own.length > 0 ? own : [...own, ...languagesOf(keys.provided ?? [])];
  return (languages.find((each) => each.startsQuickly) ?? languages[0])?.id;
}

/** What every program of a suite is read with. */
interface Whole extends Pick<SuiteContext, "reader" | "folder" | "recordings" | "listings"> {
  source: SuiteSource;
  shared: Pick<Suite, LabKey>;
  /** Those of all the programs. */
  languages: (string | undefined)[];
}

function readProgram(program: ProgramSource, { source, shared, languages, ...whole }: Whole): Suite {
  const { keys, at, exercise } = program;
  const { reader, recordings } = whole;
  const files = keys.files.map(({ name, aliases = [], optional = false }) => ({
    name,
    aliases,
    optional: optional || isGlob(name),
  }));
  refuseTwins(
    "file name",
    files.map(({ name }, i) => ({ id: name, at: at("files", i) })),
    reader,
  );
  const provided = (keys.provided ?? []).flatMap((name) => {
    const content = reader.file(name, at("provided"));
    return content ? [{ name, content: cleanText(content) }] : [];
  });
  const language = languageOfProgram(program);
  checkLanguage(program, language, reader);
  const { forbid, require } = demandsOn(language, source.keys, languages);
  checkForbid(forbid ?? [], language, source.main.at(["forbid"]), reader);
  const functions =
    keys.functions &&
    readFunctions(keys.functions, provided, (key, ...words) => reader.complain(at("functions", key), ...words));
  if (keys.functions && !functions) throw new SuiteError(reader.problems);
  const defaults = defaultSettings(startsQuickly({ language, run: keys.run }));
  const settings = inherit(defaults, { ...source.keys, require }, source.main.at(["compare"]), reader);
  const canGenerate = keys.engine !== undefined || keys.model !== undefined;
  const enginePath = keys.engine && /[./]/.test(keys.engine) ? reader.locate(keys.engine, at("engine")) : undefined;
  const starter = keys.starter === undefined ? [] : readSources(keys.starter, at("starter"), reader);
  // `start` would write it among the user's own files, where .git/config or .bashrc is run.
  const dotted = reader.isConfined && [...provided, ...starter].find(({ name }) => /(^|\/)\./.test(name));
  if (dotted)
    reader.complain(
      at("files"),
      `a suite from a URL cannot provide ${dotted.name}`,
      "Rename it, with no dot at its start.",
    );

  const suite: Suite = {
    ...shared,
    hash: "",
    language,
    files,
    provided,
    starter: starter.filter(({ name }) => !exercise?.othersFiles.includes(name)),
    build: keys.build,
    run: keys.run,
    compiler: keys.compiler,
    flags: keys.flags ?? [],
    limits: limitsOf(settings),
    compare: settings.compare,
    engine: enginePath ? resolve(enginePath) : keys.engine,
    generator: keys.generator === undefined ? undefined : readCommand(keys.generator, at("generator"), reader),
    validator: keys.validator === undefined ? undefined : readCommand(keys.validator, at("validator"), reader),
    packedModel: keys.packed_model === undefined ? undefined : reader.file(keys.packed_model, at("packed_model")),
    rules: ownRules(recordings?.rules ?? {}, exercise),
    recordings: "unchecked",
    functions,
    stages: program.stages.map((stage) =>
      readStage(stage, settings, { ...whole, language, functions, canGenerate, forbid }),
    ),
    exercise,
  };
  suite.model = keys.model === undefined ? undefined : readModel(keys.model, suite, at("model"), reader);
  const modelPath = suite.model?.length ? reader.locate(keys.model ?? "", at("model")) : undefined;
  suite.modelAt = modelPath === undefined ? undefined : { path: modelPath, isFile: statSync(modelPath).isFile() };
  suite.staged = keys.staged && suite.model ? program.stageOrder : undefined;
  if (keys.staged && !exercise && !suite.model)
    reader.complain(
      at("staged"),
      '"staged" is about a model solution, and there is none',
      'Add "model:", or remove it.',
    );
  return suite;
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
