// What a student's slips do to their row.
import { withoutLogicFixes } from "../../grade/withhold.ts";
import type { Decisions } from "../../marks/record/decisions.ts";
import type { SlipChoice } from "../../model/slip.ts";
import { exactly, sumOf, toNumber } from "../../support/fraction.ts";
import { formatMark, plural } from "../../support/text.ts";
import type { SlipFacts } from "./basis.ts";
import type { Row, RowFlag, SuiteOutline } from "./row.ts";

/** A gap of this share of the tests' marks, or more, is a near miss. */
const NEAR_MISS = 0.1;

/** What tutors have said of a student's slips. */
export type SlipsDecided = Pick<Row, "override" | "slipsAccepted">;

/** Whether the student's final mark comes from `fair`. */
export function slipsCount({ scheme }: SuiteOutline, { override, slipsAccepted }: SlipsDecided): boolean {
  return scheme.slips !== undefined || override?.allSlips === true || Object.values(slipsAccepted ?? {}).includes(true);
}

/** The mark for the tests that `final` is worked out from. */
export function testMark(outline: SuiteOutline, row: Pick<Row, "auto" | "fair"> & SlipsDecided): number | undefined {
  return slipsCount(outline, row) ? row.fair : row.auto;
}

/** A decision for the student outranks an override of all their slips, and that outranks one for the class. */
export function acceptanceOf(
  result: SlipFacts | undefined,
  { slips: decisions, override }: Pick<Decisions, "slips" | "override">,
  { scheme }: SuiteOutline,
): Record<string, boolean> {
  const accepted: Record<string, boolean> = {};
  for (const { key = "", counted } of result?.slips ?? []) {
    const decision = decisions.get(key);
    const byScheme = accepted[key] || (counted && scheme.slips !== undefined);
    accepted[key] = decision?.student ? decision.accepted : (override?.allSlips ?? decision?.accepted ?? byScheme);
  }
  return accepted;
}

export function slipsAcceptedIn(
  result: SlipFacts | undefined,
  decided: Decisions,
  outline: SuiteOutline,
): Row["slipsAccepted"] {
  const isDecided = result?.slips?.some(({ key = "" }) => decided.slips.has(key));
  return isDecided ? acceptanceOf(result, decided, outline) : undefined;
}

/** Only what was run earns marks: for each program, the best of the proved choices that hold no slip but accepted ones. */
function withAccepted<Some extends SlipFacts>(result: Some, accepted: Record<string, boolean>): Some {
  const best = (result.slipChoices ?? []).flatMap((choices): SlipChoice[] =>
    choices
      .filter(({ keys }) => keys.every((key) => accepted[key]))
      .sort((a, b) => b.gain - a.gain || b.keys.length - a.keys.length)
      .slice(0, 1),
  );
  const prices = best.flatMap(({ keys, costs }) => keys.map((key, i) => ({ key, cost: costs[i] ?? 0 })));
  const slips = result.slips?.map((slip) => {
    const at = prices.findIndex(({ key }) => key === slip.key);
    const [price] = at === -1 ? [] : prices.splice(at, 1);
    return { ...slip, counted: price !== undefined, cost: price?.cost ?? 0 };
  });
  const sum = toNumber(sumOf([result.score, ...best.map(({ gain }) => gain)].map(exactly)));
  // Thirds that were rounded apart must add up to the mark that the same slips give with no decision.
  const fair = [result.fair, result.fairIfAllCount].find((it) => it !== undefined && Math.abs(it - sum) < 1e-9) ?? sum;
  return { ...result, fair, slips };
}

/** The result, with the slips counted that tutors have accepted. */
export function asDecided<Some extends SlipFacts>(result: Some, { override, slipsAccepted }: SlipsDecided): Some {
  if (slipsAccepted) return withAccepted(result, slipsAccepted);
  if (!override?.allSlips || result.fairIfAllCount === undefined) return result;
  const slips = result.slips?.map((slip) => ({ ...slip, counted: true, cost: slip.costIfAllCount ?? slip.cost }));
  return { ...result, fair: result.fairIfAllCount, slips };
}

/** An override of `auto` is the tutor's last word on the tests. */
export function testMarksOf(result: SlipFacts | undefined, decided: SlipsDecided): Pick<Row, "auto" | "fair"> {
  const set = decided.override?.auto;
  return { auto: set ?? result?.score, fair: set ?? (result && asDecided(result, decided).fair) };
}

/** In words that the student may read. */
export function slipsOf(result: SlipFacts | undefined, decided: SlipsDecided): Pick<Row, "slips" | "fairIfAllCount"> {
  if (!result?.slips?.length) return {};
  const { slips = [] } = withoutLogicFixes(asDecided(result, decided));
  return {
    slips: slips.filter(({ counted }) => counted).map(({ kind, summary, cost }) => ({ kind, summary, cost })),
    fairIfAllCount: decided.override || decided.slipsAccepted ? undefined : result.fairIfAllCount,
  };
}

export function slipFlags(result: SlipFacts | undefined, decided: SlipsDecided, outline: SuiteOutline): RowFlag[] {
  const { override, slipsAccepted } = decided;
  if (!result || override?.auto !== undefined || override?.final !== undefined) return [];
  const { score, fair, fairIfAllCount, slips = [], slipsError } = result;
  const count = slipsCount(outline, decided);
  if (slipsError) {
    return [
      { kind: count ? "harness-error" : "slips-unchecked", reason: `the search for slips failed: ${slipsError}` },
    ];
  }
  if (fair === undefined) return count ? [{ kind: "slips-skipped", reason: "its slips were not searched for" }] : [];
  if (override || slipsAccepted) return [];
  // A scheme may leave out logic, or a kind, on purpose. One slip too many for `most` is worth a tutor's look.
  const kinds = result.slipRules?.kinds ?? slips.map(({ kind }) => kind).filter((kind) => kind !== "logic");
  const tooMany = slips.every(({ kind }) => kinds.includes(kind)) ? fairIfAllCount : undefined;
  const [given, within] = [count ? fair : score, tooMany ?? fair];
  if (within === given || within - given < NEAR_MISS * outline.autoMax) return [];
  const which = slips.filter(({ counted }) => counted || tooMany !== undefined);
  const reason = `${formatMark(within)} rather than ${formatMark(given)} if its ${plural(which.length, "slip")} counted`;
  return [{ kind: "near-miss", reason }];
}
