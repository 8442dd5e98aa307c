// Building and running programs that are certainly right, where students' programs are built and run.

import { LANGUAGES } from "../languages/find.ts";
import { type Box, type Job, type Outcome, runOne } from "../model/job.ts";
import type { Suite } from "../model/suite.ts";
import type { BuildSettings, Executable, Tool } from "../model/toolchain.ts";
import { COMMAND_LIMITS, runBuildStep } from "../sandbox/build-step.ts";
import { wordsOfParts } from "../sandbox/command.ts";
import { isSystem } from "../sandbox/tools.ts";
import { HarnessError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import type { Machine } from "./machine.ts";

const MAX_QUOTED_CHARACTERS = 300;

/** The line of a log that is likeliest to name the cause. */
export function tellingLine(log: string): string {
  const lines = log.split("\n").filter((line) => /\w/.test(line));
  const line = lines.find((text) => /error|cannot|not found|no such|denied|undefined/i.test(text)) ?? lines[0];
  return (line ?? "it does not say why").trim().slice(0, MAX_QUOTED_CHARACTERS);
}

function howItFailed({ ending, output, stderr }: Outcome): string {
  if (ending.kind === "harness-error") return ending.reason;
  const how = ending.kind === "exited" ? `status ${ending.code}` : ending.kind;
  return `${how}: ${tellingLine(`${stderr}\n${output}`)}`;
}

function sampleJob(suite: BuildSettings, argv: string[], files: NamedFile[]): Job {
  // A test's environment may hold a setting that the toolchain needs, such as a sanitizer's.
  return { argv, files, env: suite.stages[0]?.tests[0]?.input.env, limits: COMMAND_LIMITS };
}

/** What is wrong with the tools that built this sample, if anything is. */
export async function troubleWith(suite: BuildSettings, built: Executable): Promise<string | undefined> {
  if (!built.ok) return `cannot build a correct program (${tellingLine(built.log)})`;
  const outcome = await runOne(built.box, sampleJob(suite, built.argv, built.files));
  const { ending, output } = outcome;
  if (ending.kind === "exited" && ending.code === 0 && output.includes("ready")) return undefined;
  return `cannot run a correct program (${howItFailed(outcome)})`;
}

async function tryTool(suite: Suite, tool: Tool, box: Box): Promise<string | undefined> {
  const uses = wordsOfParts(suite.build ?? "").filter((words) => words.includes(tool.name));
  const sample = LANGUAGES.map((language) => language.selfTest?.(tool.name, uses.at(-1) ?? [])).find(Boolean);
  if (!sample) {
    if (tool.needs.every(isSystem)) return undefined;
    // Nothing is known of it, but these statuses mean that it, or a library of its, was not found.
    const outcome = await runOne(box, sampleJob(suite, [tool.name, "--version"], []));
    const lost = outcome.ending.kind === "exited" && [126, 127].includes(outcome.ending.code);
    return lost ? `cannot start (${howItFailed(outcome)})` : undefined;
  }
  const files = [{ name: sample.file, content: Buffer.from(`${sample.source}\n`) }];
  const built = sample.build
    ? await runBuildStep(box, {
        argv: [tool.name, ...sample.build],
        files,
        collect: "all",
        limits: COMMAND_LIMITS,
      })
    : { ok: true, log: "", program: files };
  return troubleWith(suite, { ...built, files: built.program, argv: sample.run, box });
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
    const sample = tool === machine.toolchain.tools[0] && (await machine.toolchain.buildSample?.(box));
    const trouble = await (sample ? troubleWith(suite, sample) : tryTool(suite, tool, box));
    if (trouble) throw toolchainError(`${machine.sandboxed ? "in the sandbox, " : ""}${tool.path} ${trouble}`, suite);
  }
  machine.proved = true;
}
