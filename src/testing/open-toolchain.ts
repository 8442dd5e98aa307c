import { builtInLanguage, LANGUAGES, languageOf } from "../languages/find.ts";
import { type Box, changingJobs, type Job, type Outcome } from "../model/job.ts";
import { withProvided } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { BuildSettings, Executable, Toolchain } from "../model/toolchain.ts";
import { COMMAND_LIMITS, runBuildStep } from "../sandbox/build-step.ts";
import { commandLine } from "../sandbox/command.ts";

/** For a suite with a `build` of its own, or in a language that stagemark does not build. */
function ownCommands(suite: Suite): Toolchain {
  return {
    tools: [],
    modes: ["plain"],
    async build(own, box): Promise<Executable> {
      const files = withProvided(own, suite);
      if (suite.build === undefined) return { ok: true, log: "", files, argv: [], box };
      const job = { argv: commandLine(suite.build), files, collect: "all", limits: COMMAND_LIMITS } as const;
      const { ok, log, program } = await runBuildStep(box, job);
      return { ok, log, files: program, argv: [], box };
    },
  };
}

export async function toolchainFor(suite: Suite): Promise<Toolchain> {
  const written = ownCommands(suite);
  return (
    builtInLanguage(suite)?.openToolchain?.(suite) ?? languageOf(suite)?.fitOwnCommands?.(suite, written) ?? written
  );
}

function withMemoryLimit(outcome: Outcome): Outcome {
  const failed = outcome.ending.kind === "exited" && outcome.ending.code !== 0;
  const ranOut = failed && LANGUAGES.some((language) => language.ranOutOfMemory?.(outcome));
  return ranOut ? { ...outcome, ending: { kind: "memory-limit" } } : outcome;
}

export function runtimeSettings(suite: BuildSettings): (job: Job) => Job {
  const changes = LANGUAGES.flatMap((language) => language.adjustJobs?.(suite) ?? []);
  return (job) => changes.reduce((changed, change) => change(changed), job);
}

/** The same box, with the settings that each language's runtime needs. */
export function withRuntimeSettings(box: Box, suite: BuildSettings): Box {
  const adjusted = changingJobs(box, runtimeSettings(suite));
  return { ...adjusted, run: async (jobs) => (await adjusted.run(jobs)).map(withMemoryLimit) };
}
