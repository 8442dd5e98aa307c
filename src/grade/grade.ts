import { availableParallelism } from "node:os";
import { exercisesOf } from "../model/lab.ts";
import { type Judgement, passesAll, RESULT_VERSION, type Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite, Test } from "../model/suite.ts";
import { refuseChangedModel } from "../reference/stale.ts";
import type { Proof } from "../slips/findings.ts";
import { selectTests, testsOf } from "../suite/select.ts";
import { errorMessage, UsageError } from "../support/errors.ts";
import { toNumber } from "../support/fraction.ts";
import { hashOfFiles } from "../support/hash.ts";
import { mapInPool } from "../support/pool.ts";
import { VERSION } from "../support/version.ts";
import { workFor } from "../testing/lab-work.ts";
import { type Machine, machineFor } from "../testing/machine.ts";
import { scoreStages } from "../testing/score.ts";
import type { FailedWork } from "./add-slips.ts";
import { examineAll, type Judgements, type Work, withStoppableBox } from "./examine.ts";
import { refuseUnsteadyCompiler } from "./fit-to-mark.ts";
import { labResult } from "./lab-result.ts";
import type { GradeOptions } from "./options.ts";

export type { GradeOptions };

function resultOf(
  { suite, submission, selected, machine }: Work,
  judgements: Judgements,
  options: GradeOptions,
): Result {
  const { stages, ...scores } = scoreStages(selected, judgements.of);
  const result: Result = {
    version: RESULT_VERSION,
    suite: suite.name,
    submission: submission.label,
    build: judgements.build,
    ...scores,
    ...(judgements.unset?.length ? { unset: judgements.unset } : {}),
    stages,
    fullTime: Boolean(options.runAll || !options.cutAfterHangs),
    provenance: {
      stagemark: VERSION,
      suiteHash: suite.hash,
      sourceHash: hashOfFiles(submission.files),
      compiler: machine.compiler,
      sandboxed: machine.sandboxed,
    },
  };
  if (passesAll(result)) return { ...result, fair: result.score, slips: [], suspects: [] };
  return { ...result, ...(suite.marking?.slips && { slipRules: suite.marking.slips }) };
}

interface Tested {
  work: Work;
  judgements: Judgements;
  result: Result;
}

/** All of grading that runs anything. The rest only adds up marks. */
export interface Examiner {
  examineAll(works: readonly Work[], options: GradeOptions): Promise<Judgements[]>;
  prove(work: Work, judgements: Judgements, worthOf: FailedWork["worthOf"], options: GradeOptions): Promise<Proof>;
}

export const EXAMINER: Examiner = {
  examineAll,
  async prove(work, { runs, build }, worthOf, options): Promise<Proof> {
    const { proveSlips } = await import("./add-slips.ts");
    // One lane, so that the search goes the same way on every machine.
    return withStoppableBox(work.machine, 1, options, (box) =>
      proveSlips({ ...options, ...work, runs, build, worthOf, box }),
    );
  },
};

async function withSlips(
  { work, judgements, result }: Tested,
  examiner: Examiner,
  options: GradeOptions,
): Promise<Result> {
  if (passesAll(result)) return result;
  const [{ addSlips }, { marksOf }] = await Promise.all([import("./add-slips.ts"), import("./fair-mark.ts")]);
  const worthOf = (passing: readonly Test[]): number => toNumber(marksOf(work.selected, passing));
  const passing = testsOf({ stages: work.selected }).filter((test) => judgements.of(test).verdict === "passed");
  try {
    const proof = await examiner.prove(work, judgements, worthOf, options);
    return addSlips(result, proof, new Set(passing), { ...options, ...work });
  } catch (error) {
    options.signal?.throwIfAborted();
    return { ...result, slipsError: errorMessage(error) };
  }
}

/** The programs that have both files and chosen tests. */
function worksIn(whole: Work): Work[] {
  return exercisesOf(whole.suite).flatMap((suite) => {
    const selected = whole.selected.filter(({ stage }) => suite.stages.includes(stage));
    const submission = selected.length > 0 && workFor(suite, whole.suite, whole.submission);
    return submission ? [{ suite, submission, selected, machine: machineFor(suite, whole.machine) }] : [];
  });
}

/** The whole of a lab, judged by its exercises. */
function judgementsOfLab(tested: readonly Tested[]): Judgements {
  const builds = tested.map(({ judgements }) => judgements.build);
  const logs = builds.filter(({ log }) => log).map(({ log }) => log.replace(/\n?$/, "\n"));
  return {
    build: { ok: builds.every(({ ok }) => ok), log: logs.join("") },
    runs: [],
    of(test): Judgement {
      const own = tested.find(({ work }) => work.selected.some(({ stage }) => stage.id === test.stage));
      return own ? own.judgements.of(test) : { verdict: "missing" };
    },
  };
}

/** Builds a submission, runs the chosen tests, explains and scores them, and finds its slips. A student's failure is never thrown. */
export function gradeSubmission(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  options: GradeOptions = {},
): Promise<Result> {
  return gradeWith(EXAMINER, suite, submission, machine, options);
}

export async function gradeWith(
  examiner: Examiner,
  suite: Suite,
  submission: Submission,
  machine: Machine,
  options: GradeOptions,
): Promise<Result> {
  const whole = { suite, submission, selected: selectTests(suite, options), machine };
  refuseChangedModel(suite);
  const works = worksIn(whole);
  if (options.hidden) for (const work of works) refuseUnsteadyCompiler(work.machine.toolchain);
  if (options.sanitize && !works.some((work) => work.machine.toolchain.modes.includes("checked"))) {
    throw new UsageError("sanitizers are only for C and C++ that gcc or clang compiles", "Leave out --sanitize.");
  }
  const tested = (await examiner.examineAll(works, options)).map((judgements, index): Tested => {
    const work = works[index] as Work;
    return { work, judgements, result: resultOf(work, judgements, options) };
  });
  const together = (results: Result[]): Result =>
    suite.exercises
      ? labResult(suite, resultOf(whole, judgementsOfLab(tested), options), works, results)
      : (results[0] as Result);

  const before = together(tested.map(({ result }) => result));
  if (options.slips === false || before.incomplete || tested.every(({ result }) => passesAll(result))) return before;
  await options.beforeSlips?.(before);
  const jobs = options.jobs ?? availableParallelism();
  return together(await mapInPool(tested, jobs, (each) => withSlips(each, examiner, options)));
}
