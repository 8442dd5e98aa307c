import { readFileSync } from "node:fs";
import type { Box, Outcome } from "../../../model/job.ts";
import type { Program, Trial } from "../../../model/program.ts";
import type { BuildSettings, Toolchain } from "../../../model/toolchain.ts";
import type { NamedFile } from "../../../support/files.ts";
import { assetPath } from "../../../support/paths.ts";
import { inBatches, startsPlainly } from "../../shared/slips/batches.ts";

/** The file, among the sources of an instrumented build, that runner.py reads. */
export const EDITS = ".stagemark/edits";
const RUNNER = ".stagemark/runner.py";

/** A box in which runner.py starts the program. */
function withRunner(box: Box): Box {
  const runner = { name: RUNNER, content: readFileSync(assetPath("languages/python/slips/runner.py")) };
  const batches = inBatches(box, RUNNER);
  let shared: NamedFile[] | undefined;
  return {
    ...batches,
    run(jobs): Promise<Outcome[]> {
      if (!jobs[0]?.shared) return box.run(jobs);
      shared ??= [...jobs[0].shared, runner];
      return batches.run(jobs.map((job) => ({ ...job, shared })));
    },
  };
}

/**
 * The driver of `calls` starts one job after another, but asked for all at once they share a batch. It also puts a
 * traceback in place of stderr, where the runner's report is, so each job's own is put back.
 */
async function forCalls(box: Box, build: (box: Box) => Promise<Program>): Promise<Program> {
  const [runner, reports] = [withRunner(box), new WeakMap<object, Buffer | undefined>()];
  const program = await build({
    ...runner,
    async run(jobs): Promise<Outcome[]> {
      const outcomes = await runner.run(jobs);
      for (const [index, { env = {} }] of jobs.entries()) reports.set(env, outcomes[index]?.stderr);
      return outcomes;
    },
  });
  const runOne = async (trial: Trial): Promise<Outcome[]> => {
    const env = { ...trial.input.env };
    const outcomes = await program.run([{ ...trial, input: { ...trial.input, env } }]);
    return outcomes.map((outcome) => ({ ...outcome, stderr: reports.get(env) ?? outcome.stderr }));
  };
  return { ...program, run: async (trials) => (await Promise.all(trials.map(runOne))).flat() };
}

export function withInstrumentedMode(toolchain: Toolchain, suite: BuildSettings): Toolchain {
  const { build, buildForCalls, modes } = toolchain;
  if (!buildForCalls || !startsPlainly(suite, "python3")) return toolchain;
  return {
    ...toolchain,
    modes: [...modes, "instrumented"],
    build: (own, box, mode) => build(own, mode === "instrumented" ? withRunner(box) : box, mode),
    buildForCalls: async (own, box, mode) =>
      mode === "instrumented"
        ? forCalls(box, (runner) => buildForCalls(own, runner, mode))
        : buildForCalls(own, box, mode),
  };
}
