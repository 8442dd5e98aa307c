// A model that is not staged does every stage's work, whatever the input's stage. An edited input may stray into code
// that only a later stage's tests reach, and then belongs to that stage.
import type { Location } from "../model/failure.ts";
import { testsOf } from "../suite/select.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type CaseSource, candidateOf } from "./cases.ts";
import { isEditable } from "./editor.ts";
import type { Explored } from "./references.ts";

/** The earliest stage that an input can belong to. Code that no test reaches may be of any stage, so counts as the last. */
export async function stageFinder(cases: CaseSource): Promise<(explored: Explored) => string> {
  const { suite, model } = cases;
  // A stage of hidden tests alone tries the same work again.
  const stages = suite.stages.filter(({ tests }) => tests.some((test) => !test.hidden && kindOf(test).cumulative));
  const ids = suite.stages.map(({ id }) => id);
  const last = stages.at(-1)?.id;
  if (!model || suite.staged || stages.length < 2 || last === undefined) return ({ test }) => test.stage;
  const first = new Map<Location, number>();
  for (const own of await cases.explore(testsOf({ stages }).filter(isEditable).map(candidateOf))) {
    for (const line of own?.covered?.lines ?? [])
      if (!first.has(line)) first.set(line, ids.indexOf(own?.test.stage ?? ""));
  }
  return ({ test, covered }) => {
    const needed = kindOf(test).cumulative
      ? (covered?.lines.map((line) => first.get(line) ?? ids.indexOf(last)) ?? [])
      : [];
    return ids[Math.max(ids.indexOf(test.stage), ...needed)] ?? test.stage;
  };
}
