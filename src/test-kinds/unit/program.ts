// Many cases share one start of their framework, under the limits of one. A case that reaches the sandbox's limits after
// others have used some of them is run again, first, so its verdict never depends on the cases around it.
import { isDeepStrictEqual } from "node:util";
import { type Box, type Ending, type Outcome, withoutRunning } from "../../model/job.ts";
import type { Program, Trial } from "../../model/program.ts";
import type { Limits, Suite } from "../../model/suite.ts";
import type { UnitBuild, UnitRunner } from "../../model/unit.ts";
import type { NamedFile } from "../../support/files.ts";
import { hashOfFiles } from "../../support/hash.ts";
import { CASE_START, type CaseReport, PASSED, selectorOf } from "./protocol.ts";
import { startRunner } from "./runner.ts";

/** For the framework's own start, and its reports. */
const SPARE_CPU_MS = 4000;
const SPARE_OUTPUT_BYTES = 64 * 1024;

/** With this, nothing is run again to explain an ending. */
const during = { subject: "your code", did: "was being tested" };

function endingOf({ status, message = "" }: CaseReport): Ending {
  if (status === "time") return { kind: "time-limit", asleep: false, during };
  if (status === "memory") return { kind: "memory-limit", during };
  if (status === "uncompiled") return { kind: "build-failed", reason: "it does not fit your code", log: message };
  if (status === "signal") return { kind: "crashed", signal: message, during };
  if (status === "raised" || status === "exited") return { kind: "crashed", signal: "exit", during };
  return { kind: "exited", code: 0 };
}

function outcomeOf(report: CaseReport, printed = "", ending = endingOf(report)): Outcome {
  const output = report.status === "passed" ? PASSED : Buffer.from(JSON.stringify(report));
  return { ...withoutRunning(ending), output, stderr: Buffer.from(printed) };
}

/** For a case during which the runner itself ended. */
function cutShort({ ending }: Outcome, printed?: string): Outcome {
  if (ending.kind === "crashed") return outcomeOf({ status: "signal", message: ending.signal }, printed);
  if (ending.kind === "time-limit" || ending.kind === "memory-limit" || ending.kind === "output-limit")
    return outcomeOf({ status: "exited" }, printed, { ...ending, during });
  return outcomeOf({ status: "exited" }, printed);
}

/** A runner names what did not compile by its number. A case that is missing went with something that did not. */
function withCompilerMessage(report: CaseReport, { uncompiled }: UnitBuild): CaseReport {
  if (report.status === "uncompiled") return { ...report, message: uncompiled[Number(report.message)] };
  return report.status === "missing" && uncompiled[0] ? { status: "uncompiled", message: uncompiled[0] } : report;
}

function withSpare(limits: Limits, { spareMemoryBytes }: UnitRunner): Limits {
  return {
    ...limits,
    cpuMs: limits.cpuMs + SPARE_CPU_MS,
    memoryBytes: limits.memoryBytes + spareMemoryBytes,
    outputBytes: limits.outputBytes + SPARE_OUTPUT_BYTES,
  };
}

function settingOf({ input, limits }: Trial): unknown[] {
  return [selectorOf(input.text).file, limits, input.env, hashOfFiles(input.files)];
}

export async function unitProgram(
  suite: Suite,
  own: readonly NamedFile[],
  runner: UnitRunner,
  box: Box,
): Promise<Program> {
  const builds = new Map<string, Promise<UnitBuild>>();
  const buildWith = (tests: readonly NamedFile[]): Promise<UnitBuild> => {
    const build = builds.get(hashOfFiles(tests)) ?? runner.build(own, tests, box);
    builds.set(hashOfFiles(tests), build);
    return build;
  };
  /** Where the student's code does not even load, every case would go the same way. */
  const unloadable = new Map<string, Outcome>();

  /** The outcomes of at least the first of these trials, which have one setting. */
  async function runTogether(trials: readonly Trial[], first: Trial): Promise<Outcome[]> {
    const setting = JSON.stringify(settingOf(first));
    const known = unloadable.get(setting);
    if (known) return [known];
    const build = await buildWith(first.input.files);
    if (!build.ok) return trials.map(() => outcomeOf({ status: "uncompiled", message: build.log }));

    const { framework, file } = selectorOf(first.input.text);
    const keys = trials.map(({ input }) => selectorOf(input.text).key);
    const request = { mode: "run" as const, framework, cpuMs: first.limits.cpuMs, files: [file], keys };
    const settings = { limits: withSpare(first.limits, runner), env: first.input.env };
    const { outcome, events } = await startRunner(build, request, settings, box);
    const printed = outcome.stderr.toString().split(CASE_START);
    const reports = events.filter((each) => each.event === "ended").slice(0, trials.length);
    if (!events.some(({ event }) => event === "ready")) unloadable.set(setting, cutShort(outcome, printed[0]));
    // A limit that was noticed late may have been passed by a case that has already been reported.
    const isSuspect = outcome.ending.kind === "memory-limit" || outcome.ending.kind === "output-limit";
    if (isSuspect && trials.length > 1) return runTogether(trials.slice(0, trials.length >> 1), first);
    if (isSuspect || reports.length === 0) return [cutShort(outcome, printed.at(-1))];
    return reports.map((report, index) => outcomeOf(withCompilerMessage(report, build), printed[index + 1]));
  }

  const tests = suite.stages.flatMap(({ tests }) => tests.filter(({ input }) => input.kind === "unit"));
  const { ok, log } = await buildWith(tests.find(({ hidden }) => !hidden)?.input.files ?? []);
  return {
    build: { ok, log },
    async run(trials): Promise<Outcome[]> {
      const outcomes: Outcome[] = [];
      for (let first = trials[0]; first; first = trials[outcomes.length]) {
        const [rest, setting] = [trials.slice(outcomes.length), settingOf(first)];
        const end = rest.findIndex((trial) => !isDeepStrictEqual(settingOf(trial), setting));
        outcomes.push(...(await runTogether(end === -1 ? rest : rest.slice(0, end), first)));
        if (outcomes.at(-1)?.ending.kind === "time-limit") break;
      }
      return outcomes;
    },
  };
}
