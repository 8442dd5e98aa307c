// Fixes for the leading error are tried likeliest first, and one that gets past it is built on in the same way. Once
// something builds, its nearest rivals are tried too, and the tests choose between them.
import type { Candidate } from "../../model/correction.ts";
import type { Test } from "../../model/suite.ts";
import type { Draft } from "../draft.ts";
import { attempt, type BuildAttempt, type BuildTools } from "./attempt.ts";
import { BestDraft, breaks } from "./best-draft.ts";
import { candidatesFor, progress } from "./candidates.ts";

/** More is a rewrite. A mistake that is repeated counts once. */
const MAX_MISTAKES = 5;
/** Builds after the first success. */
const MAX_RIVALS = 8;
/** Any line can be made to build by enough guesses, so the corrections of one line must be this likely together. */
const SAME_LINE = 0.15;

interface Step {
  from: BuildAttempt;
  /** The corrections that lead from the start to `from`, and then the one to try. */
  earlier: Candidate[];
  candidate: Candidate;
  /** Decides the order. It forgives earlier corrections that the compiler has borne out. */
  promise: number;
}

const together = (some: readonly Candidate[]): number => some.reduce((odds, one) => odds * one.likelihood, 1);

function isTooMuch(draft: Draft, { earlier, candidate }: Step): boolean {
  const linesOf = (one: Candidate): string[] => draft.editsOf([one]).map(({ file, line }) => `${file}:${line}`);
  const lines = new Set(linesOf(candidate));
  const same = earlier.filter((one) => linesOf(one).some((line) => lines.has(line)));
  const mistakes = new Set(draft.corrections.map(({ mistake }) => mistake));
  return mistakes.size > MAX_MISTAKES || (same.length > 0 && together([...same, candidate]) < SAME_LINE);
}

export class BuildSearch {
  readonly #tools: BuildTools;
  #buildsLeft: number;

  constructor(tools: BuildTools) {
    this.#tools = tools;
    this.#buildsLeft = tools.fixer.maxBuilds;
  }

  /** The best draft without the errors of `start`. `probe` is the test that showed them, if the work built. */
  async clear(start: BuildAttempt, probe?: Test): Promise<BuildAttempt | undefined> {
    const queue = await this.#steps(start, [], 1);
    const bestDraft = new BestDraft(this.#tools, start, probe);
    const tried = new Set<string>();
    // One function that is beyond help must leave some builds for the others.
    let allowance = probe ? this.#tools.fixer.maxBuilds / 2 : Infinity;
    while (allowance > 0 && this.#buildsLeft > 0 && !bestDraft.isOver) {
      const step = queue.sort((a, b) => b.promise - a.promise).shift();
      if (!step) break;
      const { from, candidate, promise } = step;
      const [draft, path] = [from.draft.with(candidate), [...step.earlier, candidate]];
      const key = JSON.stringify(draft?.files);
      if (!draft || tried.has(key) || !bestDraft.admits(together(path)) || isTooMuch(draft, step)) continue;
      tried.add(key);
      [allowance, this.#buildsLeft] = [allowance - 1, this.#buildsLeft - 1];
      const { program, ...next } = await attempt(this.#tools, draft, probe);
      if (next.errors.length === 0) await bestDraft.enter(next, program, together(path));
      else {
        const gain = progress(from, next);
        if (gain > 0) queue.push(...(await this.#steps(next, path, (gain * promise) / candidate.likelihood ** 0.5)));
      }
      if (bestDraft.best) allowance = Math.min(allowance, MAX_RIVALS);
    }
    return bestDraft.best && this.#trimmed(start, bestDraft.best, probe);
  }

  async #steps(from: BuildAttempt, earlier: Candidate[], promise: number): Promise<Step[]> {
    const candidates = await candidatesFor(from, this.#tools.fixer);
    return candidates.map((candidate) => ({ from, earlier, candidate, promise: promise * candidate.likelihood }));
  }

  /** Takes back any mistake that a later correction made needless, since each is charged for. */
  async #trimmed(start: BuildAttempt, found: BuildAttempt, probe?: Test): Promise<BuildAttempt> {
    const added = found.draft.corrections.slice(start.draft.corrections.length);
    let kept = found;
    for (const mistake of new Set(added.map((one) => one.mistake))) {
      if (mistake === added.at(-1)?.mistake) continue;
      const rest = kept.draft.corrections.filter((one) => one.mistake !== mistake || !added.includes(one));
      const { program, ...without } = await attempt(this.#tools, kept.draft.only(rest), probe);
      if (without.errors.length > 0) continue;
      const runs = await this.#tools.tester.run(program, this.#tools.tests);
      if (!breaks(kept.runs, runs)) kept = { ...without, runs };
    }
    return kept;
  }
}
