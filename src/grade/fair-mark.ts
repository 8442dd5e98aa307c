// From what the search proved to the fair mark.
import type Fraction from "fraction.js";
import type { Result } from "../model/result.ts";
import type { SlipRules } from "../model/scheme.ts";
import type { Slip, SlipChoice } from "../model/slip.ts";
import type { Test } from "../model/suite.ts";
import type { Proof, ProvedSlip } from "../slips/findings.ts";
import { type SelectedStage, testsOf } from "../suite/select.ts";
import { exactly, sumOf, toNumber } from "../support/fraction.ts";
import { groupsOf } from "../support/group.ts";
import { hashOf } from "../support/hash.ts";
import { earnedIn } from "../testing/score.ts";
import { pricesOf } from "./prices.ts";

export interface Pricing {
  selected: readonly SelectedStage[];
  /** The tests that pass as the work was handed in. */
  passing: ReadonlySet<Test>;
  rules: SlipRules;
}

export function marksOf(selected: readonly SelectedStage[], tests: readonly Test[]): Fraction {
  const given = new Set(tests);
  return sumOf(selected.map((stage) => earnedIn(stage, given)));
}

/** The mark with `slips` corrected and paid for, where `mended` then pass. */
function markWith(
  slips: readonly ProvedSlip[],
  mended: readonly Test[],
  { selected, passing, rules: { cost } }: Pricing,
): { mark: number; costOf: (slip: ProvedSlip) => number } {
  const inPlay = marksOf(selected, testsOf({ stages: selected }));
  const most = cost.percent ? inPlay.mul(exactly(cost.amount)).div(100) : exactly(cost.amount);
  const failed = slips.map(({ mends }) => mends.filter((test) => !passing.has(test) && mended.includes(test)));
  const corrected = [...passing, ...mended];
  const whole = marksOf(selected, corrected);
  // In an all-or-nothing stage, one test loses all of the marks, or none if the stage fails anyway.
  const lostWith = (tests: Test[]): Fraction => {
    const lost = new Set(tests);
    return whole.sub(
      marksOf(
        selected,
        corrected.filter((test) => !lost.has(test)),
      ),
    );
  };
  const prices = pricesOf(failed, lostWith, most);
  return {
    mark: toNumber(whole.sub(sumOf(prices))),
    costOf: (slip: ProvedSlip): number => toNumber(prices[slips.indexOf(slip)] ?? exactly(0)),
  };
}

/** Work that needs more `build` slips corrected than the rules allow is never run, so none of its slips counts. */
function countedAmong(slips: readonly ProvedSlip[], { kinds, most }: SlipRules): ProvedSlip[] {
  const { length } = slips.filter(({ kind }) => kind === "build");
  return length > (kinds.includes("build") ? most : 0) ? [] : slips.filter((slip) => slip.counted);
}

/** A summary of logic, or of hidden text, fits many mistakes. Those that fail the same tests are taken to be one. */
function keyOf({ kind, summary, secret, mends }: ProvedSlip): string {
  const tests = kind === "logic" || secret ? mends.map(({ id }) => id) : [];
  return hashOf(JSON.stringify([kind, summary, tests]).replace(/\bline \d+/gi, "line")).slice(0, 12);
}

function choiceOf(
  slips: readonly ProvedSlip[],
  priced: ReturnType<typeof markWith>,
  pricing: Pricing,
  keys: string[],
): SlipChoice {
  const score = toNumber(marksOf(pricing.selected, [...pricing.passing]));
  return { keys, costs: slips.map(priced.costOf), gain: toNumber(exactly(priced.mark).sub(exactly(score))) };
}

/** Within a choice, a slip is charged for the tests that are not shown to pass without it. */
function otherChoices(findings: Proof, pricing: Pricing): SlipChoice[] {
  const choices = (findings.choices ?? []).map(({ slips, passing }) => ({
    slips: findings.slips.filter((_, index) => slips.includes(index)),
    passing,
  }));
  return choices.map(({ slips, passing }) => {
    const charged = slips.map((slip) => {
      const without = choices.find(
        (it) => it.slips.length === slips.length - 1 && it.slips.every((one) => one !== slip && slips.includes(one)),
      );
      return { ...slip, mends: passing.filter((test) => !without?.passing.includes(test)) };
    });
    return choiceOf(charged, markWith(charged, passing, pricing), pricing, slips.map(keyOf));
  });
}

export function fairMark(
  findings: Proof,
  pricing: Pricing,
): Pick<Result, "fair" | "fairIfAllCount" | "slipChoices"> & { slips: Slip[] } {
  const counted = countedAmong(findings.slips, pricing.rules);
  const { mended } = findings;
  const fair = markWith(counted, counted.length > 0 ? mended : [], pricing);
  const withAll =
    counted.length < findings.slips.length
      ? markWith(findings.slips, [...mended, ...findings.slips.flatMap(({ mends }) => mends)], pricing)
      : undefined;
  const better = withAll && withAll.mark > fair.mark ? withAll : undefined;
  const chosen = new Set(testsOf({ stages: pricing.selected }));
  const slips = findings.slips.map((slip): Slip => {
    const { kind, summary, edits, mends } = slip;
    return {
      kind,
      summary,
      key: keyOf(slip),
      counted: counted.includes(slip),
      cost: fair.costOf(slip),
      ...(better && { costIfAllCount: better.costOf(slip) }),
      tests: mends.filter((test) => chosen.has(test) && !pricing.passing.has(test)).length,
      ...(edits[0] && { at: { file: edits[0].file, line: edits[0].line } }),
      edits,
    };
  });
  // The first of each is kept, so that the same slips always give the same mark.
  const choices = [
    choiceOf(counted, fair, pricing, counted.map(keyOf)),
    ...(withAll ? [choiceOf(findings.slips, withAll, pricing, findings.slips.map(keyOf))] : []),
    ...otherChoices(findings, pricing),
  ].filter(({ keys }) => keys.length > 0);
  const slipChoices = [groupsOf(choices, ({ keys }) => keys.join()).map(([first]) => first)];
  return {
    fair: fair.mark,
    ...(better && { fairIfAllCount: better.mark }),
    slips,
    ...(slips.length > 0 && { slipChoices }),
  };
}
