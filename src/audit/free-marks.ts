// What a student gets for handing in no work.

import type { FunctionSpec } from "../languages/c/calls/notation/spec.ts";
import { type Outcome, withoutRunning } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import { testName } from "../suite/recordings.ts";
import { selectTests } from "../suite/select.ts";
import type { NamedFile } from "../support/files.ts";
import { formatMark } from "../support/text.ts";
import { buildProgram } from "../testing/build.ts";
import { runTests } from "../testing/run-tests.ts";
import { scoreStages } from "../testing/score.ts";
import { passed, runAll, type Workbench } from "./context.ts";
import type { Audit, AuditFinding, FindingKind } from "./result.ts";

export interface NoWork {
  empty: Program;
  starter?: Program;
}

const MOST_TESTS_NAMED = 8;

/** Prints nothing and exits with 0, in whatever language. */
const SILENT: Program = {
  build: { ok: true, log: "" },
  run: async (trials: readonly Trial[]): Promise<Outcome[]> =>
    trials.map(() => withoutRunning({ kind: "exited", code: 0 })),
};

/** Each function does nothing and returns zero. */
function stubs({ prototypes }: FunctionSpec): Buffer {
  const definitions = prototypes.map(({ text, returns }) => {
    const body = returns === "void" ? "" : `return ${returns === "string" ? '""' : 0};`;
    return `${text.replace(/;$/, "")} { ${body} }\n`;
  });
  return Buffer.from(`#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n${definitions.join("")}`);
}

function build({ suite, machine, box }: Workbench, files: NamedFile[]): Promise<Program> {
  return buildProgram(suite, { label: "no work", files }, machine, box);
}

async function emptyProgram(bench: Workbench): Promise<Program> {
  const { functions, files } = bench.suite;
  const name = files.find((file) => file.name.endsWith(".c"))?.name;
  return functions && name ? build(bench, [{ name, content: stubs(functions) }]) : SILENT;
}

async function mark(
  { suite, machine, lanes }: Workbench,
  program: Program,
  who: string,
  kind: FindingKind,
): Promise<{ score: number; max: number; findings: AuditFinding[] }> {
  const selected = selectTests(suite, { hidden: true });
  const stages = program.build.ok ? selected.map(({ tests }) => tests) : [];
  const runs = await runTests(program, stages, machine, { lanes, whenSpent: "full" });
  const free = runs.flatMap((run) => (passed(run) && run.test.weight > 0 ? [run.test] : []));
  const { score, max } = scoreStages(selected, (test) => ({
    verdict: free.includes(test) ? "passed" : "wrong-output",
  }));
  if (score === 0) return { score, max, findings: [] };
  const names = free.slice(0, MOST_TESTS_NAMED).map(testName).join(", ");
  const more = free.length > MOST_TESTS_NAMED ? ` and ${free.length - MOST_TESTS_NAMED} more` : "";
  const problem = `${who} scores ${formatMark(score)} of ${formatMark(max)}: it passes ${names}${more}`;
  const remedy = 'Make each of these tests expect something that takes work, or give it "weight: 0".';
  return { score, max, findings: [{ kind, at: free[0]?.at, problem, remedy }] };
}

export async function buildNoWork(bench: Workbench): Promise<NoWork> {
  const { starter, files } = bench.suite;
  const handedIn = starter.filter(({ name }) => files.some((file) => file.name === name));
  return { empty: await emptyProgram(bench), starter: handedIn.length > 0 ? await build(bench, handedIn) : undefined };
}

export async function freeMarks(bench: Workbench, noWork: NoWork): Promise<Pick<Audit, "scores" | "findings">> {
  const empty = await mark(bench, noWork.empty, "an empty program", "empty-program-scores");
  const starter = noWork.starter && (await mark(bench, noWork.starter, "the starter code", "starter-scores"));
  return {
    scores: { max: empty.max, empty: empty.score, starter: starter?.score },
    findings: [...empty.findings, ...(starter?.findings ?? [])],
  };
}

export async function passesWithNoWork(
  { machine }: Workbench,
  { empty, starter }: NoWork,
  test: Test,
): Promise<boolean> {
  for (const program of [empty, starter]) {
    if (program?.build.ok && (await runAll(machine, program, [test])).every(passed)) return true;
  }
  return false;
}
