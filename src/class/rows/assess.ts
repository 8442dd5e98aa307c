// Everything known about one student, as their row.

import { finalMark, scaled, totalMarks } from "../../marks/final.ts";
import type { Decisions } from "../../marks/record/decisions.ts";
import { formatMark } from "../../support/text.ts";
import { absenceOf, type Basis, type HandIn, lastSource, type MarkedWork } from "./basis.ts";
import { type Counted, countedOf, workOf } from "./counted-work.ts";
import { datedExercises, earlierDoubt } from "./dated-exercises.ts";
import { choiceFlags, handMarks, sourceFlags } from "./hand-marks.ts";
import { outdatedTime } from "./outdated-time.ts";
import { isRoutine, manualMissing, missingKind, type Row, type RowFlag, type SuiteOutline } from "./row.ts";
import { slipFlags, slipsAcceptedIn, slipsOf, testMark, testMarksOf } from "./slips.ts";
import type { Timing } from "./timing.ts";

export interface Rules {
  outline: SuiteOutline;
  /** Count work with no known time as on time, unless the download calls it late. */
  assumeOnTime?: boolean;
  /** Give 0, rather than no mark, to students who handed in no file of the assignment. */
  zeroMissing?: boolean;
}

export interface Assessed {
  row: Row;
  work: MarkedWork;
  handIn?: HandIn;
}

const MAY_NOT_BE_MISSING: RowFlag["kind"][] = [
  "excused",
  "unreadable",
  "unsafe-entry",
  "unclear-file",
  "harness-error",
  "team-unknown",
];

export function assess(basis: Basis, decided: Decisions, rules: Rules): Assessed {
  const { outline } = rules;
  const { timing, read, upTo, settled } = settledTiming(basis, decided, rules);
  const { override, chosenFile } = decided;
  const work = workOf(read, chosenFile);
  const choice = { override, slipsAccepted: slipsAcceptedIn(work.slips, decided, outline) };
  const found = [
    ...memberFlags(basis),
    ...work.flags,
    ...timing.flags,
    ...(timing.lateness?.refused ? [] : slipFlags(work.slips, choice, outline)),
    ...sourceFlags(decided, work),
    ...choiceFlags(decided, basis),
    ...outdatedTime(basis, decided, outline.scheme),
  ];
  const flags = found.filter(({ kind }) => !settled.has(kind));
  const { auto, fair } = testMarksOf(work.slips, choice);
  const byHand = handMarks(outline, decided, work);
  const manual = byHand.manual.map((it) => it?.mark);
  const markOf = (some: MarkedWork, { lateness }: Timing<HandIn>, atWorst = false): ReturnType<typeof finalMark> => {
    const its = { override, slipsAccepted: slipsAcceptedIn(some.slips, decided, outline) };
    const auto = testMark(outline, { ...testMarksOf(some.slips, its), ...its });
    const exercises = lateness && datedExercises(some, { upTo, whole: lateness, atWorst }, its, outline);
    return finalMark(outline, { auto, manual, lateness, exercises });
  };
  const mark = markOf(work, timing);
  const doubted = timing.atWorst ? timing : earlierDoubt(work, upTo);
  const atWorst = doubted && (timing.atWorst ?? timing);
  const rival = atWorst?.attempt;
  const worst = rival ? markOf(rival === timing.attempt ? work : workOf(rival, undefined), atWorst, true).final : 0;
  const inDoubt = atWorst !== undefined && (mark.final === undefined || mark.final !== worst);
  // Work that came after the cut-off earns 0, whatever it holds.
  const wrongWork =
    flags.some(({ withholds }) => withholds) && override?.auto === undefined && !timing.lateness?.refused;
  const missing = missingKind({ auto, flags: found });
  const doubtful = flags.some(
    ({ kind, withholds }) => MAY_NOT_BE_MISSING.includes(kind) || (kind === "identity" && withholds),
  );
  const isCovered = missing && (rules.zeroMissing || basis.covered?.zero === absenceOf(basis, missing));
  const isZero = missing && ((isCovered && !doubtful) || settled.has(missing));
  const earned = isZero ? 0 : inDoubt || wrongWork ? undefined : mark.final;
  const final = override?.final ?? (decided.conflicts.length > 0 ? undefined : earned);
  const withheld = inDoubt && final === undefined;

  if (withheld) flags.push(doubtFlag(doubted ?? timing));
  if (override) flags.push({ kind: "overridden", reason: override.reason });
  flags.push(...decided.conflicts.map((reason): RowFlag => ({ kind: "conflict", reason })));
  flags.push(...manualMissing(outline, auto, manual));
  const row: Row = {
    id: basis.id,
    name: basis.name,
    identifiers: basis.identifiers,
    team: basis.team,
    nameInDownload: basis.nameInDownload,
    hasPage: basis.inDownload,
    files: work.files,
    ...timing.shown,
    ...(withheld && { daysLate: undefined }),
    tests: work.tests,
    auto,
    fair,
    ...slipsOf(work.slips, choice),
    ...byHand,
    style: work.style && { total: work.style.total, rows: work.style.rows },
    ...choice,
    ...(timing.attempt && !withheld ? mark : {}),
    final,
    // Once there is a final mark, nothing is awaited.
    flags: final === undefined ? flags : flags.filter((flag) => !isRoutine(flag)),
  };
  return { row: withReleased(row, decided, outline), work, handIn: read };
}

/** A flag is settled for the work that the tutor saw. */
function settledTiming(basis: Basis, decided: Decisions, rules: Rules): Counted & { settled: Set<string> } {
  const assumeOnTime = rules.assumeOnTime || basis.covered?.onTime === lastSource(basis);
  const count = (attempts: HandIn[]): Counted =>
    countedOf({ ...basis, attempts }, decided, rules.outline.scheme, assumeOnTime);
  const counted = count(basis.attempts);
  const { source } = workOf(counted.read, decided.chosenFile);
  const settled = new Set(decided.settled.filter((it) => it.source === source).map(({ flag }) => flag));
  const isTrusted = settled.has("time-disputed") || settled.has("receipt-unconfirmed");
  if (!isTrusted && !settled.has("time-unknown")) return { ...counted, settled };
  const asSettled = {
    ...(isTrusted && { doubt: undefined }),
    ...(settled.has("time-unknown") && { markedLate: false }),
  };
  return { ...count(basis.attempts.map((it) => ({ ...it, ...asSettled }))), settled };
}

/** A mark that has gone out stays until a tutor lowers it, or overrides `final`. On a new scale, its share stays. */
function withReleased(row: Row, { floor }: Decisions, outline: SuiteOutline): Row {
  if (!floor) return row;
  const released = scaled(floor.final, floor.outOf, totalMarks(outline));
  const { final } = row;
  const holds = final !== undefined && Number(formatMark(final)) >= Number(formatMark(released));
  if (holds || row.override?.final !== undefined) return { ...row, released };
  const now = final === undefined ? "no mark" : formatMark(final);
  const flag: RowFlag = {
    kind: "below-released",
    reason: `${formatMark(released)} went out, and it would now be ${now}`,
  };
  return { ...row, released, earned: final, final: released, flags: [...row.flags, flag] };
}

/** Each kind is settled in its own way. */
function doubtFlag({ attempt }: Timing<HandIn>): RowFlag {
  return attempt?.doubt?.changedAlone
    ? { kind: "time-disputed", reason: `the mark depends on when ${attempt.source} was really handed in` }
    : { kind: "receipt-unconfirmed", reason: `the mark depends on the receipt of ${attempt?.source}` };
}

function memberFlags({ flags, inDownload, missingFrom }: Basis): RowFlag[] {
  const all: RowFlag[] = [...flags];
  if (!inDownload) all.push({ kind: "no-submission", reason: "nothing in the download is theirs" });
  if (missingFrom.length > 0) all.push({ kind: "not-on-roster", reason: `not found in ${missingFrom.join(" or ")}` });
  return all;
}
