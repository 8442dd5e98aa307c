// Building and running programs that are certainly right, where students' programs are built and run.

import { compileWith, PROGRAM } from "../languages/c/compile.ts";
import type { Compiler } from "../languages/c/compiler.ts";
import { type Box, type Job, type Outcome, runOne } from "../model/job.ts";
import type { Suite } from "../model/suite.ts";
import { type Built, COMMAND_LIMITS, runBuildStep } from "../sandbox/build-step.ts";
import { commandLine, wordsOfParts } from "../sandbox/command.ts";
import { isSystem, type Tool } from "../sandbox/tools.ts";
import { HarnessError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { shellWord } from "../support/text.ts";
import type { Machine } from "./machine.ts";
import { C_SAMPLE, SAMPLE_OUTPUT, sampleFor } from "./samples.ts";

type Needs = Pick<Suite, "files" | "provided" | "flags" | "stages">;

const MAX_QUOTED_CHARACTERS = 300;

/** The line of a log that is likeliest to name the cause. */
export function tellingLine(log: string): string {
  const lines = log.split("\n").filter((line) => /\w/.test(line));
  const line = lines.find((text) => /error|cannot|not found|no such|denied|undefined/i.test(text)) ?? lines[0];
  return (line ?? "it does not say why").trim().slice(0, MAX_QUOTED_CHARACTERS);
}

function howItFailed({ ending, stdout, stderr }: Outcome): string {
  if (ending.kind === "harness-error") return ending.reason;
  const how = ending.kind === "exited" ? `status ${ending.code}` : ending.kind;
  return `${how}: ${tellingLine(`${stderr}\n${stdout}`)}`;
}

function argvOf(words: readonly string[]): string[] {
  return commandLine(words.map(shellWord).join(" "));
}

function sampleJob(suite: Needs, argv: string[], files: NamedFile[]): Job {
  // A test's environment may hold a setting that the toolchain needs, such as a sanitizer's.
  return { argv, files, env: suite.stages[0]?.tests[0]?.input.env, limits: COMMAND_LIMITS };
}

async function troubleWith(suite: Needs, built: Built, run: string[], box: Box): Promise<string | undefined> {
  if (!built.ok) return `cannot build a correct program (${tellingLine(built.log)})`;
  const outcome = await runOne(box, sampleJob(suite, argvOf(run), built.program));
  const { ending, stdout } = outcome;
  if (ending.kind === "exited" && ending.code === 0 && stdout.includes(SAMPLE_OUTPUT)) return undefined;
  return `cannot run a correct program (${howItFailed(outcome)})`;
}

/** What is wrong with the C compiler, if anything is. */
export async function tryC(suite: Needs, compiler: Compiler, box: Box): Promise<string | undefined> {
  // Flags that name a source file, or wrap a function that one defines, make sense only for a whole submission.
  const sources = [...suite.files, ...suite.provided].map(({ name }) => name).filter((name) => /\.[ch]$/.test(name));
  const isBound = (flag = ""): boolean => flag.includes("--wrap") || sources.some((name) => flag.endsWith(name));
  const flags = suite.flags.filter(
    (flag, index) => !isBound(flag) && !(/^-(include|imacros|Xlinker)$/.test(flag) && isBound(suite.flags[index + 1])),
  );
  const others = suite.provided.filter(({ name }) => !name.endsWith(".c"));
  const built = await compileWith(compiler, flags, box, {})([C_SAMPLE, ...others], ["-w"]);
  return troubleWith(suite, { ...built, program: [...built.program, ...others] }, [`./${PROGRAM}`], box);
}

async function tryTool(suite: Suite, tool: Tool, box: Box): Promise<string | undefined> {
  const uses = wordsOfParts(suite.build ?? "").filter((words) => words.includes(tool.name));
  const sample = sampleFor(tool.name, uses.at(-1) ?? []);
  if (!sample) {
    if (tool.needs.every(isSystem)) return undefined;
    // Nothing is known of it, but these statuses mean that it, or a library of its, was not found.
    const outcome = await runOne(box, sampleJob(suite, [tool.name, "--version"], []));
    const lost = outcome.ending.kind === "exited" && [126, 127].includes(outcome.ending.code);
    return lost ? `cannot start (${howItFailed(outcome)})` : undefined;
  }
  const files = [sample.file];
  const built = sample.build
    ? await runBuildStep(box, {
        argv: argvOf([tool.name, ...sample.build]),
        files,
        collect: "all",
        limits: COMMAND_LIMITS,
      })
    : { ok: true, log: "", program: files };
  return troubleWith(suite, built, sample.run, box);
}

export function toolchainError(problem: string, suite: Suite): HarnessError {
  return new HarnessError(
    `${problem}. The fault is this machine's or the suite's, and no student's.`,
    `Check the installation, and the flags and commands of ${suite.name}. "stagemark doctor SUITE" tries them again.`,
  );
}

/** Throws a `HarnessError` unless each of the suite's tools can do its work in this box. */
export async function tryToolchain(suite: Suite, machine: Machine, box: Box): Promise<void> {
  for (const tool of machine.tools) {
    const trouble = await (tool === machine.c?.tool ? tryC(suite, machine.c, box) : tryTool(suite, tool, box));
    if (trouble) throw toolchainError(`${machine.sandboxed ? "in the sandbox, " : ""}${tool.path} ${trouble}`, suite);
  }
  machine.proved = true;
}
