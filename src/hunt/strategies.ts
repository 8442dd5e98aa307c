// The two ways to look for a failure: with a generator, and by editing the suite's own inputs.
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { kindOfStage } from "../test-kinds/find.ts";
import { type CaseSource, candidateOf } from "./cases.ts";
import { drawsOf, weighted } from "./draws.ts";
import { InputEditor, isEditable } from "./editor.ts";
import { Explorer } from "./explorer.ts";
import { bySize } from "./inputs/tokens.ts";
import type { Explored } from "./references.ts";
import { failed, findFailure, type HuntedProgram, type SearchResult } from "./search.ts";
import { firstFailingLike, shrinkFailure, smallerThan } from "./smallest.ts";

export interface Hunting {
  target: HuntedProgram;
  cases: CaseSource;
  /** The stages to hunt in. */
  stages: string[];
  seed: number;
  lanes: number;
  /** Starts the clock, and gives `Search.wanted`. */
  budget(): (started: number) => number;
}

export interface Find extends SearchResult {
  /** The failure before it was shrunk, if its input is the suite's own or its generator's. */
  allowed?: TestRun;
}

type Random = NonNullable<CaseSource["random"]>;

const SPARE_DRAWS = 60;
const ROUND = 32;

function upTo(suite: Suite, stage: string | undefined): string[] {
  const ids = suite.stages.map(({ id }) => id);
  return ids.slice(0, ids.indexOf(stage ?? "") + 1);
}

function buildsOn({ engine, suite }: CaseSource, stage: string | undefined): boolean {
  return Boolean(engine || suite.staged) && kindOfStage(suite, stage).cumulative;
}

/** A bug in an early rule also shows in later stages' games, among features that have nothing to do with it. */
async function inEarliestStage(found: Find, hunting: Hunting, random: Random, pool: string[]): Promise<Find> {
  const { target, cases, seed, lanes } = hunting;
  const earlier = pool.slice(0, pool.indexOf(found.failing?.test.stage ?? ""));
  if (earlier.length === 0) return found;
  const { failing, passing } = await findFailure(target, cases, {
    inputs: (from, count) => random(drawsOf(seed, [earlier], from, count)),
    wanted: (started) => SPARE_DRAWS - started,
    lanes,
  });
  const next = { ...found, failing: failing ?? found.failing, passing: [...found.passing, ...passing] };
  return failing ? inEarliestStage(next, hunting, random, earlier) : next;
}

export async function huntWithGenerator(hunting: Hunting, random: Random): Promise<Find> {
  const { target, cases, stages, seed, lanes } = hunting;
  const { suite, engine } = cases;
  // A program's stages build on each other, so half of the games go to the earlier ones. Functions stand alone.
  const pools = (engine && buildsOn(cases, stages.at(-1)) ? [stages, upTo(suite, stages.at(-1))] : [stages]).map(
    (ids) => weighted(suite, ids),
  );
  const inputs = (from: number, count: number): Promise<Explored[]> => random(drawsOf(seed, pools, from, count));
  // The time is for inputs, not for building the model.
  await cases.model?.coverage(stages.at(-1) ?? "");
  const first = await findFailure(target, cases, { inputs, wanted: hunting.budget(), lanes });
  if (first.runs === 0)
    throw new UsageError("no random input was valid", "Mend the suite's generator, or its model solution.");
  const found = first.failing && engine ? await inEarliestStage(first, hunting, random, pools.at(-1) ?? []) : first;
  if (!found.failing) return found;
  // More of the generator's inputs may hold a smaller failure, and show what all of them have in common.
  const spare = engine ? [] : await inputs(-SPARE_DRAWS, SPARE_DRAWS);
  const smaller = smallerThan(found.failing.test, spare);
  const allowed = (await firstFailingLike(target, cases, found.failing, smaller)) ?? found.failing;
  const editor = new InputEditor(cases, [allowed.test, ...spare.map(({ test }) => test)]);
  return { ...found, allowed, failing: await shrinkFailure(target, cases, editor, allowed) };
}

/** The explorer's rounds as one sequence, however much of it is asked for at a time. */
function inputsFrom(explorer: Explorer): (from: number, count: number) => Promise<Explored[]> {
  const ready: Explored[] = [];
  let [last, isDry] = [Promise.resolve<Explored[]>([]), false];
  return (_, count) => {
    last = last.then(async () => {
      if (ready.length < count && !isDry) {
        const made = await explorer.round(ROUND);
        isDry = !made;
        ready.push(...(made ?? []));
      }
      return ready.splice(0, count);
    });
    return last;
  };
}

/** `visible` are runs of the visible tests. Nothing is taken from a hidden one, since a student sees what is found. */
export async function huntByEditing(hunting: Hunting, visible: readonly TestRun[]): Promise<Find> {
  const { target, cases, stages, seed, lanes } = hunting;
  const lifts = buildsOn(cases, stages.at(-1));
  const known = lifts ? upTo(cases.suite, stages.at(-1)) : stages;
  const own = testsOf(cases.suite).filter((test) => !test.hidden && known.includes(test.stage) && isEditable(test));
  if (own.length === 0) {
    throw new UsageError(
      `${cases.suite.name} has no way to make random inputs`,
      'That takes a "generator", or a visible test that has only standard input, arguments or calls.',
    );
  }
  const played = visible.filter(({ test }) => own.includes(test) && stages.includes(test.stage));
  const passing = played.filter(({ verdict }) => verdict.kind === "passed");
  const order = ({ test }: TestRun): number => stages.indexOf(test.stage);
  const [allowed] = played
    .filter(failed)
    .sort((a, b) => order(a) - order(b) || bySize(candidateOf(a.test), candidateOf(b.test)));
  if (allowed) {
    const failing = await shrinkFailure(target, cases, new InputEditor(cases, own), allowed);
    return { runs: played.indexOf(allowed) + 1, passing, allowed, failing };
  }
  const explorer = await Explorer.open(cases, { seed, own, stages, lifted: 1 });
  const found = await findFailure(target, cases, { inputs: inputsFrom(explorer), wanted: hunting.budget(), lanes });
  const failing = found.failing && (await shrinkFailure(target, cases, explorer.editor, found.failing));
  return { runs: found.runs, passing, failing };
}
