// A first run of each test, with no mutant on, tells which mutants could fail it. No other is run on it.

import type { Mutant } from "../model/mutant.ts";
import type { Program } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import type { Machine } from "../testing/machine.ts";
import { passed, runAll } from "./context.ts";

/** A test that the model passes, with what that run showed. */
export interface Probe {
  test: Test;
  /** The ids of the mutants that might fail it. */
  touched: Set<number>;
  steps: number;
}

export interface MutantRunner {
  /** Those that compile. */
  mutants: readonly Mutant[];
  /** How many are best run at a time. */
  atOnce: number;
  /** Tests that the model fails are left out. */
  probe(tests: readonly Test[]): Promise<Probe[]>;
  /** The model with one mistake, for tests on which the model takes up to so many steps. */
  programOf(mutant: Mutant, steps: number): Program;
}

/** How much slower the switches can make a program. */
const SLOWDOWN = 10;
const MAX_BATCH = 32;

export function switched(program: Program, env: Record<string, string>, reportBytes = 0): Program {
  return {
    ...program,
    run: (trials) =>
      program.run(
        trials.map(({ input, limits, ...rest }) => ({
          ...rest,
          input: { ...input, env: { ...input.env, ...env } },
          limits: { ...limits, cpuMs: limits.cpuMs * SLOWDOWN, outputBytes: limits.outputBytes + reportBytes },
        })),
      ),
  };
}

/** The first probe whose test the mutant fails. Most fail the very first, so batches start small. */
export async function firstToCatch(
  { machine, runner }: { machine: Machine; runner: MutantRunner },
  mutant: Mutant,
  probes: readonly Probe[],
): Promise<Probe | undefined> {
  const touching = probes.filter(({ touched }) => touched.has(mutant.id));
  for (let size = 1; touching.length > 0; size = Math.min(size * 2, MAX_BATCH)) {
    const batch = touching.splice(0, size);
    const program = runner.programOf(mutant, Math.max(...batch.map(({ steps }) => steps)));
    const runs = await runAll(
      machine,
      program,
      batch.map(({ test }) => test),
    );
    const catcher = batch.find(({ test }) => runs.some((run) => run.test === test && !passed(run)));
    if (catcher) return catcher;
  }
  return undefined;
}
