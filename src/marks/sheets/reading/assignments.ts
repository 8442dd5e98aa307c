// One sheet may serve a whole course, with a column that says which assignment each row is for.
import { badCell, type Cell, filledCell } from "../../../intake/sheets/cells.ts";
import type { Column } from "../../../intake/sheets/columns.ts";
import { dataRows, heading, type Table } from "../../../intake/sheets/table.ts";

const ASSIGNMENT =
  /^(which |name of )?(the )?(assignment|assessment|task|lab|exercise|homework|project)( (name|title|item|task|number|no|id))?$/;

export function assignmentColumn(spare: readonly Column[]): Column | undefined {
  return spare.find(({ words }) => ASSIGNMENT.test(words));
}

/** Tells whether a row is for the suite that has these `names`. A cell that does not make it plain is refused. */
export function assignmentFilter(
  table: Table,
  column: Column | undefined,
  names: readonly string[],
): (row: number) => boolean {
  const plain = (text: string): string => heading(text).replace(/(?<!\d)0+(?=\d)/g, "");
  const unnumbered = (text: string): string => plain(text).replace(/\d+/g, "0");
  const cellIn = (row: number): Cell | undefined => filledCell(table, row, column?.index);
  const named = new Set(
    dataRows(table)
      .flatMap((row) => cellIn(row) ?? [])
      .map(({ text }) => plain(text)),
  );
  return (row: number): boolean => {
    const cell = cellIn(row);
    if (!cell || [...names, "all"].some((name) => plain(name) === plain(cell.text))) return true;
    const isSibling = names.some((name) => unnumbered(name) === unnumbered(cell.text));
    if (isSibling && names.some((name) => named.has(plain(name)))) return false;
    if (!isSibling && named.size === 1) return true;
    throw badCell(cell, "may be another assignment", `Write ${names[0]} if it is this one, or remove the row.`);
  };
}
