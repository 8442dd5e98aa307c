// A stage that is not written yet fails each of its tests in a different way, and none of them is a bug to look for.
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { Case } from "./examine.ts";
import { UNBEGUN } from "./groups.ts";
import type { JoinedGroup } from "./join-groups.ts";

/** With fewer tests than this, a stage that passes none may well be begun. */
const MIN_TESTS = 3;

/** For each stage that passes no test, the stage to start with: itself, or the first of a run that it builds on. */
function startingStages(runs: readonly TestRun[], suite: Suite): Map<string, string> {
  const starts = new Map<string, string>();
  let previous: string | undefined;
  for (const { id } of suite.stages) {
    const own = runs.filter(({ test }) => test.stage === id);
    if (own.length === 0) continue;
    const start = previous !== undefined && own.every(({ test }) => kindOf(test).cumulative) ? previous : id;
    const isUnbegun =
      own.every(({ verdict }) => verdict.kind !== "passed") && (start !== id || own.length >= MIN_TESTS);
    if (isUnbegun) starts.set(id, start);
    previous = isUnbegun ? start : undefined;
  }
  return starts;
}

/** A typo, a stray print or a crash on a known line, is in code that has been written. */
function isDefinite({ diagnosis }: Case): boolean {
  return diagnosis.location !== undefined || diagnosis.local === true;
}

/** Makes one group of those that are all about the same stage, of which no test passes. */
export function joinUnbegun(groups: readonly JoinedGroup[], runs: readonly TestRun[], suite: Suite): JoinedGroup[] {
  const starts = startingStages(runs, suite);
  const startOf = ({ stage, cases }: JoinedGroup): string | undefined => {
    if (cases.some(isDefinite)) return undefined;
    const tested = suite.stages.map(({ id }) => id).filter((id) => cases.some(({ run }) => run.test.stage === id));
    return starts.get(tested[0] ?? "") ?? (tested.includes(stage) ? undefined : starts.get(stage));
  };
  const homes = groups.map(startOf);
  return groups.flatMap((group, index) => {
    const stage = homes[index];
    const fellows = groups.filter((_, other) => homes[other] === stage);
    const cases = fellows.flatMap((fellow) => fellow.cases);
    if (stage === undefined || cases.length < MIN_TESTS || (fellows.length === 1 && !group.joined)) return group;
    return group === fellows[0] ? { id: UNBEGUN + stage, stage, cases } : [];
  });
}
