// A model often stops politely at the end of its input, where the handout promises a closing command. A right program
// may wait there for ever, so an edited input may run out only in a stage where one of the suite's own tests does.
import type { Suite, Test } from "../model/suite.ts";
import type { Model } from "../reference/model/model.ts";

const MAX_TESTS_ASKED = 30;

export function cutShortCheck({ stages }: Suite, model: Model): (test: Test) => Promise<boolean> {
  const known = new Map<string, Promise<boolean>>();
  const anyRunsOut = async (stage: string): Promise<boolean> => {
    const tests = stages.find(({ id }) => id === stage)?.tests ?? [];
    for (const test of tests.slice(0, MAX_TESTS_ASKED)) if (await model.runsOutOfInput(test)) return true;
    return tests.length === 0;
  };
  return async (test) => {
    if (!known.has(test.stage)) known.set(test.stage, anyRunsOut(test.stage));
    return !(await known.get(test.stage)) && model.runsOutOfInput(test);
  };
}
