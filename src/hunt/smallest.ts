// Making a failure as small, and as early, as it can be.
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { type CaseSource, candidateOf } from "./cases.ts";
import type { InputEditor } from "./editor.ts";
import { bySize } from "./inputs/tokens.ts";
import type { Explored } from "./references.ts";
import { confirmedFailure, failed, type HuntedProgram, playHurriedly } from "./search.ts";
import { shrinkTest } from "./shrink.ts";

const TRIES = { quick: 4000, slow: 200 };

/** The first of some inputs to fail much as `like` did. With nothing to check them, another kind of failure is suspect. */
export async function firstFailingLike(
  target: HuntedProgram,
  cases: CaseSource,
  like: TestRun,
  inputs: readonly Explored[],
): Promise<TestRun | undefined> {
  const isAlike = ({ verdict }: TestRun): boolean =>
    verdict.kind === like.verdict.kind || (cases.guard === "checked" && verdict.kind !== "time-limit");
  const tests = inputs.map(({ test }) => test);
  // Each run of a slow program counts.
  for (const some of target.quick ? [tests] : tests.map((test) => [test])) {
    for (const run of await playHurriedly(target, some)) {
      const confirmed = failed(run) && isAlike(run) && (await confirmedFailure(target, cases, run.test));
      if (confirmed) return confirmed;
    }
  }
  return undefined;
}

export function smallerThan(test: Test, inputs: readonly Explored[]): Explored[] {
  return inputs
    .filter((one) => bySize(candidateOf(one.test), candidateOf(test)) < 0)
    .sort((a, b) => bySize(candidateOf(a.test), candidateOf(b.test)));
}

export async function shrinkFailure(
  target: HuntedProgram,
  cases: CaseSource,
  editor: InputEditor,
  failing: TestRun,
): Promise<TestRun> {
  let smallest = failing;
  await shrinkTest(failing.test, {
    cases,
    editor,
    tries: target.quick || cases.engine ? TRIES.quick : TRIES.slow,
    async firstWanted(smaller): Promise<Test | undefined> {
      const run = await firstFailingLike(target, cases, failing, smaller);
      smallest = run ?? smallest;
      return run?.test;
    },
  });
  return smallest;
}

/** The first stage from which a staged model does just the same on the input. */
export async function earliestStageOf(test: Test, cases: CaseSource): Promise<string> {
  const order = cases.suite.staged ?? [];
  const stages = order.slice(0, order.indexOf(test.stage) + 1);
  const answers = await cases.explore(stages.map((stage) => ({ ...candidateOf(test), stage })));
  const own = answers.at(-1)?.test.expected.output;
  const differs = answers.findLastIndex((answer) => !own || !answer?.test.expected.output.equals(own));
  const earliest = answers[differs + 1]?.test;
  return earliest && (await cases.validator?.(earliest)) === undefined ? earliest.stage : test.stage;
}
