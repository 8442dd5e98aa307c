// What `stagemark test` does, once or on every save.

import { appendFileSync } from "node:fs";
import { refuseUnsteadyCompiler } from "../grade/fit-to-mark.ts";
import { type GradeOptions, gradeSubmission } from "../grade/grade.ts";
import { keepBackup } from "../handin/backups.ts";
import { exercisesOf, narrowed } from "../model/lab.ts";
import type { Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { ReportContext } from "../report/context.ts";
import { type Format, renderReport, renderSlips } from "../report/formats.ts";
import { holdsSecret } from "../suite/remote/address.ts";
import { attempt } from "../support/attempt.ts";
import { stampOf } from "../support/cache.ts";
import { EXIT, UsageError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { workFor } from "../testing/lab-work.ts";
import { type Machine, machineFor } from "../testing/machine.ts";
import { type LocalSubmission, MissingFile, readSubmission } from "../testing/read-submission.ts";
import { commandFor } from "./command-for.ts";
import { chosenExercises } from "./exercises.ts";
import { ownMachine } from "./machine.ts";
import { openSuite } from "./open-suite.ts";
import { say, terminal } from "./terminal.ts";

interface TestFlags extends GradeOptions {
  watch?: boolean;
  format: Format;
  out?: string;
  minScore?: number;
  sandbox: boolean;
}

function exitStatus(result: Result, minScore: number | undefined): number {
  if (result.incomplete) return EXIT.harness;
  const passed =
    minScore === undefined ? result.stages.every((stage) => stage.passed === stage.total) : result.score >= minScore;
  return passed && result.build.ok ? EXIT.ok : EXIT.failed;
}

/** Anything else may be read by a program, or kept, as a mark. */
function isForPersonWaiting({ format, out, minScore }: TestFlags): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.CI && format === "text" && !out && minScore === undefined;
}

async function print(report: string, format: Format): Promise<void> {
  // In a workflow's log, a student's line could otherwise act as a command.
  const shield = process.env.GITHUB_ACTIONS && format === "text";
  process.stdout.write(shield ? (await import("../report/github.ts")).shielded(report) : report);
}

/** With `slipsOnly`, the rest of the text report is already on the screen. */
async function deliver(
  result: Result,
  { format, out }: TestFlags,
  context: ReportContext,
  slipsOnly: boolean,
): Promise<void> {
  if (out) writeAtomically(out, await renderReport(result, format, { command: context.command, paths: context.paths }));
  const shown = out ? "text" : format;
  const report = slipsOnly ? await renderSlips(result, context) : await renderReport(result, shown, context);
  if (report) await print(report, shown);
  if (out) say(`The ${format} report is in ${out}`);
  const { GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_STEP_SUMMARY && format === "github") {
    appendFileSync(GITHUB_STEP_SUMMARY, (await import("../report/github.ts")).githubSummary(result, context));
  }
}

async function findWork(suite: Suite, path: string): Promise<{ first: LocalSubmission; path: string }> {
  try {
    return { first: readSubmission(suite, path), path };
  } catch (error) {
    const standIn = error instanceof MissingFile && (await import("./stand-in.ts")).standInFor(suite, path);
    if (!standIn) throw error;
    say(`Testing ${standIn}, as ${error.problem}.`);
    return { first: readSubmission(suite, standIn), path: standIn };
  }
}

export async function runTestCommand(suiteName: string, given: string, typed: TestFlags): Promise<void> {
  const flags = { ...typed, hidden: typed.hidden || typed.releaseHidden, cutAfterHangs: isForPersonWaiting(typed) };
  // Mistakes in the command come before anything slow.
  const whole = await openSuite(suiteName);
  const { suite, path: place } = chosenExercises(whole, given, flags);
  const { first, path } = await findWork(suite, place);
  if (flags.out && Object.values(first.paths).some((source) => stampOf(source) === stampOf(flags.out ?? ""))) {
    throw new UsageError(`--out would overwrite ${flags.out}, which is part of the submission`, "Choose another name.");
  }
  // A lab needs no compiler for an exercise that is not begun, and one may be begun while it is watched.
  const machines = new Map<string, Machine>();
  const machineOf = async (submission: Submission): Promise<Machine> => {
    const begun = narrowed(suite, (exercise) => workFor(exercise, suite, submission) !== undefined);
    const key = begun.stages.map(({ id }) => id).join();
    const machine = machines.get(key) ?? (await ownMachine(begun, flags));
    machines.set(key, machine);
    if ((flags.format ?? "text") !== "text" || flags.minScore !== undefined)
      for (const exercise of exercisesOf(begun)) refuseUnsteadyCompiler(machineFor(exercise, machine).toolchain);
    return machine;
  };
  await machineOf(first);
  const command = commandFor(
    "test",
    holdsSecret(suiteName) ? whole.name : suiteName,
    given,
    ...(flags.sanitize ? ["--sanitize"] : []),
  );
  const context = { ...terminal(), command, paths: first.paths };

  // The text report does not wait for the search for slips.
  let isShown = false;
  const beforeSlips = async (tested: Result): Promise<void> => {
    // For one submission, optimising the parser's WebAssembly takes 40 MB and more time than it saves.
    (await import("node:v8")).setFlagsFromString("--liftoff-only");
    isShown = flags.format === "text" || flags.out !== undefined;
    if (isShown) await print(await renderReport(tested, "text", context), "text");
  };
  const show = (result: Result): Promise<void> => deliver(result, flags, context, isShown);
  const grade = async (submission: Submission, options: GradeOptions = {}): Promise<Result> => {
    const trouble = suite.backups && keepBackup(suite, submission);
    if (trouble) say(trouble);
    isShown = false;
    const machine = await machineOf(submission);
    // Any failure could be the doing of a limit that is too low.
    const limited = machine.lowLimits !== undefined;
    const slips = flags.slips && !limited;
    const result = await gradeSubmission(suite, submission, machine, { ...flags, slips, beforeSlips, ...options });
    return limited && result.stages.some((stage) => stage.passed < stage.total)
      ? { ...result, incomplete: true }
      : result;
  };

  if (flags.watch) {
    const { watchTests } = await import("./watch.ts");
    // A glob may match the report, which would then start a run each time that it was written.
    const isWork = (source: string): boolean => !flags.out || stampOf(source) !== stampOf(flags.out);
    const findPaths = (): string[] | undefined =>
      attempt(() => Object.values(readSubmission(suite, path).paths).filter(isWork));
    return watchTests(findPaths, {
      grade: async (signal, only) =>
        grade(readSubmission(suite, path), { signal, ...(only && { only, slips: false }) }),
      show,
      context,
    });
  }
  const result = await grade(first);
  process.exitCode = exitStatus(result, flags.minScore);
  await show(result);
}
