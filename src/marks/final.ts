import type { MarkingScheme, Penalty } from "../model/scheme.ts";
import { sum } from "../support/sum.ts";
import type { Lateness } from "./lateness.ts";

/** A tutor's decision. `auto` replaces the test score; `final` replaces everything, late rules included. */
export interface Override {
  /** Which of the student's files to mark. Several are separated by semicolons. */
  file?: string;
  auto?: number;
  final?: number;
  /** Every slip that was found counts, whatever the scheme says. */
  allSlips?: true;
  reason: string;
}

/** A scheme, with what its suite's tests are out of. */
export interface Scale {
  scheme: MarkingScheme;
  autoMax: number;
}

/** An exercise of a lab that has been handed in. Its marks are on the tests' scale. */
export interface DatedExercise {
  id: string;
  mark: number;
  max: number;
  lateness: Lateness;
}

/** Whatever is undefined is not known yet. */
export interface MarkParts {
  auto: number | undefined;
  /** In the order of the scheme's manual parts, each on its own scale. */
  manual: readonly (number | undefined)[];
  /** That of the last hand-in that counts. */
  lateness: Lateness | undefined;
  exercises?: readonly DatedExercise[];
}

export interface FinalMark {
  ceiling?: number;
  deduction?: number;
  final?: number;
  /** Present if each exercise of a lab is charged for its own lateness. `deduction` is then what they lose in all. */
  lateExercises?: { id: string; days: number }[];
}

export function testShare({ scheme, autoMax }: Scale): number {
  return scheme.tests ?? autoMax;
}

export function totalMarks(scale: Scale): number {
  return scale.scheme.manual.reduce((sum, part) => sum + part.marks, testShare(scale));
}

/** `mark` out of `outOf`, as a part of `share`. Full marks are exactly the share. */
export function scaled(mark: number, outOf: number, share: number): number {
  if (outOf === share) return mark;
  return mark === outOf ? share : (mark * share) / outOf;
}

function costsOf(scale: Scale, { periods, refused }: Lateness): { ceiling: number; deduction: number } {
  if (refused) return { ceiling: 0, deduction: 0 };
  const total = totalMarks(scale);
  const cost = (penalty: Penalty | undefined): number =>
    penalty ? Math.min(total, (periods * penalty.amount * (penalty.percent ? total : 100)) / 100) : 0;
  return { ceiling: total - cost(scale.scheme.late.ceiling), deduction: cost(scale.scheme.late.deduct) };
}

/** What lateness takes from a part of the whole, which bears its share of the late rules. */
function lossOf(scale: Scale, earned: number, outOf: number, lateness: Lateness): number {
  const [{ ceiling, deduction }, total] = [costsOf(scale, lateness), totalMarks(scale)];
  return earned - Math.max(0, Math.min(earned, scaled(ceiling, total, outOf)) - scaled(deduction, total, outOf));
}

/** Manual marks are for all of the work, so they are as late as its earliest exercise. */
function lossByExercise(scale: Scale, auto: number, manual: readonly number[], all: readonly DatedExercise[]): number {
  const inFinal = (mark: number): number => scaled(mark, scale.autoMax, testShare(scale));
  // A tutor's own mark for the tests is shared out as the tests shared theirs.
  const key = all.some(({ mark }) => mark > 0) ? "mark" : "max";
  const whole = sum(all.map((each) => each[key])) || 1;
  const losses = all.map((each) =>
    lossOf(scale, inFinal(scaled(each[key], whole, auto)), inFinal(each.max), each.lateness),
  );
  const [earliest] = all.map(({ lateness }) => lateness).sort((a, b) => a.periods - b.periods);
  const byHand = sum(scale.scheme.manual.map((part, i) => scaled(manual[i] ?? 0, part.outOf, part.marks)));
  return sum(losses) + (earliest ? lossOf(scale, byHand, totalMarks(scale) - testShare(scale), earliest) : 0);
}

/** Exercises that came at different times each pay for their own, unless one hand-in of them all would have cost less. */
export function finalMark(scale: Scale, { auto, manual, lateness, exercises = [] }: MarkParts): FinalMark {
  if (!lateness) return {};
  if (lateness.refused) return { ceiling: 0, deduction: 0, final: 0 };
  const together = costsOf(scale, lateness);
  if (auto === undefined) return together;
  const asOne = { ...together, final: finalWithin(scale, together, auto, manual) };
  const isAsLate = ({ lateness: own }: DatedExercise): boolean => !own.refused && own.periods === lateness.periods;
  if (exercises.every(isAsLate)) return asOne;

  const hopedFor = scale.scheme.manual.map((part, i) => manual[i] ?? part.outOf);
  const apart = { ceiling: totalMarks(scale), deduction: lossByExercise(scale, auto, hopedFor, exercises) };
  const [withApart = 0, withTogether = 0] = [apart, together].map((costs) => finalWithin(scale, costs, auto, hopedFor));
  const noneIsLater = exercises.every(({ lateness: own }) => !own.refused && own.periods <= lateness.periods);
  if (noneIsLater && withTogether > withApart) return asOne;
  const lateExercises = exercises.flatMap(({ id, lateness: { days } }) => (days > 0 ? [{ id, days }] : []));
  return { ...apart, final: finalWithin(scale, apart, auto, manual), lateExercises };
}

/** The final mark once the cost of lateness is known. Undefined while a manual mark is missing. */
export function finalWithin(
  scale: Scale,
  { ceiling, deduction }: { ceiling: number; deduction: number },
  auto: number,
  manual: MarkParts["manual"],
): number | undefined {
  let earned = scaled(auto, scale.autoMax, testShare(scale));
  for (const [i, part] of scale.scheme.manual.entries()) {
    const mark = manual[i];
    if (mark === undefined) return undefined;
    earned += scaled(mark, part.outOf, part.marks);
  }
  return Math.max(0, Math.min(earned, ceiling) - deduction);
}
