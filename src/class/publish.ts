// The files that describe the whole class. They are written once every student is done, and the record last.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { fillGradebook, type Gradebook } from "../intake/lms/gradebook.ts";
import { totalMarks } from "../marks/final.ts";
import { type Change, changesSince } from "./changes.ts";
import { rememberPages, writePage } from "./folder/edited-pages.ts";
import { writeFeedbackZips } from "./folder/feedback-zip.ts";
import { type Run, saveRun } from "./folder/last-run.ts";
import {
  gradebookOutputs,
  isEdited,
  isSameFile,
  leaveToTutor,
  OUTPUTS,
  type Output,
  replaceOutput,
} from "./folder/out-folder.ts";
import { FEEDBACK_FILE, keepOnlyStudents, studentFolder } from "./folder/saved-results.ts";
import { addMissingRows, manualSheetIn } from "./manual-sheet.ts";
import { withMarks } from "./pages/feedback.ts";
import { renderOverview } from "./pages/overview.ts";
import { changesSheet, manualSheet, marksSheet } from "./pages/sheets.ts";
import { hasFlag, type Row, type SuiteOutline } from "./rows/row.ts";
import { type Statistics, statisticsOf } from "./rows/statistics.ts";
import type { FailureTally } from "./rows/tally.ts";

export interface ClassReport {
  outline: SuiteOutline;
  rows: Row[];
  /** Since the last run in the same folder. */
  changes: Change[];
  statistics: Statistics;
  /** For the tutor: rows of sheets that match nobody, files that belong to nobody, and the like. */
  notices: string[];
  /** A line for each sheet that was read. */
  columnsUsed: string[];
  /** The harness failed on some submission, or may have failed on all, as nobody in the class earned anything. */
  incomplete: boolean;
  /** The paths of the class's files. */
  files: string[];
}

export interface Publication {
  record: Run;
  previous: Run | undefined;
  tally: FailureTally;
  gradebooks: readonly Gradebook[];
  columnsUsed: string[];
  /** Notices about this folder, which its record does not pass on to merge. */
  setAside: string[];
  /** The paths that manual marks were read from. */
  manual: readonly string[];
}

export function publish(
  out: string,
  { record, previous, tally, gradebooks, columnsUsed, setAside, manual }: Publication,
): ClassReport {
  const { outline, rows } = record;
  const notices = [...record.notices, ...setAside];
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

  keepOnlyStudents(
    out,
    rows.flatMap(({ id, hasPage }) => (hasPage ? [id] : [])),
  );
  write(OUTPUTS.marks, marksSheet(outline, rows));
  gradebookOutputs(out, gradebooks.length).forEach((name, i) => {
    write(name, gradebooks[i] && fillGradebook(gradebooks[i], rows, totalMarks(outline), notices));
  });
  if (changes.length > 0) write(OUTPUTS.changes, changesSheet(earlierChanges(out), changes));
  const anyTyped = rows.some((row) => row.comment || row.manual.some((given) => given && !given.suggested));
  if (anyTyped && manual.some((path) => isSameFile(path, manualSheetIn(out)))) leaveToTutor(out, OUTPUTS.manual);
  if (!isEdited(out, OUTPUTS.manual)) write(OUTPUTS.manual, manualSheet(outline, rows));
  else if (outline.scheme.manual.length > 0) addMissingRows(out, outline, rows, notices);
  else notices.push(`${manualSheetIn(out)} has been edited, but was not read: the marking scheme has no manual part.`);
  if (!record.shard) files.push(...writeFeedbackZips(out, rows, gradebooks, notices));
  write(OUTPUTS.overview, renderOverview({ ...record, changes, statistics, notices }));
  rememberPages(out);
  saveRun(out, record);
  return {
    outline,
    rows,
    changes,
    statistics,
    notices,
    columnsUsed,
    // A shard of zeros is no surprise, and must not stop a pipeline before its merge.
    incomplete: rows.some((row) => hasFlag(row, "harness-error") || (!record.shard && hasFlag(row, "all-zero"))),
    files,
  };
}

/** Writes a student's page again with the marks of `row`, which were settled after it was written in `from`. */
export function republishPage(row: Row, outline: SuiteOutline, from: string, to: string): void {
  const page = readFileSync(join(studentFolder(from, row.id), FEEDBACK_FILE), "utf8");
  writePage(to, row.id, withMarks(page, outline, row));
}

/** The rows that changes.csv has. One that a tutor edited is set aside whole instead. */
function earlierChanges(out: string): string[][] {
  const path = join(out, OUTPUTS.changes);
  return existsSync(path) && !isEdited(out, OUTPUTS.changes) ? parse(readFileSync(path), { from: 2 }) : [];
}
