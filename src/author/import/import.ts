import { statSync } from "node:fs";
import { join } from "node:path";
import { readSuite } from "../../suite/read.ts";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { groupsOf } from "../../support/group.ts";
import { suiteNameFor } from "../names.ts";
import { exists, SCHEMA_LINE, writeNewSuite } from "../new-folder.ts";
import { writeSuite } from "../write-suite.ts";
import { convertAutotest } from "./autotest/convert.ts";
import { classroomFileFor, classroomFileIn, convertClassroom } from "./classroom/convert.ts";
import type { Conversion, Remark } from "./conversion.ts";
import { refuseForeignFile } from "./foreign.ts";
import type { PairOptions } from "./handed-in.ts";
import { convertKattis, packageAround } from "./kattis/convert.ts";
import { convertPairs } from "./pairs.ts";

export type ImportOptions = PairOptions;

export interface Imported {
  /** How many tests the source has, and how many of them suite.yaml has. */
  total: number;
  carried: number;
  /** In order of file and line. */
  remarks: Remark[];
  /** Whether every test was carried over as it was. */
  complete: boolean;
}

function convert(source: string, name: string, options: ImportOptions): Conversion {
  const refuseFlags = (what: string, ...flags: (keyof ImportOptions)[]): void => {
    const stray = flags.find((flag) => options[flag] !== undefined);
    if (stray) throw new UsageError(`--${stray} is for .in files; ${what} says this itself`, "Leave it out.");
  };
  const isFolder = statSync(source).isDirectory();
  const specification = isFolder
    ? ["tests.txt", "autotest/tests.txt"].map((path) => join(source, path)).find(exists)
    : source;
  const root = specification === undefined ? packageAround(source) : undefined;
  if (root !== undefined) return convertKattis(root, source, name, options);
  const classroom = specification === undefined ? classroomFileIn(source) : classroomFileFor(specification);
  if (classroom !== undefined) {
    refuseFlags("each of Classroom's tests", "build", "run");
    return convertClassroom(classroom, name, options);
  }
  if (specification === undefined) return convertPairs(source, name, options);
  refuseForeignFile(specification);
  refuseFlags("a tests.txt", "file", "build", "run");
  return convertAutotest(specification, name);
}

/** One line of the source is spoken of once, with all the tests that it concerns. */
function gathered(remarks: readonly Remark[]): Remark[] {
  return groupsOf(remarks, (remark) => JSON.stringify({ ...remark, tests: [] }))
    .map((alike) => ({ ...alike[0], tests: alike.flatMap(({ tests }) => tests) }))
    .sort((a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0));
}

/** Converts another grader's tests to a new suite. Nothing in the source is executed. */
export async function importSuite(source: string, folder: string, options: ImportOptions = {}): Promise<Imported> {
  try {
    const { draft, total, repeats = 0, remarks } = convert(source, suiteNameFor(folder), options);
    if (draft) {
      const files = writeSuite({ ...draft, heading: [SCHEMA_LINE, ...draft.heading] });
      await writeNewSuite(folder, files, async () => readSuite(join(folder, "suite.yaml")));
    }
    const carried = (draft?.stages.flatMap((stage) => stage.tests).length ?? 0) - repeats;
    return { total, carried, remarks: gathered(remarks), complete: remarks.every(({ kind }) => kind === "note") };
  } catch (error) {
    throw plainFileError(error);
  }
}
