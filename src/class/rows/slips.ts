// What a student's slips do to their row.
import { withoutLogicFixes } from "../../grade/withhold.ts";
import type { Override } from "../../marks/final.ts";
import type { Result } from "../../model/result.ts";
import { formatMark, plural } from "../../support/text.ts";
import type { Row, RowFlag, SuiteOutline } from "./row.ts";

/** A gap of this share of the tests' marks, or more, is a near miss. */
const NEAR_MISS = 0.1;

/** Whether the student's final mark comes from `fair`. */
export function slipsCount({ scheme }: SuiteOutline, override: Override | undefined): boolean {
  return scheme.slips !== undefined || override?.allSlips === true;
}

/** The mark for the tests that `final` is worked out from. */
export function testMark(outline: SuiteOutline, row: Pick<Row, "auto" | "fair" | "override">): number | undefined {
  return slipsCount(outline, row.override) ? row.fair : row.auto;
}

/** The result, with every slip counted if a tutor has said so. */
export function asDecided(result: Result, override: Override | undefined): Result {
  if (!override?.allSlips || result.fairIfAllCount === undefined) return result;
  const slips = result.slips?.map((slip) => ({ ...slip, counted: true, cost: slip.costIfAllCount ?? slip.cost }));
  return { ...result, fair: result.fairIfAllCount, slips };
}

/** An override of `auto` is the tutor's last word on the tests. */
export function testMarksOf(result: Result | undefined, override: Override | undefined): Pick<Row, "auto" | "fair"> {
  return {
    auto: override?.auto ?? result?.score,
    fair: override?.auto ?? (result && asDecided(result, override).fair),
  };
}

/** In words that the student may read. */
export function slipsOf(
  result: Result | undefined,
  override: Override | undefined,
): Pick<Row, "slips" | "fairIfAllCount"> {
  if (!result?.slips?.length) return {};
  const { slips = [] } = withoutLogicFixes(asDecided(result, override));
  return {
    slips: slips.filter(({ counted }) => counted).map(({ kind, summary, cost }) => ({ kind, summary, cost })),
    fairIfAllCount: override ? undefined : result.fairIfAllCount,
  };
}

export function slipFlags(
  result: Result | undefined,
  override: Override | undefined,
  outline: SuiteOutline,
): RowFlag[] {
  if (!result || override?.auto !== undefined || override?.final !== undefined) return [];
  const { score, fair, fairIfAllCount, slips = [], slipsError } = result;
  const count = slipsCount(outline, override);
  if (slipsError) {
    return [
      { kind: count ? "harness-error" : "slips-unchecked", reason: `the search for slips failed: ${slipsError}` },
    ];
  }
  if (fair === undefined) return count ? [{ kind: "slips-skipped", reason: "its slips were not searched for" }] : [];
  if (override) return [];
  // A scheme may leave out logic, or a kind, on purpose. One slip too many for `most` is worth a tutor's look.
  const kinds = result.slipRules?.kinds ?? slips.map(({ kind }) => kind).filter((kind) => kind !== "logic");
  const tooMany = slips.every(({ kind }) => kinds.includes(kind)) ? fairIfAllCount : undefined;
  const [given, within] = [count ? fair : score, tooMany ?? fair];
  if (within === given || within - given < NEAR_MISS * outline.autoMax) return [];
  const which = slips.filter(({ counted }) => counted || tooMany !== undefined);
  const reason = `${formatMark(within)} rather than ${formatMark(given)} if its ${plural(which.length, "slip")} counted`;
  return [{ kind: "near-miss", reason }];
}
