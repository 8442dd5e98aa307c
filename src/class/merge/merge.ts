import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { mergeSeen } from "../../intake/hand-ins/store.ts";
import { describeGradebook, readGradebooks } from "../../intake/lms/gradebook.ts";
import { pathsOf } from "../../intake/sheets/paths.ts";
import { isZerosConfirmed } from "../../marks/record/decisions.ts";
import { MarkRecord } from "../../marks/record/record.ts";
import { RecordFile } from "../../marks/record/record-file.ts";
import { readManualMarks } from "../../marks/sheets/manual.ts";
import { factsByFile, statementsOf } from "../../marks/sheets/statements.ts";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { isInsidePath, writeAtomically } from "../../support/files.ts";
import { yieldToSignals } from "../../support/signals.ts";
import { ClassMarks } from "../class-marks.ts";
import { setAsideEditedPages } from "../folder/edited-pages.ts";
import { removeFeedbackZips } from "../folder/feedback-zip.ts";
import { workOnPage } from "../folder/first-version.ts";
import { keep, withKept } from "../folder/kept-options.ts";
import { beginRun, type Run, readRun, requireRun } from "../folder/last-run.ts";
import { refuseOtherClass, refuseOtherSuite, refuseOtherSuitesSheets } from "../folder/other-run.ts";
import { isSameFile, refuseToOverwrite, withOutFolder } from "../folder/out-folder.ts";
import { mayBeCut, RESULT_FILE, readResult, studentFolder } from "../folder/saved-results.ts";
import { readWork, resultOf, saveWork, workFolder } from "../folder/saved-work.ts";
import { withTypedSheets } from "../manual-sheet.ts";
import { type ClassReport, publish } from "../publish.ts";
import { type Basis, worksOf } from "../rows/basis.ts";
import type { SheetOptions } from "../rows/class-list.ts";
import { byId, type Row } from "../rows/row.ts";
import { FailureTally } from "../rows/tally.ts";
import { StudentPages } from "../student-pages.ts";
import { refuseStrangers } from "./check-gradebooks.ts";
import { mergeCopies } from "./copies.ts";
import { newsFromShards } from "./shard-records.ts";
import { checkWhole, readShard, type ShardRun } from "./shards.ts";

export interface MergeOptions extends Pick<SheetOptions, "manual" | "gradebook" | "column"> {
  out: string;
  /** Give final marks even though nobody earned anything. */
  confirmZeros?: boolean;
}

/** Joins shards, or copies of a whole class's folder. */
export async function mergeFolders(folders: readonly string[], options: MergeOptions): Promise<ClassReport> {
  if (folders.some((folder) => requireRun(folder).shard)) return mergeShards(folders, options);
  if ([options.manual, options.gradebook].flatMap(pathsOf).length > 0 || options.column || options.confirmZeros) {
    throw new UsageError(
      "only --out is for merging copies of a folder",
      "Merge them, then give the other options to mark.",
    );
  }
  return mergeCopies(folders, options.out);
}

/** Joins the folders of `mark --shard` into what one run over the whole class would have written. */
export async function mergeShards(folders: readonly string[], options: MergeOptions): Promise<ClassReport> {
  const { out } = options;
  try {
    const parts = folders.map(readShard);
    const first = checkWhole(parts);
    const { outline, conditions, classHash, assumeOnTime } = first;
    if (folders.some((folder) => isSameFile(folder, out))) {
      throw new UsageError(`${out} is one of the shards`, "Give --out a folder of its own.");
    }
    const names = [outline.name, outline.title];
    refuseOtherSuite(out, outline);
    const lists = withKept(options, first.folder, first.kept, first.kept.suite);
    const { gradebook, column } = pathsOf(lists.gradebook).length > 0 ? lists : withKept({}, out, readRun(out)?.kept);
    const gradebooks = readGradebooks(gradebook, column, names);
    const given = pathsOf(options.manual);
    refuseOtherSuitesSheets(given, outline);
    refuseToOverwrite(out, [...given, ...pathsOf(options.gradebook)]);
    return await withOutFolder(out, async () => {
      const previous = readRun(out);
      const rows = parts.flatMap((part) => part.rows).sort(byId);
      refuseOtherSuite(out, outline);
      refuseStrangers(gradebooks, rows);
      refuseForgetfulShards(out, previous, first, rows);
      await refuseOtherClass(out, previous, {
        outline,
        ids: rows.map(({ id }) => id),
        sourceHashes: async (): Promise<string[]> => rows.flatMap(({ tests }) => tests?.provenance.sourceHash ?? []),
      });

      const log = { notices: [...first.notices], columnsUsed: gradebooks.map(describeGradebook) };
      const [manual, byFile] = [withTypedSheets(given, [...folders, out], outline), factsByFile()];
      readManualMarks(manual, outline.scheme.manual, { people: rows, names, log, byFile: byFile.manual });
      const news = newsFromShards(parts, statementsOf(byFile, outline, out), out);
      for (const part of parts) for (const row of part.rows) checkResult(row, part.folder);

      await mergeSeen(folders, out);
      beginRun(out);
      const setAside = [...setAsideEditedPages(out), ...removeFeedbackZips(out)];
      const [tally, pages] = [new FailureTally(), new StudentPages(out)];
      pages.forgetAll();
      for (const part of parts) {
        for (const [i, basis] of part.students.entries()) {
          copyStudent(basis, part.rows[i], part.folder, out, tally);
          await yieldToSignals();
        }
      }
      const run = {
        ...{ outline, conditions, classHash, assumeOnTime },
        zeroMissing: parts.some((part) => part.zeroMissing),
        students: parts.flatMap((part) => part.students).sort(byId),
        classSize: rows.length,
        kept: keep({ ...lists, gradebook, column }, out, first.kept.suite),
        notices: [...new Set(log.notices)],
      };
      return publish(out, {
        ...{ ...news, run, previous, pages, tally, setAside, gradebooks, manual },
        ids: new Set(rows.map(({ id }) => id)),
        confirmZeros: options.confirmZeros || parts.every(hasConfirmedZeros),
        columnsUsed: log.columnsUsed,
      });
    });
  } catch (error) {
    throw plainFileError(error);
  }
}

function hasConfirmedZeros(shard: ShardRun): boolean {
  const record = new MarkRecord([...(shard.unrecorded?.entries ?? []), ...new RecordFile(shard.folder).record.entries]);
  const zeros = new ClassMarks(shard, record).zeros();
  return zeros !== undefined && isZerosConfirmed(record, zeros);
}

/** New shards know nothing of what the merged folder has kept, and merge cannot mark again. */
function refuseForgetfulShards(
  out: string,
  previous: Run | undefined,
  { kept, outline }: Run,
  rows: readonly Row[],
): void {
  if (!previous) return;
  const isLost = (key: "due" | "timeZone"): boolean =>
    previous.kept[key] !== undefined && kept[key] === undefined && previous.outline.scheme[key] !== outline.scheme[key];
  const hasTeams = (some: readonly Row[]): boolean => some.some(({ team }) => team !== undefined);
  const lost = [
    isLost("due") && "--due",
    isLost("timeZone") && "--time-zone",
    hasTeams(previous.rows) && !hasTeams(rows) && pathsOf(kept.groups).length === 0 && "--groups",
  ].filter(Boolean);
  if (lost.length === 0) return;
  throw new UsageError(
    `${out} was last marked with what these shards leave out: ${lost.join(", ")}`,
    "Give it to mark, on every shard; then merge again. Nothing was changed.",
  );
}

function checkResult({ id, tests }: Row, from: string): void {
  const source = studentFolder(from, id);
  const result =
    isInsidePath(id) && tests
      ? (readWork(from, id, tests.provenance.sourceHash)?.result ?? readResult(source))
      : undefined;
  if (!isInsidePath(id) || !isDeepStrictEqual(result?.provenance, tests?.provenance)) {
    throw new UsageError(
      `${source}: the result is missing, or is not the one that the shard recorded`,
      "Mark that shard again.",
    );
  }
  if (result && mayBeCut(result)) {
    throw new UsageError(`${source}: its tests may not have had their full time`, "Mark every shard again.");
  }
}

function copyStudent(basis: Basis, row: Row | undefined, from: string, to: string, tally: FailureTally): void {
  const { id } = basis;
  if (!basis.inDownload) return;
  const [source, target] = [from, to].map((folder) => join(studentFolder(folder, id), RESULT_FILE)) as [string, string];
  if (row?.tests) writeAtomically(target, readFileSync(source));
  else rmSync(target, { force: true });
  const result = row?.tests && resultOf(to, id, { flags: [], tests: row.tests });
  if (result) tally.add(id, result);
  if (existsSync(workFolder(from, id))) cpSync(workFolder(from, id), workFolder(to, id), { recursive: true });
  else for (const work of worksOf(basis)) if (work.source) saveWork(to, id, work.source, workOnPage(from, id));
}
