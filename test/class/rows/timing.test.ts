import { expect, test } from "vitest";
import { timingOf } from "../../../src/class/rows/timing.ts";
import { markingSchema } from "../../../src/suite/scheme-schema.ts";

const scheme = markingSchema.parse({ due: "2026-03-30 18:00", time_zone: "Australia/Sydney", late: { cutoff: "5" } });
const at = (clock) => ({ source: clock, time: { kind: "local", clock: `2026-${clock}` } });
const time = (clock) => Date.parse(`2026-${clock}+11:00`);
const THREE = [at("03-29T12:00:00"), at("04-04T18:00:00"), at("04-04T18:00:01")];

test.each([
  { when: "the last is after the cut-off", member: { attempts: THREE }, counted: 1, days: 5, flags: ["later-hand-in"] },
  {
    when: "an extension moves the cut-off",
    member: { attempts: THREE, extendedTo: time("04-01T18:00:00") },
    counted: 2,
    days: 4,
  },
  { when: "all are after the cut-off", member: { attempts: THREE.slice(2) }, days: 6, flags: ["refused"] },
  {
    when: "a sheet corrects the time",
    member: { attempts: THREE, statedTime: time("03-30T12:00:00") },
    counted: 2,
    days: 0,
  },
  { when: "only the gradebook knows", member: { attempts: [{}], gradebookTime: time("03-31T12:00:00") }, days: 1 },
  { when: "nobody knows", member: { attempts: [{}] }, flags: ["time-unknown"] },
  { when: "it is assumed on time", member: { attempts: [{}] }, assume: true, days: 0 },
  { when: "it is known to be late", member: { attempts: [at("03-30T18:00:01")] }, assume: true, days: 1 },
  {
    when: "the download calls it late",
    member: { attempts: [{ markedLate: true }] },
    assume: true,
    flags: ["time-unknown"],
  },
])("the hand-in that counts when $when", ({ member, assume = false, counted = 0, days, flags = [] }) => {
  const timing = timingOf(member, scheme, assume);
  expect(timing.attempt).toBe(member.attempts[counted]);
  expect([timing.shown.daysLate, timing.flags.map(({ kind }) => kind)]).toEqual([days, flags]);
});
