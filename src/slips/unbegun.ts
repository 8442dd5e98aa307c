// A stage may bring in nothing but text, such as a farewell. To add that text is then to write the stage, which is no slip.
import { fingerprintOf } from "../compare/forms.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import { passed } from "./tester.ts";

/**
 * The stages that pass only with corrections, and in which the program prints just what a staged model prints as of the
 * stage before, once it has only the corrections that earlier stages need. `runsWith` gives runs in the order of `baseline`.
 */
export async function unbegunStages<Slip>(
  slips: readonly Slip[],
  baseline: readonly TestRun[],
  runsWith: (some: readonly Slip[]) => Promise<readonly TestRun[] | undefined>,
): Promise<Set<string>> {
  const corrected = (await runsWith(slips)) ?? baseline;
  const unbegun = new Set<string>();
  for (const own of groupsOf([...baseline.entries()], ([, { test }]) => test.stage)) {
    const [[start, { test }]] = own;
    const judged = own.filter(([, run]) => run.test.weight > 0);
    const isOpen = judged.every(([, run]) => !passed(run) && run.test.expected.stageBefore !== undefined);
    if (!isOpen || !judged.some(([at]) => passed(corrected[at] as TestRun))) continue;
    const needed: Slip[] = [];
    for (const slip of slips) {
      const without = (await runsWith(slips.filter((other) => other !== slip))) ?? baseline;
      if (corrected.slice(0, start).some((run, at) => passed(run) && !passed(without[at] as TestRun)))
        needed.push(slip);
    }
    const runs = await runsWith(needed);
    const isAsBefore = (run?: TestRun): boolean =>
      run !== undefined && fingerprintOf(run.outcome.output) === run.test.expected.stageBefore;
    if (judged.every(([at]) => isAsBefore(runs?.[at]))) unbegun.add(test.stage);
  }
  return unbegun;
}
