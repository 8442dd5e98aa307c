// What a test tries: the words and numbers of its input, and the rules that apply to it.

import type { Test } from "../model/suite.ts";
import { linesAt } from "../support/lines.ts";
import { madeOnce, oncePer } from "../support/once.ts";
import type { Case } from "./examine.ts";
import { stepAt, stepsOf, type TraceStep } from "./steps.ts";

const MAX_LINES = 200;

function traitsOf({ input }: Test, steps: readonly TraceStep[]): Set<string> {
  const lines = linesAt(input.text, 0, Math.min(MAX_LINES, steps.at(-1)?.line ?? 0));
  // Numbers often come in pairs, and row 10 is not column 10.
  const numbers = (line: string): string[] => (line.match(/-?\b\d+\b/g) ?? []).map((text, at) => `${text}@${at % 2}`);
  return new Set([
    ...lines.flatMap((line) => [...(line.match(/\b\p{L}+\b/gu) ?? []), ...numbers(line)]),
    ...steps.flatMap(({ rules }) => rules.map((id) => `rule:${id}`)),
  ]);
}

// A class is marked against one suite, whose tests are then read only once.
const traitsBySteps = oncePer((_: Test) => new Map<number, Set<string>>());

/** What a test has tried in its first so many steps. */
function traitsIn(test: Test, steps: number): Set<string> {
  return madeOnce(traitsBySteps(test), steps, () => traitsOf(test, stepsOf(test).slice(0, steps)));
}

/** Empty for a test that has no trace. */
export function traitsOfTest(test: Test): Set<string> {
  return traitsIn(test, stepsOf(test).length);
}

/** What every one of these tests had tried by the time that it went wrong. */
export function sharedTraits(cases: readonly Case[]): string[] {
  const [first = [], ...others] = cases.map(({ run, steps, diagnosis: { offset } }) =>
    traitsIn(run.test, offset === undefined ? 0 : stepAt(steps, offset) + 1),
  );
  return [...first].filter((trait) => others.every((traits) => traits.has(trait)));
}
