// manual-marks.csv is filled in where it is. From then on it is the tutor's: it always counts, and runs only add rows.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, readStudentTable, studentColumns } from "../intake/sheets/entries.ts";
import { candidatesFor } from "../intake/sheets/match.ts";
import { formatLike, heading } from "../intake/sheets/table.ts";
import { safeCells } from "../support/csv.ts";
import { decodeText } from "../support/encoding.ts";
import { writeAtomically } from "../support/files.ts";
import { plural } from "../support/text.ts";
import { isEdited, isSameFile, OUTPUTS } from "./folder/out-folder.ts";
import { manualRows } from "./pages/sheets.ts";
import type { Row, SuiteOutline } from "./rows/row.ts";

export function manualSheetIn(folder: string): string {
  return join(folder, OUTPUTS.manual);
}

/** The sheets given, and those of these folders that hold a tutor's typing. */
export function withTypedSheets(
  given: readonly string[],
  folders: readonly string[],
  { scheme }: SuiteOutline,
): string[] {
  if (scheme.manual.length === 0) return [...given];
  const typed = folders.filter((folder) => isEdited(folder, OUTPUTS.manual)).map(manualSheetIn);
  return [...given, ...typed.filter((path) => !given.some((other) => isSameFile(other, path)))];
}

/** The rows as that sheet may show them. A mark that was worked out from others would be read back as one that was typed. */
export function asTyped(rows: readonly Row[]): Row[] {
  return rows.map((row) => ({ ...row, manual: row.manual.map((it) => (it?.start === undefined ? it : null)) }));
}

/** Adds a row for each student who has none, under the sheet's own headings and with its own separator. */
export function addMissingRows(out: string, outline: SuiteOutline, rows: readonly Row[], notices: string[]): void {
  const path = manualSheetIn(out);
  const table = readStudentTable(path, "student,name");
  const entries = entriesOf(table);
  const listed = new Set(candidatesFor(entries, rows).flatMap((found) => (found.length === 1 ? found : [])));
  const [header = [], ...missing] = manualRows(
    outline,
    rows.filter((row) => !listed.has(row)),
  );
  if (missing.length === 0) return;
  const ours = header.map((cell) => heading(String(cell)));
  // The tutor may have renamed these columns.
  const { ids, names } = studentColumns(table);
  const sources = table.headings.map((name, i) => (i === (ids[0] ?? names[0]) ? 0 : ours.indexOf(name)));
  const { newline, byteOrderMark } = table.saved;
  const added = formatLike(table, safeCells(missing.map((cells) => sources.map((source) => cells[source]))));
  const bytes = readFileSync(path);
  // Excel knows UTF-8 by its byte order mark.
  const mark = byteOrderMark || !isUtf8(bytes) ? "\ufeff" : "";
  const typed = decodeText(bytes).replace(/\n?$/, "\n").replaceAll("\n", newline);
  writeAtomically(path, mark + typed + added);
  notices.push(`${path}: added ${plural(missing.length, "row")}, for students who had none.`);
}
