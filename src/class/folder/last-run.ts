// What a finished run leaves for the next run to compare with, and for `merge`.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import type { Row, SuiteOutline } from "../rows/row.ts";
import type { OptionCounts } from "./left-out.ts";
import type { Conditions } from "./saved-results.ts";

export const RUN_VERSION = 1;

/** The `index`th of `count` parts of a class, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface Run {
  version: typeof RUN_VERSION;
  outline: SuiteOutline;
  conditions: Conditions;
  shard?: Shard;
  /** Equal for runs that were given the same students, sheets and options. */
  classHash: string;
  optionCounts?: OptionCounts;
  /** In a shard: equal for runs that were given the same work, for the whole class. */
  downloadHash?: string;
  /** The hash of results in which nobody earned anything, once a tutor has confirmed them. */
  zerosConfirmed?: string;
  /** Manual marks came from shards' sheets, so this folder's sheet may be their only copy. */
  typedInShards?: boolean;
  rows: Row[];
  notices: string[];
}

/** Not a hidden file, because CI systems leave those out of artifacts. */
function runFile(out: string): string {
  return join(out, "run.json");
}

/** Undefined if no run has finished there. */
export function readRun(out: string): Run | undefined {
  const file = runFile(out);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  const record = attempt((): Run => JSON.parse(text));
  if (Number(record?.version) > RUN_VERSION) {
    throw new UsageError(`${file} was written by a newer stagemark`, "Upgrade stagemark, or use another folder.");
  }
  if (record?.version === RUN_VERSION && record.outline && Array.isArray(record.rows)) return record;
  throw new UsageError(
    `${file} is damaged, or is not stagemark's`,
    "Remove it and mark again. No test result is lost.",
  );
}

export function saveRun(out: string, record: Run): void {
  writeAtomically(runFile(out), `${JSON.stringify(record)}\n`);
}
