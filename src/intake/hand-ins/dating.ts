// When each hand-in was made. Its receipt gives the earliest time, and its change time, which no student can set, the
// latest. Where they differ, housekeeping reaches the whole class at once, and a student reaches only their own.
import type { Stamps } from "./inspect.ts";

/** How long `submit` may take between reading the clock and closing its last file. */
export const WRITING_MS = 2000;
/** The longest pause between two hand-ins that one command reaches. */
const MAX_PAUSE_MS = 2000;
/** Changes to so many students' work at once are housekeeping, however large the class. */
const MANY_STUDENTS = 5;

export interface Stamped {
  student: string;
  handedInMs: number;
  stamps: Stamps;
}

export interface Dates {
  earliestMs: number;
  latestMs: number;
  /** Whoever saw it was looking no earlier than this, whatever its receipt says. */
  notBeforeMs: number;
  /** It was changed apart from the rest of the class. */
  changedAlone: boolean;
}

export function withDates<Each extends Stamped>(handIns: readonly Each[], original: boolean): (Each & Dates)[] {
  // A chmod of the class hides an earlier forgery's change time, but not when its files were written.
  const stamps = ["changedMs", "modifiedMs", "createdMs"] as const;
  // A job that runs often, such as a mirror's rsync, reaches each hand-in by itself too.
  const most = original ? Math.max(1, studentsIn(handIns) / 2) : 1;
  const found = stamps.map((stamp) => changedAlone(handIns, stamp));
  const alone = new Set(found.filter((some) => studentsIn(some) <= most).flat());
  return handIns.map((each) => {
    const { changedMs } = each.stamps;
    const earliestMs = each.handedInMs;
    // Nobody gains by a receipt that is dated too late, and a copy's clock may be slow.
    const latestMs = changedMs <= earliestMs + WRITING_MS ? earliestMs : changedMs;
    const notBeforeMs = Math.min(earliestMs, changedMs);
    return { ...each, earliestMs, latestMs, notBeforeMs, changedAlone: earliestMs < latestMs && alone.has(each) };
  });
}

function studentsIn(handIns: readonly Stamped[]): number {
  return new Set(handIns.map(({ student }) => student)).size;
}

function changedAlone(handIns: readonly Stamped[], stamp: keyof Stamps): Stamped[] {
  const alone: Stamped[] = [];
  const soFar = new Set<string>();
  let together: Stamped[] = [];
  const inOrder = handIns.toSorted((a, b) => a.stamps[stamp] - b.stamps[stamp]);
  for (const [i, each] of inOrder.entries()) {
    soFar.add(each.student);
    if (each.stamps[stamp] > each.handedInMs + WRITING_MS) together.push(each);
    const next = inOrder[i + 1];
    if (next && next.stamps[stamp] - each.stamps[stamp] <= MAX_PAUSE_MS) continue;
    const size = studentsIn(together);
    if (size < MANY_STUDENTS && size <= soFar.size / 2) alone.push(...together);
    together = [];
  }
  return alone;
}
