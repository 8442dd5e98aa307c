import { UsageError } from "../../support/errors.ts";
import { type Cell, decimal } from "./cells.ts";
import { cellName, cellText, columnsOf, heading, type Table } from "./table.ts";

/** A column, as the cell of its heading. */
export interface Column extends Cell {
  index: number;
  /** The heading's words in lower case, with one space between them. */
  words: string;
}

export function wordsOf(text: string): string {
  const spaced = text.normalize("NFKC").replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, " ");
  return (spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

export function columnAt(table: Table, index: number): Column {
  const text = cellText(table, table.headerRow, index);
  return { index, text, name: cellName(table, table.headerRow, index), words: wordsOf(text) };
}

/** The columns that have a heading of the first list that any has. */
export function bestColumns(table: Table, ...headings: (readonly string[])[]): Column[] {
  const found = headings.map((wanted) => columnsOf(table.headings, wanted)).find((some) => some.length > 0) ?? [];
  const twin = found.find((index) => table.headings.indexOf(table.headings[index] ?? "") !== index);
  if (twin !== undefined) {
    throw new UsageError(`${cellName(table, table.headerRow, twin)}: this heading is used twice`, "Rename one column.");
  }
  return found.map((index) => columnAt(table, index));
}

export function allColumns(table: Table): Column[] {
  return table.headings.map((_, index) => columnAt(table, index));
}

export function otherColumns(table: Table, taken: readonly Column[]): Column[] {
  return allColumns(table).filter(({ index }) => !taken.some((column) => column.index === index));
}

/** The line that tells the tutor how a sheet was read. */
export function describeColumns(table: Table, used: readonly [Column, string][]): string {
  const unused = otherColumns(
    table,
    used.map(([column]) => column),
  ).filter(({ text }) => text !== "");
  const read = used.map(([{ text }, role]) => `"${text}" as ${role}`).join(", ");
  return `${table.file}: ${read}${unused.length > 0 ? `; not used: ${unused.map(({ text }) => `"${text}"`).join(", ")}` : ""}`;
}

/** The assignment's column in a whole course's gradebook, where each assignment's heading has `suffix`. */
export function assignmentColumn(
  table: Table,
  entries: readonly { row: number }[],
  suffix: RegExp,
  wanted: string | undefined,
  names: readonly string[],
): number {
  const assignments = [...table.headings.keys()].filter((i) => suffix.test(cellText(table, table.headerRow, i)));
  // A lone column that has marks already may be another assignment's.
  const isEmpty = (column: number): boolean =>
    entries.every(({ row }) => !(decimal(cellText(table, row, column)) >= 0));
  const only = assignments.length === 1 && !wanted ? assignments.find(isEmpty) : undefined;
  return only ?? chooseColumn(table, assignments, wanted ? [wanted] : names, suffix);
}

/** The one column of a gradebook that has a `wanted` name: its heading, or a piece of it when split at `parts`. */
export function chooseColumn(table: Table, among: number[], wanted: readonly string[], parts?: RegExp): number {
  const title = (column: number): string => cellText(table, table.headerRow, column);
  const called = (column: number): string[] =>
    [title(column), ...(parts ? title(column).split(parts) : [])].map(heading);
  const [column, other] = among.filter((column) => wanted.some((name) => called(column).includes(heading(name))));
  if (column !== undefined && other === undefined) return column;
  const choices = among.map((column) => `"${title(column)}"`).join(", ");
  const remedy = choices ? `Give --column with one of: ${choices}.` : "Create the assignment, then export again.";
  throw new UsageError(`${table.file}: cannot tell which column the marks go in`, remedy);
}
