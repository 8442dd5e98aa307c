// Each student's due time and hand-in time, as the sheets and the gradebooks give them.

import { type Gradebook, gradebookTimes } from "../../intake/lms/gradebook.ts";
import type { GradebookTimes } from "../../intake/lms/learning-system.ts";
import { badCell } from "../../intake/sheets/cells.ts";
import type { Paths } from "../../intake/sheets/paths.ts";
import type { TimeReading } from "../../support/written-time.ts";
import type { Deadline } from "../lateness.ts";
import { GRADEBOOK } from "../record/from-sheets.ts";
import { extensionSheet } from "./extensions/sheet.ts";
import { ownDueTimes } from "./own-due.ts";
import { type ClassFacts, factsOf } from "./reading/facts.ts";
import { readSheets, type SheetContext, type SheetFacts } from "./reading/read-sheets.ts";
import { type CellReading, timeIn, timesSheet } from "./times.ts";

/** Zones differ by at least this. */
const MAX_MINUTES_OUT = 15;

export interface TimeSheets {
  extensions?: Paths;
  times?: Paths;
  /** The due time, if it was given for this run. */
  due?: string;
  gradebooks: readonly Gradebook[];
}

/** The facts of `extended` are "due" and a worksheet's "own due"; those of `handedIn` are "submitted" or, failing that, a "worksheet" time. */
export function readStudentTimes(
  { extensions, times, due, gradebooks }: TimeSheets,
  deadline: Deadline | undefined,
  written: TimeReading,
  context: SheetContext,
  byFile: Partial<Record<"extensions" | "times" | "gradebook", Map<string, ClassFacts>>> = {},
): { extended?: SheetFacts; handedIn: SheetFacts } {
  const reading = { ...written, due: deadline?.due };
  const extended =
    deadline && readSheets(extensions, extensionSheet(deadline, reading), { ...context, byFile: byFile.extensions });
  const handedIn = readSheets(times, timesSheet(reading), { ...context, byFile: byFile.times });
  if (!extended) return { handedIn };
  const granted: ClassFacts = new Map();
  if (gradebooks.length > 0) byFile.gradebook?.set(GRADEBOOK, granted);
  for (const gradebook of gradebooks) {
    const used = new Set<string>();
    const rows = gradebookTimes(gradebook, context.people);
    if (due === undefined)
      checkZone(
        rows.filter(({ id }) => handedIn.facts.get(id)?.get("submitted") === undefined),
        reading,
        gradebook.system.name,
      );
    const own = ownDueTimes(rows, { ...reading, due: deadline.due }, due !== undefined);
    for (const { id, submitted, extendedTo, due: cell } of rows) {
      if (cell && own.has(id) && !extendedTo) {
        factsOf(extended.facts, id).add({ key: "own due", value: own.get(id), cell });
        used.add(`"${cell.heading}" for students' own due times`);
      }
      if (extendedTo) {
        const fact = { key: "due", value: timeIn(extendedTo, reading), cell: extendedTo };
        for (const facts of [extended.facts, granted]) factsOf(facts, id).add(fact);
        used.add(`"${extendedTo.heading}" for extensions`);
      }
      if (submitted && handedIn.facts.get(id)?.get("submitted") === undefined) {
        factsOf(handedIn.facts, id).add({ key: "worksheet", value: timeIn(submitted, reading), cell: submitted });
        used.add(`"${submitted.heading}" as the hand-in time`);
      }
    }
    if (used.size > 0) context.log.columnsUsed.push(`${gradebook.table.file}: ${[...used].join(", ")}`);
  }
  return { extended, handedIn };
}

/** A worksheet's times are in the zone of whoever downloaded it. How late it calls work shows whether that is ours. */
function checkZone(rows: readonly GradebookTimes[], reading: CellReading, system: string): void {
  const late = rows.flatMap(({ submitted, minutesLate, due }) => {
    if (!submitted || minutesLate === undefined) return [];
    const dueAt = due ? timeIn(due, reading) : (reading.due ?? 0);
    return [{ submitted, minutesLate, here: (timeIn(submitted, reading) - dueAt) / 60_000 }];
  });
  if (!late[0] || late.some(({ minutesLate, here }) => Math.abs(here - minutesLate) < MAX_MINUTES_OUT)) return;
  throw badCell(
    late[0].submitted,
    `is not ${late[0].minutesLate} minutes after the due time, as ${system} says it is`,
    `Download the worksheet with your ${system} profile in ${reading.timeZone}. If ${system} has another due time, give the one that counts with --due.`,
  );
}
