// One bug in shared code breaks several rules. Its failures still look alike, or their tests share something that
// passing tests seldom have, such as a command or a number.

import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { madeOnce } from "../support/once.ts";
import { sumBy } from "../support/sum.ts";
import type { Case } from "./examine.ts";
import { sharedTraits, traitsOfTest } from "./traits.ts";

/** A trait is suspect if this share of the tests that have it fail, and no more than that of passing tests have it. */
const MIN_SHARE_FAILING = 0.3;
const MAX_SHARE_OF_PASSING = 0.2;

/** Failures that one mistake would explain. */
export interface JoinedGroup {
  /** The rule that they break or, for a typo or a crash, what it is. */
  id: string;
  /** The stage of that rule, or else of the first test. */
  stage: string;
  cases: Case[];
  /** It was made of several. */
  joined?: boolean;
}

/** Whether one prints what the other leaves out: a check that refuses too much, and one that refuses too little. */
export function areOpposite({ diagnosis: one }: Case, { diagnosis: other }: Case): boolean {
  const [a, b] = [one.swap, other.swap];
  // One bug in a function makes it return too much here and too little there.
  if (!a || !b || one.kind === "result") return false;
  return a.wanted !== a.got && a.wanted === b.got && a.got === b.wanted;
}

function symptomsOf({ cases }: JoinedGroup): string[] {
  return cases.flatMap(({ diagnosis: { kind, symptom, swap, key } }) => {
    const own = symptom === undefined ? [] : [`${kind}:${symptom}`];
    // The same stray print is a line of its own, or runs into the next.
    if (kind === "debug-line" || kind === "extra-text") return [...own, `stray:${key?.split(" ")[0]}`];
    if (!swap || key !== undefined) return own;
    if (kind === "result") return [`result:${swap.wanted}>${swap.got}`];
    return [...own, ...(swap.wanted ? [`wanted:${swap.wanted}`] : []), ...(swap.got ? [`got:${swap.got}`] : [])];
  });
}

/** For each group, the signs that it shares a cause with any other group that has one of them. */
function signsOf(
  groups: readonly JoinedGroup[],
  runs: readonly TestRun[],
  suite: Suite,
): Map<JoinedGroup, Set<string>> {
  const passing = runs.filter(({ verdict }) => verdict.kind === "passed").map(({ test }) => traitsOfTest(test));
  const ofLogic = groups.filter(({ cases }) => cases.every(({ diagnosis }) => diagnosis.key === undefined));
  const traits = new Map(ofLogic.map((group) => [group, sharedTraits(group.cases)]));
  const told = new Map<string, boolean>();
  const goesWithFailing = (trait: string): boolean => {
    const passed = passing.filter((others) => others.has(trait)).length;
    if (passing.length === 0 || passed > MAX_SHARE_OF_PASSING * passing.length) return false;
    const failed = sumBy(ofLogic, (other) => (traits.get(other)?.includes(trait) ? other.cases.length : 0));
    return failed >= MIN_SHARE_FAILING * (failed + passed);
  };
  const isSuspect = (trait: string, group: JoinedGroup): boolean =>
    (trait.startsWith("rule:") && suite.rules[trait.slice("rule:".length)]?.stage === group.stage) ||
    madeOnce(told, trait, () => goesWithFailing(trait));
  const suspect = (group: JoinedGroup): string[] => traits.get(group)?.filter((trait) => isSuspect(trait, group)) ?? [];
  return new Map(groups.map((group) => [group, new Set([...symptomsOf(group), ...suspect(group)])]));
}

/** Each group joins the earlier ones with which it shares a sign, but never one that holds its opposite. */
export function joinGroups(groups: readonly JoinedGroup[], runs: readonly TestRun[], suite: Suite): JoinedGroup[] {
  if (groups.length < 2) return [...groups];
  let joined: { group: JoinedGroup; signs: Set<string> }[] = [];
  for (const [group, signs] of signsOf(groups, runs, suite)) {
    let current = { group: { ...group, cases: [...group.cases] }, signs };
    joined.push(current);
    for (const other of joined.filter((each) => each !== current && [...signs].some((sign) => each.signs.has(sign)))) {
      if (other.group.cases.some((a) => current.group.cases.some((b) => areOpposite(a, b)))) continue;
      const [kept, dropped] = joined.indexOf(other) < joined.indexOf(current) ? [other, current] : [current, other];
      kept.group.cases.push(...dropped.group.cases);
      kept.group.joined = true;
      kept.signs = new Set([...kept.signs, ...dropped.signs]);
      joined = joined.filter((each) => each !== dropped);
      current = kept;
    }
  }
  return joined.map(({ group }) => group);
}
