// Whether a staged model passes a test exactly from the test's own stage on.
import { fingerprintOf } from "../../compare/forms.ts";
import { withoutRunning } from "../../model/job.ts";
import type { Program } from "../../model/program.ts";
import type { Test } from "../../model/suite.ts";
import { HarnessError } from "../../support/errors.ts";
import type { Machine } from "../../testing/machine.ts";
import { runTests } from "../../testing/run-tests.ts";
import { passesTooEarly, type Unfairness } from "../fairness.ts";
import { briefLimits, stagesAround } from "./later-stages.ts";
import type { ModelRuns } from "./runs.ts";

const SILENT: Program = {
  build: { ok: true, log: "" },
  run: async (trials) => trials.map(() => withoutRunning({ kind: "exited", code: 0 })),
};

async function passes(program: Program, test: Test, machine: Machine): Promise<boolean> {
  const [run] = await runTests(program, [[test]], machine, { lanes: 1, whenSpent: "full" });
  if (run?.verdict.kind === "harness-error") throw new HarnessError(run.verdict.reason);
  return run?.verdict.kind === "passed";
}

/** `cpuMs` is what the test's own stage took. A test of no weight gives nothing away. */
export async function freeMarkIn(
  runs: ModelRuns,
  test: Test,
  machine: Machine,
  cpuMs: number,
): Promise<Unfairness | undefined> {
  if (!runs.suite.staged || test.weight === 0) return undefined;
  const brief = { ...test, limits: briefLimits(test, cpuMs) };
  for (const stage of stagesAround(runs.suite, test.stage).earlier.reverse()) {
    if (await passes(await runs.program(stage), brief, machine)) return passesTooEarly(test, stage);
  }
  return (await passes(SILENT, test, machine)) ? passesTooEarly(test, undefined) : undefined;
}

/** For `Expected.stageBefore`. */
export async function printedBefore(runs: ModelRuns, test: Test, cpuMs: number): Promise<string | undefined> {
  const previous = stagesAround(runs.suite, test.stage).earlier.at(-1);
  if (previous === undefined || test.weight === 0) return undefined;
  const { ending, output } = await runs.plain(test, previous, { limits: briefLimits(test, cpuMs) });
  return ending.kind === "exited" ? fingerprintOf(output) : undefined;
}

/** For a test whose expected output is written in the suite, and so accepts nothing else. */
export async function firstFailingStage(
  runs: ModelRuns,
  test: Test,
  machine: Machine,
): Promise<Unfairness | undefined> {
  for (const stage of runs.suite.staged ? [test.stage, ...stagesAround(runs.suite, test.stage).later] : []) {
    if (await passes(await runs.program(stage), test, machine)) continue;
    if (stage === test.stage) {
      const problem = `its expected output is not what the model solution prints as of ${stage}`;
      return { kind: "disagrees", problem, remedy: "Mend whichever is wrong." };
    }
    const remedy = 'Take its expected output away, so that "generate" records what each later stage prints.';
    return { kind: "fails-later", problem: `a program that is finished up to ${stage} fails it`, remedy };
  }
  return undefined;
}
