// A submission of functions, as a Program like any other: a trial's text is calls, and its output is their transcript.

import { type Box, type Job, type Outcome, withoutRunning } from "../../../model/job.ts";
import type { BuildReport, Program, Trial } from "../../../model/program.ts";
import { type BuildSettings, PROGRAM } from "../../../model/toolchain.ts";
import type { NamedFile } from "../../../support/files.ts";
import { NotationError } from "../../../test-kinds/notation-error.ts";
import type { Compile } from "../compile.ts";
import { type Compiled, compileFunctions } from "./compile.ts";
import { interpret } from "./driver/outcome.ts";
import { driverInput, newMark, planOf } from "./driver/protocol.ts";
import { parseCalls } from "./notation/parse.ts";
import type { Script } from "./notation/script.ts";
import type { Constants, FunctionSpec } from "./notation/spec.ts";
import { isCSource, readSource } from "./source/sources.ts";

/** A trial's jobs, and its outcome given theirs. */
interface Prepared {
  jobs: Job[];
  finish(outcomes: readonly Outcome[]): Outcome;
}

/** Compiles for the suite's own constants now, and for any others when a trial first needs them. */
export async function buildFunctionProgram(
  suite: BuildSettings,
  own: readonly NamedFile[],
  compile: Compile,
  box: Box,
): Promise<Program> {
  const spec = suite.functions as FunctionSpec;
  const files = [...own, ...suite.provided];
  const sources = files.filter(isCSource).map((file) => readSource(file, own.includes(file)));
  const builds = new Map<string, Promise<Compiled>>();
  const buildFor = (constants: Constants): Promise<Compiled> => {
    const key = JSON.stringify(constants);
    const build =
      builds.get(key) ??
      compileFunctions(sources, spec, constants, compile).then((compiled) => {
        return { ...compiled, program: [...compiled.program, ...files.filter((file) => !isCSource(file))] };
      });
    builds.set(key, build);
    return build;
  };
  return programOf(spec, buildFor, await buildFor(spec.constants), box);
}

export function buildOfCalls({ functions }: BuildSettings, text: Buffer): string {
  return JSON.stringify(parseCalls(functions as FunctionSpec, text.toString()).constants);
}

/** `filesOf` is asked by the names that `buildOfCalls` gives. */
export function prebuiltFunctionProgram(
  { functions }: BuildSettings,
  filesOf: (build: string) => NamedFile[] | undefined,
  box: Box,
): Program {
  const spec = functions as FunctionSpec;
  const unbuilt = { kind: "build-failed", reason: "it was not built with these constants", log: "" } as const;
  const buildFor = async (constants: Constants): Promise<Compiled> => {
    const program = filesOf(JSON.stringify(constants));
    const unusable = new Map(program ? [] : spec.prototypes.map(({ name }) => [name, unbuilt]));
    return { ok: true, log: "", program: program ?? [], unusable };
  };
  return programOf(spec, buildFor, { ok: true, log: "" }, box);
}

function programOf(
  spec: FunctionSpec,
  buildFor: (constants: Constants) => Promise<Compiled>,
  { ok, log }: BuildReport,
  box: Box,
): Program {
  const prepare = async (trial: Trial): Promise<Prepared> => {
    try {
      const script = parseCalls(spec, trial.input.text.toString());
      return prepareRun(trial, script, await buildFor(script.constants));
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      const reason = `line ${error.line + 1} of the input is not a valid call: ${error.problem}`;
      return { jobs: [], finish: () => withoutRunning({ kind: "harness-error", reason }) };
    }
  };
  return {
    build: { ok, log },
    async run(trials: readonly Trial[]): Promise<Outcome[]> {
      const prepared = await Promise.all(trials.map(prepare));
      const outcomes: Outcome[] = [];
      let raw: Outcome[] = [];
      for (const [index, { jobs, finish }] of prepared.entries()) {
        // Usually once. The box stops early if a trial's second job hangs, though its first may have decided it.
        if (raw.length === 0 && jobs.length > 0)
          raw = await box.run(prepared.slice(index).flatMap((rest) => rest.jobs));
        const outcome = finish(raw.splice(0, jobs.length));
        outcomes.push(outcome);
        if (outcome.ending.kind === "time-limit") break;
      }
      return outcomes;
    },
  };
}

function prepareRun(
  { input, limits, collect, flush, expectedStdout }: Trial,
  script: Script,
  compiled: Compiled,
): Prepared {
  for (const statement of script.statements) {
    const ending = statement.kind === "call" && compiled.unusable.get(statement.prototype.name);
    if (ending) return { jobs: [], finish: () => withoutRunning(ending) };
  }
  const plan = planOf(script);
  const mark = newMark();
  // Once with the arrays against the guard before them, and once against the guard after: see driver.c.
  const jobs = (plan.regions.length > 0 ? [false, true] : [false]).map((atEnd) => ({
    argv: [`./${PROGRAM}`],
    env: { ...input.env, ...(flush && { STAGEMARK_FLUSH: flush }) },
    stdin: driverInput(plan, mark, atEnd),
    secret: mark,
    shared: compiled.program,
    files: input.files,
    collect,
    limits: { ...limits, outputBytes: limits.outputBytes + plan.outputBytes },
  }));
  return {
    jobs,
    finish(raw): Outcome {
      const decisive = raw.find(({ ending }) => ending.kind !== "exited") ?? raw[0];
      return decisive
        ? interpret(script, plan, mark, decisive, expectedStdout)
        : withoutRunning({ kind: "harness-error", reason: "the calls were not run" });
    },
  };
}
