// How a manual part's mark is made.
import type { ManualPart, RubricRow } from "../model/scheme.ts";
import { exactly, sumOf, toNumber } from "../support/fraction.ts";
import { scaled } from "./final.ts";

export interface PartMarking {
  typed?: number;
  /** `given` is a tutor's mark or, if `suggested`, the style check's. */
  rubric: readonly (RubricRow & { given?: number; suggested: boolean })[];
  /** The style check's mark for the whole part, on its scale, if the scheme counts that. */
  suggestion?: number;
  deductions: readonly number[];
}

export interface PartMark {
  mark: number;
  /** No tutor has had a hand in it. */
  suggested: boolean;
  /** The mark before deductions. Present if it has any, or comes from the rubric. */
  start?: number;
}

const sum = (marks: readonly number[]): number => toNumber(sumOf(marks.map(exactly)));

export function comesFromRubric({ typed, rubric }: Pick<PartMarking, "typed" | "rubric">): boolean {
  return typed === undefined && rubric.some(({ given, suggested }) => given !== undefined && !suggested);
}

function startOf({ outOf }: ManualPart, marking: PartMarking): number | undefined {
  const { typed, rubric, suggestion, deductions } = marking;
  if (!comesFromRubric(marking)) return typed ?? suggestion ?? (deductions.length > 0 ? outOf : undefined);
  const given = rubric.flatMap((row) => row.given ?? []);
  return given.length < rubric.length ? undefined : scaled(sum(given), sum(rubric.map(({ marks }) => marks)), outOf);
}

/**
 * It starts from the mark that was typed; or else from the rubric, once that is begun, and then waits for every row; or
 * else from the suggestion; or else, if there is a deduction, from full marks. Deductions come off that, down to 0.
 */
export function partMark(part: ManualPart, marking: PartMarking): PartMark | null {
  const start = startOf(part, marking);
  if (start === undefined) return null;
  const { typed, deductions } = marking;
  const off = sum(deductions);
  const mark = off === 0 ? start : off >= start ? 0 : toNumber(exactly(start).sub(exactly(off)));
  const isWorkedOut = comesFromRubric(marking) || deductions.length > 0;
  return isWorkedOut ? { mark, suggested: false, start } : { mark, suggested: typed === undefined };
}
