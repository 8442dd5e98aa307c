// Times as people, spreadsheets and learning systems write them. What could be read in two ways is refused.
import { Temporal } from "temporal-polyfill";
import { attempt } from "./attempt.ts";
import { zoneNames } from "./zone-names.ts";

export type DateOrder = "dmy" | "mdy";

export interface TimeReading {
  /** For a time written without an offset. */
  timeZone: string | undefined;
  dateOrder?: DateOrder;
  /** Such as "18:00:00", for a date written alone. Without it, such a date is refused. */
  timeOfDay?: string;
}

export type TimeProblem = { problem: string; remedy: string };

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const WEEKDAY = /\b(mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?/;
/** Such as AEDT, after the time of day or at the end. */
const ZONE_NAME = /(?<=[\dm.]) \(?(?!sat\b|oct\b|sept\b|at\b|gmt\b|august\b)([a-z]{1,4}t)\b\)?/;
const CLOCK =
  /(?:^|(?<=\d)t|[ ,]+(?:at )?)(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))(?: ?([ap])\.?m\.?)?(?: ?(z|utc|gmt)? ?([+-]\d\d?(?::?\d\d)?)?)(?=$|[ ,])/;
const MAX_LENGTH = 100;
const AS_ISO = "Write it as 2026-03-30 18:00.";

export function isTimeZone(name: string): boolean {
  return attempt(() => Temporal.Now.zonedDateTimeISO(name)) !== undefined;
}

/** Milliseconds since 1970, or why the text gives none. */
export function readTime(written: string, reading: TimeReading): number | TimeProblem {
  const refuse = (why: string, remedy = AS_ISO): TimeProblem => ({ problem: `"${written}" ${why}`, remedy });
  if (written.length > MAX_LENGTH) return refuse("is not a date and time");
  const whole = spelledOut(written.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim());
  const zoneName = ZONE_NAME.exec(whole)?.[1]?.toUpperCase();
  const text = whole
    .replace(ZONE_NAME, "")
    .replace(/(?<![\d.:])(\d\d?)\.(\d\d)(?= ?[ap]\.?m)/, "$1:$2")
    .replace(/\b(?:12(?::00)? ?)?(?:noon|midday)\b/, "12:00");
  const clock = CLOCK.exec(text);
  const dates = possibleDates(text.replace(CLOCK, " "), reading.dateOrder);
  const weekday = WEEKDAY.exec(text)?.[1]?.slice(0, 3) ?? "";
  const dayOf = ({ dayOfWeek }: Temporal.PlainDate): string => WEEKDAYS[dayOfWeek - 1] ?? "";
  const [date, other] = dates.filter((it) => dayOf(it).toLowerCase().startsWith(weekday));
  if (!date && dates[0]) {
    const days = dates.map((it) => `${it} is a ${dayOf(it)}`).join(" and ");
    return refuse(`has the wrong day of the week: ${days}`, "Correct the day or the date.");
  }
  if (!date) return refuse("is not a date and time");
  if (other) {
    const remedy = "Write it year first, or give --date-order dmy or --date-order mdy.";
    return refuse(`could be ${date} or ${other}`, remedy);
  }
  const time = clock ? timeOnClock(clock) : reading.timeOfDay;
  if (!time) return refuse(clock ? "has an impossible time of day" : "has no time of day");
  const zone = (clock && offsetOf(clock)) ?? reading.timeZone;
  if (zone === undefined) {
    return refuse("has no time zone", "Give --time-zone, such as Australia/Sydney, or add an offset such as +11:00.");
  }
  if (!isTimeZone(zone)) return refuse("has an impossible offset");
  const local = date.toPlainDateTime(time);
  const earlier = local.toZonedDateTime(zone, { disambiguation: "earlier" });
  const later = local.toZonedDateTime(zone, { disambiguation: "later" });
  if (zoneName && earlier.toPlainDateTime().equals(local)) {
    const named = [earlier, later].filter((it) => zoneNames(it).includes(zoneName));
    const remedy = `Leave ${zoneName} out if ${zone} is meant, or write an offset such as ${earlier.offset}.`;
    if (!named[0]) return refuse(`says ${zoneName}, which is not the time in ${zone} on that day`, remedy);
    if (named.length === 1) return named[0].epochMilliseconds;
  }
  if (earlier.equals(later)) return earlier.epochMilliseconds;
  const trouble = earlier.toPlainDateTime().equals(local) ? "happens twice" : "does not exist";
  return refuse(`${trouble} in ${zone}, as the clocks change`, `Add its offset: ${earlier.offset} or ${later.offset}.`);
}

/** A time stored as a number, as text: seconds or milliseconds since 1970, or a spreadsheet's days since 1900. */
function spelledOut(text: string): string {
  if (/^1\d{9}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, "0"))).toISOString().toLowerCase();
  const [, days, fraction] = /^([4-6]\d{4})(?:[.,](\d+))?$/.exec(text) ?? [];
  if (!days) return text;
  const date = new Temporal.PlainDate(1899, 12, 30).add({ days: Number(days) });
  if (!fraction) return date.toString();
  const seconds = Math.round(Number(`0.${fraction}`) * 86_400);
  return date.toPlainDateTime().add({ seconds }).toString().toLowerCase();
}

function timeOnClock([, hours, minutes = "0", seconds = "0", half]: RegExpExecArray): Temporal.PlainTime | undefined {
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  return new Temporal.PlainTime(hour, Number(minutes), Number(seconds));
}

function offsetOf([, , , , , utc, offset]: RegExpExecArray): string | undefined {
  return offset?.replace(/^([+-])(\d)(?=$|:|\d\d$)/, "$10$2") ?? (utc && "UTC");
}

/** Each real date that the text could mean. */
function possibleDates(text: string, order: DateOrder | undefined): Temporal.PlainDate[] {
  const words = text
    .replace(WEEKDAY, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b( of\b)?/, "")
    .replace(/^ *(20\d\d)(\d\d)(\d\d) *$/, "$1-$2-$3")
    .split(/[ ,./-]+/)
    .filter(Boolean);
  const [a = "", b = "", c = ""] = words;
  if (words.length !== 3) return [];
  const named = (word: string): number => (word.length < 3 ? 0 : MONTHS.findIndex((m) => m.startsWith(word)) + 1);
  const dayFirst = (a.length < 4 && order !== "mdy") || named(b) > 0;
  const monthFirst = (order !== "dmy" && !named(b)) || named(a) > 0;
  const readings = /^\d{4}$/.test(a) ? [[a, b, c]] : [dayFirst ? [c, b, a] : [], monthFirst ? [c, a, b] : []];
  const dates = readings.flatMap(([year = "", month = "", day = ""]) => {
    if (!/^(20)?\d\d$/.test(year) || !/^\d\d?$/.test(day)) return [];
    const fields = { year: 2000 + (Number(year) % 100), month: named(month) || Number(month), day: Number(day) };
    return attempt(() => Temporal.PlainDate.from(fields, { overflow: "reject" })) ?? [];
  });
  return dates.filter((date, i) => dates.findIndex((other) => other.equals(date)) === i);
}
