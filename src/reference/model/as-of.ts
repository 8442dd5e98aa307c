// A staged model solution is told which stage to stop at. Only the boxes made here give STAGE, and no student's work
// is built or run in one.
import { languageOfFile } from "../../languages/find.ts";
import type { StageMacro } from "../../model/annotation.ts";
import { type Box, changingJobs, type Job } from "../../model/job.ts";
import type { Suite, Test } from "../../model/suite.ts";
import type { NamedFile } from "../../support/files.ts";
import type { Machine } from "../../testing/machine.ts";

/** The value of STAGE. The finished model is that of the last stage. */
function positionOf(order: readonly string[], stage: string | undefined): string {
  return `${stage === undefined ? order.length : order.indexOf(stage) + 1}`;
}

function defining(box: Box, position: string, valueIn: (macro: StageMacro) => string): Box {
  // A box sends the same array of shared files only once.
  const changed = new WeakMap<readonly NamedFile[], readonly NamedFile[]>();
  const define = (file: NamedFile): NamedFile => {
    const macro = languageOfFile(file.name)?.stageMacro;
    return macro?.define(file, valueIn(macro)) ?? file;
  };
  const defineAll = (files: readonly NamedFile[] | undefined): readonly NamedFile[] | undefined => {
    if (files && !changed.has(files)) changed.set(files, files.map(define));
    return files && changed.get(files);
  };
  // A run's own files are the test's data, but its command may compile the shared ones.
  return changingJobs(box, (job): Job => {
    const sources = job.shared ? { shared: defineAll(job.shared) } : job.stdin ? {} : { files: defineAll(job.files) };
    return { ...job, ...sources, env: { STAGE: position, ...job.env } };
  });
}

/** The same box, in which the model solution, or a variant of it, is built and run as of a stage, or else finished. */
export function boxAsOf({ staged }: Pick<Suite, "staged">, box: Box, stage?: string): Box {
  if (!staged) return box;
  const position = positionOf(staged, stage);
  return defining(box, position, () => position);
}

/** A machine for grading the finished model solution as if it had been handed in. */
export function machineForModel(suite: Suite, machine: Machine): Machine {
  return suite.staged ? { ...machine, open: (lanes): Box => boxAsOf(suite, machine.open(lanes)) } : machine;
}

/** The same box, whose builds serve every stage: run them on `testAsOf`. A C program that has `#if STAGE` will not build. */
function boxForAnyStage({ staged }: Pick<Suite, "staged">, box: Box): Box {
  return staged ? defining(box, positionOf(staged, undefined), (macro) => macro.fromEnvironment) : box;
}

export function testAsOf<T extends Pick<Test, "input">>({ staged }: Pick<Suite, "staged">, test: T, stage: string): T {
  if (!staged) return test;
  return { ...test, input: { ...test.input, env: { ...test.input.env, STAGE: positionOf(staged, stage) } } };
}

/**
 * Makes something from the model's source when a stage first needs it: once for all stages if `make` can do it that way,
 * and otherwise once for each. A suite's own `build` may itself look at STAGE.
 */
export function forEachStage<T>(
  suite: Suite,
  box: Box,
  make: (box: Box) => Promise<T | undefined>,
  mayShare = true,
): (stage: string) => Promise<T | undefined> {
  let shared: Promise<T | undefined> | undefined;
  const own = new Map<string, Promise<T | undefined>>();
  return async (stage) => {
    if (!suite.staged || (mayShare && suite.build === undefined)) shared ??= make(boxForAnyStage(suite, box));
    const made = await shared;
    if (made || !suite.staged) return made;
    if (!own.has(stage)) own.set(stage, make(boxAsOf(suite, box, stage)));
    return own.get(stage);
  };
}
