// The end of a run, once every student is done: the record, then the class's files, and run.json last.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { Gradebook } from "../intake/lms/gradebook.ts";
import { isZerosConfirmed } from "../marks/record/decisions.ts";
import { type Entry, ofKind } from "../marks/record/entry.ts";
import { entriesFromSheets, type Said } from "../marks/record/from-sheets.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import { RecordFile } from "../marks/record/record-file.ts";
import { currentUser, stamp } from "../marks/record/stamp.ts";
import { carriedSlipDecisions } from "./carried-slips.ts";
import { changesSince, type MarkChange } from "./changes.ts";
import { ClassFiles } from "./class-files.ts";
import { type ClassFindings, ClassMarks } from "./class-marks.ts";
import { rememberPages } from "./folder/edited-pages.ts";
import { unmovedExtensions } from "./folder/first-version.ts";
import { removeOtherCopies } from "./folder/kept-options.ts";
import { RUN_VERSION, type Run, saveRun } from "./folder/last-run.ts";
import { isEdited, isSameFile, leaveToTutor, OUTPUTS } from "./folder/out-folder.ts";
import { keepOnlyStudents } from "./folder/saved-results.ts";
import { lostPartNotices } from "./lost-parts.ts";
import { addMissingRows, asTyped, manualSheetIn } from "./manual-sheet.ts";
import { entriesUnder, newIds } from "./new-ids.ts";
import { changesSheet, manualSheet } from "./pages/sheets.ts";
import type { Basis } from "./rows/basis.ts";
import { byId, hasFlag, type Row, type SuiteOutline } from "./rows/row.ts";
import { type Statistics, statisticsOf } from "./rows/statistics.ts";
import type { FailureTally } from "./rows/tally.ts";
import type { StudentPages } from "./student-pages.ts";

export interface ClassReport {
  outline: SuiteOutline;
  rows: Row[];
  /** Since the last run in the same folder. */
  changes: MarkChange[];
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

/** What a run has to add to the record. */
export interface RecordAdditions {
  previous: Run | undefined;
  /** From other records, or from a run that kept none. */
  entries: readonly Entry[];
  said: readonly Said[];
  /** The whole class, even in a shard. */
  ids: ReadonlySet<string>;
}

export interface Publication extends RecordAdditions {
  run: Omit<Run, "version" | "rows">;
  confirmZeros: boolean;
  pages: StudentPages;
  tally: FailureTally;
  gradebooks: readonly Gradebook[];
  columnsUsed: string[];
  /** Notices about this folder, which run.json does not pass on to merge. */
  setAside: string[];
  /** The paths that manual marks were read from. */
  manual: readonly string[];
}

/** Adds to `record` in memory, and returns what it added. A sheet's marks are for the source that tutors could see. */
export function addNews(
  out: string,
  record: MarkRecord,
  news: RecordAdditions,
  found: ClassFindings,
  renamed = newIds(news.previous?.students ?? [], found.students, news.ids),
): { entries: Entry[]; notices: string[] } {
  const { previous, said, ids } = news;
  const earlier = record.add([...(previous?.unrecorded?.entries ?? []), ...news.entries]);
  earlier.push(...record.add(entriesUnder(renamed, record)));
  const [before, now] = [previous ?? found, found].map((it) => new ClassMarks(it, record));
  const sourceOf = (id: string, kind: Entry["kind"]): string | undefined =>
    (kind === "file" ? undefined : before?.sourceOf(id, kind)) ?? now?.sourceOf(id, kind);
  const { timeZone } = found.outline.scheme;
  const { entries, notices } = entriesFromSheets(said, {
    record,
    timeZone,
    out,
    who: currentUser(),
    students: ids,
    sourceOf,
  });
  return { entries: [...earlier, ...record.add(entries)], notices };
}

/** A mark that has gone out keeps its row, even if its student is missing from a later download. */
function withReleased({ students }: ClassFindings, earlier: readonly Basis[], record: MarkRecord): Basis[] {
  const here = new Set(students.map(({ id }) => id));
  const gone = earlier.filter(
    ({ id }) => !here.has(id) && ofKind(record.standing(id), "released", "lowered").length > 0,
  );
  return [...students, ...gone.map((it) => ({ ...it, inDownload: false, flags: [], attempts: [] }))].sort(byId);
}

/** As if no release held a mark up. */
function asEarned(rows: readonly Row[]): Row[] {
  return rows.map((row) => ({ ...row, final: row.earned ?? row.final }));
}

function recordRun(out: string, publication: Publication): { marks: ClassMarks; run: Run; notices: string[] } {
  const { previous } = publication;
  // The desk may have added to it while the tests ran.
  const file = new RecordFile(out);
  const renamed = newIds(previous?.students ?? [], publication.run.students, publication.ids);
  const unrenamed = (previous?.students ?? []).filter(({ id }) => !renamed.has(id));
  const found = { ...publication.run, students: withReleased(publication.run, unrenamed, file.record) };
  // History has the desk's changes already, and they would bury what this run has moved.
  const earlier = previous && new ClassMarks(previous, file.record);
  const earlierRows = earlier && !previous.unrecorded ? earlier.rows() : (previous?.rows ?? []);
  const before = previous && {
    ...previous,
    rows: earlierRows.flatMap((it) => (renamed.get(it.id) ?? [it.id]).map((id) => ({ ...it, id }))),
  };
  const { entries, notices } = addNews(out, file.record, publication, found, renamed);
  const marks = new ClassMarks(found, file.record);
  if (earlier) {
    entries.push(...file.record.add(carriedSlipDecisions(earlier, marks)));
    notices.push(...lostPartNotices(earlier.found.outline, found.outline, file.record));
    if (earlier.found.outline.scheme.due !== found.outline.scheme.due) notices.push(...unmovedExtensions(file.record));
  }
  const [who, results] = [currentUser(), marks.zeros()];
  if (publication.confirmZeros && results !== undefined && !isZerosConfirmed(file.record, results)) {
    const replaces = ofKind(file.record.standing(), "zeros-confirmed").map(({ id }) => id);
    entries.push(
      ...file.record.add([{ kind: "zeros-confirmed", results, ...stamp({ who, why: "--confirm-zeros" }), replaces }]),
    );
  }
  const rows = marks.rows();
  const changes = changesSince(before, { ...found, rows });
  const beneath = changesSince(before && { ...before, rows: asEarned(before.rows) }, {
    ...found,
    rows: asEarned(rows),
  });
  const reasons = new Map([...beneath, ...changes].map(({ id, why }) => [id, why]));
  file.append([...entries, ...marks.movements(rows, (id) => ({ who, why: reasons.get(id) ?? "the work was marked" }))]);
  return { marks, notices, run: { ...found, version: RUN_VERSION, rows, changes } };
}

export async function publish(out: string, publication: Publication): Promise<ClassReport> {
  const { pages, tally, gradebooks, columnsUsed, setAside, manual } = publication;
  const { marks, run, ...recorded } = recordRun(out, publication);
  const { outline, rows, shard, changes = [] } = run;
  const notices = [...run.notices, ...recorded.notices, ...setAside, ...(await pages.updateAll(marks))];
  if (shard) {
    notices.push(
      `This is only shard ${shard.index}/${shard.count} of the class. Join the shards with stagemark merge.`,
    );
  }
  const statistics = statisticsOf(outline, tally);
  const files = new ClassFiles(out, { ...run, changes, statistics, notices });

  keepOnlyStudents(
    out,
    rows.flatMap(({ id, hasPage }) => (hasPage ? [id] : [])),
  );
  await files.writeMarks(gradebooks);
  if (changes.length > 0) files.write(OUTPUTS.changes, changesSheet(earlierChanges(out), changes));
  const anyTyped = rows.some((row) => row.comment || row.manual.some((given) => given && !given.suggested));
  if (anyTyped && manual.some((path) => isSameFile(path, manualSheetIn(out)))) leaveToTutor(out, OUTPUTS.manual);
  if (!isEdited(out, OUTPUTS.manual)) files.write(OUTPUTS.manual, manualSheet(outline, asTyped(rows)));
  else if (outline.scheme.manual.length > 0) addMissingRows(out, outline, asTyped(rows), notices);
  else notices.push(`${manualSheetIn(out)} has been edited, but was not read: the marking scheme has no manual part.`);
  await files.writeFeedback(gradebooks);
  rememberPages(out);
  saveRun(out, { ...run, statistics });
  removeOtherCopies(out, run.kept);
  return {
    outline,
    rows,
    changes,
    statistics,
    notices,
    columnsUsed,
    // A shard of zeros is no surprise, and must not stop a pipeline before its merge.
    incomplete: rows.some((row) => hasFlag(row, "harness-error") || (!shard && hasFlag(row, "all-zero"))),
    files: files.paths,
  };
}

/** The rows that changes.csv has. One that a tutor edited is set aside whole instead. */
function earlierChanges(out: string): string[][] {
  const path = join(out, OUTPUTS.changes);
  return existsSync(path) && !isEdited(out, OUTPUTS.changes) ? parse(readFileSync(path), { from: 2 }) : [];
}
