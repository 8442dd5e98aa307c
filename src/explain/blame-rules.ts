// Chooses the rule to blame for each failure. A rule is suspect in a run if it applied before the output went wrong,
// and the less so the more output has been right since. It is cleared by every run in which it did no harm. The rule
// that best explains the failures takes all that it can, then the next does, so that one bug gets one rule.

import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { oncePer } from "../support/once.ts";
import { addTo } from "../support/sum.ts";
import type { Case } from "./examine.ts";
import type { KnownLines } from "./known-lines.ts";
import { judgeByCells } from "./named-cells.ts";
import { stepAt } from "./steps.ts";

/** How much suspicion is left on earlier rules once a step has printed a screenful, or a message, correctly. */
const AFTER_SCREENFUL = 0.3;
const AFTER_MESSAGE = 0.7;
const SCREENFUL_BYTES = 100;
const MIN_SUSPICION = 0.1;
/** A test that was not run clears its rules a little, so that with nothing else to go on the rarest rule is blamed. */
const UNRUN_TEST = 0.05;
/** A rule is less likely to be broken if none of its own stage's tests has failed. */
const OTHER_STAGE = 0.4;

export interface Blame {
  id: string;
  /** From 0 to 1. */
  suspicion: number;
  /** The line of input to which the rule applied; absent if it should not have applied at all, or may be any of several. */
  line?: number;
}

/** The rules that may be behind a failure, the most recent first. */
function suspectsOf(found: Case, known: KnownLines): Map<string, Blame> {
  const { diagnosis, steps } = found;
  const suspects = new Map<string, Blame>();
  if (diagnosis.offset === undefined || diagnosis.doubt === "onward") return suspects;
  const failing = stepAt(steps, diagnosis.offset);
  const earlier = steps.slice(0, failing + 1);
  const { accused, cleared } = judgeByCells(found, earlier);
  const lineOf = (id: string): number | undefined => {
    if (steps[failing]?.rules.includes(id)) return steps[failing].line;
    const applied = earlier.filter((step) => step.rules.includes(id) && !cleared.includes(step));
    const named = accused.find((step) => applied.includes(step));
    return (named ?? (applied.length === 1 ? applied[0] : undefined))?.line;
  };
  let suspicion = 1;
  for (const [back, step] of earlier.toReversed().entries()) {
    const { rules, line, start, end } = step;
    if (cleared.includes(step)) continue;
    if (back > 0 && diagnosis.local && (diagnosis.doubt !== "silent" || end > start)) break;
    // A crash or a hang is in the code that is running, however the state that it met came about.
    if (back > 0 && end > start && !diagnosis.evidence.difference) break;
    if (end > start && line !== steps[failing]?.line) {
      suspicion = Math.max(
        MIN_SUSPICION,
        suspicion * (end - start >= SCREENFUL_BYTES ? AFTER_SCREENFUL : AFTER_MESSAGE),
      );
    }
    for (const id of rules.toReversed()) if (!suspects.has(id)) suspects.set(id, { id, suspicion, line: lineOf(id) });
  }
  for (const id of diagnosis.misplaced ? known.rulesOf(diagnosis.misplaced) : [])
    suspects.set(id, { id, suspicion: 1 });
  return suspects;
}

const rulesOf = oncePer((test: Test): string[] => [...new Set(test.expected.trace?.flatMap(({ rules }) => rules))]);

export function blameRules(
  cases: readonly Case[],
  runs: readonly TestRun[],
  suite: Suite,
  known: KnownLines,
): Map<Case, Blame> {
  const ran = new Set(runs.map((run) => run.test));
  const passed = runs.filter((run) => run.verdict.kind === "passed").map((run) => run.test);
  const unrun = suite.stages.flatMap((stage) => stage.tests).filter((test) => !ran.has(test));
  const open = new Map(cases.map((found) => [found, suspectsOf(found, known)]));
  const suspects = (): Blame[] => [...open.values()].flatMap((blames) => [...blames.values()]);
  const cleared = new Map<string, number>();
  for (const test of passed) for (const id of rulesOf(test)) addTo(cleared, id, 1);
  for (const test of unrun) for (const id of rulesOf(test)) addTo(cleared, id, UNRUN_TEST);
  for (const { id, suspicion } of suspects()) addTo(cleared, id, (1 - suspicion) / 2);
  const failedStages = new Set(cases.map(({ run }) => run.test.stage));
  const likelihood = (id: string): number => (failedStages.has(suite.rules[id]?.stage ?? "") ? 1 : OTHER_STAGE);
  const blames = new Map<Case, Blame>();
  for (;;) {
    const guilt = new Map<string, number>();
    for (const { id, suspicion } of suspects()) addTo(guilt, id, suspicion);
    const score = ([id, against]: [string, number]): number =>
      (likelihood(id) * against ** 1.5) / (against + (cleared.get(id) ?? 0));
    const [best] = [...guilt].sort((a, b) => score(b) - score(a))[0] ?? [];
    if (best === undefined) return blames;
    for (const [found, candidates] of open) {
      const blame = candidates.get(best);
      if (blame && open.delete(found)) blames.set(found, blame);
    }
  }
}
