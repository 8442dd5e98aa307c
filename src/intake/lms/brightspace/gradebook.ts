// The export of a course's grades: a column for each item, headed "Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>".
import { UsageError } from "../../../support/errors.ts";
import { cellAt } from "../../sheets/cells.ts";
import { assignmentColumn } from "../../sheets/columns.ts";
import { entriesOf } from "../../sheets/entries.ts";
import { columnsOf, heading, type Table } from "../../sheets/table.ts";
import type { GradebookFormat, GradebookLayout } from "../learning-system.ts";

const ITEM = /\sPoints\sGrade(?:\s*<.*>)?$/i;

export const gradebook: GradebookFormat = { description: "a Brightspace grades export", isHeader, layout };

function isHeader(cells: string[]): boolean {
  const has = (...wanted: string[]): boolean => columnsOf(cells.map(heading), wanted).length > 0;
  return has("org defined id", "username") && (has("end-of-line indicator") || cells.some((it) => ITEM.test(it)));
}

function layout(table: Table, wanted: string | undefined, names: readonly string[]): GradebookLayout {
  const entries = entriesOf(table).filter(({ ids }) => ids.length > 0);
  const column = assignmentColumn(table, entries, ITEM, wanted, names);
  const title = cellAt(table, table.headerRow, column);
  const [, points] = /Max ?Points:\s*([\d.,]+)/i.exec(title.text) ?? [];
  if (!points) {
    throw new UsageError(`${title.name}: "${title.text}" has no MaxPoints`, "Export the grades again, as points.");
  }
  return { entries, column, scale: { ...title, text: points } };
}
