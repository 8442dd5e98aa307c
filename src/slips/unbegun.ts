// Corrections can pass tests of a stage on which the student has done nothing. That is to write the stage, which is no slip.
import { fingerprintOf } from "../compare/forms.ts";
import type { Correction } from "../model/correction.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import { passed } from "./tester.ts";
import { expectedText, expects } from "./text/expectations.ts";

/** The corrections of one mistake. */
type Slip = readonly Correction[];

interface Search<Some extends Slip> {
  slips: readonly Some[];
  baseline: readonly TestRun[];
  corrected: readonly TestRun[];
  /** In the order of `baseline`. */
  runsWith(some: readonly Some[]): Promise<readonly TestRun[] | undefined>;
}

/** The positions of a stage's tests in `baseline`. */
type Stage = readonly number[];

const PLACEHOLDER =
  /\b(to-?do|fixme|tbd|placeholder|unimplemented|not (yet )?(implemented|done|written)|your code here|coming soon)\b|\?\?\?/i;
const MAX_READ_BYTES = 2 ** 16;

const isAddition = (slip: Slip): boolean => slip.some(({ adds }) => adds);
const runsAt = (stage: Stage, runs: readonly TestRun[]): TestRun[] => stage.map((at) => runs[at] as TestRun);

/** The slips without which one of these tests fails. */
async function neededBy<Some extends Slip>(
  tests: Stage,
  among: readonly Some[],
  search: Search<Some>,
): Promise<Some[]> {
  const { slips, baseline, corrected, runsWith } = search;
  const needed: Some[] = [];
  for (const slip of among) {
    const without = (await runsWith(slips.filter((other) => other !== slip))) ?? baseline;
    if (tests.some((at) => passed(corrected[at] as TestRun) && !passed(without[at] as TestRun))) needed.push(slip);
  }
  return needed;
}

/** New output can pass a stage's simplest tests with none of its work done. What a begun stage needs is not that. */
async function passesByLuck<Some extends Slip>(
  stage: Stage,
  all: readonly Stage[],
  search: Search<Some>,
): Promise<boolean> {
  const isBegun = (some: Stage): boolean =>
    runsAt(some, search.baseline).some(passed) ||
    runsAt(some, search.corrected).filter(passed).length > some.length / 2;
  const additions = search.slips.filter(isAddition);
  if (all.length < 2 || additions.length === 0 || isBegun(stage)) return false;
  return (await neededBy(all.filter(isBegun).flat(), additions, search)).length < additions.length;
}

/** The program itself says that the stage is still to do, and a correction says what should be there. */
function fillsPlaceholder(stage: Stage, { slips, baseline }: Search<Slip>): boolean {
  const runs = runsAt(stage, baseline);
  const saysSo = ({ test, outcome }: TestRun): boolean =>
    PLACEHOLDER.test(outcome.output.toString("latin1", 0, MAX_READ_BYTES)) && !PLACEHOLDER.test(expectedText(test));
  const isOfStage = ({ adds, learnt = "" }: Correction): boolean =>
    Boolean(adds) &&
    runs.some(({ test }) => expects(test, learnt)) &&
    !baseline.every(({ test }) => expects(test, learnt));
  return !runs.some(passed) && runs.some(saysSo) && slips.flat().some(isOfStage);
}

/**
 * A stage may bring in nothing but text, such as a farewell. It is not begun if, with only the corrections that earlier
 * stages need, the program prints just what a staged model prints as of the stage before.
 */
async function isAsStageBefore<Some extends Slip>(stage: Stage, search: Search<Some>): Promise<boolean> {
  const { slips, baseline, corrected, runsWith } = search;
  const judged = stage.filter((at) => (baseline[at] as TestRun).test.weight > 0);
  const isOpen = runsAt(judged, baseline).every((run) => !passed(run) && run.test.expected.stageBefore !== undefined);
  if (!isOpen || !runsAt(judged, corrected).some(passed)) return false;
  const runs = await runsWith(await neededBy([...Array(stage[0]).keys()], slips, search));
  const isAsBefore = ({ outcome, test }: TestRun): boolean =>
    fingerprintOf(outcome.output) === test.expected.stageBefore;
  return runs !== undefined && runsAt(judged, runs).every(isAsBefore);
}

export async function unbegunStages<Some extends Slip>(given: Omit<Search<Some>, "corrected">): Promise<Set<string>> {
  const { slips, baseline, runsWith } = given;
  const search = { ...given, corrected: (await runsWith(slips)) ?? baseline };
  const stageOf = (at: number): string => (baseline[at] as TestRun).test.stage;
  const stages = groupsOf([...baseline.keys()], stageOf);
  const unbegun = new Set<string>();
  for (const stage of stages.filter((some) => runsAt(some, search.corrected).some(passed))) {
    if (
      fillsPlaceholder(stage, search) ||
      (await passesByLuck(stage, stages, search)) ||
      (await isAsStageBefore(stage, search))
    )
      unbegun.add(stageOf(stage[0]));
  }
  return unbegun;
}
