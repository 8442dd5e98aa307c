import type { MarkingScheme, Penalty } from "../model/scheme.ts";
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

/** Whatever is undefined is not known yet. */
export interface MarkParts {
  auto: number | undefined;
  /** In the order of the scheme's manual parts, each on its own scale. */
  manual: readonly (number | undefined)[];
  lateness: Lateness | undefined;
}

export interface FinalMark {
  ceiling?: number;
  deduction?: number;
  final?: number;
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

export function finalMark(scale: Scale, { auto, manual, lateness }: MarkParts): FinalMark {
  if (!lateness) return {};
  if (lateness.refused) return { ceiling: 0, deduction: 0, final: 0 };
  const total = totalMarks(scale);
  const cost = (penalty: Penalty | undefined): number =>
    penalty ? Math.min(total, (lateness.periods * penalty.amount * (penalty.percent ? total : 100)) / 100) : 0;
  const ceiling = total - cost(scale.scheme.late.ceiling);
  const deduction = cost(scale.scheme.late.deduct);
  if (auto === undefined) return { ceiling, deduction };
  return { ceiling, deduction, final: finalWithin(scale, { ceiling, deduction }, auto, manual) };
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
