// A student's own due time, from a cell that holds a date or a length of time.

import { badCell, type Cell, decimal } from "../../../intake/sheets/cells.ts";
import { sumBy } from "../../../support/sum.ts";
import { type Deadline, formatTime, type Length, timeOfDayOf } from "../../lateness.ts";
import { type CellReading, timeIn } from "../times.ts";
import type { Unit } from "./headings.ts";

const MAX_DAYS = 999;

const PART = /\+?([\d.,]+) ?(?:calendar )?(w(?:ks?|eeks?)?|d(?:ays?)?|h(?:rs?|ours?)?)\b(?:,? (?:and )?)?/gi;

/** "3 days", "1 week 2 days" or, with the `unit` of its column, "3". Undefined if the cell holds no length. */
export function lengthIn(cell: Cell, unit: Unit | undefined): Length | undefined {
  const number = decimal(cell.text);
  if (number === 0) return { days: 0, hours: 0 };
  // A greater number is a date, as a spreadsheet stores it.
  const isBare = number < 10_000;
  if (isBare && !unit) throw badCell(cell, "could be days or hours", "Head its column days or hours, or add the unit.");
  const text = isBare ? `${number} ${unit}` : cell.text.normalize("NFKC");
  if (/\b(working|business|school|week) ?days?\b/i.test(text)) {
    throw badCell(cell, "depends on weekends and holidays", "Write the new due date.");
  }
  if (text.replace(PART, "") !== "") return undefined;
  const total = (letter: string): number =>
    sumBy([...text.matchAll(PART)], ([, amount = "", name = ""]) =>
      name[0]?.toLowerCase() === letter ? decimal(amount) : 0,
    );
  const length = { days: total("w") * 7 + total("d"), hours: total("h") };
  if (!Number.isInteger(length.days))
    throw badCell(cell, "is not a whole number of days", "Write whole days, hours, or the new due time.");
  if (length.days + length.hours / 24 <= MAX_DAYS) return length;
  throw badCell(cell, `is not a length of up to ${MAX_DAYS} days`, "Write a number such as 3, or the new due time.");
}

/** A date alone keeps the due time of day. */
export function dueOn(cell: Cell, deadline: Deadline, reading: CellReading): number {
  const timeOfDay = timeOfDayOf(deadline);
  const due = timeIn(cell, { ...reading, timeOfDay });
  if (timeOfDay !== "00:00:00" && formatTime(due, reading.timeZone ?? deadline.timeZone).includes("T00:00:00")) {
    // Spreadsheets add 00:00 to a date that was typed alone.
    const remedy = "Write the date alone to keep the usual time of day, or give another time, such as 23:59.";
    throw badCell(cell, "could be the start of that day, its end, or the usual time on it", remedy);
  }
  if (due >= deadline.due) return due;
  throw badCell(cell, "is before the due time", "An extension must be later. Check the date.");
}
