// How far a submission has got, for a hunt that was given no stage.
import { comparableLines } from "../compare/lines.ts";
import type { TestRun } from "../model/test-run.ts";
import { transcribe } from "../reference/transcript.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { CaseSource } from "./cases.ts";

/** What the reference prints for a run's input as of the stage before. */
async function printedUnbegun({ test, text }: TestRun, { engine, model, suite }: CaseSource): Promise<Buffer> {
  const order = engine?.stages ?? suite.staged ?? [];
  const stage = order[order.indexOf(test.stage) - 1];
  if (stage === undefined) return Buffer.alloc(0);
  if (engine) return Buffer.from(transcribe(engine, text.toString(), stage).stdout);
  const [answer] = (await model?.plainly([{ ...test, stage }])) ?? [];
  return answer?.recording?.output ?? Buffer.alloc(0);
}

/**
 * One mistake, such as a misspelt prompt, can fail every test of a stage that has been written. The output then has the
 * right number of lines, and more of them are right than the reference gets as of the stage before.
 */
async function nearlyPasses(run: TestRun, cases: CaseSource): Promise<boolean> {
  const { test, outcome } = run;
  if (!kindOf(test).cumulative || !(cases.engine || cases.suite.staged)) return false;
  const linesOf = (output: Buffer): string[] => comparableLines(output, test.compare).map((line) => line.text);
  const [expected, printed] = [linesOf(test.expected.output), linesOf(outcome.output)];
  if (test.expected.openEnded ? printed.length < expected.length : printed.length !== expected.length) return false;
  const rightIn = (lines: string[]): number => expected.filter((line, index) => line === lines[index]).length;
  return rightIn(printed) > rightIn(linesOf(await printedUnbegun(run, cases)));
}

/** Every stage up to the furthest in which a test passes, less those whose functions have not been written. */
export async function stagesReached(
  ids: readonly string[],
  runs: readonly TestRun[],
  cases: CaseSource,
): Promise<string[]> {
  const stages = ids.map((id) => ({ id, runs: runs.filter((run) => run.test.stage === id) }));
  let furthest = stages.findLastIndex((stage) => stage.runs.some((run) => run.verdict.kind === "passed"));
  const next = stages[furthest + 1]?.runs ?? [];
  const nearly = (await Promise.all(next.map((run) => nearlyPasses(run, cases)))).filter(Boolean);
  if (furthest === -1 || nearly.length > next.length / 2) furthest++;
  const reached = stages.slice(0, furthest + 1);
  const written = reached.filter((stage) => !stage.runs.every((run) => run.verdict.kind === "build-failed"));
  return (written.length > 0 ? written : reached).map((stage) => stage.id);
}
