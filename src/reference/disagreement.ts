// Whether the engine or the model solution, run now, still says what was recorded.
import { firstDifference } from "../compare/difference.ts";
import type { Box } from "../model/job.ts";
import type { Suite, Test } from "../model/suite.ts";
import { testName } from "../suite/recordings.ts";
import { testsOf } from "../suite/select.ts";
import { HarnessError } from "../support/errors.ts";
import { judgeTest } from "../testing/checker.ts";
import { type MachineOptions, openMachine, withBox } from "../testing/machine.ts";
import type { Engine } from "./engine.ts";
import { passesAsOf } from "./fairness.ts";
import { loadEngine } from "./load-engine.ts";
import { forEachStage } from "./model/as-of.ts";
import { buildModelIn, engineAnswer, trialOf } from "./oracle.ts";

function engineDisagreement(engine: Engine, tests: Test[]): string | undefined {
  const changed = tests.find((test) => {
    const { expected, compare } = test;
    const now = engineAnswer(engine, test).recording;
    return (
      !now ||
      firstDifference(expected.output, now.output, { exact: compare.exact }) !== undefined ||
      now.openEnded !== expected.openEnded ||
      now.otherInputs.join("\0") !== expected.otherInputs.join("\0")
    );
  });
  return changed && `the engine no longer says what was recorded for test ${testName(changed)}`;
}

/** `generate` reports such a test, but records it all the same. */
function failedWhenFinished(suite: Suite, engine: Engine): string | undefined {
  const last = engine.stages.findLast((id) => suite.stages.some((stage) => stage.id === id));
  const judged = testsOf(suite).filter((test) => !test.compare.checker && !test.expected.anyOutput);
  const failed = judged.find((test) => !passesAsOf(engine, test, last));
  return failed && `by the engine, a correct and finished program fails test ${testName(failed)}`;
}

async function modelDisagreement(suite: Suite, tests: Test[], options: MachineOptions): Promise<string | undefined> {
  const machine = await openMachine(suite, options);
  return withBox(machine, 1, async (box) => {
    const build = forEachStage(suite, box, (staged) => buildModelIn(suite, machine, staged), false);
    for (const test of tests) {
      const [outcome] = (await (await build(test.stage))?.run([trialOf(test)])) ?? [];
      if (!outcome) throw new HarnessError("the model solution gave no outcome");
      // Only what `generate` records is in question: stderr is the suite's own.
      const recorded = { ...test, expected: { ...test.expected, stderr: undefined } };
      const verdict = await judgeTest(recorded, test.input.text, outcome, (): Box => box);
      if (verdict.kind === "harness-error") throw new HarnessError(verdict.reason);
      if (verdict.kind !== "passed") return `the model solution fails test ${testName(test)} (${verdict.kind})`;
    }
    return undefined;
  });
}

export async function firstDisagreement(suite: Suite, options: MachineOptions): Promise<string | undefined> {
  const tests = testsOf(suite).filter((test) => test.generated);
  const engine = await loadEngine(suite);
  if (!engine) return modelDisagreement(suite, tests, options);
  return engineDisagreement(engine, tests) ?? failedWhenFinished(suite, engine);
}
