import { languageOf, languagesWith } from "../languages/find.ts";
import type { Mutant } from "../model/mutant.ts";
import { buildModel } from "../reference/oracle.ts";
import type { Coverage } from "../slips/coverage.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { mapInPool } from "../support/pool.ts";
import { plural } from "../support/text.ts";
import { type AuditContext, passed, runAll } from "./context.ts";
import { unspecifiedLines } from "./coverage.ts";
import { editedMutants } from "./edited-mutants.ts";
import { firstToCatch, type MutantRunner, type Probe } from "./mutant-runner.ts";
import { plantedMutants } from "./planted-mutants.ts";
import { type AuditFinding, findingOn } from "./result.ts";

export type MutantsTried =
  | { runner: MutantRunner; planted: number; survivors: Mutant[] }
  | { runner?: undefined; skipped: string; findings?: AuditFinding[] };

const UNTRACEABLE =
  "the model cannot be traced. That takes a suite with no `build`, no unit tests and at most a plain `run`.";

/** No student has the condition that says which stage brings something in. */
const OF_STAGE = /^`STAGE *[<>=!]=? *\w+`/;

async function failuresOfModel({ suite, machine, box, lanes }: AuditContext): Promise<AuditFinding[]> {
  const runs = await runAll(machine, await buildModel(suite, machine, box), testsOf(suite), lanes);
  const remedy = 'Mend whichever is wrong. "stagemark test --hidden" on the model shows the difference.';
  return runs
    .filter((run) => !passed(run))
    .map(({ test, verdict }) =>
      findingOn(test, "model-fails", `the model solution fails it (${verdict.kind})`, remedy),
    );
}

/** The tests that touch the fewest mutants are the quickest, and the most sharply aimed. */
function sharpestFirst(probes: readonly Probe[]): Probe[] {
  return probes.toSorted((a, b) => a.touched.size - b.touched.size);
}

/** Plants mistakes in the model, and finds those that pass every test. */
export async function tryMutants(
  context: AuditContext,
  coverage: Coverage | undefined,
  progress: (message: string) => void,
): Promise<MutantsTried> {
  const { suite, machine } = context;
  if (!languageOf(suite)?.loadSlips)
    return { skipped: `mistakes can be planted only in ${languagesWith("loadSlips")}.` };
  if (!suite.model)
    return { skipped: 'there is no model solution. Give one with --model FILE, or as "model" in the suite.' };
  const findings = await failuresOfModel(context);
  if (findings.length > 0) return { findings, skipped: "the model solution must first pass every test." };
  const mutator = await languageOf(suite)?.loadMutator?.();
  if (!mutator && !coverage) return { skipped: UNTRACEABLE };
  const runner = mutator
    ? await plantedMutants(context, mutator)
    : coverage && (await editedMutants(context, coverage));
  if (!runner) return { skipped: "the model has no code to plant a mistake in." };

  const isUnspecified = unspecifiedLines(context);
  const mutants = runner.mutants.filter(
    (mutant) => !isUnspecified(mutant) && !(suite.staged && OF_STAGE.test(mutant.change)),
  );
  const probes = sharpestFirst(await runner.probe(testsOf(suite)));
  const upset = testsOf(suite).find((test) => !probes.some((probe) => probe.test === test));
  if (upset) {
    throw new UsageError(
      `the model solution passes test "${upset.id}", but fails it when built for mutation testing`,
      'It may rely on undefined behaviour: try "stagemark test --sanitize" on it, or pass --no-mutants.',
    );
  }
  progress(`Running ${plural(mutants.length, "mutant")}...`);
  const catchers = await mapInPool(mutants, runner.atOnce, (mutant) =>
    firstToCatch({ machine, runner }, mutant, probes),
  );
  return { runner, planted: mutants.length, survivors: mutants.filter((_, index) => !catchers[index]) };
}
