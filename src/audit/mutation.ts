import { openCases } from "../hunt/cases.ts";
import { languageOf } from "../languages/find.ts";
import type { Test } from "../model/suite.ts";
import { buildModel } from "../reference/oracle.ts";
import type { Coverage } from "../slips/coverage.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { mapInPool } from "../support/pool.ts";
import { plural } from "../support/text.ts";
import { candidateTests, knowsValidInputs, type Sampling } from "./candidates.ts";
import { type AuditContext, passed, runAll } from "./context.ts";
import { editedMutants } from "./edited-mutants.ts";
import type { NoWork } from "./free-marks.ts";
import { huntSurvivors } from "./hunt-survivors.ts";
import { firstToCatch, type Probe } from "./mutant-runner.ts";
import { plantedMutants } from "./planted-mutants.ts";
import { proposalsFor, survivorOf } from "./proposal.ts";
import { type Audit, type AuditFinding, findingOn, type Proposal } from "./result.ts";

export interface MutationOptions extends Sampling {
  progress(message: string): void;
}

type Outcome = Pick<Audit, "mutation" | "findings">;

const UNTRACEABLE =
  "the model cannot be traced. That takes a suite with no `build`, no unit tests and at most a plain `run`.";

async function failuresOfModel({ suite, machine, box, lanes }: AuditContext): Promise<AuditFinding[]> {
  const runs = await runAll(machine, await buildModel(suite, machine, box), testsOf(suite), lanes);
  const remedy = 'Mend whichever is wrong. "stagemark test --hidden" on the model shows the difference.';
  return runs
    .filter((run) => !passed(run))
    .map(({ test, verdict }) =>
      findingOn(test, "model-fails", `the model solution fails it (${verdict.kind})`, remedy),
    );
}

/** The suite cannot have a test that the model fails, so the hunt's candidates also check one against the engine. */
function disagreement(candidates: readonly Test[], pool: readonly Probe[]): AuditFinding[] {
  const agreed = new Set(pool.map(({ test }) => test));
  const [first, ...others] = candidates.filter((test) => !agreed.has(test));
  if (!first) return [];
  const input = JSON.stringify(first.input.text.toString());
  const more = others.length > 0 ? `, and on ${plural(others.length, "larger one")}` : "";
  const problem = `the model solution and the engine disagree on the stage ${first.stage} input ${input}${more}`;
  return [{ kind: "model-fails", problem, remedy: "Mend whichever is wrong, and add the input as a test." }];
}

function missedMutants({ stage, catches }: Proposal): AuditFinding[] {
  return catches.map(({ change, ...at }) => ({
    kind: "missed-mutant",
    at,
    problem: `no test notices if ${change}`,
    remedy: `Add the test that is proposed for stage ${stage}.`,
  }));
}

/** The tests that touch the fewest mutants are the quickest, and the most sharply aimed. */
function sharpestFirst(probes: readonly Probe[]): Probe[] {
  return probes.toSorted((a, b) => a.touched.size - b.touched.size);
}

export async function testMutants(
  context: AuditContext,
  noWork: NoWork,
  coverage: Coverage | undefined,
  options: MutationOptions,
): Promise<Outcome> {
  const { suite, engine, machine, box } = context;
  const findings = await failuresOfModel(context);
  if (findings.length > 0) return { findings, mutation: { skipped: "the model solution must first pass every test." } };
  const mutator = await languageOf(suite)?.loadMutator?.();
  if (!mutator && !coverage) return { findings, mutation: { skipped: UNTRACEABLE } };
  const runner = mutator
    ? await plantedMutants(context, mutator)
    : coverage && (await editedMutants(context, coverage));
  if (!runner) return { findings, mutation: { skipped: "the model has no code to plant a mistake in." } };

  const { mutants } = runner;
  const probes = sharpestFirst(await runner.probe(testsOf(suite)));
  const upset = testsOf(suite).find((test) => !probes.some((probe) => probe.test === test));
  if (upset) {
    throw new UsageError(
      `the model solution passes test "${upset.id}", but fails it when built for mutation testing`,
      'It may rely on undefined behaviour: try "stagemark test --sanitize" on it, or pass --no-mutants.',
    );
  }
  options.progress(`Running ${plural(mutants.length, "mutant")}...`);
  const catchers = await mapInPool(mutants, runner.atOnce, (mutant) =>
    firstToCatch({ machine, runner }, mutant, probes),
  );
  const survivors = mutants.filter((_, index) => !catchers[index]);

  if (survivors.length > 0) options.progress(`Hunting for tests that catch ${plural(survivors.length, "survivor")}...`);
  const cases = await openCases(suite, machine, box);
  const candidates = survivors.length > 0 ? await candidateTests(suite, cases, options) : [];
  const pool = await runner.probe(candidates);
  const catches = await huntSurvivors({ ...context, runner, cases, noWork }, survivors, pool);

  const proposals = proposalsFor(suite, catches);
  const missed = new Set(catches.flatMap(({ mutants }) => mutants));
  return {
    findings: [...(engine ? disagreement(candidates, pool) : []), ...proposals.flatMap(missedMutants)],
    mutation: {
      planted: mutants.length,
      caught: mutants.length - survivors.length,
      missed: missed.size,
      proposals,
      indistinguishable: survivors.filter((mutant) => !missed.has(mutant)).map(survivorOf),
      inputs: pool.length,
      guessed: !knowsValidInputs(suite, cases),
    },
  };
}
