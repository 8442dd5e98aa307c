// A suite written afresh from what was loaded, with only the tests and keys that are asked for. No file of the original
// is copied unless one of those names it, so comments, anchors and stray files cannot come along.

import { isAbsolute } from "node:path";
import { exerciseOfStage, exercisesOf, idOf } from "../../model/lab.ts";
import type { Stage, Suite, Test } from "../../model/suite.ts";
import { locateSuite } from "../../suite/locate.ts";
import { programsIn } from "../../suite/programs.ts";
import { readSuite } from "../../suite/read.ts";
import { SuiteReader } from "../../suite/reader.ts";
import { RECORDINGS_FOLDER, type Recording, recordingFiles, testName } from "../../suite/recordings.ts";
import type { ProgramKeys, SuiteKeys } from "../../suite/schema.ts";
import { defaultSettings } from "../../suite/settings.ts";
import { readSuiteSource } from "../../suite/source.ts";
import { TestSource } from "../../suite/test-source.ts";
import type { NamedFile } from "../../support/files.ts";
import type { DraftStage, DraftTest } from "../draft.ts";
import { writeSuite } from "../write-suite.ts";
import type { BundledReference } from "./reference/reference.ts";
import { unitEdition } from "./unit-edition.ts";

type Keys = Record<string, unknown>;

// A new key of a suite, a stage or a test does not compile until it is written here, or is left out by name.
type EditionKeys = Record<
  Exclude<keyof SuiteKeys, keyof ProgramKeys | "version" | "limits" | "compare" | "require" | "forbid" | "stages">,
  unknown
>;
type NothingLeft = Record<string, never>;

/** A suite, with the parts of its YAML that cannot be had back from the loaded form. */
export interface Original {
  suite: Suite;
  written: { files?: unknown; style?: unknown; marking?: Keys };
  /** The key `functions` that applies to each stage, by its id. */
  functions: Map<string, unknown>;
  /** Function tests, by STAGE/TEST. */
  calls: Map<string, { keys: Keys; stdout?: Buffer }>;
  /** What goes with each exercise for `play` and `hunt`, by its id. */
  references?: ReadonlyMap<string, Pick<BundledReference, "keys" | "files">>;
}

export function readOriginal(nameOrPath: string): Original {
  const [path, reader] = [locateSuite(nameOrPath), new SuiteReader()];
  const suite = readSuite(path);
  const source = readSuiteSource(path, reader);
  const { main, stages } = source;
  const functions = programsIn(source, reader).flatMap((program) =>
    program.stages.map(({ keys }): [string, unknown] => [keys.id, program.written("functions")]),
  );
  const written = (key: string): Keys | undefined => {
    const value = (main.data as Keys)[key];
    return (typeof value === "string" ? reader.yaml(value, main.at([key]))?.data : value) as Keys | undefined;
  };
  const calls: Original["calls"] = new Map();
  for (const { keys: stage, file, path } of stages) {
    for (const [index, test] of stage.tests.entries()) {
      if (test.calls === undefined) continue;
      const source = new TestSource(test, file, [...path, "tests", index], defaultSettings(true), reader);
      const keys = { calls: test.calls, define: (stage.define ?? test.define) && { ...stage.define, ...test.define } };
      calls.set(testName({ stage: stage.id, id: test.id }), { keys, stdout: source.stream("stdout") });
    }
  }
  return {
    suite,
    calls,
    functions: new Map(functions),
    written: { files: (main.data as Keys).files, style: written("style"), marking: written("marking") },
  };
}

function draftTest(test: Test, { calls }: Original): DraftTest {
  const { id, stage, at: _, input, expected, limits, compare, generated, weight, hidden, hint, ...rest } = test;
  rest satisfies NothingLeft;
  const called = calls.get(testName({ stage, id }));
  const stdout = generated || expected.anyOutput ? undefined : expected.output;
  return {
    id,
    input: called ? { ...input, text: Buffer.alloc(0) } : input,
    stdout: called ? called.stdout : stdout,
    stderr: expected.stderr,
    expectedFiles: generated ? [] : expected.files,
    limits,
    compare,
    keys: {
      ...called?.keys,
      ...(generated && expected.files.length > 0 && { expected_files: expected.files.map(({ name }) => name) }),
      exit_code: expected.exitCode !== 0 || expected.anyOutput ? expected.exitCode : undefined,
      ignore_stdout: generated ? expected.anyOutput : undefined,
      weight: weight === 1 ? undefined : weight,
      hidden: hidden || undefined,
      hint,
      require: input.require,
    },
  };
}

function draftStage(
  { id, title, marks, allOrNothing, forbid, tests, unit, ...rest }: Stage,
  original: Original,
): DraftStage {
  rest satisfies NothingLeft;
  if (unit) return { id, title, marks, allOrNothing, forbid, tests: [], keys: unitEdition({ id, tests }, unit).keys };
  return { id, title, marks, allOrNothing, forbid, tests: tests.map((test) => draftTest(test, original)) };
}

function recordingsOf({ stages, rules }: Suite): NamedFile[] {
  const generated = stages.flatMap((stage) => stage.tests).filter((test) => test.generated);
  const recordings = generated.map((test): [Test, Recording] => {
    const { exitCode } = test.expected;
    return [test, { ...test.expected, exitCode: exitCode === "any" ? 0 : exitCode }];
  });
  const files = generated.length > 0 ? recordingFiles(new Map(recordings), { rules }) : [];
  return files.map((file) => ({ ...file, name: `${RECORDINGS_FOLDER}/${file.name}` }));
}

function starterFolder({ exercise }: Suite): string {
  return exercise ? `starter/${exercise.id}` : "starter";
}

/** The keys of one program: those of the suite or, in a lab, of each of an exercise's stages. */
function programKeys(suite: Suite, original: Original): Record<keyof ProgramKeys, unknown> {
  return {
    files: suite.files.map((file) => (file.optional || file.aliases.length > 0 ? file : file.name)),
    provided: suite.provided.length > 0 ? suite.provided.map(({ name }) => name) : undefined,
    starter: suite.starter.length > 0 ? starterFolder(suite) : undefined,
    build: suite.build,
    run: suite.run,
    compiler: suite.compiler,
    flags: suite.flags.length > 0 ? suite.flags : undefined,
    engine: isAbsolute(suite.engine ?? "") ? undefined : suite.engine,
    model: undefined,
    packed_model: undefined,
    staged: undefined,
    generator: undefined,
    validator: undefined,
    functions: original.functions.get(suite.stages[0]?.id ?? ""),
    ...original.references?.get(idOf(suite))?.keys,
  };
}

/** The files that `programKeys` name. */
function programFiles(suite: Suite): NamedFile[] {
  return [
    ...suite.provided,
    ...suite.starter.map((file) => ({ ...file, name: `${starterFolder(suite)}/${file.name}` })),
  ];
}

/**
 * The files of a suite that gives the same verdicts as `original.suite`. But for its `references`, it has no
 * model solution, generator or engine of the tutor's, and of the marking scheme only the deadline and the slips, which students are told of.
 */
export function editionOf(original: Original, heading: string): NamedFile[] {
  const { suite, written } = original;
  const { due, time_zone, late, slips } = written.marking ?? {};
  const keys: EditionKeys = {
    name: suite.name,
    title: suite.title,
    backups: suite.backups || undefined,
    marking: (due ?? time_zone ?? slips) === undefined ? undefined : { due, time_zone, late, slips },
    style: written.style,
  };
  const stages = suite.stages.map((stage): DraftStage => {
    const program = suite.exercises && programKeys(exerciseOfStage(suite, stage.id), original);
    return { ...draftStage(stage, original), program };
  });
  // Stages that test the suite's own files would otherwise take on the keys of the first of them.
  const own = suite.exercises ? { files: written.files } : programKeys(suite, original);
  const { name, title, ...rest } = keys;
  return writeSuite({
    heading: [heading],
    keys: { name, title, ...own, ...rest },
    stages,
    files: [
      ...exercisesOf(suite).flatMap(programFiles),
      ...[...(original.references?.values() ?? [])].flatMap(({ files }) => files),
      ...recordingsOf(suite),
      ...suite.stages.flatMap((stage) => (stage.unit ? unitEdition(stage, stage.unit).files : [])),
    ],
  });
}
