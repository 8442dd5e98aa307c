// Which student each row of a sheet is about.
import { type Cell, cellAt, filledCell } from "./cells.ts";
import { columnsOf, dataRows, heading, readTable, type Table } from "./table.ts";

const ID_HEADINGS = [
  ...["student", "student id", "id", "identifier", "zid", "sid", "student number", "student no", "id number"],
  ...["user id", "username", "login", "sis user id", "sis login id", "email", "email address"],
  ...["student email", "student email address", "student username", "student login"],
  ...["org defined id", "roster identifier", "github username"],
];
const NAME_HEADINGS = ["student name", "name", "full name"];
const NAME_PARTS = [
  ["first name", "given name"],
  ["last name", "surname", "family name"],
];

export interface StudentRow {
  row: number;
  /** The best first. */
  ids: string[];
  name: string;
  /** The cell that messages about this row point at. */
  cell: Cell;
  /** The cells of `ids`, in their order, and the first of the name. */
  idCells: Cell[];
  nameCell?: Cell;
  /** Where each of `ids` stands. */
  idColumns: number[];
}

/** Reads a sheet that has a column for the student and, if `isValue` is given, one with such a heading. */
export function readStudentTable(file: string, example: string, isValue?: (heading: string) => boolean): Table {
  const isHeader = (cells: string[]): boolean =>
    columnsOf(cells.map(heading), [...ID_HEADINGS, ...NAME_HEADINGS, ...NAME_PARTS.flat()]).length > 0 &&
    (!isValue || cells.some(isValue));
  return readTable(file, (rows) => rows.findIndex(isHeader), `Start the sheet with the row: ${example}`);
}

export interface StudentColumns {
  ids: number[];
  names: number[];
}

/** `taken` are columns that are known to hold something else. */
export function studentColumns(table: Table, taken: readonly number[] = []): StudentColumns {
  const headed = (wanted: readonly string[]): number[] =>
    columnsOf(table.headings, wanted).filter((it) => !taken.includes(it));
  const parts = NAME_PARTS.flatMap((part) => headed(part).slice(0, 1));
  // Microsoft Forms numbers the responses under "ID".
  const numbersRows = table.headings.includes("completiontime");
  // In GitHub Classroom's roster, the clones are named by the username, and "name" is whatever a profile says.
  if (table.headings.includes("githubid")) return { ids: headed(["github username", ...ID_HEADINGS]), names: parts };
  const ids = headed(ID_HEADINGS).filter((column) => !numbersRows || table.headings[column] !== "id");
  // Canvas has the name under "Student", with "ID" beside it.
  const canvasName = table.headings.includes("id") && !numbersRows ? headed(["student"]) : [];
  const names = [headed(NAME_HEADINGS).slice(0, 1), parts, canvasName].find((columns) => columns.length > 0) ?? [];
  return { ids: ids.filter((column) => !names.includes(column)), names };
}

/** The rows that name somebody. */
export function entriesOf(table: Table, columns = studentColumns(table)): StudentRow[] {
  // Brightspace exports an id as "#123".
  const hashed = columnsOf(table.headings, ["org defined id", "end-of-line indicator"]).length > 0;
  const prefix = hashed ? /^#/ : /^participant (?=\d+$)/i;
  return dataRows(table).flatMap((row) => {
    const idColumns = columns.ids.filter((column) => (filledCell(table, row, column)?.text ?? "#") !== "#");
    const idCells = idColumns.map((column) => cellAt(table, row, column));
    const names = columns.names.flatMap((column) => filledCell(table, row, column) ?? []);
    const cell = idCells[0] ?? names[0];
    if (!cell || cell.text === "Points Possible" || !/[\p{L}\p{N}]/u.test(cell.text)) return [];
    const name = names.flatMap(({ text }) => text.split(/\s+/)).join(" ");
    const ids = idCells.map(({ text }) => text.replace(prefix, ""));
    return [{ row, ids, name, cell, idCells, idColumns, nameCell: names[0] }];
  });
}

export const SUMMARY_ROW: RegExp = /^(grand )?(totals?|sum|average|mean|median|count):?$/i;

/** A row that a spreadsheet's user has added below the students. */
export function isSummary({ ids, name }: StudentRow): boolean {
  return [...ids, name].every((text) => text === "" || SUMMARY_ROW.test(text));
}
