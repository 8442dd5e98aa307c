// The sheets that a run writes. They hold nothing that depends on when, where or in what order students were marked.

import { type CsvValue, formatCsv } from "../../support/csv.ts";
import { formatMark } from "../../support/text.ts";
import type { MarkChange } from "../changes.ts";
import type { Row, SuiteOutline } from "../rows/row.ts";

function printed(mark: number | undefined): number | undefined {
  return mark === undefined ? undefined : Number(formatMark(mark));
}

export function marksSheet({ stages, scheme }: SuiteOutline, rows: readonly Row[]): string {
  const deducts = scheme.late.deduct !== undefined || rows.some((row) => row.deduction);
  const hasTeams = rows.some(({ team }) => team !== undefined);
  const before = ["student", "name", "submitted_at", "days_late"];
  const after = [
    "auto",
    "fair",
    ...scheme.manual.map(({ id }) => id),
    "ceiling",
    ...(deducts ? ["deduction"] : []),
    "final",
    "flags",
    ...(hasTeams ? ["team"] : []),
  ];
  // A stage called "final" must not be mistaken for the final mark.
  const stageHeadings = stages.map(({ id }) => ([...before, ...after].includes(id) ? `stage_${id}` : id));
  return formatCsv([
    [...before, ...stageHeadings, ...after],
    ...rows.map((row) => [
      row.id,
      row.name,
      row.submittedAt,
      row.daysLate,
      ...stages.map((_, i) => printed(row.tests?.stages[i])),
      printed(row.auto),
      printed(row.fair),
      ...row.manual.map((given) => printed(given?.mark)),
      printed(row.ceiling),
      ...(deducts ? [printed(row.deduction)] : []),
      printed(row.final),
      row.flags.map(({ kind, reason }) => `${kind}: ${reason}`).join("; "),
      ...(hasTeams ? [row.team] : []),
    ]),
  ]);
}

/** For the tutor to fill in. Undefined if there is nothing to give or suggest. */
export function manualSheet(outline: SuiteOutline, rows: readonly Row[]): string | undefined {
  return outline.scheme.manual.length === 0 && !outline.rubric ? undefined : formatCsv(manualRows(outline, rows));
}

/** The header, then a row for each student who handed something in. */
export function manualRows({ scheme, rubric }: SuiteOutline, rows: readonly Row[]): CsvValue[][] {
  const suggested = rubric ? ["total", ...rubric.map(({ id }) => id)].map((id) => `suggested_${id}`) : [];
  return [
    ["student", "name", ...scheme.manual.map(({ id }) => id), "comment", ...suggested],
    ...rows
      .filter((row) => row.hasPage)
      .map(({ id, name, manual, comment, style }) => [
        id,
        name,
        ...manual.map((given) => (given?.suggested ? undefined : given?.mark)),
        comment,
        ...(rubric ? [style?.total, ...rubric.map((row) => style?.rows[row.id])].map(printed) : []),
      ]),
  ];
}

const CHANGE_HEADINGS = ["student", "name", "auto_before", "auto", "final_before", "final", "why"];

/** `earlier` is the rows that the sheet already has. `round` counts the runs that moved a mark. */
export function changesSheet(earlier: readonly string[][], changes: readonly MarkChange[]): string {
  const { length } = CHANGE_HEADINGS;
  const roundOf = (cells: readonly string[]): number => Number(cells[length] ?? 1);
  const last = earlier.at(-1);
  const round = last ? roundOf(last) + 1 : 1;
  return formatCsv([
    [...CHANGE_HEADINGS, "round"],
    ...earlier.map((cells) => [...cells.slice(0, length), roundOf(cells)]),
    ...changes.map(({ id, name, before, after, why }) => [
      id,
      name,
      ...[before.auto, after.auto, before.final, after.final].map(printed),
      why,
      round,
    ]),
  ]);
}
