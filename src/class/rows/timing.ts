// Which of a student's hand-ins counts, and how late it is.
import { isDeepStrictEqual } from "node:util";
import { Temporal } from "temporal-polyfill";
import type { Attempt, HandInTime } from "../../intake/model.ts";
import { deadlineOf, formatTime, type Lateness, latenessOf } from "../../marks/lateness.ts";
import type { MarkingScheme } from "../../model/scheme.ts";
import { plural } from "../../support/text.ts";
import type { Row, RowFlag } from "./row.ts";

export interface Timing<Some = Attempt> {
  attempt?: Some;
  /** Undefined if it is not known. */
  lateness?: Lateness;
  shown: Pick<Row, "submittedAt" | "extendedTo" | "daysLate">;
  flags: RowFlag[];
  /** Present if what is in doubt about the hand-ins could change which one counts, or its penalty. */
  atWorst?: Timing<Some>;
}

export const LATE_BUT_UNTIMED = "the download says that it was late, but not when";

const ON_TIME: Lateness = { days: 0, periods: 0, refused: false };

type Dated = Pick<Attempt, "time" | "doubt" | "markedLate">;

interface HandIns<Some> {
  attempts: readonly Some[];
  extendedTo?: number;
  /** From a tutor, which outranks the download. */
  statedTime?: number;
  /** From a gradebook, which does not. */
  gradebookTime?: number;
}

export function timingOf<Some extends Dated>(
  member: HandIns<Some>,
  scheme: MarkingScheme,
  assumeOnTime: boolean,
): Timing<Some> {
  const claimed = timingBy(member, scheme, assumeOnTime, false);
  if (!claimed.attempt?.doubt) return claimed;
  const atWorst = timingBy(member, scheme, assumeOnTime, true);
  const same = atWorst.attempt === claimed.attempt && isDeepStrictEqual(atWorst.lateness, claimed.lateness);
  return same ? claimed : { ...claimed, atWorst };
}

/** With `provedOnly`, a hand-in is as late as it could be, and is left out if it may be someone else's. */
function timingBy<Some extends Dated>(
  member: HandIns<Some>,
  scheme: MarkingScheme,
  assumeOnTime: boolean,
  provedOnly: boolean,
): Timing<Some> {
  const timeZone = scheme.timeZone ?? "UTC";
  const deadline = deadlineOf({ ...scheme, due: member.extendedTo ?? scheme.due });
  const extendedTo = member.extendedTo === undefined ? undefined : formatTime(member.extendedTo, timeZone);
  const handIns = member.attempts.flatMap((attempt, i) => {
    const doubt = provedOnly ? attempt.doubt : undefined;
    if (doubt?.owner) return [];
    const own = doubt?.latestMs ?? (attempt.time && instant(attempt.time, timeZone));
    // A sheet has one time for a student: that of their last hand-in.
    const time = i === member.attempts.length - 1 ? (member.statedTime ?? own ?? member.gradebookTime) : own;
    return { attempt, time, lateness: deadline && time !== undefined ? latenessOf(time, deadline) : undefined };
  });
  const counted = handIns.findLast(({ lateness }) => !lateness?.refused) ?? handIns.at(-1);
  if (!counted) return { lateness: ON_TIME, shown: { extendedTo }, flags: [] };

  const { attempt, time } = counted;
  const submittedAt = time === undefined ? undefined : formatTime(time, timeZone);
  if (!deadline) {
    // A clock reading is given no offset that nobody has stated.
    const asRead = scheme.timeZone === undefined && attempt.time?.kind === "local" && member.statedTime === undefined;
    return {
      attempt,
      lateness: ON_TIME,
      shown: { submittedAt: asRead ? submittedAt?.slice(0, 19) : submittedAt },
      flags: [],
    };
  }

  const isLate = attempt.markedLate ?? (assumeOnTime ? false : undefined);
  const lateness = counted.lateness ?? (isLate === false ? ON_TIME : undefined);
  const flags: RowFlag[] = [];
  if (!lateness) {
    const reason = attempt.markedLate ? LATE_BUT_UNTIMED : "no hand-in time is known";
    flags.push({ kind: "time-unknown", reason });
  } else if (lateness.refused) {
    flags.push({ kind: "refused", reason: `it came ${plural(lateness.days, "day")} late, after the cut-off` });
  }
  const ignored = handIns.length - 1 - handIns.indexOf(counted);
  if (ignored > 0) {
    flags.push({ kind: "later-hand-in", reason: `${plural(ignored, "hand-in")} after the cut-off did not count` });
  }
  return { attempt, lateness, shown: { submittedAt, extendedTo, daysLate: lateness?.days }, flags };
}

/** If the clock showed the time twice, the student has the benefit of the doubt. */
function instant(time: HandInTime, timeZone: string): number {
  if (time.kind === "instant") return time.epochMs;
  const clock = Temporal.PlainDateTime.from(time.clock);
  return clock.toZonedDateTime(timeZone, { disambiguation: "earlier" }).epochMilliseconds;
}
