import { compileWith, PROGRAM } from "../languages/c/compile.ts";
import { withSanitizerSettings, withSuiteSanitizer } from "../languages/c/sanitizers.ts";
import type { Box, Job, Outcome } from "../model/job.ts";
import type { BuildOptions, BuildReport, Program, Trial } from "../model/program.ts";
import { ownFiles, type Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { type Built, COMMAND_LIMITS, runBuildStep } from "../sandbox/build-step.ts";
import { commandLine } from "../sandbox/command.ts";
import type { NamedFile } from "../support/files.ts";
import type { Machine } from "./machine.ts";

const MOST_LOG_CHARACTERS = 32_768;

/** Builds a submission in a box. A failure is the submission's only on a machine that can build something else. */
export async function buildProgram(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  box: Box,
  options: BuildOptions = {},
): Promise<Program> {
  const program = await buildAsSuiteSays(suite, submission, machine, box, options);
  if (!program.build.ok && !machine.proved)
    await (await import("./try-toolchain.ts")).tryToolchain(suite, machine, box);
  return program;
}

/** As C, as C functions behind a driver, or by `build:`. */
async function buildAsSuiteSays(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  box: Box,
  options: BuildOptions,
): Promise<Program> {
  const compile = machine.c && compileWith(machine.c, suite.flags, box, options);
  const runBox = compile && options.sanitize ? withSanitizerSettings(box) : withSuiteSanitizer(box, suite);
  if (compile && suite.functions) {
    const { buildFunctionProgram } = await import("../languages/c/calls/build.ts");
    const program = await buildFunctionProgram(suite, submission, compile, runBox);
    return { ...program, build: shortened(program.build) };
  }

  const files = sourceFiles(suite, submission);
  let built: Built = { ok: true, log: "", program: files };
  if (compile) {
    built = await compile(files);
    const others = files.filter((file) => !/\.[ch]$/.test(file.name));
    const copies = namesInCommands(suite).flatMap((name) => built.program.map((file) => ({ ...file, name })));
    built.program.push(...copies, ...others);
  } else if (suite.build !== undefined) {
    built = await runBuildStep(box, { argv: commandLine(suite.build), files, collect: "all", limits: COMMAND_LIMITS });
  }
  return {
    build: shortened(built),
    run: (trials: readonly Trial[]): Promise<Outcome[]> =>
      runBox.run(trials.map((trial) => jobOf(trial, suite, built.program))),
  };
}

/** A suite that says `run: ./double`, and has no `build`, means the compiled program. */
function namesInCommands(suite: Suite): string[] {
  const commands = [suite.run, ...suite.stages.flatMap((stage) => stage.tests.map((test) => test.input.command))];
  const names = commands.flatMap((command) => command?.match(/(?<=(?:^|[|&;])\s*\.\/)\w[\w.-]*(?![^\s|&;<>])/g) ?? []);
  return [...new Set(names)].filter((name) => name !== PROGRAM);
}

/** Scripts lose their mode in a download, so all may be run. */
function sourceFiles(suite: Suite, submission: Submission): NamedFile[] {
  return [...ownFiles(submission, suite), ...suite.provided].map((file) => ({ ...file, executable: true }));
}

function jobOf({ input, limits, collect, stopAfterLines, flush }: Trial, suite: Suite, shared: NamedFile[]): Job {
  const command = input.command ?? suite.run;
  const argv = command === undefined ? [`./${PROGRAM}`, ...input.args] : commandLine(command, input.args);
  const env = flush ? { ...input.env, STAGEMARK_FLUSH: flush, PYTHONUNBUFFERED: "1" } : input.env;
  return { argv, env, stdin: input.stdin, shared, files: input.files, collect, limits, stopAfterLines };
}

function shortened({ ok, log }: BuildReport): BuildReport {
  if (log.length <= MOST_LOG_CHARACTERS) return { ok, log };
  // A flood of warnings must not push the first error out.
  const firstError = log.lastIndexOf("\n", log.search(/\berror\b/)) + 1;
  const half = MOST_LOG_CHARACTERS / 2;
  const second = Math.max(half, firstError);
  return {
    ok,
    log: `${log.slice(0, half)}${second > half ? "\n[cut]\n" : ""}${log.slice(second, second + half)}\n[cut]\n`,
  };
}
