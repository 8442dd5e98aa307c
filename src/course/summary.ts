// What the tutor reads in the terminal.
import { OUTPUTS } from "../class/folder/out-folder.ts";
import { mean, median } from "../class/pages/figures.ts";
import { list } from "../class/pages/summary.ts";
import { formatMark, plural } from "../support/text.ts";
import { type Item, rounded, type Standing } from "./add-up.ts";
import type { TotalsReport } from "./total.ts";
import type { StudentTotal, Totals } from "./totals.ts";

const NEXT_STEPS: [Standing["kind"], string][] = [
  ["missing", "with work that was not handed in: --zero-missing counts it as 0"],
  ["excused", "excused from the whole of a part: override their final mark in one of its folders"],
  ["withheld", "with a mark that is not final yet: settle it in that folder, with stagemark desk"],
  [
    "unsure",
    'who may be somebody else too: add a "roster" to the course file, or list each person under "students", as in docs/totals.md',
  ],
];

/** The unknown marks that could change the total. */
function awaited({ parts }: StudentTotal, zeroMissing: boolean): Item[] {
  const isKnown = ({ standing: { kind } }: Item): boolean => kind === "marked" || (kind === "missing" && zeroMissing);
  const isLeftOut = ({ standing, dropped }: Item): boolean => standing.kind === "excused" && dropped;
  return parts.flatMap(({ value, items }) => (value ? [] : items.filter((item) => !isKnown(item) && !isLeftOut(item))));
}

export function whyNoTotal(student: StudentTotal, zeroMissing: boolean): string[] {
  const reasons = awaited(student, zeroMissing).map(
    ({ assignment, standing }) =>
      `${assignment.label}: ${"reason" in standing ? standing.reason : standing.kind === "excused" ? "excused" : "nothing handed in"}`,
  );
  return [...new Set(reasons)];
}

export function nextSteps({ students, zeroMissing }: Totals): string[] {
  return NEXT_STEPS.flatMap(([kind, step]) => {
    const { length } = students.filter((it) => awaited(it, zeroMissing).some(({ standing }) => standing.kind === kind));
    return length > 0 ? `${length} ${step}` : [];
  });
}

export function totalsGiven({ students }: Totals): number[] {
  return students.flatMap(({ value }) => (value ? rounded(value) : []));
}

export function renderTotalsSummary(report: TotalsReport): string {
  const { students, outOf, zeroMissing } = report;
  const given = totalsGiven(report);
  const average = ` Mean ${formatMark(mean(given))}, median ${formatMark(median(given))}, out of ${formatMark(outOf)}.`;
  const waiting = students.flatMap((it) => (it.value ? [] : `${it.id}: ${whyNoTotal(it, zeroMissing).join("; ")}`));
  return [
    `${plural(students.length, "student")}, ${given.length} with a total.${given.length > 0 ? average : ""}\n`,
    list("Columns used", report.columnsUsed),
    list("No total yet", waiting, OUTPUTS.overview),
    list("To settle them", nextSteps(report)),
    list("Notices", report.notices, OUTPUTS.overview),
    list("Written", report.files),
  ]
    .join("")
    .trimEnd();
}
