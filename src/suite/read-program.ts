// One program of a suite: the whole of it, or one exercise of a lab.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { isGlob } from "../languages/extra-files.ts";
import { builtInLanguage, languageOf, languageOfSource, startsQuickly } from "../languages/find.ts";
import { ownRules } from "../model/lab.ts";
import type { Language } from "../model/language.ts";
import type { LabKey, Suite } from "../model/suite.ts";
import { cleanText } from "../support/encoding.ts";
import { SuiteError } from "../support/errors.ts";
import { demandsOn } from "./demands.ts";
import { checkForbid } from "./forbid.ts";
import { readFunctions } from "./functions-key.ts";
import type { ProgramSource } from "./programs.ts";
import { readModel, readSources } from "./read-sources.ts";
import { readStage } from "./read-stage.ts";
import type { SuiteContext } from "./read-test.ts";
import type { SuiteReader } from "./reader.ts";
import { defaultSettings, inherit, limitsOf, readCommand } from "./settings.ts";
import type { SuiteSource } from "./source.ts";
import { refuseTwins } from "./twins.ts";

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
    const isUsed = key === "functions" ? compiled?.prototypes : compiled;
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

export function languageOfProgram({ keys, exercise }: ProgramSource): string | undefined {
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

export function readProgram(program: ProgramSource, { source, shared, languages, ...whole }: Whole): Suite {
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
  const prototypes = keys.functions && languageOf({ language })?.prototypes;
  const functions =
    keys.functions &&
    prototypes &&
    readFunctions(prototypes, keys.functions, provided, (key, ...words) =>
      reader.complain(at("functions", key), ...words),
    );
  if (prototypes && !functions) throw new SuiteError(reader.problems);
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
