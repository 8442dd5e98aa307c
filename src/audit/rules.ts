// Which rules a suite's tests reach, and whether each test is fair.
import type { CaseSource } from "../hunt/cases.ts";
import type { Test } from "../model/suite.ts";
import { type Unfairness, unfairnessOf, unspecifiedTest } from "../reference/fairness.ts";
import { transcribe } from "../reference/transcript.ts";
import { testsOf } from "../suite/select.ts";
import { mapInPool } from "../support/pool.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { AuditContext } from "./context.ts";
import { type Audit, type AuditFinding, findingOn } from "./result.ts";

async function examine(
  { engine, model, validator }: CaseSource,
  test: Test,
): Promise<{ rules: string[]; unfair?: Unfairness }> {
  if (kindOf(test).fixedCases && !engine) return { rules: [] };
  const found = engine
    ? {
        rules: [...transcribe(engine, test.input.text.toString(), test.stage).rules],
        unfair: unfairnessOf(engine, test),
      }
    : ((await model?.examine(test)) ?? { rules: [] });
  const refusal = await validator?.(test);
  return refusal === undefined ? found : { ...found, unfair: unspecifiedTest(`the validator refuses it: ${refusal}`) };
}

function rulesOf({ engine, model }: CaseSource): (Omit<AuditFinding, "kind"> & { id: string })[] {
  const problem = (id: string, words: string): string => `no test reaches rule "${id}": ${words}`;
  if (engine) {
    return Object.entries(engine.rules).map(([id, { stage, statement }]) => ({
      id,
      problem: problem(id, statement),
      remedy: `Add a test of it to stage ${stage}.`,
    }));
  }
  return [...(model?.markers.rules ?? [])].map(([id, { words, at }]) => ({
    id,
    at,
    problem: problem(id, words),
    remedy: "Add a test of it.",
  }));
}

export async function checkRules({
  suite,
  cases,
  lanes,
}: AuditContext): Promise<Pick<Audit, "rules" | "findings"> & { unreached: Map<string, AuditFinding> }> {
  if (!cases) return { findings: [], unreached: new Map() };
  const tests = testsOf(suite);
  const examined = await mapInPool(tests, lanes, (test) => examine(cases, test));
  const unfair = tests.flatMap((test, index) => {
    const why = examined[index]?.unfair;
    return why ? findingOn(test, why.kind, why.problem, why.remedy) : [];
  });
  const [all, reached] = [rulesOf(cases), new Set(examined.flatMap(({ rules }) => rules))];
  const unreached = all.filter(({ id }) => !reached.has(id));
  return {
    rules:
      cases.engine || suite.staged || cases.model?.markers.all.length
        ? { reached: all.length - unreached.length, total: all.length }
        : undefined,
    findings: unfair,
    unreached: new Map(unreached.map(({ id, ...rest }) => [id, { kind: "unreached-rule", ...rest }])),
  };
}
