import type { StyleReview } from "../model/style-review.ts";
import type { RuleId, StyleRubricRow, StyleSettings } from "../model/style-settings.ts";
import { sum } from "../support/sum.ts";

export interface StyleEvidence {
  remarks: readonly { rule: RuleId; weight?: number }[];
  ownLines: number;
  /** Whether every file could be checked. */
  complete: boolean;
}

function markFor({ marks, loseAt }: StyleRubricRow, weight: number): number {
  return (marks * loseAt.filter((count) => weight < count).length) / loseAt.length;
}

export function suggestMarks(
  { rubric, illegalCap }: StyleSettings,
  { remarks, ownLines, complete }: StyleEvidence,
): Pick<StyleReview, "rows" | "suggested" | "max" | "cap"> {
  const rows = rubric.map((row) => {
    const weights = remarks.filter(({ rule }) => row.rules.includes(rule)).map(({ weight = 1 }) => weight);
    // The starter has no findings, but handing it back is not good style.
    const suggested = ownLines === 0 ? 0 : markFor(row, sum(weights));
    return { id: row.id, title: row.title, max: row.marks, ...(complete && { suggested }), findings: weights.length };
  });
  const cap = remarks.some(({ rule }) => rule === "illegal") ? illegalCap : undefined;
  const total = sum(rows.map(({ suggested = 0 }) => suggested));
  return {
    rows,
    ...(complete && { suggested: Math.min(total, cap ?? total) }),
    max: sum(rows.map(({ max }) => max)),
    ...(cap !== undefined && { cap }),
  };
}
