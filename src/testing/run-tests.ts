import { completeLines, isAlreadyWrong } from "../compare/already-wrong.ts";
import { expectsWholeOutput, firstDifference } from "../compare/difference.ts";
import { acceptedForms, unsharedWords } from "../compare/forms.ts";
import { countCompleteLines } from "../compare/judge.ts";
import type { Box } from "../model/job.ts";
import type { Program } from "../model/program.ts";
import type { CompareOptions, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type Budget, type BudgetedTrial, runWithinBudget } from "./budget.ts";
import { judgeTest } from "./checker.ts";
import type { Machine } from "./machine.ts";

function mayAddLines({ ignoreBlankLines, ignorePrompts, trim, checker }: CompareOptions): boolean {
  return Boolean(ignoreBlankLines || ignorePrompts || trim || checker);
}

type Halfway = (test: Test, output: Buffer) => Test[];

async function loadHalfway(tests: readonly Test[]): Promise<Halfway> {
  const isNeeded = tests.some(({ expected }) => expected.laterForms);
  return isNeeded ? (await import("../compare/halfway.ts")).halfwayForms : (): Test[] => [];
}

function failsEveryForm(test: Test, soFar: Buffer, halfway: Halfway): boolean {
  return [...acceptedForms(test), ...halfway(test, completeLines(soFar))].every(({ expected, compare }) =>
    isAlreadyWrong({ ...expected, laterForms: undefined }, soFar, compare),
  );
}

function trialOf(test: Test, text: Buffer, { runAll }: Budget, halfway: Halfway): BudgetedTrial {
  const { expected, compare } = test;
  const trial: BudgetedTrial = {
    input: { ...test.input, text },
    limits: test.limits,
    hidden: test.hidden,
    expectedStdout: expected.output,
    collect: expected.files.map((file) => file.name),
    ...(kindOf(test).outputOnlyGrows && { isAlreadyWrong: (soFar) => failsEveryForm(test, soFar, halfway) }),
  };
  if (expected.laterForms)
    return acceptedForms(test).some((form) => form.expected.openEnded) ? { ...trial, flush: "always" } : trial;
  if (!expected.openEnded) return trial;
  // What was printed counts even if the program then hangs, and there is no need to wait and see whether it does.
  if (expected.output.at(-1) !== 0x0a) return { ...trial, flush: "always" };
  const countable = !runAll && expectsWholeOutput(test) && !mayAddLines(compare);
  return { ...trial, flush: "lines", stopAfterLines: countable ? countCompleteLines(expected.output) : undefined };
}

/** The forms that a more finished program needs come first, since most programs get past the first stage. */
function formsOf(test: Test): Buffer[] {
  return [...test.expected.otherInputs, test.input.text];
}

/** How near a run came to passing: the further its output was right the better, and a wrong line says more than a hang. */
function closeness({ outcome, verdict, form, test: own }: TestRun): number {
  const test = form ?? own;
  if (verdict.kind === "passed") return Number.POSITIVE_INFINITY;
  if (verdict.kind === "harness-error") return Number.MAX_SAFE_INTEGER;
  // The form that was cut might have passed, whatever the others did.
  if (verdict.kind === "not-run") return Number.MAX_SAFE_INTEGER - 1;
  const difference = firstDifference(test.expected.output, outcome.output, test.compare, test.expected.openEnded);
  const rightLines = difference?.expectedLine ?? countCompleteLines(test.expected.output);
  const printedMore = verdict.kind === "wrong-output" && verdict.difference.actualLine !== undefined;
  return rightLines + (printedMore ? 0.5 : 0);
}

/** Of the runs that one outcome makes against each accepted output, the one that passed or came closest. */
function nearest(runs: readonly TestRun[]): TestRun {
  const apart = ({ form, test, outcome }: TestRun): number => unsharedWords((form ?? test).expected, outcome.output);
  return runs.reduce((best, run) => {
    const [mine, theirs] = [closeness(run), closeness(best)];
    return mine > theirs || (mine === theirs && apart(run) < apart(best)) ? run : best;
  });
}

/** A test passes on any form of its input. */
async function runEachForm(
  program: Program,
  stages: readonly (readonly Test[])[],
  machine: Machine,
  budget: Budget,
): Promise<TestRun[]> {
  let checkerBox: Box | undefined;
  const openCheckerBox = (): Box => {
    checkerBox ??= machine.open(budget.lanes);
    return checkerBox;
  };
  const halfway = await loadHalfway(stages.flat());
  const best = new Map<Test, TestRun>();
  try {
    for (let form = 0; ; form++) {
      const attempts = stages.map((tests) =>
        tests.flatMap((test) => {
          const text = formsOf(test)[form];
          return text && best.get(test)?.verdict.kind !== "passed" ? [{ test, text }] : [];
        }),
      );
      if (attempts.every((stage) => stage.length === 0)) return [...best.values()];
      const trials = attempts.map((stage) => stage.map(({ test, text }) => trialOf(test, text, budget, halfway)));
      const outcomes = (await runWithinBudget(program, trials, budget)).flat();
      const runs = attempts.flat().map(async ({ test, text }, index): Promise<TestRun> => {
        const { outcome, cut } = outcomes[index] as (typeof outcomes)[number];
        const judged = async (form: Test): Promise<TestRun> => {
          const verdict = await judgeTest(form, text, outcome, openCheckerBox);
          return {
            test,
            text,
            ...(form !== test && { form }),
            outcome,
            verdict: cut && verdict.kind === "time-limit" ? { kind: "not-run" } : verdict,
          };
        };
        const run = nearest(await Promise.all(acceptedForms(test).map(judged)));
        if (run.verdict.kind === "passed") return run;
        // A failure is told against a whole stage's output, which has a trace.
        const between = await Promise.all(halfway(test, outcome.output).map(judged));
        return between.find(({ verdict }) => verdict.kind === "passed") ?? run;
      });
      for (const run of await Promise.all(runs)) {
        const rival = best.get(run.test);
        if (!rival || closeness(run) > closeness(rival)) best.set(run.test, run);
      }
    }
  } finally {
    await checkerBox?.close();
  }
}

/** Runs and judges the tests of each stage. Tests stay cut only in a stage where another has failed. */
export async function runTests(
  program: Program,
  stages: readonly (readonly Test[])[],
  machine: Machine,
  budget: Budget,
): Promise<TestRun[]> {
  const runs = new Map<Test, TestRun>();
  const isCut = (test: Test): boolean => runs.get(test)?.verdict.kind === "not-run";
  const hasFailed = (test: Test): boolean => !isCut(test) && runs.get(test)?.verdict.kind !== "passed";
  // A stage's first test is never cut, so each round leaves fewer.
  for (let left = stages; left.some((tests) => tests.length > 0); ) {
    for (const run of await runEachForm(program, left, machine, budget)) runs.set(run.test, run);
    left = left.map((tests) => (tests.some(hasFailed) ? [] : tests.filter(isCut)));
  }
  return [...runs.values()];
}
