// Times are milliseconds since 1970, judged to the whole second. A day ends at the due time on the local clock, so
// the day on which daylight saving starts or ends has 23 or 25 hours.
import { Temporal } from "temporal-polyfill";
import type { LateRules, MarkingScheme } from "../model/scheme.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export interface Deadline {
  due: number;
  timeZone: string;
  late: LateRules;
}

export interface Lateness {
  /** Days begun since the due time. */
  days: number;
  /** Periods of the late rules begun: days or hours. */
  periods: number;
  /** Past the cut-off. */
  refused: boolean;
}

/** Of an extension. */
export interface Length {
  days: number;
  hours: number;
}

export function deadlineOf(scheme: MarkingScheme | undefined): Deadline | undefined {
  if (scheme?.due === undefined) return undefined;
  return { due: scheme.due, timeZone: scheme.timeZone ?? "UTC", late: scheme.late };
}

export function timeOfDayOf({ due, timeZone }: Deadline): string {
  return onLocalClock(due, timeZone).toPlainTime().toString();
}

function onLocalClock(time: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
}

/** The due time on the local clock, some days on. If the clock shows it twice or skips it, the later reading counts. */
export function daysAfter({ due, timeZone }: Deadline, days: number): number {
  if (days === 0) return due;
  const local = onLocalClock(due, timeZone).toPlainDateTime().add({ days });
  return local.toZonedDateTime(timeZone, { disambiguation: "later" }).epochMilliseconds;
}

export function dueAfter(deadline: Deadline, { days, hours }: Length): number {
  return daysAfter(deadline, days) + Math.round(hours * 3600) * 1000;
}

export function latenessOf(submittedAt: number, deadline: Deadline): Lateness {
  const time = Math.floor(submittedAt / 1000) * 1000;
  if (time <= deadline.due) return { days: 0, periods: 0, refused: false };
  let days = Math.max(1, Math.floor((time - deadline.due) / DAY) - 1);
  while (daysAfter(deadline, days) < time) days++;
  const { per, cutoffDays = Number.POSITIVE_INFINITY } = deadline.late;
  return { days, periods: per === "day" ? days : Math.ceil((time - deadline.due) / HOUR), refused: days > cutoffDays };
}

/** "2026-03-30T18:00:00+11:00". */
export function formatTime(time: number, timeZone: string): string {
  return onLocalClock(time, timeZone).toString({ smallestUnit: "second", timeZoneName: "never" });
}
