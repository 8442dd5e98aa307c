// What a student gets for handing in no work.

import { type Outcome, withoutRunning } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import { notationOf } from "../suite/notation.ts";
import { testName } from "../suite/recordings.ts";
import { selectTests } from "../suite/select.ts";
import type { NamedFile } from "../support/files.ts";
import { firstFew, formatMark } from "../support/text.ts";
import { kindOfStage } from "../test-kinds/find.ts";
import { buildProgram } from "../testing/build.ts";
import { runTests } from "../testing/run-tests.ts";
import { scoreStages } from "../testing/score.ts";
import { type AuditContext, passed, runAll } from "./context.ts";
import type { Audit, AuditFinding, FindingKind } from "./result.ts";

export interface NoWork {
  empty: Program;
  starter?: Program;
}

const MAX_TESTS_NAMED = 8;

/** Prints nothing and exits with 0, in whatever language. */
const SILENT: Program = {
  build: { ok: true, log: "" },
  run: async (trials: readonly Trial[]): Promise<Outcome[]> =>
    trials.map(() => withoutRunning({ kind: "exited", code: 0 })),
};

function build({ suite, machine, box }: AuditContext, files: NamedFile[]): Promise<Program> {
  return buildProgram(suite, { label: "no work", files }, machine, box);
}

async function emptyProgram(context: AuditContext): Promise<Program> {
  const { suite } = context;
  const notation = notationOf(suite, kindOfStage(suite, suite.stages[0]?.id));
  const files = notation.emptyWork?.(suite.files.map(({ name }) => name));
  return files ? build(context, files) : SILENT;
}

async function mark(
  { suite, machine, lanes }: AuditContext,
  program: Program,
  who: string,
  kind: FindingKind,
): Promise<{ score: number; max: number; findings: AuditFinding[] }> {
  const selected = selectTests(suite, { hidden: true });
  const stages = program.build.ok ? selected.map(({ tests }) => tests) : [];
  const runs = await runTests(program, stages, machine, { lanes, whenSpent: "full" });
  const free = runs.flatMap((run) => (passed(run) && run.test.weight > 0 ? [run.test] : []));
  const {
    score,
    max,
    stages: scored,
  } = scoreStages(selected, (test) => ({
    verdict: free.includes(test) ? "passed" : "wrong-output",
  }));
  if (score === 0) return { score, max, findings: [] };
  const earning = free.filter((test) => scored.some((stage) => stage.id === test.stage && stage.score > 0));
  const names = firstFew(earning.map(testName), MAX_TESTS_NAMED);
  const problem = `${who} scores ${formatMark(score)} of ${formatMark(max)}: it passes ${names}`;
  const remedy = 'Make each of these tests expect something that takes work, or give it "weight: 0".';
  return { score, max, findings: [{ kind, at: earning[0]?.at, problem, remedy }] };
}

export async function buildNoWork(context: AuditContext): Promise<NoWork> {
  const { starter, files } = context.suite;
  const handedIn = starter.filter(({ name }) => files.some((file) => file.name === name));
  return {
    empty: await emptyProgram(context),
    starter: handedIn.length > 0 ? await build(context, handedIn) : undefined,
  };
}

export async function freeMarks(context: AuditContext, noWork: NoWork): Promise<Pick<Audit, "scores" | "findings">> {
  const empty = await mark(context, noWork.empty, "an empty program", "empty-program-scores");
  const starter = noWork.starter && (await mark(context, noWork.starter, "the starter code", "starter-scores"));
  return {
    scores: { max: empty.max, empty: empty.score, starter: starter?.score },
    findings: [...empty.findings, ...(starter?.findings ?? [])],
  };
}

export async function passesWithNoWork(
  { machine }: AuditContext,
  { empty, starter }: NoWork,
  test: Test,
): Promise<boolean> {
  for (const program of [empty, starter]) {
    if (program?.build.ok && (await runAll(machine, program, [test])).every(passed)) return true;
  }
  return false;
}
