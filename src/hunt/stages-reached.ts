// How far a submission has got, for a hunt that was given no stage.
import { comparableLines } from "../compare/lines.ts";
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { Engine } from "../reference/engine.ts";
import { transcribe } from "../reference/transcript.ts";
import { kindOf } from "../test-kinds/find.ts";

/**
 * One mistake, such as a misspelt prompt, can fail every test of a stage that has been written. The output then has the
 * right number of lines, and more of them are right than the reference gets as of the stage before.
 */
function nearlyPasses({ test, outcome, text }: TestRun, engine: Engine): boolean {
  const linesOf = (output: Buffer): string[] => comparableLines(output, test.compare).map((line) => line.text);
  const [expected, printed] = [linesOf(test.expected.output), linesOf(outcome.output)];
  if (test.expected.openEnded ? printed.length < expected.length : printed.length !== expected.length) return false;
  const before = engine.stages[engine.stages.indexOf(test.stage) - 1];
  const unbegun = before === undefined ? "" : transcribe(engine, text.toString(), before).stdout;
  const rightIn = (lines: string[]): number => expected.filter((line, index) => line === lines[index]).length;
  return rightIn(printed) > rightIn(linesOf(Buffer.from(unbegun)));
}

/** Every stage up to the furthest in which a test passes, less those whose functions have not been written. */
export function stagesReached(suite: Suite, runs: readonly TestRun[], engine: Engine | undefined): string[] {
  const stages = suite.stages.map(({ id }) => ({ id, runs: runs.filter((run) => run.test.stage === id) }));
  let furthest = stages.findLastIndex((stage) => stage.runs.some((run) => run.verdict.kind === "passed"));
  const next = stages[furthest + 1]?.runs ?? [];
  const nearly = engine ? next.filter((run) => kindOf(run.test).cumulative && nearlyPasses(run, engine)) : [];
  if (furthest === -1 || nearly.length > next.length / 2) furthest++;
  const reached = stages.slice(0, furthest + 1);
  const written = reached.filter((stage) => !stage.runs.every((run) => run.verdict.kind === "build-failed"));
  return (written.length > 0 ? written : reached).map((stage) => stage.id);
}
