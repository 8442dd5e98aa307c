// The tests among which the hunt looks for one that a surviving mutant fails.

import { isDeepStrictEqual } from "node:util";
import type { CaseSource } from "../hunt/cases.ts";
import { drawsOf, weighted } from "../hunt/draws.ts";
import { isSmaller } from "../hunt/shrink.ts";
import type { Suite, Test } from "../model/suite.ts";
import { Random } from "../reference/random.ts";
import { notationOf } from "../suite/notation.ts";
import { testsOf } from "../suite/select.ts";
import { kindOf } from "../test-kinds/find.ts";
import { numbersIn, withLineChanged, withNumberChanged } from "./variations.ts";

export interface Sampling {
  seed: number;
  /** How many inputs to make. */
  runs: number;
}

/** Whether something says which inputs the assignment allows. */
export function knowsValidInputs(suite: Suite, cases: CaseSource): boolean {
  return suite.generator !== undefined || cases.engine !== undefined;
}

/** An engine refuses whatever the handout does not allow, so its inputs can be edited freely. */
function variedInput(base: string, other: string, notable: readonly number[], freely: boolean, random: Random): string {
  let text = base;
  do
    text =
      freely && random.chance(0.5) ? withLineChanged(text, other, random) : withNumberChanged(text, notable, random);
  while (random.chance(0.5));
  return text;
}

async function variations(suite: Suite, cases: CaseSource, { seed, runs }: Sampling): Promise<(Test | undefined)[]> {
  const random = new Random(seed);
  const bases = testsOf(suite).filter(({ input, expected }) => {
    return input.files.length + expected.files.length === 0 && !input.env && !input.command;
  });
  const typed = (test: Test): string => test.input.text.toString();
  const sources = (suite.model ?? []).map((file) => file.content.toString());
  const notable = [...new Set([...sources, ...bases.map(typed)].flatMap(numbersIn))].filter(
    (n) => Math.abs(n) <= 10_000,
  );
  const varied = Array.from({ length: bases.length > 0 ? runs : 0 }, () => {
    const base = random.pick(bases);
    const { args } = base.input;
    const { vary } = notationOf(suite, kindOf(base));
    const text =
      vary?.(
        typed(base),
        (choices) => random.pick(choices),
        (part) => withNumberChanged(part, notable, random),
      ) ?? variedInput(typed(base), typed(random.pick(bases)), notable, cases.engine !== undefined, random);
    const variedArgs = args.map((arg) => (random.chance(0.5) ? withNumberChanged(arg, notable, random) : arg));
    return { base, stage: base.stage, text, args: variedArgs };
  });
  const tests = await cases.testsFor(varied);
  // A model that now exits differently is most likely refusing the input.
  return tests.filter((test, index) => test?.expected.exitCode === varied[index]?.base.expected.exitCode);
}

/** Different from each other and from the suite's tests, and smallest first. */
export async function candidateTests(suite: Suite, cases: CaseSource, { seed, runs }: Sampling): Promise<Test[]> {
  const generates = suite.generator !== undefined || cases.engine?.generate !== undefined;
  // A generator's inputs are all valid. Edited ones join them only where an engine can check a whole input.
  const isFreeText = testsOf(suite).every((test) => !notationOf(suite, kindOf(test)).vary);
  const edited = !generates ? runs : cases.engine && isFreeText ? Math.floor(runs / 2) : 0;
  const stages = weighted(
    suite,
    suite.stages.map(({ id }) => id),
  );
  const made = [
    ...(generates ? await cases.random(drawsOf(seed, [stages], 0, runs - edited)) : []),
    ...(await variations(suite, cases, { seed, runs: edited })),
  ];
  const keyOf = ({ input }: Test): string => [...input.args, input.text].join(" ");
  const fresh = new Map(made.flatMap((test) => (test ? [[keyOf(test), test]] : [])));
  for (const test of testsOf(suite)) {
    if (isDeepStrictEqual(fresh.get(keyOf(test))?.compare, test.compare)) fresh.delete(keyOf(test));
  }
  return [...fresh].sort(([a], [b]) => (isSmaller(a, b) ? -1 : 1)).map(([, test]) => test);
}
