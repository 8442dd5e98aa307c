// Output alone cannot tell which of several commands went wrong when they print nothing, or all print the same. The
// program is run on shorter and shorter starts of the input, to find the first command that shows the fault.

import { firstDifference } from "../compare/difference.ts";
import { countCompleteLines } from "../compare/judge.ts";
import { groupByCause } from "../explain/groups.ts";
import { stepsOf } from "../explain/steps.ts";
import type { Failure } from "../model/failure.ts";
import type { Program } from "../model/program.ts";
import type { TestRun } from "../model/test-run.ts";
import { lineOffset, linesAt } from "../support/lines.ts";

const MAX_SEARCHED = 2;
/** On an input that is cut short, even a correct program may spin. */
const SPARE_CPU_MS = 25;

/** Whether the fault shows on just the first lines of the input. */
async function showsBy(lines: number, run: TestRun, failure: Failure, program: Program): Promise<boolean> {
  const { test, text, verdict } = run;
  const wrongLine = verdict.kind === "wrong-output" ? verdict.difference.actualLine : undefined;
  const [outcome] = await program.run([
    {
      input: { ...test.input, text: text.subarray(0, lineOffset(text, lines)) },
      limits: { ...test.limits, cpuMs: Math.min(test.limits.cpuMs, Math.ceil(2 * run.outcome.cpuMs) + SPARE_CPU_MS) },
      expectedStdout: test.expected.output,
      flush: "always",
      stopAfterLines: wrongLine === undefined ? undefined : wrongLine + 1,
    },
  ]);
  if (!outcome) return false;
  if (verdict.kind === "crashed") return outcome.ending.kind === "crashed";
  const due = test.expected.output.subarray(0, stepsOf(test).findLast((step) => step.line <= lines)?.end);
  if (failure.evidence?.difference?.expected)
    return firstDifference(due, outcome.output, test.compare, true) !== undefined;
  const lineOf = (stdout: Buffer, line?: number): string | undefined => linesAt(stdout, lineOffset(stdout, line), 1)[0];
  return lineOf(outcome.output, countCompleteLines(due)) === lineOf(run.outcome.output, wrongLine);
}

async function culpritOf(run: TestRun, failure: Failure, program: Program): Promise<number> {
  const { failedFrom = 0, failedAt = 0 } = failure.evidence?.input ?? {};
  // Only where the reference has finished reading can the input be cut.
  const lines = [...new Set(stepsOf(run.test).map((step) => step.line))].filter(
    (line) => line >= failedFrom && line < failedAt,
  );
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await showsBy(lines[middle] ?? 0, run, failure, program)) high = middle;
    else low = middle + 1;
  }
  return lines[low] ?? failedAt;
}

/** The line of input at fault, for those of the first few failures on show that leave it in doubt. */
export async function findFailingInputLines(
  runs: readonly TestRun[],
  failures: ReadonlyMap<TestRun, Failure>,
  program: Program,
): Promise<Map<TestRun, number>> {
  const begun = new Set(runs.filter((run) => run.verdict.kind === "passed").map((run) => run.test.stage));
  const failed = [...failures].map(([run, failure]) => ({
    run,
    failure,
    stage: run.test.stage,
    begun: begun.has(run.test.stage),
  }));
  const doubtful = groupByCause(failed.filter(({ run }) => run.verdict.kind !== "not-run"))
    .slice(0, MAX_SEARCHED)
    .map(({ example }) => example)
    .filter(
      ({ run, failure }) =>
        failure.evidence?.input.failedFrom &&
        run.verdict.kind === (failure.evidence.difference ? "wrong-output" : "crashed"),
    );
  const culprits = doubtful.map(async ({ run, failure }) => [run, await culpritOf(run, failure, program)] as const);
  return new Map(await Promise.all(culprits));
}
