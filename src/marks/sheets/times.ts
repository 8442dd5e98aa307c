// Times in cells, and the sheet that says when work was handed in.

import { badCell, type Cell, filledCell } from "../../intake/sheets/cells.ts";
import { bestColumns, type Column } from "../../intake/sheets/columns.ts";
import { heading, type Table } from "../../intake/sheets/table.ts";
import { UsageError } from "../../support/errors.ts";
import { isTimeZone, readTime, type TimeReading } from "../../support/written-time.ts";
import type { Fact } from "./reading/facts.ts";
import type { SheetKind, SheetLayout } from "./reading/sheet-kind.ts";

const MAX_DAYS_FROM_DUE = 300;

export interface CellReading extends TimeReading {
  /** A time that is far from this one has a mistyped year, or its parts in another order. */
  due?: number;
}

export function timeIn(cell: Cell, reading: CellReading): number {
  const time = readTime(cell.text, reading);
  if (typeof time !== "number") throw new UsageError(`${cell.name}: ${time.problem}`, time.remedy);
  if (Math.abs(time - (reading.due ?? time)) <= MAX_DAYS_FROM_DUE * 86_400_000) return time;
  const problem = `is more than ${MAX_DAYS_FROM_DUE} days ${time < (reading.due ?? time) ? "before" : "after"} the due time`;
  throw badCell(cell, problem, "Check its year, and the due time's.");
}

/** A date, with the time of day from a column of its own if there is one. */
export function joined(date: Cell | undefined, time: Cell | undefined): Cell | undefined {
  return date && time ? { ...date, text: `${date.text} ${time.text}` } : (date ?? time);
}

export function zoneColumns(table: Table): Column[] {
  return bestColumns(table, ["time zone", "zone", "tz"]).slice(0, 1);
}

/** `reading`, in the zone that the row's own cell names. */
export function inZone(reading: CellReading, zone: Cell | undefined): CellReading {
  if (!zone) return reading;
  if (/\/|^utc$|^[+-]/i.test(zone.text) && isTimeZone(zone.text)) return { ...reading, timeZone: zone.text };
  throw badCell(zone, "is not a time zone's full name", "Write a name such as Australia/Sydney, or leave it empty.");
}

const SUBMITTED = [
  ...["submitted at", "submitted", "submitted on", "submission date", "date submitted", "handed in"],
  "last modified (submission)",
];
const CLOCKS = ["submission time", "time submitted"];

export function timesSheet(reading: CellReading): SheetKind {
  const headings = [...SUBMITTED, ...CLOCKS, "timestamp", "date", "time"].map(heading);
  return {
    isHeading: (text: string): boolean => headings.includes(heading(text)),
    example: "student,submitted_at",
    requests: false,
    open(table: Table): SheetLayout {
      // A form's timestamp may be when the row was entered, so it must agree with a date beside it.
      const dates = bestColumns(table, SUBMITTED, ["timestamp", "date"]);
      const [clock] = bestColumns(table, CLOCKS, ["time"]);
      const [zone] = zoneColumns(table);
      const roles = [
        ...dates.map((it) => [it, "the hand-in time"]),
        [clock, dates[0] ? "its time of day" : "the hand-in time"],
        [zone, "its zone"],
      ];
      return {
        columns: roles.filter((role): role is [Column, string] => role[0] !== undefined),
        read(row: number): Fact[] {
          const at = (column: Column | undefined): Cell | undefined => filledCell(table, row, column?.index);
          const cells = (dates.length > 0 ? dates : [undefined]).flatMap((date) => joined(at(date), at(clock)) ?? []);
          return cells.map((cell) => ({ key: "submitted", value: timeIn(cell, inZone(reading, at(zone))), cell }));
        },
      };
    },
  };
}
