// A workbook, or CSV as a spreadsheet saves it: any encoding and separator, with titles above the header and empty rows.
import { readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { FORMULA_WITHIN } from "../../support/csv.ts";
import { decodeText } from "../../support/encoding.ts";
import { plainFileError, UsageError } from "../../support/errors.ts";
import { isWorkbook, readWorksheets } from "./workbook.ts";

const MAX_SHEET_BYTES = 32 * 2 ** 20;
const MAX_TITLE_ROWS = 50;
const SEPARATORS = [",", ";", "\t", "|"];

export interface Table {
  file: string;
  /** Every row as it was saved, titles and empty rows included. */
  cells: string[][];
  /** The header's index in `cells`, and its cells through `heading`. */
  headerRow: number;
  headings: string[];
  saved: { separator: string; newline: string; byteOrderMark: boolean };
}

/** A header cell without its case, spacing, punctuation or a scale: "Style (/20)" is "style". */
export function heading(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[([]? *(\/|\bout of) *[\d.,]+ *[)\]]? *$/, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The columns that have one of these headings, in the order of the headings. */
export function columnsOf(headings: readonly string[], wanted: readonly string[]): number[] {
  return [...new Set(wanted.map(heading))].flatMap((name) => headings.flatMap((it, i) => (it === name ? [i] : [])));
}

/** A cell's value, without padding or what keeps a spreadsheet from altering it: 'text and ="text". */
export function cellText(table: Table, row: number, column: number | undefined): string {
  const cell = column === undefined ? "" : (table.cells[row]?.[column] ?? "");
  const visible = cell.replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "").trim();
  return visible.replace(/^="(.*)"$|^'(.*[^'])$/, "$1$2").normalize("NFC");
}

/** "marks.csv, cell B7". */
export function cellName(table: Table, row: number, column: number): string {
  const letters = (i: number): string =>
    i < 0 ? "" : letters(Math.floor(i / 26) - 1) + String.fromCharCode(65 + (i % 26));
  return `${table.file}, cell ${letters(column)}${row + 1}`;
}

/** The rows under the header, without empty ones and repeats of the header. */
export function dataRows(table: Table): number[] {
  const header = table.headings.join();
  return table.cells.flatMap((cells, row) => {
    if (row <= table.headerRow || cells.every((cell) => cell.trim() === "")) return [];
    const stray = cells.findIndex((cell, column) => column >= table.headings.length && cell.trim() !== "");
    if (stray === -1) return cells.map(heading).join() === header ? [] : [row];
    throw new UsageError(
      `${cellName(table, row, stray)}: "${cells[stray]}" is beyond the last column`,
      `Put quotes around a cell that holds "${table.saved.separator}", or give the column a heading.`,
    );
  });
}

/** `findHeader` gives the header's index among the first rows, or -1; `expected` says what it looks for. */
export function readTable(file: string, findHeader: (rows: string[][]) => number, expected: string): Table {
  const bytes = readSheetFile(file);
  if (isWorkbook(bytes) && !/\.csv$/i.test(file)) return readWorkbookTable(file, bytes, findHeader, expected);
  const text = decodeText(bytes);
  if (text.includes("\0") || isWorkbook(bytes)) {
    throw new UsageError(
      `${file}: this is a workbook or another binary file, not CSV`,
      "Give a workbook its own extension, or save it as CSV, in UTF-8. UTF-16 needs a byte order mark.",
    );
  }
  // A wrong separator can also find a header, but one with fewer cells.
  const [best] = SEPARATORS.flatMap((separator) => {
    const rows: string[][] = [];
    parseRows(text, separator, rows, MAX_TITLE_ROWS);
    const headerRow = findHeader(rows);
    return headerRow === -1 ? [] : [{ separator, headerRow, headings: (rows[headerRow] ?? []).map(heading) }];
  }).sort((a, b) => b.headings.length - a.headings.length);
  if (!best) throw new UsageError(`${file}: no header row was found`, expected);
  const cells: string[][] = [];
  if (!parseRows(text, best.separator, cells)) {
    throw new UsageError(`${file}, row ${cells.length + 1}: a quotation mark is never closed`, "Close or remove it.");
  }
  const saved = {
    separator: best.separator,
    newline: bytes.includes("\r") ? "\r\n" : "\n",
    byteOrderMark: (bytes[0] ?? 0) >= 0xef,
  };
  return { file, cells, headerRow: best.headerRow, headings: best.headings, saved };
}

/** The one worksheet that has such a header. A copy of it is written as CSV. */
function readWorkbookTable(
  file: string,
  bytes: Buffer,
  findHeader: (rows: string[][]) => number,
  expected: string,
): Table {
  const found = readWorksheets(file, bytes).flatMap(({ name, rows }) => {
    const cells = rows();
    const headerRow = findHeader(cells.slice(0, MAX_TITLE_ROWS));
    return headerRow === -1 ? [] : [{ name, cells, headerRow }];
  });
  if (!found[0]) throw new UsageError(`${file}: no header row was found`, expected);
  if (found.length > 1) {
    const names = found.map(({ name }) => `"${name}"`).join(", ");
    throw new UsageError(
      `${file}: any of the worksheets ${names} could be meant`,
      "Hide the others, or give this one a file of its own.",
    );
  }
  const { cells, headerRow } = found[0];
  const saved = { separator: ",", newline: "\r\n", byteOrderMark: true };
  return { file, cells, headerRow, headings: (cells[headerRow] ?? []).map(heading), saved };
}

function readSheetFile(file: string): Buffer {
  try {
    if (statSync(file).size <= MAX_SHEET_BYTES) return readFileSync(file);
  } catch (error) {
    throw plainFileError(error, file);
  }
  throw new UsageError(`${file}: a sheet may be at most 32 MB`, "Remove the columns that are not needed.");
}

/** Adds what can be read to `rows`, and says whether that was everything. */
function parseRows(text: string, delimiter: string, rows: string[][], to?: number): boolean {
  try {
    // A quoted cell may follow a space, as people type it.
    const tidy = text.replaceAll(new RegExp(`"[^"]*"|(?<=[${delimiter}]) +(?=")`, "g"), (it) => it.trim());
    const keep = (row: string[]): undefined => void rows.push(row);
    parse(tidy, { delimiter, to, relax_column_count: true, relax_quotes: true, on_record: keep });
    return true;
  } catch {
    return false;
  }
}

/** Rows with the separator and line endings of a table. */
export function formatLike({ saved }: Table, rows: unknown[][], bom = false): string {
  return stringify(rows, {
    delimiter: saved.separator,
    record_delimiter: saved.newline,
    quoted_match: [/[\r\n]/, FORMULA_WITHIN],
    bom,
  });
}
