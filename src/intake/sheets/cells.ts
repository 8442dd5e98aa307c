import { UsageError } from "../../support/errors.ts";
import { cellName, cellText, type Table } from "./table.ts";

export interface Cell {
  text: string;
  /** "marks.csv, cell B7". */
  name: string;
}

export function cellAt(table: Table, row: number, column: number): Cell {
  return { text: cellText(table, row, column), name: cellName(table, row, column) };
}

/** Undefined if the column is absent, or the cell is empty or holds only a dash. */
export function filledCell(table: Table, row: number, column: number | undefined): Cell | undefined {
  return column === undefined || /^[-–—]?$/.test(cellText(table, row, column)) ? undefined : cellAt(table, row, column);
}

export function badCell(cell: Cell, problem: string, remedy: string): UsageError {
  return new UsageError(`${cell.name}: ${shown(cell)} ${problem}`, remedy);
}

function shown({ text }: Cell): string {
  return text === "" ? "the empty cell" : `"${text}"`;
}

export function disagreement(cell: Cell, other: Cell, remedy = "Correct one of them, or remove it."): UsageError {
  return badCell(cell, `disagrees with ${shown(other)} (${other.name})`, remedy);
}

/** A number with a decimal point or comma, or NaN. */
export function decimal(text: string): number {
  const plain = text.normalize("NFKC").replace(",", ".");
  return /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}
