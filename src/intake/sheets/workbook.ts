// An .xlsx workbook, as the text that was typed in its cells. A formula gives the value that was saved with it.

import type { CellObject, WorkBook, WorkSheet } from "@e965/xlsx";
import { unzipSync } from "fflate";
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { loadLibrary } from "../../support/library.ts";

const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
const MAX_CELLS = 2_000_000;
const SAVE_AGAIN = "Save it as .xlsx, or as CSV.";

function xlsx(): typeof import("@e965/xlsx") {
  return loadLibrary("xlsx");
}

export interface Worksheet {
  name: string;
  rows(): string[][];
}

/** By its first bytes, as learning systems give text files the extension .xls. */
export function isWorkbook(bytes: Buffer): boolean {
  return isOldWorkbook(bytes) || bytes.toString("latin1", 0, 4) === "PK\x03\x04";
}

function isOldWorkbook(bytes: Buffer): boolean {
  return bytes.toString("hex", 0, 4) === "d0cf11e0";
}

/** Those that are not hidden. */
export function readWorksheets(file: string, bytes: Buffer): Worksheet[] {
  const { SheetNames, Sheets, Workbook } = openWorkbook(file, bytes);
  const from1904 = Workbook?.WBProps?.date1904 ?? false;
  return SheetNames.filter((_, i) => !Workbook?.Sheets?.[i]?.Hidden).map((name) => ({
    name,
    rows: (): string[][] => rowsOf(`${file}, worksheet "${name}"`, Sheets[name] ?? {}, from1904),
  }));
}

function openWorkbook(file: string, bytes: Buffer): WorkBook {
  if (isOldWorkbook(bytes)) {
    throw new UsageError(`${file}: an .xls workbook, or one with a password, cannot be read`, SAVE_AGAIN);
  }
  const parts = new Set<string>();
  let size = 0;
  const note = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    parts.add(name);
    size += originalSize;
    return false;
  };
  const isZip = attempt(() => unzipSync(bytes, { filter: note }));
  if (parts.has("content.xml")) throw new UsageError(`${file}: an .ods workbook cannot be read`, SAVE_AGAIN);
  if (size > MAX_UNPACKED_BYTES) {
    throw new UsageError(`${file}: a workbook may unpack to at most 64 MB`, "Save the one worksheet as CSV.");
  }
  const { read } = xlsx();
  const book = isZip && parts.has("xl/workbook.xml") && attempt(() => read(bytes, { cellNF: true, sheetStubs: true }));
  if (!book) throw new UsageError(`${file}: this is not a workbook in .xlsx format, or it is damaged`, SAVE_AGAIN);
  return book;
}

function rowsOf(where: string, sheet: WorkSheet, from1904: boolean): string[][] {
  const { SSF, utils } = xlsx();
  const filled = Object.entries(sheet).flatMap(([address, cell]: [string, CellObject]) => {
    if (address.startsWith("!")) return [];
    if (cell.f && (cell.t === "z" || cell.v === undefined)) {
      const remedy = "Open the workbook in a spreadsheet, and save it again.";
      throw new UsageError(`${where}, cell ${address}: its formula has no saved value`, remedy);
    }
    const text = textOf(cell, SSF.is_date(cell.z ?? ""), from1904);
    return text === "" ? [] : [{ ...utils.decode_cell(address), text }];
  });
  const height = filled.reduce((most, { r }) => Math.max(most, r + 1), 0);
  const width = filled.reduce((most, { c }) => Math.max(most, c + 1), 0);
  if (height * width > MAX_CELLS) {
    throw new UsageError(`${where}: it spans over 2 million cells`, "Remove the rows and columns that are not needed.");
  }
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  for (const { r, c, text } of filled) rows[r]?.splice(c, 1, text);
  // A cell that is merged down several rows is about each of them.
  for (const { s: first, e: last } of sheet["!merges"] ?? []) {
    const text = rows[first.r]?.[first.c];
    if (text) for (const row of rows.slice(first.r + 1, last.r + 1)) row[first.c] = text;
  }
  return rows;
}

function textOf({ t, v, w, z = "" }: CellObject, isDate: boolean, from1904: boolean): string {
  if (t === "z") return "";
  if (t === "s") return String(v ?? "").replaceAll("\r\n", "\n");
  if (t !== "n" || typeof v !== "number") return w ?? String(v ?? "");
  const format = String(z).replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]/gi, "");
  if (isDate && /[dy]/i.test(format)) return dateText(from1904 ? v + 1462 : v, /h/i.test(format));
  // A time of day, a fraction or an id with leading zeros was typed as it is shown.
  if (isDate || /\/|^00+$/.test(format)) return w ?? String(v);
  const exact = (value: number): number => Number(value.toPrecision(15));
  return format.includes("%") ? `${exact(v * 100)}%` : String(exact(v));
}

/** Year first, and in no zone, whatever the spreadsheet shows. `days` are counted from the end of 1899. */
function dateText(days: number, showsTime: boolean): string {
  const clock = new Date(Date.UTC(1899, 11, 30) + Math.round(days * 86_400) * 1000).toJSON() ?? String(days);
  return clock.slice(0, showsTime || !Number.isInteger(days) ? 19 : 10).replace("T", " ");
}
