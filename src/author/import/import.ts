import { statSync } from "node:fs";
import { join } from "node:path";
import { readSuite } from "../../suite/read.ts";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { groupsOf } from "../../support/group.ts";
import { suiteNameFor } from "../names.ts";
import { exists, SCHEMA_LINE, writeNewSuite } from "../new-folder.ts";
import { withoutRepeats, writeSuite } from "../write-suite.ts";
import { convertAutotest } from "./autotest/convert.ts";
import type { Conversion, Remark } from "./conversion.ts";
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
  const specification = statSync(source).isDirectory()
    ? ["tests.txt", "autotest/tests.txt"].map((path) => join(source, path)).find(exists)
    : source;
  if (specification === undefined) {
    const root = packageAround(source);
    return root === undefined ? convertPairs(source, name, options) : convertKattis(root, source, name, options);
  }
  const stray = (["file", "build", "run"] as const).find((flag) => options[flag] !== undefined);
  if (stray) throw new UsageError(`--${stray} is for .in files; a tests.txt says this itself`, "Leave it out.");
  return convertAutotest(specification, name);
}

/** One line of the source is spoken of once, with all the tests that it concerns. */
function gathered(remarks: readonly Remark[]): Remark[] {
  return groupsOf(remarks, (remark) => JSON.stringify({ ...remark, tests: [] }))
    .map((alike) => ({ ...alike[0], tests: alike.flatMap(({ tests }) => tests) }))
    .sort((a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0));
}

/** Converts an autotest tests.txt, a Kattis problem or a folder of .in files to a new suite. Nothing in the source is executed. */
export async function importSuite(source: string, folder: string, options: ImportOptions = {}): Promise<Imported> {
  try {
    const { drafts, total, remarks } = convert(source, suiteNameFor(folder), options);
    const names = drafts.map((_, index) => (index === 0 ? "suite.yaml" : `suite-${index + 1}.yaml`));
    const files = drafts.flatMap((draft, index) =>
      writeSuite({ ...draft, heading: [SCHEMA_LINE, ...draft.heading] }, names[index]),
    );
    if (files.length > 0) {
      await writeNewSuite(folder, withoutRepeats(files), async () =>
        names.map((name) => readSuite(join(folder, name))),
      );
    }
    const carried = drafts[0]?.stages.flatMap((stage) => stage.tests).length ?? 0;
    return { total, carried, remarks: gathered(remarks), complete: remarks.every(({ kind }) => kind === "note") };
  } catch (error) {
    throw plainFileError(error);
  }
}
