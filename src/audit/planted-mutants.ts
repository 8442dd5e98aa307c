// Mutants from a language's own `Mutator`, which can tell where each would change a value.

import type { Outcome } from "../model/job.ts";
import type { Mutator } from "../model/mutant.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { kindOf } from "../test-kinds/find.ts";
import { buildProgram } from "../testing/build.ts";
import { type AuditContext, passed, runAll } from "./context.ts";
import { type MutantRunner, type Probe, switched } from "./mutant-runner.ts";

/** See `Mutator`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they set reports apart from the model's own stderr.
const REPORT = /\x01([ms])(\d+)\x02/g;
const MAX_BUILDS = 20;

function withMutant(program: Program, id: number, steps: number): Program {
  // A mutant is stuck once it takes far longer than the model, and long enough for a time limit to notice.
  const env = { STAGEMARK_MUTANT: String(id), STAGEMARK_STEPS: String(steps * 50 + 5_000_000) };
  return switched(program, env, id === 0 ? 2 ** 20 : 0);
}

/** A function that does not compile is no failure of the build: it shows when a test calls it. */
async function buildErrors({ suite, machine, lanes }: AuditContext, program: Program): Promise<string> {
  if (!program.build.ok) return program.build.log;
  const standAlone = testsOf(suite).filter((test) => !kindOf(test).cumulative);
  const runs = await runAll(machine, withMutant(program, 0, 0), standAlone, lanes);
  return [...new Set(runs.map(({ verdict }) => (verdict.kind === "build-failed" ? verdict.log : "")))]
    .join("\n")
    .trim();
}

async function probe({ machine, lanes }: AuditContext, built: Program, tests: readonly Test[]): Promise<Probe[]> {
  const program = withMutant(built, 0, 0);
  const reports = new WeakMap<Outcome, RegExpExecArray[]>();
  const run = async (trials: readonly Trial[]): Promise<Outcome[]> =>
    (await program.run(trials)).map((raw) => {
      const stderr = raw.stderr.toString("latin1");
      const outcome = { ...raw, stderr: Buffer.from(stderr.replace(REPORT, ""), "latin1") };
      reports.set(outcome, [...stderr.matchAll(REPORT)]);
      return outcome;
    });
  const runs = await runAll(machine, { ...program, run }, tests, lanes);
  return runs.filter(passed).map(({ test, outcome }) => {
    const numbers = (kind: string): number[] =>
      (reports.get(outcome) ?? []).flatMap(([, letter, number]) => (letter === kind ? [Number(number)] : []));
    return { test, touched: new Set(numbers("m")), steps: Math.max(0, ...numbers("s")) };
  });
}

/** Mutants are planted by syntax alone, so some do not compile. They are left out. */
export async function plantedMutants(context: AuditContext, mutator: Mutator): Promise<MutantRunner | undefined> {
  const suite = { ...context.suite, flags: [...context.suite.flags, ...mutator.flags] };
  const model = suite.model ?? [];
  let mutants = await mutator.find(model, context.suite);
  for (let builds = 1; mutants.length > 0; builds++) {
    const submission = { label: "the mutants", files: mutator.plant(model, mutants) };
    const program = await buildProgram(suite, submission, context.machine, context.modelBox);
    const log = await buildErrors(context, program);
    if (log === "") {
      return {
        mutants,
        atOnce: context.lanes,
        probe: (tests) => probe(context, program, tests),
        programOf: ({ id }, steps) => withMutant(program, id, steps),
      };
    }
    const broken = new Set(mutator.blame(log, mutants));
    if (broken.size === 0 || builds === MAX_BUILDS) {
      throw new UsageError(
        `the model solution does not build once mistakes are planted: ${/.*\berror\b.*/.exec(log)?.[0] ?? log.slice(0, 200)}`,
        "Mutation testing needs gcc or clang. Pass --no-mutants to audit without it.",
      );
    }
    mutants = mutants.filter((mutant) => !broken.has(mutant));
  }
  return undefined;
}
