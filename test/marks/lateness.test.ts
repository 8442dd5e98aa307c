import fc from "fast-check";
import { expect, test } from "vitest";
import { daysAfter, formatTime, latenessOf } from "../../src/marks/lateness.ts";

const sydney = (due, late = {}) => ({
  due: Date.parse(due),
  timeZone: "Australia/Sydney",
  late: { per: "day", ...late },
});

test.each([
  ["2026-03-30T18:00:00+11:00", 0],
  ["2026-03-31T18:00:00+11:00", 1],
  ["2026-04-01T18:00:00+11:00", 2],
  ["2026-04-02T18:00:00+11:00", 3],
  ["2026-04-03T18:00:00+11:00", 4],
  ["2026-04-04T18:00:00+11:00", 5],
  // Daylight saving ends during the sixth day, which has 25 hours.
  ["2026-04-05T18:00:00+10:00", 6],
  ["2026-04-06T18:00:00+10:00", 7],
])("%s is the last second of day %i", (boundary, days) => {
  const deadline = sydney("2026-03-30T18:00:00+11:00", { cutoffDays: 5 });
  const at = (ms) => latenessOf(Date.parse(boundary) + ms, deadline);
  for (const ms of [-1000, 0, 999]) expect(at(ms)).toEqual({ days, periods: days, refused: days > 5 });
  expect(at(1000)).toEqual({ days: days + 1, periods: days + 1, refused: days >= 5 });
});

test.each([
  { when: "starts", due: "2026-10-03T18:00:00+10:00", end: "2026-10-04T18:00:00+11:00" },
  { when: "repeats the due time", due: "2026-04-04T02:30:00+11:00", end: "2026-04-05T02:30:00+10:00" },
  { when: "skips the due time", due: "2026-10-03T02:30:00+10:00", end: "2026-10-04T03:30:00+11:00" },
])("a day ends by the local clock when daylight saving $when", ({ due, end }) => {
  expect(formatTime(daysAfter(sydney(due), 1), "Australia/Sydney")).toBe(end);
});

test("hours are counted as they pass", () => {
  const deadline = sydney("2026-04-05T01:00:00+11:00", { per: "hour" });
  expect(latenessOf(Date.parse("2026-04-05T03:00:00+10:00"), deadline)).toEqual({
    days: 1,
    periods: 3,
    refused: false,
  });
  expect(latenessOf(Date.parse("2026-04-05T03:00:01+10:00"), deadline).periods).toBe(4);
});

test("any late time lies within the day that it is given", () => {
  const deadline = sydney("2026-03-30T18:00:00+11:00");
  const check = (seconds) => {
    const time = deadline.due + seconds * 1000;
    const { days } = latenessOf(time, deadline);
    return daysAfter(deadline, days - 1) < time && time <= daysAfter(deadline, days);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 1e8 }), check), { seed: 1, numRuns: 60 });
});
