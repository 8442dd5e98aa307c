// The files that describe the whole class. They are written once every student is done, and the record last.
import { join } from "node:path";
import { totalMarks } from "../mark/final.ts";
import { renderOverview } from "../report/cohort/overview.ts";
import { changesSheet, manualSheet, marksSheet } from "../report/cohort/sheets.ts";
import { type Change, changesSince } from "./changes.ts";
import { gradebookOutputs, isEdited, isSameFile, OUTPUTS, type Output, replaceOutput } from "./out-folder.ts";
import { type ClassRecord, saveRecord } from "./record.ts";
import { hasFlag, type Outline, type Row } from "./row.ts";
import { fillGradebook, type Gradebook } from "./sheets/gradebook.ts";
import { type Paths, pathsOf } from "./sheets/paths.ts";
import { type Statistics, statisticsOf } from "./statistics.ts";
import type { Tally } from "./tally.ts";

export interface ClassReport {
  outline: Outline;
  rows: Row[];
  /** Since the last run in the same folder. */
  changes: Change[];
  statistics: Statistics;
  /** For the tutor: rows of sheets that match nobody, files that belong to nobody, and the like. */
  notices: string[];
  /** A line for each sheet that was read. */
  columnsUsed: string[];
  /** The harness failed on some submission, which therefore has no mark. */
  incomplete: boolean;
  /** The paths of the class's files. */
  files: string[];
}

export interface Publication {
  record: ClassRecord;
  previous: ClassRecord | undefined;
  tally: Tally;
  gradebooks: readonly Gradebook[];
  columnsUsed: string[];
  /** The paths that manual marks were read from. */
  manual?: Paths;
}

export function publish(
  out: string,
  { record, previous, tally, gradebooks, columnsUsed, manual }: Publication,
): ClassReport {
  const { outline, rows } = record;
  const notices = [...record.notices];
  if (record.shard) {
    const { index, count } = record.shard;
    notices.push(`This is only shard ${index}/${count} of the class. Join the shards with stagemark merge.`);
  }
  const changes = changesSince(previous, record);
  const statistics = statisticsOf(outline, tally);
  const files: string[] = [];
  const write = (name: Output, content: string | undefined): void => {
    replaceOutput(out, name, content, notices);
    if (content !== undefined) files.push(join(out, name));
  };

  write(OUTPUTS.marks, marksSheet(outline, rows));
  gradebookOutputs(out, gradebooks.length).forEach((name, i) => {
    write(name, gradebooks[i] && fillGradebook(gradebooks[i], rows, totalMarks(outline), notices));
  });
  write(OUTPUTS.changes, changes.length > 0 ? changesSheet(changes) : undefined);
  // This one is meant to be filled in where it is, and is the tutor's from then on.
  const manualPath = join(out, OUTPUTS.manual);
  if (!pathsOf(manual).some((path) => isSameFile(path, manualPath))) {
    if (!isEdited(out, OUTPUTS.manual)) write(OUTPUTS.manual, manualSheet(outline, rows));
    else if (pathsOf(manual).length === 0)
      notices.push(`${manualPath} has been edited. To count it, give it with --manual.`);
  }
  write(OUTPUTS.overview, renderOverview({ ...record, changes, statistics, notices }));
  saveRecord(out, record);
  return {
    outline,
    rows,
    changes,
    statistics,
    notices,
    columnsUsed,
    incomplete: rows.some((row) => hasFlag(row, "harness-error")),
    files,
  };
}
