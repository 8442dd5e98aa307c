// Programs built and run, and each test judged and explained.

import { availableParallelism } from "node:os";
import { withVisibleCause } from "../explain/groups.ts";
import { startsQuickly } from "../languages/find.ts";
import { type Box, changingJobs } from "../model/job.ts";
import type { BuildReport } from "../model/program.ts";
import type { Judgement } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { UnsetRead } from "../model/unset.ts";
import type { SelectedStage } from "../suite/select.ts";
import { HarnessError } from "../support/errors.ts";
import { mapInPool } from "../support/pool.ts";
import { buildProgram } from "../testing/build.ts";
import { type Machine, withBox } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import { forbiddenStages } from "./forbid.ts";
import type { GradeOptions } from "./options.ts";
import { findUnsetReads, watchForUnset } from "./unset.ts";

/** One program to test: a whole submission, or one exercise of a lab. */
export interface Work {
  suite: Suite;
  submission: Submission;
  selected: SelectedStage[];
  machine: Machine;
}

export interface Judgements {
  build: BuildReport;
  runs: readonly TestRun[];
  unset?: UnsetRead[];
  of: (test: Test) => Judgement;
}

async function examine(
  { suite, submission, selected, machine }: Work,
  { box, lanes }: { box: Box; lanes: number },
  { sanitize, cutAfterHangs, runAll, releaseHidden = false, slips }: GradeOptions,
): Promise<Judgements> {
  const mode = sanitize && machine.toolchain.modes.includes("checked") ? "checked" : "plain";
  const [program, watch] = await Promise.all([
    buildProgram(suite, submission, machine, box, mode),
    watchForUnset(suite, submission),
  ]);
  const { build } = program;
  if (!build.ok) return { build, runs: [], of: (): Judgement => ({ verdict: "build-failed" }) };

  const forbidden = await forbiddenStages(suite, submission, selected);
  const whenSpent = runAll || !cutAfterHangs ? "full" : startsQuickly(suite) ? "brief" : "cut";
  const runs = await runTests(
    program,
    selected.flatMap(({ stage, tests }) => (forbidden.has(stage.id) ? [] : [tests])),
    machine,
    // The search for slips goes by all that a failed run prints, and by how it ends.
    { lanes, whenSpent, runAll, endWhenWrong: !runAll && slips === false },
  );
  const unset = watch && (await findUnsetReads(watch, runs, { suite, submission, machine, box }, slips !== false));
  if (runs.every((run) => run.verdict.kind === "passed"))
    return { build, runs, unset, of: (test: Test): Judgement => forbidden.get(test.stage) ?? { verdict: "passed" } };

  const { describeFailures } = await import("./failures.ts");
  const failures = await describeFailures(runs, { suite, submission, machine, box, program, mode, releaseHidden });
  const judgements = new Map(runs.map((run) => [run.test, { verdict: run.verdict.kind, failure: failures.get(run) }]));
  return {
    build,
    runs,
    unset,
    of: (test: Test): Judgement => forbidden.get(test.stage) ?? judgements.get(test) ?? { verdict: "harness-error" },
  };
}

function harnessFailure(error: unknown): Judgements {
  if (!(error instanceof HarnessError)) throw error;
  const failure = { summary: `The harness failed: ${error.message}`, cause: "harness-error" };
  return { build: { ok: true, log: "" }, runs: [], of: (): Judgement => ({ verdict: "harness-error", failure }) };
}

/** The signal closes the box, and whatever `use` then makes of that is dropped. */
export async function withStoppableBox<T>(
  machine: Machine,
  lanes: number,
  { signal, runAll }: GradeOptions,
  use: (box: Box) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const value = await withBox(machine, lanes, (box) => {
    const stop = (): void => void box.close();
    signal?.addEventListener("abort", stop);
    const patient = runAll ? changingJobs(box, (job) => ({ ...job, fullTime: true })) : box;
    return use(patient).finally(() => signal?.removeEventListener("abort", stop));
  });
  signal?.throwIfAborted();
  return value;
}

function examineEach(works: readonly Work[], options: GradeOptions): Promise<Judgements[]> {
  const jobs = options.jobs ?? availableParallelism();
  const lanes = Math.ceil(jobs / works.length);
  return mapInPool(works, jobs, (work) =>
    withStoppableBox(work.machine, lanes, options, (box) =>
      examine(work, { box, lanes }, options).catch(harnessFailure),
    ),
  );
}

function withOnly(work: Work, hidden: boolean): Work {
  const stages = work.selected.map((stage) => ({
    ...stage,
    tests: stage.tests.filter((test) => test.hidden === hidden),
  }));
  return { ...work, selected: stages.filter(({ tests }) => tests.length > 0) };
}

function joined({ selected }: Work, first: Judgements, second: Judgements): Judgements {
  const shown = selected.flatMap(({ tests }) => tests.flatMap((test) => first.of(test).failure ?? []));
  const of = (test: Test): Judgement => {
    const judgement = (test.hidden ? second : first).of(test);
    const { failure } = judgement;
    return test.hidden && failure ? { ...judgement, failure: withVisibleCause(failure, shown) } : judgement;
  };
  return { build: first.build, runs: [...first.runs, ...second.runs], unset: first.unset, of };
}

/** Without the sandbox, all that a student is shown is settled before any program of theirs meets a hidden input. */
export async function examineAll(works: readonly Work[], options: GradeOptions): Promise<Judgements[]> {
  const [visible = [], hidden = []] = [false, true].map((hidden) => works.map((work) => withOnly(work, hidden)));
  const hasTests = ({ selected }: Work): boolean => selected.length > 0;
  const showsSomething = works.some(({ suite }) => suite.exercise) || visible.some(hasTests);
  if (works.every(({ machine }) => machine.sandboxed) || !showsSomething || !hidden.some(hasTests))
    return examineEach(works, options);
  const firsts = await examineEach(visible, options);
  const left = hidden.filter((work, index) => hasTests(work) && firsts[index]?.build.ok);
  const seconds = await examineEach(left, options);
  return firsts.map((first, index) => {
    const second = seconds[left.indexOf(hidden[index] as Work)];
    return second ? joined(visible[index] as Work, first, second) : first;
  });
}
