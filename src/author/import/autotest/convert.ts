// An autotest suite as a draft. Each program, and each way of building one, is an exercise of a lab.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { decodeText } from "../../../support/encoding.ts";
import { StagemarkError, UsageError } from "../../../support/errors.ts";
import { groupsOf } from "../../../support/group.ts";
import type { DraftStage, DraftTest, SuiteDraft } from "../../draft.ts";
import { idMaker } from "../../names.ts";
import type { Conversion } from "../conversion.ts";
import { type ConvertedTest, convertTest } from "./convert-test.ts";
import { remarkOnLeftovers, standingDifferences } from "./differences.ts";
import { LeftOut, Parameters } from "./parameters.ts";
import { MARKING_TESTS, providedNames } from "./provided.ts";
import { LOCAL_PATH } from "./shell.ts";
import { parseSpecification, type SpecifiedTest } from "./specification.ts";
import { startOf, startProgram } from "./start.ts";
import { Supplied } from "./supplied.ts";

const MAX_BYTES = 8 * 2 ** 20;
const HEADING = [
  "# Imported from autotest, at one mark a test, and judged as it judges: stderr counts, and the exit status does not.",
  "# The limits are autotest's too. Lower cpu and wall, and a program that never ends is found out sooner.",
];

function readSpecification(file: string): SpecifiedTest[] {
  if (statSync(file).size > MAX_BYTES) throw new UsageError(`${file} is larger than 8 MB`, "Split it.");
  const text = decodeText(readFileSync(file));
  const tests = text.includes("\0") ? [] : parseSpecification(file, text);
  if (tests.some(({ settings }) => settings.size > 0)) return tests;
  throw new UsageError(`${file} holds no autotest tests`, "Name a tests.txt, or a folder of .in and .out files.");
}

function suppliedFolder(file: string, tests: readonly SpecifiedTest[]): string {
  const folder = tests.at(-1)?.settings.get("supplied_files_directory")?.value;
  return typeof folder === "string" && folder !== "" ? resolve(dirname(file), folder) : dirname(file);
}

interface DraftProgram {
  name: string;
  keys: { files: unknown[]; provided?: string[]; build?: string; run?: string };
  tests: DraftTest[];
}

function programOf(tests: ConvertedTest[], allProvided: string[]): DraftProgram {
  const first = tests[0] as ConvertedTest;
  const { files, optionalFiles, buildSteps, plainC, name: program } = first.program;
  const provided = allProvided.filter((file) => file !== program || files.includes(file));
  // stagemark compiles every .c file that it has, and leaves no source beside the program.
  const ownC =
    plainC &&
    provided.every((file) => !file.endsWith(".c") || files.includes(file)) &&
    !tests.some(({ program, before }) => /\.[ch]\b/.test([program.command, before].join(" ")));
  const usesOwnFile = provided.some((file) => buildSteps.some((step) => step.includes(file)));
  const build = `${usesOwnFile ? `${LOCAL_PATH}; ` : ""}${buildSteps.join(" && ")}`;
  const optional = (file: string): object => ({ name: file, optional: true });
  const starts = tests.map((test) => startOf(test, ownC, [...files, ...optionalFiles, ...provided]));
  const [byPath, byName] = [`./${program}`, program].map((word) => startProgram(first, word, ownC));
  const run = starts.some(({ command }) => command === byName) ? byName : byPath;
  const keys = {
    files: [
      ...files.map((file) => (provided.includes(file) ? optional(file) : file)),
      ...optionalFiles.filter((file) => !files.includes(file)).map(optional),
    ],
    provided: provided.length > 0 ? provided : undefined,
    build: !ownC && buildSteps.length > 0 ? build : undefined,
    run,
  };
  const drafts = tests.map(({ draft }, index) => {
    const input = { ...draft.input, ...starts[index] };
    return { ...draft, input: { ...input, command: input.command === run ? undefined : input.command } };
  });
  return { name: program, keys, tests: drafts };
}

/** A stage takes on the keys of an earlier one with the same files, so of those the plainest must come first. */
function asStages(programs: readonly DraftProgram[]): DraftStage[] {
  const idFor = idMaker();
  const given = ({ keys }: DraftProgram): number => Number(keys.build !== undefined) + Number(keys.run !== undefined);
  return groupsOf(programs, ({ keys }) => JSON.stringify(keys.files)).flatMap((alike) =>
    alike
      .sort((a, b) => given(a) - given(b))
      .map(({ name, keys, tests }) => ({
        id: idFor(parse(name).name),
        marks: tests.length,
        program: { ...keys, provided: keys.provided ?? (alike.length > 1 ? [] : undefined) },
        tests,
      })),
  );
}

function draftOf(name: string, tests: readonly ConvertedTest[], supplied: Supplied, provided: string[]): SuiteDraft {
  const groups = groupsOf(tests, ({ program }) => JSON.stringify({ ...program, command: undefined }));
  const programs = groups.map((group) => programOf(group, provided));
  const only = programs.length === 1 ? programs[0] : undefined;
  const used = provided.filter((file) => programs.some(({ keys }) => keys.provided?.includes(file)));
  return {
    heading: HEADING,
    keys: { name, ...only?.keys },
    stages: only ? [{ id: "main", marks: only.tests.length, tests: only.tests }] : asStages(programs),
    files: used.map((file) => ({ name: file, content: readFileSync(join(supplied.folder, file)) })),
  };
}

function convertTests(all: readonly Parameters[], supplied: Supplied): ConvertedTest[] {
  const idFor = idMaker();
  return all.flatMap((test) => {
    try {
      return [convertTest(test, idFor(test.label), supplied)];
    } catch (error) {
      if (error instanceof LeftOut) return [];
      throw error;
    }
  });
}

/** The files that hold the input and output of the tests for marking, which autotest keeps in the same folder. */
function markingData({ folder, names }: Supplied): Set<string> {
  const [file, supplied] = [join(folder, MARKING_TESTS), new Supplied(folder)];
  try {
    const specified = names.includes(MARKING_TESTS) ? readSpecification(file) : [];
    convertTests(
      specified.map((test) => new Parameters(file, test)),
      supplied,
    );
  } catch (error) {
    // Its mistakes are told of when it is imported itself.
    if (!(error instanceof StagemarkError)) throw error;
  }
  return supplied.consumed;
}

export function convertAutotest(file: string, name: string): Conversion {
  const specified = readSpecification(file);
  const supplied = new Supplied(suppliedFolder(file, specified));
  const all = specified.map((test) => new Parameters(file, test));
  const tests = convertTests(all, supplied);
  remarkOnLeftovers(tests, supplied.names);
  const remarks = all.flatMap((test) => test.remarks);
  const provided = providedNames(basename(file), tests, supplied, markingData(supplied), remarks);
  for (const text of standingDifferences(tests)) remarks.push({ kind: "note", file, text, tests: [] });
  return { draft: tests.length > 0 ? draftOf(name, tests, supplied, provided) : undefined, total: all.length, remarks };
}
