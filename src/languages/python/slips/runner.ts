import { readFileSync } from "node:fs";
import type { Box, Outcome } from "../../../model/job.ts";
import type { Program } from "../../../model/program.ts";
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

/** The driver of `calls` starts one job after another. Asked for all at once, they share a batch. */
function allAtOnce(program: Program): Program {
  return { ...program, run: async (trials) => (await Promise.all(trials.map((one) => program.run([one])))).flat() };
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
        ? allAtOnce(await buildForCalls(own, withRunner(box), mode))
        : buildForCalls(own, box, mode),
  };
}
