// A learning system's gradebook, as the tutor downloaded it. Only one column is ever changed.

import { UsageError } from "../../support/errors.ts";
import { groupBy } from "../../support/group.ts";
import { formatMark } from "../../support/text.ts";
import { badCell, decimal, filledCell } from "../sheets/cells.ts";
import { isSummary, type StudentRow } from "../sheets/entries.ts";
import { candidatesFor, type Person } from "../sheets/match.ts";
import { type Paths, pathsOf } from "../sheets/paths.ts";
import { cellText, formatLike, readTable, type Table } from "../sheets/table.ts";
import type { GradebookFormat, GradebookTimes } from "./learning-system.ts";
import { LEARNING_SYSTEMS } from "./registry.ts";

const SYSTEMS = LEARNING_SYSTEMS.flatMap(({ id, name, gradebook }) => (gradebook ? [{ id, name, gradebook }] : []));

const EXCUSED = /^(ex|n\/a)$/i;

export interface Gradebook {
  system: { id: string; name: string; gradebook: GradebookFormat };
  table: Table;
  entries: StudentRow[];
  /** Where the marks go, and what they are out of there. */
  column: number;
  outOf: number;
  decimalComma: boolean;
}

type Header = { row: number; system: Gradebook["system"] };

function findHeader(rows: string[][]): Header | undefined {
  const found = (
    fits: (format: GradebookFormat, cells: string[], below: string[]) => boolean | undefined,
  ): Header | undefined =>
    rows.flatMap((cells, row) =>
      SYSTEMS.filter(({ gradebook }) => fits(gradebook, cells, rows[row + 1] ?? [])).map((system) => ({ row, system })),
    )[0];
  return found((it, cells) => it.isHeader(cells)) ?? found((it, cells, below) => it.mayBeHeader?.(cells, below));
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
  const expected = `Give ${SYSTEMS.map(({ gradebook }) => gradebook.description)
    .sort()
    .join(" or ")}.`;
  const table = readTable(file, (rows) => findHeader(rows)?.row ?? -1, expected);
  const system = findHeader(table.cells.slice(table.headerRow, table.headerRow + 2))?.system;
  if (!system) throw new UsageError(`${file}: no header row was found`, expected);
  const { scale, ...layout } = system.gradebook.layout(table, column, names);
  const outOf = decimal(scale.text);
  if (!(outOf > 0)) throw badCell(scale, "is not the highest possible mark", "Grade this assignment in points.");
  const entries = layout.entries.filter((entry) => !isSummary(entry));
  return { system, table, ...layout, entries, outOf, decimalComma: scale.text.includes(",") };
}

/** What the gradebook says about time, for each of `people` whom one row plainly names. */
export function gradebookTimes(
  { system, table, entries }: Gradebook,
  people: readonly Person[],
): (GradebookTimes & { id: string })[] {
  const candidates = candidatesFor(entries, people);
  return entries.flatMap(({ row }, i) => {
    const [person, namesake] = candidates[i] ?? [];
    return person && !namesake ? [{ id: person.id, ...system.gradebook.times?.(table, row) }] : [];
  });
}

/** Whose each row is. A student whom the rows of two people fit, as namesakes' may, has neither. */
export function studentsOfRows<P extends Person>(
  entries: readonly StudentRow[],
  students: readonly P[],
): [StudentRow, P][] {
  const candidates = candidatesFor(entries, students);
  const pairs = entries.flatMap((entry, i): [StudentRow, P][] => {
    const [student, namesake] = candidates[i] ?? [];
    return student && !namesake ? [[entry, student]] : [];
  });
  const claims = groupBy(pairs, ([, student]) => student);
  return pairs.filter(([{ ids }, student]) => claims.get(student)?.every(([other]) => other.ids[0] === ids[0]));
}

/** Those of `people` whom the gradebook has excused from the assignment. */
export function excusedIn<P extends Person>({ table, entries, column }: Gradebook, people: readonly P[]): P[] {
  const excused = entries.filter(({ row }) => EXCUSED.test(cellText(table, row, column).trim()));
  return studentsOfRows(excused, people).map(([, person]) => person);
}

/** The sheet with each final mark in its cell, scaled from `total`. What the tutor should know is added to `notices`. */
export function fillGradebook(
  { table, entries, column, outOf, decimalComma }: Gradebook,
  students: readonly (Person & { final?: number })[],
  total: number,
  notices: string[],
): string {
  const cells = table.cells.map((row) => [...row]);
  if (outOf !== total) notices.push(`${table.file}: marks out of ${formatMark(total)} were scaled to its ${outOf}.`);
  for (const [{ row }, student] of studentsOfRows(entries, students)) {
    if (student.final === undefined) continue;
    const old = filledCell(table, row, column);
    if (old && EXCUSED.test(old.text)) {
      notices.push(`${old.name}: ${student.id} has "${old.text}", which was kept.`);
      continue;
    }
    const mark = formatMark(total === 0 ? 0 : (student.final * outOf) / total);
    const filled = cells[row] ?? [];
    filled[column] = decimalComma ? mark.replace(".", ",") : mark;
  }
  return formatLike(table, cells, table.saved.byteOrderMark);
}
