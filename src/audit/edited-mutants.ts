// Mutants from the search for slips: its changes of logic, its way of putting many in one program, and its trace.

import type { Point } from "../model/code.ts";
import type { Mutant } from "../model/mutant.ts";
import type { Program } from "../model/program.ts";
import type { Coverage } from "../slips/coverage.ts";
import { mistakesIn } from "../slips/logic/mistakes.ts";
import { openTester } from "../slips/tester.ts";
import { type AuditContext, passed } from "./context.ts";
import { type MutantRunner, type Probe, switched } from "./mutant-runner.ts";

interface Edited extends Mutant {
  point: Point | undefined;
  program(maxSteps: number): Program;
}

const MAX_PER_BUILD = 400;
/** Runs that are asked for together share one start of an interpreter. */
const AT_ONCE = 64;

export async function editedMutants(context: AuditContext, coverage: Coverage): Promise<MutantRunner | undefined> {
  const { code } = coverage;
  const tester = openTester(context.suite, context.machine, context.modelBox);
  const mutants: Edited[] = [];
  for (const left = mistakesIn(code); left.length > 0; ) {
    const some = left.splice(0, MAX_PER_BUILD);
    const combined = await code.language.combine?.(
      code,
      some.map(({ candidate }) => candidate),
      tester,
    );
    for (const { candidate, node, change } of some) {
      if (!combined?.holds(candidate)) continue;
      const at = { file: node.file, line: node.line + 1, lastLine: node.endLine + 1 };
      const program = (maxSteps: number): Program => switched(combined.program, combined.select(candidate, maxSteps));
      mutants.push({ id: mutants.length + 1, ...at, change, point: code.pointOf(node), program });
    }
  }
  if (mutants.length === 0) return undefined;
  return {
    mutants,
    atOnce: AT_ONCE,
    async probe(tests): Promise<Probe[]> {
      const passing = (await coverage.run(tests)).filter(({ run }) => passed(run));
      return passing.map(({ run: { test }, trace: { reached, steps } }) => {
        const touched = mutants.filter(({ point }) => !point || reached.has(point));
        return { test, steps, touched: new Set(touched.map(({ id }) => id)) };
      });
    },
    programOf: ({ id }, steps) => (mutants[id - 1] as Edited).program(steps * 50 + 100_000),
  };
}
