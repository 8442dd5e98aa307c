import { UsageError } from "../../support/errors.ts";
import { badCell, type Cell, filledCell } from "./cells.ts";
import { entriesOf, readStudentTable } from "./entries.ts";
import { candidatesFor, type Person } from "./match.ts";
import { type Paths, pathsOf } from "./paths.ts";
import { cellName, columnsOf } from "./table.ts";

/** How to read one kind of sheet. */
export interface SheetKind<Value> {
  /** For each column, the headings that it may have. At least one of these columns must be there. */
  columns: readonly (readonly string[])[];
  /** The headings of a column of remarks, which follows the others. */
  remarks?: readonly string[];
  example: string;
  /** Given a row's filled cells, in the order of `columns`. Undefined if the row says nothing. */
  read(cells: (Cell | undefined)[]): Value | undefined;
}

/** Each student's value, by id. Rows that match nobody are added to `notices`. */
export function readSheets<Value>(
  files: Paths | undefined,
  kind: SheetKind<Value>,
  people: readonly Person[],
  notices: string[],
): Map<string, Value> {
  const found = new Map<string, { value: Value; cell: Cell }>();
  for (const file of pathsOf(files)) readSheet(file, kind, people, notices, found);
  return new Map([...found].map(([id, { value }]) => [id, value]));
}

function readSheet<Value>(
  file: string,
  kind: SheetKind<Value>,
  people: readonly Person[],
  notices: string[],
  found: Map<string, { value: Value; cell: Cell }>,
): void {
  const table = readStudentTable(file, kind.columns.flat(), kind.example);
  const columns = [...kind.columns, kind.remarks ?? []].map((headings) => {
    const [column, twin] = columnsOf(table.headings, headings);
    if (column === undefined || twin === undefined || table.headings[twin] !== table.headings[column]) return column;
    throw new UsageError(`${cellName(table, table.headerRow, twin)}: this heading is used twice`, "Rename one column.");
  });
  const cellsOf = (row: number): (Cell | undefined)[] => columns.map((column) => filledCell(table, row, column));
  const entries = entriesOf(table);
  const named = new Set(entries.map(({ row }) => row));
  for (let row = table.headerRow + 1; row < table.cells.length; row++) {
    const cell = named.has(row) ? undefined : cellsOf(row).find(Boolean);
    if (cell) notices.push(`${cell.name}: "${cell.text}" is in a row that names no student, so it was not used.`);
  }
  const candidates = candidatesFor(entries, people);
  entries.forEach(({ row, cell }, i) => {
    const [person, ...namesakes] = candidates[i] ?? [];
    if (!person) {
      notices.push(`${cell.name}: "${cell.text}" matches no student, so the row was not used.`);
      return;
    }
    const value = kind.read(cellsOf(row));
    if (value === undefined) return;
    if (namesakes.length > 0) {
      throw badCell(cell, `could be ${[person, ...namesakes].map(({ id }) => id).join(" or ")}`, "Write the id.");
    }
    const earlier = found.get(person.id);
    if (earlier && JSON.stringify(earlier.value) !== JSON.stringify(value)) {
      throw badCell(cell, `has another row that disagrees (${earlier.cell.name})`, "Keep one row for each student.");
    }
    found.set(person.id, { value, cell });
  });
}
