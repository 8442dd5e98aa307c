// A model that is not staged does every stage's work, whatever the input's stage. An edited input may stray into code
// that only a later stage's tests reach, and then belongs to that stage.

import { testsOf } from "../suite/select.ts";
import { oncePer } from "../support/once.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type CaseSource, candidateOf } from "./cases.ts";
import { isEditable } from "./editor.ts";
import { happeningsOf } from "./features.ts";
import type { Explored } from "./references.ts";

type StageFinder = (explored: Explored) => string;

/** The earliest stage that an input can belong to. Code that no test reaches may be of any stage, so counts as the last. */
export const stageFinder: (cases: CaseSource) => Promise<StageFinder> = oncePer(fromOwnTests);

async function fromOwnTests(cases: CaseSource): Promise<StageFinder> {
  const { suite, model } = cases;
  // A stage of hidden tests alone tries the same work again.
  const stages = suite.stages.filter(({ tests }) => tests.some((test) => !test.hidden && kindOf(test).cumulative));
  const ids = suite.stages.map(({ id }) => id);
  const last = stages.at(-1)?.id;
  if (!model || suite.staged || stages.length < 2 || last === undefined) return ({ test }) => test.stage;
  // Of a model that came built, only its rules and what it prints can be seen.
  const placesOf = (explored: Explored | undefined): readonly unknown[] =>
    explored && (explored.covered || suite.packedModel) ? happeningsOf(explored) : [];
  const first = new Map<unknown, number>();
  for (const own of await cases.explore(testsOf({ stages }).filter(isEditable).map(candidateOf))) {
    for (const place of placesOf(own)) if (!first.has(place)) first.set(place, ids.indexOf(own?.test.stage ?? ""));
  }
  return (explored) => {
    const { test } = explored;
    const needed = kindOf(test).cumulative
      ? placesOf(explored).map((place) => first.get(place) ?? ids.indexOf(last))
      : [];
    return ids[Math.max(ids.indexOf(test.stage), ...needed)] ?? test.stage;
  };
}
