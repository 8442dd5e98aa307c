// One program's grading, with what an earlier one left on the shelf. There are two levels. Its findings hold for as long
// as only prices change, and then nothing is run, compared or searched. Otherwise it is graded as if for the first time,
// in a box that knows the outcomes of the jobs that were run before.

import { hintOf } from "../../explain/explain.ts";
import type { Box } from "../../model/job.ts";
import type { Judgement } from "../../model/result.ts";
import type { Test } from "../../model/suite.ts";
import type { Proof } from "../../slips/findings.ts";
import { hashOfData } from "../../suite/hash.ts";
import type { Machine } from "../../testing/machine.ts";
import { runtimeSettings } from "../../testing/open-toolchain.ts";
import type { FailedWork } from "../add-slips.ts";
import { type Judgements, type Work, withStoppableBox } from "../examine.ts";
import { EXAMINER } from "../grade.ts";
import type { GradeOptions } from "../options.ts";
import { harmlessAdditions, type KeptProof, renamingTests } from "./kept-proof.ts";
import { identityOf } from "./machine-identity.ts";
import { Outcomes } from "./outcomes.ts";
import { type Names, namesOfProgram, type Shelf, sealed, unsealed } from "./shelf.ts";
import { type Unpriced, unpriced } from "./unpriced.ts";

interface Findings extends Pick<Judgements, "build" | "unset"> {
  /** The hash of each test, and its judgement, in the suite's order. */
  tests: string[];
  judged: Judgement[];
  proof?: KeptProof;
}

export class KeptWork {
  readonly #real: Work;
  readonly #unpriced: Unpriced;
  readonly #shelf: Shelf;
  readonly #names: Names;
  readonly #label: string;
  /** They may be of other tests. */
  readonly #earlier: Findings | undefined;
  #findings: Findings | undefined;
  #examined: { work: Work; judgements: Judgements } | undefined;
  /** Those that are to be saved, by their names. None unless it is being graded now. */
  readonly #outcomes = new Map<string, Outcomes>();

  constructor(real: Work, shelf: Shelf, options: GradeOptions) {
    this.#real = real;
    this.#unpriced = unpriced(real.suite);
    this.#shelf = shelf;
    this.#names = namesOfProgram(real.suite, real.submission);
    this.#label = hashOfData([identityOf(real.machine), this.#unpriced.frame, options, real.submission.files]);
    this.#earlier = unsealed<Findings>(this.#label, shelf.read(this.#names.findings));
    const prices = this.#earlier?.proof?.prices;
    const isOfTheseTests = this.#earlier?.tests.join() === this.#unpriced.hashes.join();
    if (isOfTheseTests && (prices === undefined || prices === this.#prices())) this.#findings = this.#earlier;
  }

  get isKnown(): boolean {
    return this.#findings !== undefined;
  }

  /** The work to examine in place of the real one. */
  standIn(): Work {
    const { suite } = this.#unpriced;
    return {
      suite,
      submission: { label: "", files: this.#real.submission.files },
      selected: suite.stages.map((stage) => ({ stage, among: stage.tests, tests: stage.tests })),
      machine: this.#machineKeeping(this.#names.tested),
    };
  }

  learn(work: Work, judgements: Judgements): void {
    const { build, unset, of } = judgements;
    this.#examined = { work, judgements };
    this.#findings = { build, unset, tests: this.#unpriced.hashes, judged: this.#unpriced.tests.map(of) };
  }

  judgements(): Judgements {
    const { build, unset, judged } = this.#findings as Findings;
    const of = (test: Test): Judgement => {
      const { verdict, failure } = judged[this.#unpriced.indexOf(test)] as Judgement;
      if (failure?.hint === undefined) return { verdict, failure };
      const { hint: _, ...rest } = failure;
      return { verdict, failure: test.hint ? { ...rest, hint: hintOf(test) } : rest };
    };
    return { build, unset, runs: [], of };
  }

  async proof(worthOf: FailedWork["worthOf"], options: GradeOptions): Promise<Proof> {
    const findings = this.#findings as Findings;
    findings.proof ??= (await this.#provedAgain(options)) ?? (await this.#search(worthOf, options));
    return renamingTests(findings.proof, this.#unpriced.realTestsOf);
  }

  /** For a grading that has come to its end without a fault of the harness. */
  save(): void {
    if (!this.#examined) return;
    for (const [name, outcomes] of this.#outcomes) {
      const bytes = outcomes.toKeep();
      if (bytes) this.#shelf.write(name, bytes);
    }
    const isTainted = [...this.#outcomes.values()].some((outcomes) => outcomes.isTainted);
    this.#shelf.write(this.#names.findings, sealed(this.#label, isTainted ? undefined : this.#findings));
  }

  /** A machine that runs only what is not among the outcomes of this name. */
  #machineKeeping(name: string): Machine {
    const { machine, suite } = this.#real;
    const outcomes = new Outcomes(identityOf(machine), () => this.#shelf.read(name), runtimeSettings(suite));
    this.#outcomes.set(name, outcomes);
    return { ...machine, open: (lanes): Box => outcomes.box(() => machine.open(lanes)) };
  }

  #examinedNow(): { work: Work; judgements: Judgements } {
    if (!this.#examined) throw new Error("the kept findings lack their search for slips");
    return this.#examined;
  }

  /** The earlier proof, if the tests that have been added since leave it standing. */
  async #provedAgain(options: GradeOptions): Promise<KeptProof | undefined> {
    const { work, judgements } = this.#examinedNow();
    const { tests = [], proof } = this.#earlier ?? {};
    const added = proof && harmlessAdditions({ tests, proof }, this.#unpriced, judgements.of);
    if (!added) return undefined;
    const { correctionsPass } = await import("../add-slips.ts");
    const machine = this.#machineKeeping(this.#names.searched);
    // It asks for little of what the search ran, and the rest must stay for the next one.
    this.#outcomes.delete(this.#names.searched);
    const check = (box: Box): Promise<boolean> => correctionsPass(proof, added, { ...work, machine, box });
    return (await withStoppableBox(machine, 1, options, check)) ? proof : undefined;
  }

  async #search(worthOf: FailedWork["worthOf"], options: GradeOptions): Promise<KeptProof> {
    const { hashes, indexOf, realTestsOf } = this.#unpriced;
    const hashesOf = (tests: readonly Test[]): string[] => tests.flatMap((test) => hashes[indexOf(test)] ?? []);
    let prices: string | undefined;
    const worth = (passing: readonly Test[]): number => {
      prices ??= this.#prices();
      return worthOf(realTestsOf(hashesOf(passing)));
    };
    const { work, judgements } = this.#examinedNow();
    const machine = this.#machineKeeping(this.#names.searched);
    const proof = await EXAMINER.prove({ ...work, machine }, judgements, worth, options);
    return { ...renamingTests(proof, hashesOf), searched: hashes.length, prices };
  }

  #prices(): string {
    return hashOfData(this.#real.suite.stages.map(({ marks, tests }) => [marks, tests.map(({ weight }) => weight)]));
  }
}
