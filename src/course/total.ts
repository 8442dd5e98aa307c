// `stagemark total`: reads a course, and writes its totals.
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  isEdited,
  isSameFile,
  OUTPUTS,
  type Output,
  privateFolder,
  replaceOutput,
  withOutFolder,
} from "../class/folder/out-folder.ts";
import { describeGradebook, fillGradebook, type Gradebook, readGradebooks } from "../intake/lms/gradebook.ts";
import type { SheetLog } from "../marks/sheets/reading/read-sheets.ts";
import { readRoster } from "../marks/sheets/roster.ts";
import { formatCsv } from "../support/csv.ts";
import { UsageError } from "../support/errors.ts";
import { toNumber } from "../support/fraction.ts";
import { rounded } from "./add-up.ts";
import { loadCourse } from "./course-file.ts";
import type { TotalOptions } from "./options.ts";
import { renderTotals } from "./page.ts";
import { type Totals, totalsOf } from "./totals.ts";

export interface TotalsReport extends Totals {
  columnsUsed: string[];
  files: string[];
}

const WRITTEN = ["totals.csv", OUTPUTS.gradebook, OUTPUTS.overview] as const satisfies Output[];

function totalsSheet({ course, students }: Totals): string {
  return formatCsv([
    ["student", "name", ...course.parts.map(({ id }) => id), "total"],
    ...students.map((it) => [it.id, it.name, ...[...it.parts, it].map(({ value }) => value && rounded(value))]),
  ]);
}

/** Rows are already matched, more warily than by the gradebook's own rules, so each is given its student's id alone. */
function filled(gradebook: Gradebook, { students, outOf, notices }: Totals): string {
  const entries = students.flatMap(({ id, entries }) => entries.map((entry) => ({ ...entry, ids: [id], name: "" })));
  const finals = students.map(({ id, value }) => ({ id, name: "", identifiers: [], final: value && toNumber(value) }));
  return fillGradebook({ ...gradebook, entries }, finals, outOf, notices);
}

function refuseOut(out: string, inputs: readonly (string | undefined)[]): void {
  const other = [OUTPUTS.marks, "run.json", "pairs.csv"].find((name) => existsSync(join(out, name)));
  if (other) throw new UsageError(`${out} holds another command's ${other}`, "Give --out a folder of its own.");
  const input = inputs.find((path) => path && WRITTEN.some((name) => isSameFile(path, join(out, name))));
  if (input) throw new UsageError(`${input}: this run would write over it`, "Give the sheet another name first.");
}

export async function writeTotals(file: string, options: TotalOptions): Promise<TotalsReport> {
  const { out, zeroMissing = false } = options;
  const course = loadCourse(file);
  refuseOut(out, [options.gradebook, course.roster]);
  const [gradebook] = readGradebooks(options.gradebook, options.column, [course.name, course.title, "total"]);
  const log: SheetLog = { notices: [], columnsUsed: gradebook ? [describeGradebook(gradebook)] : [] };
  const roster = course.roster === undefined ? undefined : readRoster(course.roster, log);
  const totals = totalsOf(course, { roster, gradebook }, zeroMissing);
  for (const { path } of course.assignments) {
    if (!existsSync(privateFolder(path)) || !isEdited(path, OUTPUTS.marks)) continue;
    totals.notices.push(
      `${join(path, OUTPUTS.marks)} has been edited, and that does not count. Give an override instead.`,
    );
  }
  return await withOutFolder(out, async () => {
    const files: string[] = [];
    const write = (name: (typeof WRITTEN)[number], content: string | undefined): void => {
      replaceOutput(out, name, content, totals.notices);
      if (content !== undefined) files.push(join(out, name));
    };
    write("totals.csv", totalsSheet(totals));
    write(OUTPUTS.gradebook, gradebook && filled(gradebook, totals));
    write(OUTPUTS.overview, renderTotals(totals, out));
    return { ...totals, columnsUsed: log.columnsUsed, files };
  });
}
