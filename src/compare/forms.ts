// A test of a staged model accepts what each later stage prints, as well as its own stage's output.

import type { Expected, LaterForm, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { hashOf } from "../support/hash.ts";
import { madeOnce } from "../support/once.ts";
import { addTo, sumBy } from "../support/sum.ts";

const forms = new WeakMap<Test, Test[]>();
const orders = new WeakMap<LaterForm[], LaterForm[]>();
const originals = new WeakMap<Test, Test>();

function formOf({ output, exitCode, files, openEnded, trace }: Expected, stage: string): LaterForm {
  return { stage, output, exitCode, files, openEnded, trace };
}

/** What is accepted, in the order of the stages. It is the same array for a test, its forms, and copies of them. */
export function inStageOrder({ expected, stage }: Test): LaterForm[] {
  const { laterForms = [] } = expected;
  return madeOnce(orders, laterForms, () => [formOf(expected, stage), ...laterForms]);
}

/** A like test that expects this form, and still accepts all the others. */
export function expecting(test: Test, form: LaterForm): Test {
  const { stage: _, ...expects } = form;
  const laterForms = inStageOrder(test).filter((other) => other !== form);
  const like = { ...test, expected: { ...test.expected, ...expects, laterForms } };
  orders.set(laterForms, inStageOrder(test));
  originals.set(like, originalOf(test));
  return like;
}

/** The test itself, and then a like test for each later form. */
export function acceptedForms(test: Test): Test[] {
  const { laterForms } = test.expected;
  if (!laterForms) return [test];
  if (!forms.has(test)) forms.set(test, [test, ...laterForms.map((form) => expecting(test, form))]);
  return forms.get(test) as Test[];
}

/** The suite's own test, of which this may be a form. */
export function originalOf(test: Test): Test {
  return originals.get(test) ?? test;
}

/** The run, as if its test expected the output that it was judged against. */
export function asJudged(run: TestRun): TestRun {
  return run.form ? { ...run, test: run.form, form: undefined } : run;
}

/** The same for outputs that differ only in their white space. */
export function fingerprintOf(output: Buffer): string {
  return hashOf(output.toString("latin1").replace(/\s+/g, "")).slice(0, 12);
}

/** How many words only one of the two has. It tells apart forms that first go wrong on the same line. */
export function unsharedWords({ output, openEnded }: Expected, actual: Buffer): number {
  const wordsOf = (text: Buffer): string[] => text.toString("latin1").match(/\w+|\S/g) ?? [];
  const wanted = wordsOf(output);
  const balance = new Map<string, number>();
  for (const word of wanted) addTo(balance, word, 1);
  for (const word of wordsOf(actual).slice(0, openEnded ? wanted.length : undefined)) addTo(balance, word, -1);
  return sumBy([...balance.values()], (count) => Math.abs(count));
}
