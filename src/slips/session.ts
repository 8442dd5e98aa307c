// One search's tools, and its budget. The budget counts builds, runs, bytes and steps, and never time, so that the same
// source gets the same slips on any machine.

import type { SourceText } from "../model/correction.ts";
import type { SlipLanguage, Tester, Trace } from "../model/slip-language.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { sumBy } from "../support/sum.ts";
import { abridgedTest, asRunOf } from "./abridged.ts";
import type { Draft } from "./draft.ts";
import { passed } from "./tester.ts";

/** So many of each cost as much as starting a small C program. */
const STEPS_PER_UNIT = 20_000;
const OUTPUT_BYTES_PER_UNIT = 3000;
const MEMORY_BYTES_PER_UNIT = 2 ** 20;
/** Finding where leaked memory was allocated takes far longer than running the program. */
const UNITS_PER_LEAK = 20;
/** Compiling this much source costs as much again as starting the compiler. */
const SOURCE_BYTES_PER_BUILD = 12_000;

/** A traced run is endless after this many steps, unless the program is known to need more. */
const USUAL_STEPS = 150_000;
const MAX_STEPS = 10_000_000;

export function sizeOf(files: readonly SourceText[]): number {
  return sumBy(files, ({ text }) => text.length);
}

export class Session {
  /** Where a count of tests says nothing of marks: what these tests earn if they alone pass. */
  marksOf?: (passing: readonly Test[]) => number;
  readonly tester: Tester;
  readonly language: SlipLanguage;
  /** What the search goes by: the baseline's tests, with the long ones abridged. */
  readonly tests: readonly Test[];
  /** The draft that the search began with, and how it fared. */
  readonly start: Draft;
  readonly baseline: readonly TestRun[];
  /** What may still be spent. A step that has begun is finished, so it can fall below zero. */
  budget = 0;
  /** The tests in which the program is known to end. */
  readonly #ending: Set<Test>;
  readonly #steps = new Map<Test, number>();
  readonly #marked = new Map<string, TestRun[] | undefined>();

  constructor(tester: Tester, language: SlipLanguage, start: Draft, baseline: readonly TestRun[]) {
    this.tester = tester;
    this.language = language;
    this.start = start;
    this.baseline = baseline;
    this.tests = baseline.map(abridgedTest);
    this.#marked.set(keyOf(start), [...baseline]);
    // Whether an open-ended run exits before it is stopped depends on the machine's load.
    const ends = baseline.map(({ test, outcome }) => outcome.ending.kind === "exited" && !test.expected.openEnded);
    this.#ending = new Set(this.tests.filter((_, index) => ends[index]));
  }

  /** Runs of the baseline's tests, as runs of `tests`. */
  abridged(runs: readonly TestRun[]): TestRun[] {
    return runs.map((run, index) => asRunOf(this.tests[index] as Test, run));
  }

  /** Lends `use` a share of the budget. The rest is there afterwards, even if `use` overspends. */
  async withShare<T>(share: number, use: () => Promise<T>): Promise<T> {
    const rest = Math.max(0, this.budget) * (1 - share);
    this.budget -= rest;
    const result = await use();
    this.budget = Math.max(0, this.budget) + rest;
    return result;
  }

  spendOnBuild(files: readonly SourceText[], growth = 1): void {
    this.budget -= this.language.costs.build * (1 + (growth * sizeOf(files)) / SOURCE_BYTES_PER_BUILD);
  }

  spendOnRun({ test, outcome }: TestRun, steps = 0): void {
    // How much a program prints before it is stopped varies, so the expected size stands in for it.
    const hang = outcome.ending.kind === "time-limit" && steps === 0 ? test.limits.cpuMs : 0;
    const bytes = test.expected.output.length + test.input.text.length;
    if (outcome.ending.kind === "memory-limit") this.budget -= test.limits.memoryBytes / MEMORY_BYTES_PER_UNIT;
    if (outcome.leak) this.budget -= UNITS_PER_LEAK;
    this.budget -= this.language.costs.run + steps / STEPS_PER_UNIT + bytes / OUTPUT_BYTES_PER_UNIT + hang;
  }

  maxSteps(test: Test): number {
    const before = this.#steps.get(test) ?? (this.#ending.has(test) ? MAX_STEPS : 0);
    return before > MAX_STEPS ? USUAL_STEPS : Math.min(MAX_STEPS, USUAL_STEPS + 4 * before);
  }

  /** Remembers how many steps a test first took. Returns whether it ends, but only after more than can be traced. */
  learnSteps(test: Test, trace: Trace | undefined): boolean {
    if (trace && this.#ending.has(test) && !this.#steps.has(test)) this.#steps.set(test, trace.steps);
    return (this.#steps.get(test) ?? 0) > MAX_STEPS;
  }

  spendOnComparing(bytes: number): void {
    this.budget -= bytes / OUTPUT_BYTES_PER_UNIT / 4;
  }

  knownRuns(draft: Draft): TestRun[] | undefined {
    const runs = this.#marked.get(keyOf(draft));
    return runs && this.abridged(runs);
  }

  /**
   * The proof: builds and runs a draft as marking does. Undefined if it does not build, or brings in what is forbidden
   * where a test passed. A test whose stage forbids what it brings in keeps its verdict. So does one that hung at the
   * start and is known to be `hopeless`, which saves waiting for it again.
   */
  async mark(draft: Draft, hopeless: (test: Test) => boolean = () => false): Promise<TestRun[] | undefined> {
    const key = keyOf(draft);
    if (this.#marked.has(key)) return this.#marked.get(key);
    const program = await this.tester.build(draft.files);
    this.spendOnBuild(draft.files);
    const hung = ({ verdict }: TestRun): boolean => verdict.kind === "time-limit" || verdict.kind === "not-run";
    const isTextAlone = draft.corrections.every(({ kind }) => kind !== "logic" && kind !== "convention");
    const wanted = this.baseline
      .filter((run) => !hung(run) || !(hopeless(run.test) || (isTextAlone && !run.test.expected.openEnded)))
      .map(({ test }) => test);
    const allowed = await this.tester.thatCanEarn(draft.files, wanted);
    const forfeits = this.baseline.some((run) => passed(run) && !allowed.includes(run.test));
    const fresh = program.build.ok && !forfeits ? await this.tester.run(program, allowed) : undefined;
    for (const run of fresh ?? []) this.spendOnRun(run);
    const runs = fresh && this.baseline.map((old) => fresh.find(({ test }) => test === old.test) ?? old);
    this.#marked.set(key, runs);
    return runs;
  }

  /** Whether these runs fail a test that passed at the start. */
  breaks(runs: readonly TestRun[]): boolean {
    return runs.some((run, index) => !passed(run) && passed(this.baseline[index] as TestRun));
  }
}

function keyOf({ files }: Draft): string {
  return files.map(({ text }) => text).join("\0");
}
