// An assignment's grading worksheet, with a row for each participant.
import { UsageError } from "../../../support/errors.ts";
import { cellAt, decimal, filledCell } from "../../sheets/cells.ts";
import { chooseColumn } from "../../sheets/columns.ts";
import { entriesOf, studentColumns } from "../../sheets/entries.ts";
import { cellText, columnsOf, heading, type Table } from "../../sheets/table.ts";
import type { GradebookFormat, GradebookLayout, GradebookTimes } from "../learning-system.ts";
import { teams } from "./groups.ts";

/** "Participant 123", in any language. */
const IDENTIFIER = /^\D+(\d+)$/;

export const worksheet: GradebookFormat = {
  description: "a Moodle grading worksheet",
  firstIdVaries: true,
  isHeader: (cells: string[]): boolean => columnsOf(cells.map(heading), ["identifier", "grade"]).length === 2,
  mayBeHeader: (cells: string[], below: string[]): boolean =>
    [cells, below].every((row) => row.filter(Boolean).length >= 4) && IDENTIFIER.test(below[0] ?? ""),
  layout,
  times,
  teams,
  feedbackName,
};

/** The upload takes what follows the first underscore for a participant's id, never a group's, even for a team. */
function feedbackName(id: string, name: string, file: string): string {
  return `${name.replaceAll("_", " ") || "Participant"}_${id}_assignsubmission_file_${file}`;
}

function layout(table: Table, wanted: string | undefined): GradebookLayout {
  const identifier = Math.max(0, table.headings.indexOf("identifier"));
  const idColumns = [identifier, ...columnsOf(table.headings, ["email address", "id number", "username"])];
  const entries = entriesOf(table, { ids: idColumns, names: studentColumns(table).names }).flatMap((entry) => {
    const [, id] = IDENTIFIER.exec(cellText(table, entry.row, identifier)) ?? [];
    return id ? [{ ...entry, ids: entry.ids.with(0, id) }] : [];
  });
  if (entries.length === 0)
    throw new UsageError(`${table.file}: it lists no students`, "Download the worksheet again.");
  const first = entries[0]?.row ?? table.headerRow + 1;
  const columns = [...table.headings.keys()];
  // In any language, the grade comes just before the maximum grade: the last number that is the same for everyone.
  const isMaximum = (column: number): boolean =>
    decimal(cellText(table, first, column)) > 0 &&
    entries.every(({ row }) => cellText(table, row, column) === cellText(table, first, column));
  const maximum = columnsOf(table.headings, ["maximum grade"])[0] ?? columns.findLast(isMaximum);
  const usual = columnsOf(table.headings, ["grade"])[0] ?? (maximum ? maximum - 1 : undefined);
  const column = wanted || usual === undefined ? chooseColumn(table, columns, wanted ? [wanted] : []) : usual;
  return { entries, column, scale: cellAt(table, first, maximum ?? column + 1) };
}

/** Only a worksheet in English is understood. It gives the minutes only for work that is under a day late. */
function times(table: Table, row: number): GradebookTimes {
  const under = (heading: string): GradebookTimes["submitted"] => {
    const cell = filledCell(table, row, columnsOf(table.headings, [heading])[0]);
    return cell && { ...cell, heading };
  };
  const status = under("Status");
  const [, text] = /Extension granted until: (.*?)(?: - |$)/m.exec(status?.text ?? "") ?? [];
  const extendedTo = status && text ? { ...status, text } : undefined;
  const late = / - (?:(\d+) hours? )?(?:(\d+) mins? )?(?:\d+ secs? )?late\b/.exec(status?.text ?? "");
  const minutesLate = late && !extendedTo ? Number(late[1] ?? 0) * 60 + Number(late[2] ?? 0) : undefined;
  const draft = status?.text.startsWith("Draft (not submitted)");
  return { submitted: under("Last modified (submission)"), due: under("Due date"), draft, extendedTo, minutesLate };
}
