// One program's grading, with what an earlier one left on the shelf. There are two levels. Its findings hold for as long
// as only prices change, and then nothing is run, compared or searched. Otherwise it is graded as if for the first time,
// in a box that knows the outcomes of the jobs that were run before.

import { hintOf } from "../../explain/explain.ts";
import type { Box } from "../../model/job.ts";
import type { Judgement } from "../../model/result.ts";
import type { Test } from "../../model/suite.ts";
import type { Proof, ProvedSlip } from "../../slips/findings.ts";
import { hashOfData } from "../../suite/hash.ts";
import { runtimeSettings } from "../../testing/open-toolchain.ts";
import type { FailedWork } from "../add-slips.ts";
import type { Judgements, Work } from "../examine.ts";
import { EXAMINER } from "../grade.ts";
import type { GradeOptions } from "../options.ts";
import { identityOf } from "./machine-identity.ts";
import { Outcomes, type Runs } from "./outcomes.ts";
import { namesOfProgram, type Shelf, sealed, unsealed } from "./shelf.ts";
import { type Unpriced, unpriced } from "./unpriced.ts";

/** Tests are given by their places in the suite. */
interface KeptProof extends Omit<Proof, "slips" | "mended" | "choices"> {
  slips: (Omit<ProvedSlip, "mends"> & { mends: number[] })[];
  mended: number[];
  choices?: { slips: number[]; passing: number[] }[];
  /** Present if the search asked what some tests were worth: a hash of the prices that it was answered from. */
  prices?: string;
}

interface Findings extends Pick<Judgements, "build" | "unset"> {
  judged: Judgement[];
  proof?: KeptProof;
}

export class KeptWork {
  readonly #real: Work;
  readonly #unpriced: Unpriced;
  readonly #shelf: Shelf;
  readonly #names: ReturnType<typeof namesOfProgram>;
  readonly #label: string;
  #findings: Findings | undefined;
  /** Present if it is being graded now. */
  #outcomes: Outcomes | undefined;
  #examined: { work: Work; judgements: Judgements } | undefined;

  constructor(real: Work, shelf: Shelf, options: GradeOptions) {
    this.#real = real;
    this.#unpriced = unpriced(real.suite);
    this.#shelf = shelf;
    this.#names = namesOfProgram(real.suite, real.submission);
    this.#label = hashOfData([identityOf(real.machine), this.#unpriced.suite.hash, options, real.submission.files]);
    const findings = unsealed<Findings>(this.#label, shelf.read(this.#names.findings));
    const prices = findings?.proof?.prices;
    this.#findings = prices === undefined || prices === this.#prices() ? findings : undefined;
  }

  get isKnown(): boolean {
    return this.#findings !== undefined;
  }

  /** The work to examine in place of the real one. */
  standIn(): Work {
    const { suite } = this.#unpriced;
    const { machine, submission } = this.#real;
    const earlier = unsealed<Runs>(identityOf(machine), this.#shelf.read(this.#names.outcomes));
    const outcomes = new Outcomes(earlier ?? new Map(), runtimeSettings(this.#real.suite));
    this.#outcomes = outcomes;
    return {
      suite,
      submission: { label: "", files: submission.files },
      selected: suite.stages.map((stage) => ({ stage, among: stage.tests, tests: stage.tests })),
      machine: { ...machine, open: (lanes): Box => outcomes.box(() => machine.open(lanes)) },
    };
  }

  learn(work: Work, judgements: Judgements): void {
    const { build, unset, of } = judgements;
    this.#examined = { work, judgements };
    this.#findings = { build, unset, judged: this.#unpriced.tests.map(of) };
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
    findings.proof ??= await this.#search(worthOf, options);
    const { slips, mended, choices, suspects } = findings.proof;
    return {
      suspects,
      slips: slips.map((slip) => ({ ...slip, mends: this.#testsAt(slip.mends) })),
      mended: this.#testsAt(mended),
      choices: choices?.map((choice) => ({ ...choice, passing: this.#testsAt(choice.passing) })),
    };
  }

  /** For a grading that has come to its end without a fault of the harness. */
  save(): void {
    const outcomes = this.#outcomes;
    if (!outcomes) return;
    if (outcomes.hasNews || outcomes.hasLeftovers) {
      this.#shelf.write(this.#names.outcomes, sealed(identityOf(this.#real.machine), outcomes.kept));
    }
    this.#shelf.write(this.#names.findings, sealed(this.#label, outcomes.isTainted ? undefined : this.#findings));
  }

  async #search(worthOf: FailedWork["worthOf"], options: GradeOptions): Promise<KeptProof> {
    if (!this.#examined) throw new Error("the kept findings lack their search for slips");
    const placesOf = (tests: readonly Test[]): number[] => tests.map(this.#unpriced.indexOf);
    let prices: string | undefined;
    const worth = (passing: readonly Test[]): number => {
      prices ??= this.#prices();
      return worthOf(this.#testsAt(placesOf(passing)));
    };
    const { work, judgements } = this.#examined;
    const { slips, mended, choices, suspects } = await EXAMINER.prove(work, judgements, worth, options);
    return {
      suspects,
      slips: slips.map((slip) => ({ ...slip, mends: placesOf(slip.mends) })),
      mended: placesOf(mended),
      choices: choices?.map((choice) => ({ ...choice, passing: placesOf(choice.passing) })),
      prices,
    };
  }

  #testsAt(places: readonly number[]): Test[] {
    return places.flatMap((place) => this.#unpriced.realTests[place] ?? []);
  }

  #prices(): string {
    return hashOfData(this.#real.suite.stages.map(({ marks, tests }) => [marks, tests.map(({ weight }) => weight)]));
  }
}
