import type { Suite } from "../model/suite.ts";
import type { Problem } from "../support/errors.ts";
import { breachesIn, breachWords } from "../testing/forbid/index.ts";

/** A problem for each stage in which the model solution would earn nothing. */
export async function forbiddenInModel(suite: Suite): Promise<Problem[]> {
  const breaches = suite.model && (await breachesIn(suite, suite.model));
  return suite.stages.flatMap(({ id, tests: [test] }) => {
    const [breach] = breaches?.get(id) ?? [];
    if (!breach || !test) return [];
    const problem = `stage ${id} forbids ${breach.entry}, but the model solution ${breachWords(breach)}`;
    return { at: test.at, problem, remedy: 'Mend the model solution, or change "forbid".' };
  });
}
