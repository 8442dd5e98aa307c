// Which of a student's work counts, as tutors have decided.
import type { Decisions } from "../../marks/record/decisions.ts";
import type { MarkingScheme } from "../../model/scheme.ts";
import type { Basis, HandIn, MarkedWork } from "./basis.ts";
import { type Timing, timingOf } from "./timing.ts";

export interface Counted {
  timing: Timing<HandIn>;
  /** The hand-in whose files are read: that of `timing`, or a later one that changes nothing. */
  read?: HandIn;
  /** The timing if there had been no hand-in after the one at this index. Undefined if none that counts is after it. */
  upTo(index: number): Timing<HandIn> | undefined;
}

type Times = Partial<Pick<Decisions, "extendedTo" | "statedTime" | "chosenFile">>;

/** Time zones are slow to work in, and few changes to a row touch its times. */
const lastCounted = new WeakMap<HandIn[], { key: string; counted: Counted }>();

function changesNothing(handIn: HandIn, { chosenFile }: Times): boolean {
  const { leavesSource } = handIn;
  return leavesSource === undefined
    ? Boolean(handIn.changesNothing)
    : (workOf(handIn, chosenFile).source ?? leavesSource) === leavesSource;
}

export function countedOf(basis: Basis, decided: Times, scheme: MarkingScheme, assumeOnTime: boolean): Counted {
  const { due, timeZone, late } = scheme;
  const times = [decided.extendedTo, decided.statedTime, basis.ownDue, basis.gradebookTime];
  const unchanged = basis.attempts.map((handIn) => changesNothing(handIn, decided));
  const key = JSON.stringify([times, unchanged, due, timeZone, late, assumeOnTime]);
  const last = lastCounted.get(basis.attempts);
  const counted = last?.key === key ? last.counted : count(basis, decided, scheme, assumeOnTime);
  lastCounted.set(basis.attempts, { key, counted });
  return counted;
}

/** A hand-in that changes nothing that is marked, such as a late PDF, does not make the work late. */
function count(basis: Basis, decided: Times, scheme: MarkingScheme, assumeOnTime: boolean): Counted {
  const { attempts, ownDue, gradebookTime } = basis;
  // An extension takes nothing away, if the whole class has since been given longer.
  const extension = decided.extendedTo && Math.max(decided.extendedTo, ownDue ?? scheme.due ?? 0);
  const { statedTime } = decided;
  const timing = timingOf(
    { attempts, gradebookTime, statedTime, extendedTo: extension ?? ownDue },
    scheme,
    assumeOnTime,
  );
  const read = timing.attempt;
  const upTo = (index: number): Timing<HandIn> | undefined =>
    read && index < attempts.indexOf(read)
      ? timingOf({ attempts: attempts.slice(0, index + 1), extendedTo: extension ?? ownDue }, scheme, assumeOnTime)
      : undefined;
  if (!read || !changesNothing(read, decided) || statedTime !== undefined) return { timing, read, upTo };
  const earlier = { ...basis, attempts: attempts.filter((each) => each !== read) };
  return { timing: countedOf(earlier, decided, scheme, assumeOnTime).timing, read, upTo };
}

export function workOf(handIn: HandIn | undefined, chosenFile: string | undefined): MarkedWork {
  if (!handIn) return { flags: [] };
  const work = chosenFile === undefined ? handIn.work : handIn.choices?.find(({ file }) => file === chosenFile)?.work;
  return work ?? { flags: [{ kind: "untested", reason: "the work that now counts has not been tested" }] };
}
