// The due time that one row of a sheet of extensions gives. What was granted counts; a request counts once it is approved.

import { badCell, type Cell, disagreement } from "../../../intake/sheets/cells.ts";
import { readTime } from "../../../support/written-time.ts";
import { type Deadline, dueAfter, timeOfDayOf } from "../../lateness.ts";
import type { Decision } from "../reading/decisions.ts";
import type { Fact } from "../reading/facts.ts";
import { type CellReading, joined } from "../times.ts";
import { dueOn, lengthIn } from "./due-times.ts";
import type { Meaning } from "./headings.ts";

/** A filled cell, with what its column holds. */
export type ExtensionCell = Cell & Meaning;
type Due = Fact & { value: number };

export const RENAME = "If it holds the extensions, head it due, days or hours; if not, remove the column.";

/** `grantedCell` is the row's cell in a column of what was granted, filled or not, if the sheet has one. */
export function readRow(
  values: ExtensionCell[],
  decision: Decision | undefined,
  grantedCell: Cell | undefined,
  deadline: Deadline,
  reading: CellReading,
): Fact[] {
  const of = (role: Meaning["role"]): ExtensionCell[] => values.filter((value) => value.role === role);
  const duesOf = (role: Meaning["role"]): Due[] => dueTimes(of(role), deadline, reading);
  const timeOf = ({ text }: Cell): unknown => readTime(text, { ...reading, timeOfDay: timeOfDayOf(deadline) });
  const granted = duesOf("granted");
  // Beside a grant, a plain length is the request. Beside anything, the class's due date is just the original.
  const given = duesOf("given").filter(({ length }) => !length || granted.length === 0);
  const stated = [...granted, ...given.filter(({ value, length }) => length || value !== deadline.due)];
  const dues = stated.length > 0 || of("asked").length === 0 ? stated : duesOf("asked");
  if (decision?.outcome === "declined") {
    const kept = granted.find(({ value }) => value !== deadline.due);
    if (kept) throw disagreement(decision.cell, kept.cell);
    return dues;
  }

  const unclear = of("unclear").find(({ text }) => /\d/.test(text));
  if (unclear) throw badCell(unclear, "may be an extension, but its heading is not understood", RENAME);
  const [due] = dues;
  if (!due) {
    const noted = of("other").find(({ text }) => /\d ?(days?|hours?|weeks?)\b/i.test(text));
    if (noted) throw badCell(noted, "may be an extension, but its heading is not understood", RENAME);
    const stray = decision?.cell ?? (grantedCell ? undefined : of("date")[0]);
    if (stray) throw badCell(stray, "is in a row that gives no extension", "Fill in the extension, or remove the row.");
    return [];
  }
  if (!decision && granted.length === 0 && (grantedCell || stated.length === 0)) {
    const remedy = "Give what was granted, or write Approved or Declined in a column headed status.";
    throw badCell(due.cell, "was requested, and the row does not say that it was granted", remedy);
  }
  const otherDue = of("original").find((cell) => typeof timeOf(cell) === "number" && timeOf(cell) !== deadline.due);
  if (otherDue && dues.every(({ length }) => length)) {
    throw badCell(otherDue, "is not the due time that the extension would be added to", "Give the new due date.");
  }
  const later = granted.length === 0 && of("date").find((cell) => Number(timeOf(cell)) > due.value);
  if (later)
    throw disagreement(later, due.cell, "If its column holds when extensions were asked for, head it timestamp.");
  const [made] = [...of("made"), ...of("date")];
  if (!made || !due.length) return dues;
  const remedy = "Two extensions may or may not add up. Keep one row, with the whole extension.";
  return [...dues, { key: "made", value: made.text, cell: made, remedy }];
}

/** A date goes with the time of day beside it, and days with hours. */
function dueTimes(values: ExtensionCell[], deadline: Deadline, reading: CellReading): Due[] {
  const [date, clock, days, hours] = ["date", "clock", "days", "hours"].map((holds) =>
    values.findLast((it) => it.holds === holds),
  );
  const extra = days && hours && lengthIn(hours, "hours");
  const dueOf = (cell: ExtensionCell): Due => {
    const unit = (["hours", "days", "weeks"] as const).find((it) => it === cell.holds);
    const length = lengthIn(cell, unit);
    if (!length && unit && !/\d.*\d.*\d/.test(cell.text))
      throw badCell(cell, `is not a number of ${unit}`, "Write a number such as 3.");
    if (!length) {
      const added = cell === days && extra ? dueAfter(deadline, extra) - deadline.due : 0;
      return { key: "due", value: dueOn(cell, deadline, reading) + added, cell };
    }
    const whole =
      cell === days && extra ? { days: length.days + extra.days, hours: length.hours + extra.hours } : length;
    return { key: "due", value: dueAfter(deadline, whole), cell, length: whole };
  };
  // 2 days beside 48 hours may be one extension, written twice.
  if (days && hours && extra && extra.days * 24 + extra.hours >= 24 && lengthIn(days, "days")?.days !== 0) {
    throw badCell(
      hours,
      `could be added to "${days.text}" (${days.name}), or be the same extension`,
      "Give one or the other.",
    );
  }
  return values
    .filter((value) => !(value === clock && date) && !(value === hours && extra))
    .map((value) => dueOf(value === date ? { ...value, ...joined(date, clock) } : value));
}
