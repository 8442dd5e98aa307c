import type { Test } from "../model/suite.ts";
import { notationOf } from "../suite/notation.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type CaseSource, candidateOf, type HuntCandidate } from "./cases.ts";
import type { InputEditor } from "./editor.ts";
import {
  type ShrinkStep,
  withLineMadeUpFor,
  withLinesDropped,
  withPairsDropped,
  withTokensDropped,
  withTokensSimpler,
} from "./inputs/smaller.ts";
import { bySize, keyOf } from "./inputs/tokens.ts";
import type { Explored } from "./references.ts";
import { stageFinder } from "./stage-finder.ts";

export interface Shrinking {
  cases: CaseSource;
  editor: InputEditor;
  /** The first of these that still shows what is wanted, as the test to go on from. */
  firstWanted(smaller: readonly Explored[]): Promise<Test | undefined>;
  /** How many inputs may be tried. */
  tries: number;
  /** Only drop lines and tokens. A test whose values are all 0 or 1 shows little else. */
  keepsValues?: boolean;
}

const AT_ONCE = 8;

function stepsFor(test: Test, { cases: { engine, suite }, keepsValues }: Shrinking): ShrinkStep[] {
  if (engine?.shrink) {
    const engines: ShrinkStep = ({ text, args }) =>
      [...(engine.shrink?.(text) ?? [])].map((one) => ({ text: one, args }));
    return [withLinesDropped, engines, withPairsDropped];
  }
  if (notationOf(suite, kindOf(test)).vary) return [withLinesDropped, withPairsDropped];
  if (keepsValues) return [withLinesDropped, withTokensDropped];
  return [withLinesDropped, withPairsDropped, withLineMadeUpFor, withTokensDropped, withTokensSimpler];
}

/** The smallest test that can be reached from this one by steps that the reference allows, and that are still wanted. */
export async function shrinkTest(start: Test, how: Shrinking): Promise<Test> {
  const { cases, editor, tries } = how;
  const tried = new Set<string>();
  const newWords = !editor.isLikelyAllowed(candidateOf(start));
  const [stageOf, [original]] = await Promise.all([stageFinder(cases), cases.explore([candidateOf(start)])]);
  const ids = cases.suite.stages.map(({ id }) => id);
  const furthest = ids.indexOf(original ? stageOf(original) : start.stage);
  const isInBounds = (one: Explored | undefined): one is Explored =>
    one !== undefined &&
    ids.indexOf(stageOf(one)) <= furthest &&
    (cases.guard === "checked" || [0, start.expected.exitCode].includes(one.test.expected.exitCode));

  function* batchesOf(step: ShrinkStep, from: HuntCandidate): Iterable<HuntCandidate[]> {
    let batch: HuntCandidate[] = [];
    for (const input of step(from)) {
      for (const form of editor.formsOf({ ...input, stage: from.stage }, newWords)) {
        if (tried.size >= tries || tried.has(keyOf(form)) || bySize(form, from) >= 0) continue;
        tried.add(keyOf(form));
        batch.push(form);
      }
      if (batch.length < AT_ONCE && tried.size < tries) continue;
      yield batch;
      if (tried.size >= tries) return;
      batch = [];
    }
    yield batch;
  }

  async function smallerThan(test: Test): Promise<Test | undefined> {
    for (const step of stepsFor(test, how)) {
      for (const batch of batchesOf(step, candidateOf(test))) {
        const explored = (await cases.explore(batch, true)).filter(isInBounds);
        const smaller = explored.length > 0 ? await how.firstWanted(explored) : undefined;
        if (smaller) return smaller;
      }
    }
    return undefined;
  }

  let smallest = start;
  for (let next = await smallerThan(smallest); next; next = await smallerThan(smallest)) smallest = next;
  return smallest;
}
