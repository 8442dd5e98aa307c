import { readFileSync } from "node:fs";
import type { Box, Outcome } from "../../../model/job.ts";
import type { Program } from "../../../model/program.ts";
import type { NamedFile } from "../../../support/files.ts";
import { assetPath } from "../../../support/paths.ts";
import { inBatches } from "../../shared/slips/batches.ts";

/** The file, among the sources of an instrumented build, that runner.py reads. */
export const EDITS = ".stagemark/edits";
const RUNNER = ".stagemark/runner.py";

/** A box in which runner.py starts every job. */
export function withRunner(box: Box): Box {
  const runner = { name: RUNNER, content: readFileSync(assetPath("languages/python/slips/runner.py")) };
  const batches = inBatches(box, RUNNER);
  let shared: NamedFile[] | undefined;
  return {
    ...batches,
    run(jobs): Promise<Outcome[]> {
      shared ??= [...(jobs[0]?.shared ?? []), runner];
      return batches.run(jobs.map((job) => ({ ...job, shared })));
    },
  };
}

/** The driver of `calls` starts one job after another. Asked for all at once, they share a batch. */
export function allAtOnce(program: Program): Program {
  return { ...program, run: async (trials) => (await Promise.all(trials.map((one) => program.run([one])))).flat() };
}
