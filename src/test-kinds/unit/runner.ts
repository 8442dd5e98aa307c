import { type Box, type Job, type Outcome, runOne } from "../../model/job.ts";
import type { Toolchain } from "../../model/toolchain.ts";
import type { UnitBuild, UnitRunner } from "../../model/unit.ts";
import { HarnessError, UsageError } from "../../support/errors.ts";
import { lastLines } from "../../support/lines.ts";
import { missingFramework } from "./frameworks.ts";
import { ask, type Request, type RunnerEvent } from "./protocol.ts";

export async function runnerOf({ loadUnitRunner }: Toolchain): Promise<UnitRunner> {
  if (loadUnitRunner) return loadUnitRunner();
  throw new UsageError('"unit" is only for Python and Java that stagemark builds', 'Remove "build" and "run".');
}

/** Starts a runner once. Whatever goes wrong before the student's code is reached is thrown as the machine's fault. */
export async function startRunner(
  { argv, files }: UnitBuild,
  request: Request,
  settings: Pick<Job, "limits" | "env">,
  box: Box,
): Promise<{ outcome: Outcome; events: RunnerEvent[] }> {
  const { eventsIn, ...asked } = ask(request);
  const outcome = await runOne(box, { argv, shared: files, ...asked, ...settings });
  const { ending, output, stderr } = outcome;
  if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
  const events = eventsIn(output);
  if (events[0]?.event === "no-framework") throw missingFramework(request.framework);
  if (events[0]?.event === "started") return { outcome, events };
  const why = lastLines(stderr, 1)[0] ?? ending.kind;
  throw new HarnessError(
    `${request.framework} did not start: ${why}`,
    "Check its installation, and the suite's limits.",
  );
}
