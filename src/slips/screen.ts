// Tries candidates as cheaply as it can. Each first meets one failing test that reaches it, and only those that bring
// that output nearer meet the next. What comes out is promising, and not yet proved.
import { expectsWholeOutput } from "../compare/difference.ts";
import type { Point } from "../model/code.ts";
import type { Candidate } from "../model/correction.ts";
import type { Program } from "../model/program.ts";
import type { Combined } from "../model/slip-language.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { distanceOf } from "./distance.ts";
import type { Draft } from "./draft.ts";
import type { Observation, ObservedRun } from "./observe.ts";
import type { Session } from "./session.ts";
import { passed } from "./tester.ts";

export interface Tried {
  candidate: Candidate;
  draft: Draft;
  /** The distance that it takes off, summed over the tests that it met. */
  gain: number;
  /** How many failing tests it passed, and whether it failed none that it met. */
  mended: number;
  flawless: boolean;
  /** It fails a test that passed. */
  breaks: boolean;
}

interface Entrant extends Omit<Tried, "draft"> {
  program: Program;
  /** The tests that reach it and that it has yet to meet. */
  waiting: ObservedRun[];
  /** Its runs of the first of those. One counts, and is paid for, only if its turn comes. */
  ahead: TestRun[];
  met: number;
}

const FIRST_BATCH = 48;
const MAX_BATCH = 192;
/** A candidate that fails some test meets only this many, and only so many such go on after each test. */
const MAX_TESTS_IF_FLAWED = 8;
const MAX_FLAWED = 10;
const MAX_BUILT_ALONE = 3;

/** A correction may make a loop run that never did, but one that takes far longer than before is endless. */
function stepLimit({ trace, run }: ObservedRun): number {
  const before = !trace || trace.endless ? 2000 : trace.steps;
  return 8 * before + 20 * (run.test.expected.output.length + run.text.length) + 30_000;
}

class Screen {
  readonly #session: Session;
  readonly #seen: Observation;
  readonly #combined: Combined | undefined;
  /** Failing and passing tests in turn. One that has just refuted a candidate moves up. */
  #order: ObservedRun[];
  #builtAlone = 0;

  constructor(session: Session, seen: Observation, combined: Combined | undefined) {
    this.#session = session;
    this.#seen = seen;
    this.#combined = combined;
    const passing = seen.results.filter(({ distance }) => distance === 0);
    this.#order = [seen.failing, passing]
      .flatMap((results) => results.map((result, turn) => ({ result, turn })))
      .sort((a, b) => a.turn - b.turn)
      .map(({ result }) => result);
  }

  async enter(candidate: Candidate): Promise<Entrant | undefined> {
    const { code, draft } = this.#seen;
    const points = candidate.changes.map((change): Point | undefined => code.pointOf(code.nodeAt(change)));
    const reaching = this.#order.filter(({ trace }) => points.some((at) => !trace || !at || trace.reached.has(at)));
    const probe = reaching.find(({ distance }) => distance > 0);
    if (!probe || this.#combined?.refuses(candidate)) return undefined;
    let program = this.#combined?.holds(candidate) ? this.#combined.program : undefined;
    if (!program) {
      const isAffordable = this.#session.budget > 0 && (!this.#combined || this.#builtAlone < MAX_BUILT_ALONE);
      const files = isAffordable && draft.with(candidate)?.files;
      if (!files) return undefined;
      this.#builtAlone++;
      this.#session.spendOnBuild(files);
      program = await this.#session.tester.build(files);
    }
    const waiting = [probe, ...reaching.filter((result) => result !== probe)];
    const flawless = reaching.filter(({ distance }) => distance > 0).length === this.#seen.failing.length;
    const entrant = { candidate, program, waiting, ahead: [], met: 0, gain: 0, mended: 0, flawless, breaks: false };
    return program.build.ok ? entrant : undefined;
  }

  /** Each meets its next test, until none is left that is worth it. */
  async race(entrants: readonly Entrant[]): Promise<void> {
    for (let running = entrants; running.length > 0; ) {
      for (const program of new Set(running.map((entrant) => entrant.program))) {
        await this.#meetNext(
          program,
          running.filter((entrant) => entrant.program === program),
        );
      }
      const going = running.filter(({ gain, breaks, waiting }) => gain > 0 && !breaks && waiting.length > 0);
      const flawed = going.filter(({ flawless, met }) => !flawless && met < MAX_TESTS_IF_FLAWED);
      const best = flawed.sort((a, b) => b.gain - a.gain).slice(0, MAX_FLAWED);
      running = [...going.filter(({ flawless }) => flawless), ...best];
      if (this.#session.budget < 0) running = running.slice(0, 2);
    }
  }

  #testOf({ candidate, program }: Entrant, result: ObservedRun): Test {
    const { test, text } = result.run;
    const env = program === this.#combined?.program ? this.#combined.select(candidate, stepLimit(result)) : {};
    const outputBytes = Math.min(test.limits.outputBytes, 4 * test.expected.output.length + 4096);
    return {
      ...test,
      input: { ...test.input, text, env: { ...test.input.env, ...env } },
      expected: { ...test.expected, otherInputs: [] },
      limits: expectsWholeOutput(test) ? { ...test.limits, outputBytes } : test.limits,
    };
  }

  /** Where a start is dear, those that have come through a test run several more at once. */
  async #runAhead(program: Program, entrants: readonly Entrant[]): Promise<void> {
    const { language, tester } = this.#session;
    const spare = program === this.#combined?.program ? (language.runsPerStart ?? 0) : 0;
    const wanted = entrants.flatMap((entrant) => {
      const turns = 1 + Math.floor((entrant.met * spare) / entrants.length);
      return entrant.waiting.slice(entrant.ahead.length, turns).map((result) => ({ entrant, result }));
    });
    const tests = wanted.map(({ entrant, result }) => this.#testOf(entrant, result));
    for (const [index, run] of (await tester.run(program, tests)).entries()) wanted[index]?.entrant.ahead.push(run);
  }

  async #meetNext(program: Program, entrants: readonly Entrant[]): Promise<void> {
    if (entrants.some(({ ahead }) => ahead.length === 0)) await this.#runAhead(program, entrants);
    for (const entrant of entrants) {
      const [run, result] = [entrant.ahead.shift() as TestRun, entrant.waiting.shift() as ObservedRun];
      const { kind } = run.outcome.ending;
      const steps =
        kind === "exited" || result.run.test.expected.openEnded ? (result.trace?.steps ?? 0) : stepLimit(result);
      this.#session.spendOnRun(run, kind === "time-limit" || !result.trace ? 0 : Math.min(steps, stepLimit(result)));
      if (entrant.flawless && !passed(run) && entrant.met > 1) {
        this.#order = [...new Set([...this.#order.slice(0, 1), result, ...this.#order])];
      }
      entrant.met++;
      entrant.gain += result.distance - distanceOf(run);
      entrant.mended += Number(result.distance > 0 && passed(run));
      entrant.flawless &&= passed(run);
      entrant.breaks ||= result.distance === 0 && !passed(run);
    }
  }
}

async function mendsAll(session: Session, { results, failing }: Observation, draft: Draft): Promise<boolean> {
  const notBegun = new Set(
    results.filter((one) => one.distance > 0 && !failing.includes(one)).map(({ run }) => run.test),
  );
  const runs = await session.mark(draft, (test) => notBegun.has(test));
  return runs?.every((run) => passed(run) || notBegun.has(run.test)) ?? false;
}

/** Tries candidates in order, until one is proved to mend every failing test or the budget is down to `reserve`. */
export async function screen(
  session: Session,
  seen: Observation,
  candidates: readonly Candidate[],
  reserve = 0,
): Promise<{ tried: Tried[]; complete?: Draft }> {
  const tried: Tried[] = [];
  if (candidates.length === 0) return { tried };
  const combined = await session.language.combine?.(seen.code, candidates, session.tester);
  if (combined) session.budget -= session.language.costs.build * 1.5 + candidates.length / 4;
  const contest = new Screen(session, seen, combined);
  let size = combined ? FIRST_BATCH : 1;
  for (let next = 0; next < candidates.length && (next === 0 || session.budget > reserve); ) {
    const entrants: Entrant[] = [];
    for (const candidate of candidates.slice(next, next + size)) {
      const entrant = await contest.enter(candidate);
      if (entrant) entrants.push(entrant);
    }
    [next, size] = [next + size, combined ? Math.min(2 * size, MAX_BATCH) : 1];
    await contest.race(entrants);
    for (const { candidate, gain, mended, flawless, breaks, waiting } of entrants) {
      const draft = gain > 0 && seen.draft.with(candidate);
      if (!draft) continue;
      tried.push({ candidate, draft, gain, mended, breaks, flawless: flawless && waiting.length === 0 });
    }
    for (const { draft } of tried.filter(({ flawless }) => flawless).slice(0, 3)) {
      if (await mendsAll(session, seen, draft)) return { tried, complete: draft };
    }
  }
  return { tried };
}
