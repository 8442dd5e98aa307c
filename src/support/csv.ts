import { stringify } from "csv-stringify/sync";
import { printable } from "./text.ts";

export type CsvValue = string | number | undefined;

/** Unquoted, "x;=1+1" is a formula to a spreadsheet that also splits cells at semicolons. */
export const FORMULA_WITHIN = /[,;\t|]\s*[=+\-@＝＋－＠]/;

/** A sheet in which text stays text: a cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function formatCsv(rows: readonly (readonly CsvValue[])[]): string {
  return stringify(safeCells(rows), { quoted_match: FORMULA_WITHIN });
}

export function safeCells(rows: readonly (readonly CsvValue[])[]): CsvValue[][] {
  return rows.map((row) => row.map((cell) => (typeof cell === "string" ? textCell(cell) : cell)));
}

function textCell(text: string): string {
  return /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${printable(text)}` : printable(text);
}
