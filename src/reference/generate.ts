import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { exercisesOf } from "../model/lab.ts";
import { hashOfModel } from "../suite/hash.ts";
import { locateSuite } from "../suite/locate.ts";
import { readSuite } from "../suite/read.ts";
import { SuiteReader } from "../suite/reader.ts";
import {
  RECORDINGS_FOLDER,
  type RecordingIndex,
  readIndex,
  recordedNames,
  recordingFiles,
  testName,
} from "../suite/recordings.ts";
import { LISTING_SUFFIX, listingFile } from "../suite/unit-listing.ts";
import { cleanText } from "../support/encoding.ts";
import { type Problem, SuiteError } from "../support/errors.ts";
import { isInsidePath, writeAtomically } from "../support/files.ts";
import type { MachineOptions } from "../testing/machine.ts";
import { listLab, recordLab } from "./record-lab.ts";
import { failedCases } from "./unit-cases.ts";

export interface GenerateOptions extends MachineOptions {
  /** Write nothing: only find what is stale or unfair. */
  check?: boolean;
}

/** A file of expected output that is new (no `before`), no longer needed (no `after`), or different. */
export interface RecordingChange {
  path: string;
  before?: Buffer;
  after?: Buffer;
}

export interface Generation {
  /** How many tests take their expected output from the engine or the model solution. */
  tests: number;
  changes: RecordingChange[];
  problems: Problem[];
  /** What the tutor should know, though nothing need be wrong. */
  notes: Problem[];
  /** Nothing is written while any test cannot be recorded. */
  written: boolean;
}

function remove(path: string): void {
  rmSync(path);
  try {
    for (let folder = dirname(path); ; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The first folder that still holds something.
  }
}

/** An index is not stale merely for lacking the optional `model` and `lf`, or for a model's trace, which changes no mark. */
function onlyAddsTo(old: RecordingIndex, written: Buffer): boolean {
  const index: RecordingIndex = JSON.parse(written.toString());
  const tests = Object.entries(index.tests).map(([name, entry]) => [
    name,
    { ...entry, lf: old.tests[name]?.lf && entry.lf },
  ]);
  const comparable = { ...index, model: old.model && index.model, tests: Object.fromEntries(tests) };
  const judged = (key: string, value: unknown): unknown =>
    index.model !== undefined && Array.isArray(value) && (key === "trace" || key === "steps") ? undefined : value;
  return JSON.stringify(comparable, judged) === JSON.stringify(old, judged);
}

/** Records expected output from the suite's engine or model solution. The YAML is never touched. */
export async function generateSuite(nameOrPath: string, options: GenerateOptions = {}): Promise<Generation> {
  const suitePath = locateSuite(nameOrPath);
  const folder = join(dirname(suitePath), RECORDINGS_FOLDER);
  const reader = new SuiteReader();
  const oldIndex = readIndex(dirname(suitePath), reader);
  const oldNames = recordedNames(oldIndex).filter(isInsidePath);
  const tooNew = reader.problems.filter(({ remedy }) => remedy.startsWith("Upgrade"));
  if (tooNew.length > 0) throw new SuiteError(tooNew);

  const unlisted = readSuite(suitePath, { withoutRecordings: true, listings: new Map() });
  const listings = await listLab(unlisted, options);
  const suite = listings.size > 0 ? readSuite(suitePath, { withoutRecordings: true, listings }) : unlisted;
  const { recordings, rules, refused, unfair, notes } = await recordLab(suite, options);
  const tests = recordings.size + refused.length + [...listings.values()].flatMap(({ cases }) => cases).length;
  for (const exercise of exercisesOf(suite)) refused.push(...(await failedCases(exercise, options)));
  if (refused.length > 0) return { tests, changes: [], problems: [...refused, ...unfair], notes, written: false };

  const written = recordingFiles(recordings, { rules, model: hashOfModel(suite) });
  written.push(...suite.stages.flatMap(({ id, unit }) => (unit ? listingFile(id, unit) : [])));
  if (existsSync(folder)) oldNames.push(...readdirSync(folder).filter((name) => name.endsWith(LISTING_SUFFIX)));
  const files = new Map(written.map((file) => [file.name, file.content]));
  const isExact = (name: string): boolean =>
    [...recordings.keys()].some(
      (test) =>
        test.compare.exact &&
        [".", "@"].some((next) => name.startsWith(testName(test) + next)) &&
        !oldIndex.tests[testName(test)]?.lf,
    );
  // The index goes last, so that an interrupted run leaves it pointing at nothing newer than itself.
  const changes = [...new Set([...files.keys(), ...oldNames])].reverse().flatMap((name): RecordingChange[] => {
    const path = join(folder, name);
    const [before, after] = [existsSync(path) ? readFileSync(path) : undefined, files.get(name)];
    if (options.check && name === "index.json" && before && after && onlyAddsTo(oldIndex, after)) return [];
    const same =
      before && after ? before.equals(after) || (cleanText(before).equals(after) && !isExact(name)) : before === after;
    return same ? [] : [{ path, before, after }];
  });
  for (const { path, after } of options.check ? [] : changes) {
    if (after) writeAtomically(path, after);
    else remove(path);
  }
  return { tests, changes: changes.reverse(), problems: unfair, notes, written: !options.check };
}
