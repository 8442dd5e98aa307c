import type { Box } from "../model/job.ts";
import type { Suite, SuiteCommand } from "../model/suite.ts";
import type { Engine } from "../reference/engine.ts";
import { Random } from "../reference/random.ts";
import { asOf } from "../reference/transcript.ts";
import { commandLine } from "../sandbox/command.ts";
import { errorMessage, HarnessError, UsageError } from "../support/errors.ts";
import { HELPER_LIMITS } from "../testing/checker.ts";
import type { Draw } from "./draws.ts";

/** An input for each draw, always the same for the same draw. */
export type Generator = (draws: readonly Draw[]) => Promise<string[]>;

async function runGenerator({ command, files }: SuiteCommand, draws: readonly Draw[], box: Box): Promise<string[]> {
  const jobs = draws.map(({ seed, stage }) => ({
    argv: commandLine(command, [`${seed}`, stage]),
    shared: files,
    limits: HELPER_LIMITS,
  }));
  return (await box.run(jobs)).map(({ ending, output, stderr }) => {
    if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
    if (ending.kind === "exited" && ending.code === 0) return output.toString();
    const why = stderr.toString().trim().split("\n").at(-1) || ending.kind;
    throw new UsageError(
      `the generator "${command}" failed: ${why}`,
      "It is given a seed and a stage, and should print one input.",
    );
  });
}

function engineInput(engine: Engine, { seed, stage }: Draw): string {
  try {
    return engine.generate?.(new Random(seed), asOf(engine, stage)) ?? "";
  } catch (error) {
    throw new UsageError(
      `the engine's generate failed with seed ${seed} for stage ${stage}: ${errorMessage(error)}`,
      "Mend the engine.",
    );
  }
}

export function generatorOf({ generator }: Suite, engine: Engine | undefined, box: Box): Generator | undefined {
  if (generator) return (draws) => runGenerator(generator, draws, box);
  return engine?.generate && (async (draws): Promise<string[]> => draws.map((draw) => engineInput(engine, draw)));
}
