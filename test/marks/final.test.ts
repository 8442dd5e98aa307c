import { expect, test } from "vitest";
import { finalMark } from "../../src/marks/final.ts";
import { markingSchema } from "../../src/suite/scheme-schema.ts";

const scale = (late, more = {}) => ({
  autoMax: 100,
  scheme: markingSchema.parse({ tests: "80", manual: [{ id: "style", marks: "20" }], late, ...more }),
});
const days = (periods, refused = false) => ({ days: periods, periods, refused });

test.each([
  { when: "on time", auto: 65, style: 15, lateness: days(0), mark: { ceiling: 100, final: 67 } },
  { when: "under the ceiling", auto: 65, style: 15, lateness: days(3), mark: { ceiling: 85, final: 67 } },
  { when: "over the ceiling", auto: 100, style: 20, lateness: days(1), mark: { ceiling: 95, final: 95 } },
  { when: "the ceiling is gone", auto: 100, style: 20, lateness: days(30), mark: { ceiling: 0, final: 0 } },
  { when: "a manual mark is 0", auto: 100, style: 0, lateness: days(0), mark: { ceiling: 100, final: 80 } },
  { when: "a manual mark is awaited", auto: 100, lateness: days(1), mark: { ceiling: 95 } },
  { when: "nothing was tested", style: 20, lateness: days(0), mark: { ceiling: 100 } },
  { when: "the time is unknown", auto: 100, style: 20, mark: {} },
  { when: "refused", auto: 100, lateness: days(6, true), mark: { ceiling: 0, final: 0 } },
])("a falling ceiling: $when", ({ auto, style, lateness, mark }) => {
  const { ceiling, final } = finalMark(scale({ ceiling: "5%" }), { auto, manual: [style], lateness });
  expect({ ceiling, final }).toEqual(mark);
});

test.each([
  ["10%", 2, 11],
  ["1.5", 2, 12],
  ["50%", 2, 0],
])("deducting %s for %i days from 15 out of 20", (deduct, late, final) => {
  const outOf20 = scale({ deduct }, { tests: "16", manual: [{ id: "style", marks: "4", out_of: "10" }] });
  expect(finalMark(outOf20, { auto: 75, manual: [7.5], lateness: days(late) }).final).toBe(final);
});

test.each([
  [{ due: "2026-03-30 18:00" }, "due", "no time zone"],
  [{ due: "2026-10-04 02:30", time_zone: "Australia/Sydney" }, "due", "does not exist"],
  [{ due: "2026-03-30", time_zone: "UTC" }, "due", "no time of day"],
  [{ time_zone: "Sydney" }, "time_zone", "not a time zone"],
  [{ late: { ceiling: "-5" } }, "late.ceiling", "not a penalty"],
  [{ late: { cutoff: "36h" } }, "late.cutoff", "whole number of days"],
  [{ manual: [{ id: "final", marks: "1" }] }, "manual.0.id", "already the name of a column"],
  [{ manual: [{ id: "style", marks: "0" }] }, "manual.0", "out of 0"],
])("the scheme %j is refused", (scheme, path, message) => {
  const [issue] = markingSchema.safeParse(scheme).error.issues;
  expect([issue.path.join("."), issue.message]).toEqual([path, expect.stringContaining(message)]);
});
