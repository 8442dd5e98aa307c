// run.json: what a finished run found, for the desk, for the next run to compare with, and for `merge`.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../../marks/record/entry.ts";
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import type { MarkChange } from "../changes.ts";
import type { ClassFindings } from "../class-marks.ts";
import type { Row } from "../rows/row.ts";
import type { Statistics } from "../rows/statistics.ts";
import { type FirstRun, upgraded } from "./first-version.ts";
import type { Kept } from "./kept-options.ts";
import { privateFolder } from "./out-folder.ts";
import type { Conditions } from "./saved-results.ts";

export const RUN_VERSION = 2;

/** The `index`th of `count` parts of a class, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface Run extends ClassFindings {
  version: typeof RUN_VERSION;
  conditions: Conditions;
  shard?: Shard;
  /** Equal for runs that were given the same students, sheets and options. */
  classHash: string;
  /** In a shard: equal for runs that were given the same work, for the whole class. */
  downloadHash?: string;
  kept: Kept;
  /** The sheets of decisions that it was given, as the record names them, and when. */
  sheets?: { sheet: string; option: "manual" | "overrides" | "extensions" | "times"; when: string }[];
  /** As they were when it ended. The record may have moved them since. */
  rows: Row[];
  notices: string[];
  changes?: MarkChange[];
  statistics?: Statistics;
  /** Present if the run kept no record: what that would have held. */
  unrecorded?: { when: string; entries: Entry[] };
}

/** Not a hidden file, because CI systems leave those out of artifacts. */
export function runFile(out: string): string {
  return join(out, "run.json");
}

/** Undefined if no run has finished there. */
export function readRun(out: string): Run | undefined {
  const file = runFile(out);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  const run = attempt((): Run | FirstRun => JSON.parse(text));
  if (Number(run?.version) > RUN_VERSION) {
    throw new UsageError(`${file} was written by a newer stagemark`, "Upgrade stagemark, or use another folder.");
  }
  if (run?.outline && Array.isArray(run.rows)) {
    if (run.version === RUN_VERSION && Array.isArray(run.students)) return run;
    if (run.version === 1) return { ...upgraded(run, statSync(file).mtime.toISOString()), version: RUN_VERSION };
  }
  throw new UsageError(
    `${file} is damaged, or is not stagemark's`,
    "Remove it and mark again. No test result is lost.",
  );
}

export function requireRun(out: string): Run {
  const run = readRun(out);
  if (run) return run;
  throw new UsageError(`${out}: no finished run is there`, "Give the --out folder of stagemark mark.");
}

function unfinishedFile(out: string): string {
  return join(privateFolder(out), "unfinished");
}

/** From now until `saveRun`, students' folders may be newer than run.json. */
export function beginRun(out: string): void {
  writeAtomically(unfinishedFile(out), "");
}

export function refuseUnfinished(out: string): void {
  if (!existsSync(unfinishedFile(out))) return;
  throw new UsageError(`${out}: the last run did not finish, so its files are not up to date`, "Run it again.");
}

export function saveRun(out: string, run: Run): void {
  writeAtomically(runFile(out), `${JSON.stringify({ ...run, unrecorded: undefined })}\n`);
  rmSync(unfinishedFile(out), { force: true });
}
