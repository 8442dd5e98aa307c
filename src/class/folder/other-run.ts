// A marks folder belongs to one assignment and one class. Another's run would replace its marks and take its sheets.
import { basename, dirname } from "node:path";
import { RecordFile } from "../../marks/record/record-file.ts";
import { UsageError } from "../../support/errors.ts";
import { refuseSuggestionInPlace } from "../lost-parts.ts";
import type { SuiteOutline } from "../rows/row.ts";
import { type Run, readRun, type Shard } from "./last-run.ts";
import { OUTPUTS } from "./out-folder.ts";
import { readResult, studentFolder, studentFolderNames } from "./saved-results.ts";

/** In a smaller class, it is no surprise when everybody changes. */
const MIN_TO_TELL = 3;
const REMEDY = "Give --out a folder of its own. Nothing was changed.";

/** The name of the suite that a folder was marked with, even by a run that never finished. */
function suiteOf(out: string): string | undefined {
  const run = readRun(out);
  if (run) return run.outline.name;
  for (const id of studentFolderNames(out)) {
    const result = readResult(studentFolder(out, id));
    if (result) return result.suite;
  }
  return undefined;
}

export function refuseOtherSuite(out: string, { name }: { name: string }): void {
  const owner = suiteOf(out) ?? name;
  if (owner !== name) throw new UsageError(`${out} holds the marks of ${owner}, and this suite is ${name}`, REMEDY);
}

export function refuseOtherSuitesSheets(manual: readonly string[], { name }: SuiteOutline): void {
  for (const path of manual.filter((it) => basename(it) === OUTPUTS.manual)) {
    const owner = suiteOf(dirname(path)) ?? name;
    if (owner === name) continue;
    throw new UsageError(
      `${path} holds the manual marks of ${owner}, and this suite is ${name}`,
      "Give this assignment's sheet. If those marks are meant for both, copy the sheet out of that folder.",
    );
  }
}

export interface NewRun {
  outline: SuiteOutline;
  shard?: Shard;
  /** Everybody who handed something in, and the hashes of what they did. */
  ids: readonly string[];
  sourceHashes(): Promise<readonly (string | undefined)[]>;
}

/** For a folder that was marked with a suite of the same name. */
export async function refuseOtherClass(out: string, previous: Run | undefined, run: NewRun): Promise<void> {
  if (!previous) return;
  if (run.shard && partOf(run.shard) !== partOf(previous.shard)) {
    throw new UsageError(`${out} holds the marks of ${partOf(previous.shard)}, not of ${partOf(run.shard)}`, REMEDY);
  }
  refuseSuggestionInPlace(previous.outline, run.outline, () => {
    const { record } = new RecordFile(out);
    record.add(previous.unrecorded?.entries ?? []);
    return record;
  });
  const tested = previous.rows.filter((row) => row.tests);
  if (tested.length < MIN_TO_TELL) return;
  const ids = new Set(run.ids);
  if (!tested.some(({ id }) => ids.has(id))) {
    throw new UsageError(`${out} holds the marks of another class: none of its students is in this one`, REMEDY);
  }
  if (previous.outline.hash === run.outline.hash) return;
  const hashes = new Set(await run.sourceHashes());
  if (tested.some(({ tests }) => hashes.has(tests?.provenance.sourceHash))) return;
  throw new UsageError(
    `${out} holds the marks of another assignment called ${run.outline.name}: the tests and all the work differ`,
    REMEDY,
  );
}

function partOf(shard: Shard | undefined): string {
  return shard ? `shard ${shard.index}/${shard.count}` : "the whole class";
}
