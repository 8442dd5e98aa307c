// Each student's due time and hand-in time, as the sheets and Moodle's worksheets give them.
import type { Deadline } from "../../mark/lateness.ts";
import type { TimeReading } from "../../mark/written-time.ts";
import { extensionSheet } from "./extensions.ts";
import { factsOf } from "./facts.ts";
import type { Gradebook } from "./gradebook.ts";
import type { Paths } from "./paths.ts";
import { type Context, type Reading, readSheets } from "./sheet.ts";
import { timeIn, timesSheet } from "./times.ts";
import { worksheetTimes } from "./worksheet-times.ts";

export interface TimeSheets {
  extensions?: Paths;
  times?: Paths;
  gradebooks: readonly Gradebook[];
}

/** The facts of `extended` are "due"; those of `handedIn` are "submitted" or, failing that, a "worksheet" time. */
export function readStudentTimes(
  { extensions, times, gradebooks }: TimeSheets,
  deadline: Deadline | undefined,
  written: TimeReading,
  context: Context,
): { extended?: Reading; handedIn: Reading } {
  const reading = { ...written, due: deadline?.due };
  const extended = deadline && readSheets(extensions, extensionSheet(deadline, reading), context);
  const handedIn = readSheets(times, timesSheet(reading), context);
  if (!extended) return { handedIn };
  for (const gradebook of gradebooks) {
    const used = new Set<string>();
    for (const { id, submitted, extendedTo } of worksheetTimes(gradebook, context.people)) {
      if (extendedTo) {
        factsOf(extended.facts, id).add({ key: "due", value: timeIn(extendedTo, reading), cell: extendedTo });
        used.add('"Status" for extensions');
      }
      if (submitted && handedIn.facts.get(id)?.get("submitted") === undefined) {
        factsOf(handedIn.facts, id).add({ key: "worksheet", value: timeIn(submitted, reading), cell: submitted });
        used.add('"Last modified (submission)" as the hand-in time');
      }
    }
    if (used.size > 0) context.log.columnsUsed.push(`${gradebook.table.file}: ${[...used].join(", ")}`);
  }
  return { extended, handedIn };
}
