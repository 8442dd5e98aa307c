// Runs the one program that holds every mutant. A first run of each test, with no mutant on, tells which of them would
// change a value on the way; no other can fail that test, so no other is run on it.

import type { Outcome } from "../model/job.ts";
import type { Mutant, Mutator } from "../model/mutant.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Test } from "../model/suite.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { kindOf } from "../test-kinds/find.ts";
import { buildProgram } from "../testing/build.ts";
import { type AuditContext, passed, runAll } from "./context.ts";

/** A test that the model passes, with what that run showed. */
export interface Probe {
  test: Test;
  /** The ids of the mutants that might fail it. */
  touched: Set<number>;
  steps: number;
}

/** See `Mutator`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they set reports apart from the model's own stderr.
const REPORT = /\x01([ms])(\d+)\x02/g;
/** How much slower the switches can make a program. */
const SLOWDOWN = 10;
const MAX_BUILDS = 20;
const MAX_BATCH = 32;

function switched(program: Program, id: number, steps: number): Program {
  // A mutant is stuck once it takes far longer than the model, and long enough for a time limit to notice.
  const env = { STAGEMARK_MUTANT: String(id), STAGEMARK_STEPS: String(steps * 50 + 5_000_000) };
  const adapt = ({ input, limits, ...rest }: Trial): Trial => ({
    ...rest,
    input: { ...input, env: { ...input.env, ...env } },
    limits: { ...limits, cpuMs: limits.cpuMs * SLOWDOWN, outputBytes: limits.outputBytes + (id === 0 ? 2 ** 20 : 0) },
  });
  return { ...program, run: (trials: readonly Trial[]): Promise<Outcome[]> => program.run(trials.map(adapt)) };
}

/** A function that does not compile is no failure of the build: it shows when a test calls it. */
async function buildErrors({ suite, machine, lanes }: AuditContext, program: Program): Promise<string> {
  if (!program.build.ok) return program.build.log;
  const standAlone = testsOf(suite).filter((test) => !kindOf(test).cumulative);
  const runs = await runAll(machine, switched(program, 0, 0), standAlone, lanes);
  return [...new Set(runs.map(({ verdict }) => (verdict.kind === "build-failed" ? verdict.log : "")))]
    .join("\n")
    .trim();
}

export class MutantRunner {
  readonly mutants: readonly Mutant[];
  readonly #context: AuditContext;
  readonly #program: Program;

  private constructor(context: AuditContext, program: Program, mutants: readonly Mutant[]) {
    this.#context = context;
    this.#program = program;
    this.mutants = mutants;
  }

  /** Mutants are planted by syntax alone, so some do not compile. They are left out. */
  static async open(
    context: AuditContext,
    mutator: Mutator,
    model: readonly NamedFile[],
    planted: readonly Mutant[],
  ): Promise<MutantRunner> {
    const suite = { ...context.suite, flags: [...context.suite.flags, ...mutator.flags] };
    for (let [mutants, builds] = [planted, 1]; ; builds++) {
      const submission = { label: "the mutants", files: mutator.plant(model, mutants) };
      const program = await buildProgram(suite, submission, context.machine, context.box);
      const log = await buildErrors(context, program);
      if (log === "") return new MutantRunner(context, program, mutants);
      const broken = new Set(mutator.blame(log, mutants));
      if (broken.size === 0 || builds === MAX_BUILDS) {
        throw new UsageError(
          `the model solution does not build once mistakes are planted: ${/.*\berror\b.*/.exec(log)?.[0] ?? log.slice(0, 200)}`,
          "Mutation testing needs gcc or clang. Pass --no-mutants to audit without it.",
        );
      }
      mutants = mutants.filter((mutant) => !broken.has(mutant));
    }
  }

  /** Tests that the model fails are left out. */
  async probe(tests: readonly Test[]): Promise<Probe[]> {
    const program = switched(this.#program, 0, 0);
    const reports = new WeakMap<Outcome, RegExpExecArray[]>();
    const run = async (trials: readonly Trial[]): Promise<Outcome[]> =>
      (await program.run(trials)).map((raw) => {
        const stderr = raw.stderr.toString("latin1");
        const outcome = { ...raw, stderr: Buffer.from(stderr.replace(REPORT, ""), "latin1") };
        reports.set(outcome, [...stderr.matchAll(REPORT)]);
        return outcome;
      });
    const runs = await runAll(this.#context.machine, { ...program, run }, tests, this.#context.lanes);
    return runs.filter(passed).map(({ test, outcome }) => {
      const numbers = (kind: string): number[] =>
        (reports.get(outcome) ?? []).flatMap(([, letter, number]) => (letter === kind ? [Number(number)] : []));
      return { test, touched: new Set(numbers("m")), steps: Math.max(0, ...numbers("s")) };
    });
  }

  /** The first probe whose test the mutant fails. Most fail the very first, so batches start small. */
  async firstToCatch(mutant: Mutant, probes: readonly Probe[]): Promise<Probe | undefined> {
    const touching = probes.filter(({ touched }) => touched.has(mutant.id));
    for (let size = 1; touching.length > 0; size = Math.min(size * 2, MAX_BATCH)) {
      const batch = touching.splice(0, size);
      const program = switched(this.#program, mutant.id, Math.max(...batch.map(({ steps }) => steps)));
      const runs = await runAll(
        this.#context.machine,
        program,
        batch.map(({ test }) => test),
      );
      const catcher = batch.find(({ test }) => runs.some((run) => run.test === test && !passed(run)));
      if (catcher) return catcher;
    }
    return undefined;
  }
}
