// Finds the stage in which an input makes a fair test.
import { type CaseSource, candidateOf, type HuntCandidate } from "../hunt/cases.ts";
import type { InputEditor } from "../hunt/editor.ts";
import { linesOf, textOf } from "../hunt/inputs/tokens.ts";
import type { Explored } from "../hunt/references.ts";
import type { Test } from "../model/suite.ts";
import { kindOf, kindOfStage } from "../test-kinds/find.ts";
import type { AuditContext } from "./context.ts";
import { type NoWork, passesWithNoWork } from "./free-marks.ts";

export interface Placing extends AuditContext {
  cases: CaseSource;
  editor: InputEditor;
  noWork: NoWork;
}

/** The lines at the end of an input that only a later stage needs, such as a command to quit. */
const MAX_CLOSING_LINES = 3;

/** A staged model says nothing of which stage a rule is from, so the earliest that will do is taken. */
function placesFor(test: Test, { suite, cases, editor }: Placing): HuntCandidate[] {
  const input = candidateOf(test);
  const ids = suite.stages.map(({ id }) => id).filter((id) => kindOfStage(suite, id) === kindOf(test));
  const earlier = ids.slice(0, ids.indexOf(test.stage));
  if (cases.engine) return [input, ...earlier.reverse().map((stage) => ({ ...input, stage }))];
  if (!suite.staged) return [input];
  const lines = linesOf(input.text);
  const texts = [...lines.keys()].slice(-MAX_CLOSING_LINES - 1).map((last) => textOf(lines.slice(0, last + 1)));
  const moved = earlier.flatMap((stage) =>
    (texts.length > 0 ? texts : [""]).map((text) => ({ ...input, stage, text })),
  );
  const isNew = !editor.isLikelyAllowed(input);
  return [...moved.filter((other) => cases.guard === "checked" || editor.isLikelyAllowed(other, isNew)), input];
}

/**
 * The test as it would be recorded, in a stage where it is fair and `isWanted`. One that would give marks for no work
 * has no weight.
 */
export async function place(
  placing: Placing,
  test: Test,
  isWanted: (explored: Explored) => Promise<boolean>,
): Promise<Explored | undefined> {
  const { cases, suite, noWork } = placing;
  // Where later stages print a stage's tests otherwise, nothing can be told of a new one until it is settled.
  const changesLater = (id: string): boolean =>
    suite.stages.some((stage) => stage.id === id && stage.tests.some(({ expected }) => expected.laterForms));
  for (const explored of await cases.explore(placesFor(test, placing))) {
    if (!explored || !(changesLater(explored.test.stage) || (await isWanted(explored)))) continue;
    const isFree = await passesWithNoWork(placing, noWork, explored.test);
    const settled = await cases.settle({ ...explored.test, hidden: test.hidden, weight: isFree ? 0 : 1 });
    if (!settled || settled.unfair) continue;
    const placed = { ...explored, test: settled.test };
    if (await isWanted(placed)) return placed;
  }
  return undefined;
}
