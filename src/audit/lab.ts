// A lab's audit, as the sum of its exercises'.

import { sumBy } from "../support/sum.ts";
import type { Audit, Mutation } from "./result.ts";

function mutationOf(audits: readonly Audit[]): Audit["mutation"] {
  const parts = audits.flatMap(({ mutation }): Mutation[] => ("skipped" in mutation ? [] : [mutation]));
  if (parts.length === 0) return audits[0]?.mutation ?? { skipped: "" };
  return {
    planted: sumBy(parts, ({ planted }) => planted),
    caught: sumBy(parts, ({ caught }) => caught),
    missed: sumBy(parts, ({ missed }) => missed),
    proposals: parts.flatMap(({ proposals }) => proposals),
    indistinguishable: parts.flatMap(({ indistinguishable }) => indistinguishable),
    inputs: sumBy(parts, ({ inputs }) => inputs),
    guessed: parts.some(({ guessed }) => guessed),
  };
}

export function labAudit(name: string, exercises: Audit[]): Audit {
  const [rules, lines] = [exercises.flatMap((one) => one.rules ?? []), exercises.flatMap((one) => one.lines ?? [])];
  const share = (parts: { reached: number; total: number }[]): { reached: number; total: number } => ({
    reached: sumBy(parts, ({ reached }) => reached),
    total: sumBy(parts, ({ total }) => total),
  });
  const scores = exercises.map((one) => one.scores);
  return {
    ...(exercises[0] as Audit),
    suite: name,
    findings: exercises.flatMap(({ findings }) => findings),
    tests: sumBy(exercises, ({ tests }) => tests),
    rules: rules.length > 0 ? share(rules) : undefined,
    lines: lines.length > 0 ? { ...share(lines), unreached: lines.flatMap(({ unreached }) => unreached) } : undefined,
    scores: {
      max: sumBy(scores, ({ max }) => max),
      empty: sumBy(scores, ({ empty }) => empty),
      starter: scores.some(({ starter }) => starter !== undefined)
        ? sumBy(scores, ({ starter }) => starter ?? 0)
        : undefined,
    },
    mutation: mutationOf(exercises),
    proposals: exercises.flatMap(({ proposals }) => proposals),
    guessed: exercises.some(({ guessed, proposals }) => guessed && proposals.length > 0),
    exercises,
  };
}
