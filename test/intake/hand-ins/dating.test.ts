import { expect, test } from "vitest";
import { withDates } from "../../../src/intake/hand-ins/dating.ts";

/** Student i hands in at minute i, and their work is changed at the minute given, if one is. */
function changedAt(minutes) {
  return minutes.map((minute, i) => ({
    student: String(i),
    handedInMs: i * 60_000,
    stamps: { changedMs: (minute ?? i) * 60_000, modifiedMs: 0, createdMs: 0 },
  }));
}

test.each([
  { when: "nothing is changed", minutes: [null, null, null], alone: [] },
  { when: "all are changed at once", minutes: [9, 9, 9], alone: [] },
  { when: "more come after a chmod", minutes: [1.5, 1.5, null, null, null], alone: [] },
  { when: "one is changed", minutes: [9, null, null], alone: ["0"] },
  { when: "one is changed after a chmod", minutes: [9, 10, 9], alone: ["1"] },
  { when: "two friends act together", minutes: [9, 9, null, null, null], alone: ["0", "1"] },
  { when: "a mirror copies each in turn", minutes: [0.5, 1.5, 2.5, 3.5], original: false, alone: [] },
  { when: "one is changed in a copy", minutes: [9, 10, 9], original: false, alone: ["1"] },
])("who was changed apart from the class when $when", ({ minutes, original = true, alone }) => {
  const dated = withDates(changedAt(minutes), original);
  expect(dated.filter((each) => each.changedAlone).map(({ student }) => student)).toEqual(alone);
});

test("a copy on a machine with a slow clock does not make late work early", () => {
  expect(withDates(changedAt([-5, -5]), false)[1]).toMatchObject({ earliestMs: 60_000, latestMs: 60_000 });
});
