import { expect, test } from "vitest";
import { readTime } from "../../src/support/written-time.ts";

const timeZone = "Australia/Sydney";

test.each([
  "2026-03-30 18:00",
  "2026-03-30T18:00:00",
  "2026-03-30T07:00:00.000Z",
  "2026-03-30 07:00:00 UTC",
  "2026-03-30 18:00:00 +1100",
  "2026-03-30T00:00:00-07:00",
  "2026-03-30 12:30 GMT+5:30",
  "2026/3/30 6:00 pm",
  "30/03/2026 18:00",
  "3/30/26 6:00:00 PM",
  "30.03.2026, 18:00",
  "30-Mar-26 18:00",
  "Monday, 30 March 2026, 6:00\u202fPM",
  "March 30th, 2026 at 6pm",
  "Mon Mar 30 18:00:00 2026",
  "6:00 p.m. 30 March 2026",
  "30 March 2026 6.00pm",
  "30.03.2026 6.00 p.m.",
  "6.00pm AEDT, Mon 30 March 2026",
  "2026-03-30 18:00 AEDT",
  "30 March 2026 at 6pm (AEDT)",
  "Mon Mar 30 18:00:00 AEDT 2026",
  "2026-03-30 18:00 AET",
  "46111.75",
  "46111,75",
  "1774854000",
])("%s", (written) => {
  expect(readTime(written, { timeZone })).toBe(Date.parse("2026-03-30T18:00:00+11:00"));
});

test.each([
  ["01/04/2026 18:00", "could be 2026-04-01 or 2026-01-04"],
  ["2026-04-05 02:30", "happens twice in Australia/Sydney"],
  ["2026-10-04 02:30", "does not exist in Australia/Sydney"],
  ["2026-03-30", "has no time of day"],
  ["2026-02-30 18:00", "is not a date"],
  ["2026-03-30 18:00 EST", "says EST, which is not the time in Australia/Sydney"],
  ["2026-03-30 18:00 AEST", "says AEST"],
  ["2026-03-30 18:00 +08:00 AEDT", "says AEDT"],
  ["Mon 3 April 2026 18:00", "2026-04-03 is a Friday"],
  ["Mon 03/04/2026 18:00", "2026-04-03 is a Friday and 2026-03-04 is a Wednesday"],
  ["30 March 2026 midnight", "is not a date"],
  ["30 March 2026 13.30pm", "impossible time of day"],
  ["2026-03-30 25:00", "impossible time of day"],
  ["2026-03-30 18:00 pm", "impossible time of day"],
  ["2026-03-30 18:00 +99:00", "impossible offset"],
  ["30 March 18:00", "is not a date"],
  ["########", "is not a date"],
])("%s is refused", (written, problem) => {
  expect(readTime(written, { timeZone }).problem).toContain(problem);
});

test.each([
  ["01/04/2026 12:00 am", "dmy", "2026-04-01T00:00:00+11:00"],
  ["01/04/2026 12:00 pm", "mdy", "2026-01-04T12:00:00+11:00"],
  ["1 April 2026 12:00", "mdy", "2026-04-01T12:00:00+11:00"],
  ["04/04/2026 12:00", undefined, "2026-04-04T12:00:00+11:00"],
  ["Fri 03/04/2026 5.30pm", undefined, "2026-04-03T17:30:00+11:00"],
  ["3 April 2026, 12 noon", undefined, "2026-04-03T12:00:00+11:00"],
  ["5pm Sat 3 Oct 2026", undefined, "2026-10-03T17:00:00+10:00"],
  ["3 August 2026 5pm AEST", undefined, "2026-08-03T17:00:00+10:00"],
  ["2026-04-05 02:30 AEDT", undefined, "2026-04-05T02:30:00+11:00"],
  ["2026-04-05 02:30 AEST", undefined, "2026-04-05T02:30:00+10:00"],
  ["2026-04-05 02:30+10:00", undefined, "2026-04-05T02:30:00+10:00"],
])("%s with the order %s", (written, dateOrder, iso) => {
  expect(readTime(written, { timeZone, dateOrder })).toBe(Date.parse(iso));
});

test("a clock reading needs a zone", () => {
  expect(readTime("2026-03-30 18:00", { timeZone: undefined }).problem).toContain("has no time zone");
});

test.each([
  ["America/New_York", "EDT", "-04:00"],
  ["America/Los_Angeles", "PT", "-07:00"],
  ["Europe/London", "BST", "+01:00"],
  ["Europe/Berlin", "CEST", "+02:00"],
  ["Asia/Kolkata", "IST", "+05:30"],
  ["Asia/Singapore", "SGT", "+08:00"],
  ["Asia/Tokyo", "JST", "+09:00"],
  ["Pacific/Auckland", "NZDT", "+13:00"],
])("%s is %s", (timeZone, name, offset) => {
  expect(readTime(`2026-03-30 18:00 ${name}`, { timeZone })).toBe(Date.parse(`2026-03-30T18:00${offset}`));
});
