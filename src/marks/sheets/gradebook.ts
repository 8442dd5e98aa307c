// A Canvas gradebook or a Moodle grading worksheet, as the tutor downloaded it. Only one column is ever changed.
import { stringify } from "csv-stringify/sync";
import { UsageError } from "../../support/errors.ts";
import { formatMark } from "../../support/text.ts";
import { badCell, cellAt, decimal, filledCell } from "./cells.ts";
import { type Entry, entriesOf, studentColumns } from "./entries.ts";
import { candidatesFor, type Person } from "./match.ts";
import { type Paths, pathsOf } from "./paths.ts";
import { cellText, columnsOf, dataRows, heading, readTable, type Table } from "./table.ts";

export interface Gradebook {
  table: Table;
  entries: Entry[];
  /** Where the marks go, and what they are out of there. */
  column: number;
  outOf: number;
  decimalComma: boolean;
}

const CANVAS_ASSIGNMENT = / \((\d+)\)$/;
/** "Participant 123", in any language. */
const MOODLE_IDENTIFIER = /^\D+(\d+)$/;

function isCanvasHeader(cells: string[]): boolean {
  const headings = cells.map(heading);
  return headings.includes("id") && (headings.includes("sisloginid") || cells.some((it) => CANVAS_ASSIGNMENT.test(it)));
}

function findHeader(rows: string[][]): number {
  const english = (cells: string[]): boolean => columnsOf(cells.map(heading), ["identifier", "grade"]).length === 2;
  const known = rows.findIndex((cells) => isCanvasHeader(cells) || english(cells));
  if (known !== -1) return known;
  const filled = (cells: string[] = []): boolean => cells.filter(Boolean).length >= 4;
  return rows.findIndex(
    (cells, i) => filled(cells) && filled(rows[i + 1]) && MOODLE_IDENTIFIER.test(rows[i + 1]?.[0] ?? ""),
  );
}

/** `column` is the tutor's choice of heading; without it, one that has any of the suite's `names` is looked for. */
export function readGradebooks(
  files: Paths | undefined,
  column: string | undefined,
  names: readonly string[],
): Gradebook[] {
  return pathsOf(files).map((file) => readGradebook(file, column, names));
}

export function describeGradebook({ table, column, outOf }: Gradebook): string {
  return `${table.file}: marks go in "${cellText(table, table.headerRow, column)}", out of ${outOf}`;
}

function readGradebook(file: string, column: string | undefined, names: readonly string[]): Gradebook {
  const table = readTable(file, findHeader, "Give a Canvas gradebook export or a Moodle grading worksheet.");
  const canvas = isCanvasHeader(table.cells[table.headerRow] ?? []);
  const layout = canvas ? canvasLayout(table, column, names) : moodleLayout(table, column);
  const scale = cellAt(table, ...layout.scaleAt);
  const outOf = decimal(scale.text);
  if (!(outOf > 0)) throw badCell(scale, "is not the highest possible mark", "Grade this assignment in points.");
  return { table, entries: layout.entries, column: layout.column, outOf, decimalComma: scale.text.includes(",") };
}

type Layout = Pick<Gradebook, "entries" | "column"> & { scaleAt: [row: number, column: number] };

function chooseColumn(table: Table, among: number[], wanted: readonly string[]): number {
  const title = (column: number): string => cellText(table, table.headerRow, column);
  const called = (column: number): string[] => [title(column), ...title(column).split(CANVAS_ASSIGNMENT)].map(heading);
  const [column, other] = among.filter((column) => wanted.some((name) => called(column).includes(heading(name))));
  if (column !== undefined && other === undefined) return column;
  const choices = among.map((column) => `"${title(column)}"`).join(", ");
  const remedy = choices ? `Give --column with one of: ${choices}.` : "Create the assignment, then export again.";
  throw new UsageError(`${table.file}: cannot tell which column the marks go in`, remedy);
}

function canvasLayout(table: Table, wanted: string | undefined, names: readonly string[]): Layout {
  const assignments = [...table.headings.keys()].filter((i) =>
    CANVAS_ASSIGNMENT.test(cellText(table, table.headerRow, i)),
  );
  const entries = entriesOf(table).filter(({ ids }) => ids.length > 0);
  // A lone column that has marks already may be another assignment's.
  const isEmpty = (column: number): boolean =>
    entries.every(({ row }) => !(decimal(cellText(table, row, column)) >= 0));
  const only = assignments.length === 1 && !wanted ? assignments.find(isEmpty) : undefined;
  const column = only ?? chooseColumn(table, assignments, wanted ? [wanted] : names);
  // "Points Possible" is the last row above the students.
  const points = dataRows(table).findLast((row) => row < (entries[0]?.row ?? table.cells.length));
  if (points === undefined) {
    throw new UsageError(`${table.file}: the Points Possible row is missing`, "Export the gradebook again.");
  }
  return { entries, column, scaleAt: [points, column] };
}

function moodleLayout(table: Table, wanted: string | undefined): Layout {
  const identifier = Math.max(0, table.headings.indexOf("identifier"));
  const idColumns = [identifier, ...columnsOf(table.headings, ["email address", "id number", "username"])];
  const entries = entriesOf(table, { ids: idColumns, names: studentColumns(table).names }).flatMap((entry) => {
    const [, id] = MOODLE_IDENTIFIER.exec(cellText(table, entry.row, identifier)) ?? [];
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
  return { entries, column, scaleAt: [first, maximum ?? column + 1] };
}

/** The sheet with each final mark in its cell, scaled from `total`. What the tutor should know is added to `notices`. */
export function fillGradebook(
  { table, entries, column, outOf, decimalComma }: Gradebook,
  students: readonly (Person & { final?: number })[],
  total: number,
  notices: string[],
): string {
  const cells = table.cells.map((row) => [...row]);
  const candidates = candidatesFor(entries, students);
  if (outOf !== total) notices.push(`${table.file}: marks out of ${formatMark(total)} were scaled to its ${outOf}.`);
  entries.forEach(({ row }, i) => {
    const [student, namesake] = candidates[i] ?? [];
    if (student?.final === undefined || namesake) return;
    const old = filledCell(table, row, column);
    if (old && /^(ex|n\/a)$/i.test(old.text)) {
      notices.push(`${old.name}: ${student.id} has "${old.text}", which was kept.`);
      return;
    }
    const mark = formatMark(total === 0 ? 0 : (student.final * outOf) / total);
    const filled = cells[row] ?? [];
    filled[column] = decimalComma ? mark.replace(".", ",") : mark;
  });
  const { separator, newline, byteOrderMark } = table.saved;
  return stringify(cells, {
    delimiter: separator,
    record_delimiter: newline,
    quoted_match: /[\r\n]/,
    bom: byteOrderMark,
  });
}
