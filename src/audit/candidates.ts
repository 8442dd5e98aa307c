// The inputs among which an audit looks for the tests that a suite lacks.
import { isDeepStrictEqual } from "node:util";
import { type CaseSource, candidateOf, takesNewTests } from "../hunt/cases.ts";
import { drawsOf, weighted } from "../hunt/draws.ts";
import { InputEditor, isEditable } from "../hunt/editor.ts";
import { Explorer } from "../hunt/explorer.ts";
import type { Feature } from "../hunt/features.ts";
import { bySize, keyOf } from "../hunt/inputs/tokens.ts";
import type { Explored } from "../hunt/references.ts";
import type { Mutant } from "../model/mutant.ts";
import type { Test } from "../model/suite.ts";
import { notationOf } from "../suite/notation.ts";
import { testsOf } from "../suite/select.ts";
import { kindOf } from "../test-kinds/find.ts";
import { placeKey } from "./coverage.ts";
import type { MutantRunner, Probe } from "./mutant-runner.ts";

export interface Sampling {
  seed: number;
  /** How many inputs to make. */
  runs: number;
}

/** What no test of the suite catches or reaches. */
export interface Gaps {
  mutants: readonly Mutant[];
  /** Each as `rule ID` or `FILE:LINE`. */
  places: readonly string[];
}

export interface CandidateTest {
  test: Test;
  /** Those of the gaps' places that it reaches. */
  places: string[];
  /** Absent with no mutants, or if the finished model fails it. */
  probe?: Probe;
  /** All that it does, if it was made by editing. */
  features?: Int32Array;
}

export interface Pool {
  /** Different from each other and from the suite's tests, and smallest first. */
  candidates: CandidateTest[];
  /** The suite's own tests, as the search saw them. */
  known: CandidateTest[];
  editor: InputEditor;
}

const ROUND = 128;

export function ruleKey(id: string): string {
  return `rule ${id}`;
}

export async function candidatesOf(
  found: readonly Explored[],
  gaps: Gaps,
  runner: MutantRunner | undefined,
): Promise<CandidateTest[]> {
  const probes = gaps.mutants.length > 0 ? await runner?.probe(found.map(({ test }) => test)) : [];
  const probeOf = new Map(probes?.map((probe) => [probe.test, probe]));
  const [wanted, survivors] = [new Set(gaps.places), gaps.mutants.map(({ id }) => id)];
  return found.map(({ test, rules, covered }) => {
    const places = [...new Set(rules)].map(ruleKey).concat(covered?.lines.map(placeKey) ?? []);
    const whole = probeOf.get(test);
    const probe = whole && { ...whole, touched: new Set(survivors.filter((id) => whole.touched.has(id))) };
    return { test, places: places.filter((place) => wanted.has(place)), probe };
  });
}

export async function gatherPool(
  cases: CaseSource,
  runner: MutantRunner | undefined,
  gaps: Gaps,
  { seed, runs }: Sampling,
): Promise<Pool> {
  const { suite, engine, random } = cases;
  const open = suite.stages.filter(takesNewTests);
  const [stages, own] = [open.map(({ id }) => id), testsOf({ stages: open }).filter(isEditable)];
  // A generator's inputs are all valid. Edited ones join them only where something can check a whole input.
  const canCheck = cases.guard === "checked" && own.every((test) => !notationOf(suite, kindOf(test)).vary);
  const edited = own.length === 0 ? 0 : !random ? runs : canCheck ? Math.floor(runs / 2) : 0;
  const generated =
    (stages.length > 0 && (await random?.(drawsOf(seed, [weighted(suite, stages)], 0, runs - edited)))) || [];
  const made = await candidatesOf(generated, gaps, runner);

  // An input that gets a survivor to change a value is worth editing, until the change shows.
  const observe = async (found: readonly Explored[], features: readonly Feature[][]): Promise<Feature[][]> => {
    const candidates = await candidatesOf(found, gaps, runner);
    made.push(...candidates.map((one, index) => ({ ...one, features: Int32Array.from(features[index] ?? []) })));
    return candidates.map(({ probe }) => [...(probe?.touched ?? [])].map((id) => -id));
  };
  const explorer =
    edited > 0 && (await Explorer.open(cases, { seed, own, stages, lifted: 0.5, newWords: true, observe }));
  const known = made.slice(generated.length);
  for (let left = edited; explorer && left > 0; left -= ROUND) {
    if (!(await explorer.round(Math.min(ROUND, left)))) break;
  }

  const inputOf = (test: Test): string => keyOf(candidateOf(test));
  const fresh = new Map(made.map((candidate) => [inputOf(candidate.test), candidate]));
  for (const test of testsOf(suite)) {
    if (isDeepStrictEqual(fresh.get(inputOf(test))?.test.compare, test.compare)) fresh.delete(inputOf(test));
  }
  const sized = [...fresh.values()].map((candidate) => ({ candidate, input: candidateOf(candidate.test) }));
  const samples = engine ? [] : generated.slice(0, ROUND).map(({ test }) => test);
  return {
    candidates: sized.sort((a, b) => bySize(a.input, b.input)).map(({ candidate }) => candidate),
    known,
    editor: explorer ? explorer.editor : new InputEditor(cases, [...own, ...samples]),
  };
}
