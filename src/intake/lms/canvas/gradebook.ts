// The export of a whole course: a column for each assignment, headed "Lab 1 (123)", above a row of Points Possible.
import { UsageError } from "../../../support/errors.ts";
import { cellAt } from "../../sheets/cells.ts";
import { assignmentColumn } from "../../sheets/columns.ts";
import { entriesOf } from "../../sheets/entries.ts";
import { dataRows, heading, type Table } from "../../sheets/table.ts";
import type { GradebookFormat, GradebookLayout } from "../learning-system.ts";

const ASSIGNMENT = / \((\d+)\)$/;
/** Canvas enrols it once a teacher has used Student View. */
const TEST_STUDENT = "Student, Test";

export const gradebook: GradebookFormat = { description: "a Canvas gradebook export", isHeader, layout };

function isHeader(cells: string[]): boolean {
  const headings = cells.map(heading);
  return headings.includes("id") && (headings.includes("sisloginid") || cells.some((it) => ASSIGNMENT.test(it)));
}

function layout(table: Table, wanted: string | undefined, names: readonly string[]): GradebookLayout {
  const entries = entriesOf(table).filter(({ ids }) => ids.length > 0);
  const column = assignmentColumn(table, entries, ASSIGNMENT, wanted, names);
  // "Points Possible" is the last row above the students.
  const points = dataRows(table).findLast((row) => row < (entries[0]?.row ?? table.cells.length));
  if (points === undefined) {
    throw new UsageError(`${table.file}: the Points Possible row is missing`, "Export the gradebook again.");
  }
  return { entries: entries.filter(({ name }) => name !== TEST_STUDENT), column, scale: cellAt(table, points, column) };
}
