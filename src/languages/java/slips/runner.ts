import { readFileSync } from "node:fs";
import type { Box, Outcome } from "../../../model/job.ts";
import type { BuildSettings, Toolchain } from "../../../model/toolchain.ts";
import { assetPath } from "../../../support/paths.ts";
import { inBatches, startsPlainly } from "../../shared/slips/batches.ts";

export const STEPS = "stagemark.Steps";

/** Every error, on one line each and in no human language. */
const FOR_BLAME = ["-XDrawDiagnostics", "-XDshould-stop.ifError=FLOW", "-Xmaxerrs", "5000", "-nowarn"];

/** A box in which Steps.java is compiled with the program, and starts it. */
function withSteps(box: Box): Box {
  const steps = { name: "stagemark/Steps.java", content: readFileSync(assetPath("languages/java/slips/Steps.java")) };
  const batches = inBatches(box, STEPS);
  return {
    ...batches,
    run(jobs): Promise<Outcome[]> {
      if (jobs[0]?.shared) return batches.run(jobs);
      return box.run(
        jobs.map((job) => ({
          ...job,
          argv: [...job.argv, ...FOR_BLAME, steps.name],
          files: [...(job.files ?? []), steps],
        })),
      );
    },
  };
}

export function withInstrumentedMode(toolchain: Toolchain, suite: BuildSettings): Toolchain {
  if (!startsPlainly(suite, "java")) return toolchain;
  return {
    ...toolchain,
    modes: [...toolchain.modes, "instrumented"],
    build: (own, box, mode) => toolchain.build(own, mode === "instrumented" ? withSteps(box) : box, mode),
  };
}
