// What can be said of a suite's tests without running any program.
import { isDeepStrictEqual } from "node:util";
import type { Test } from "../model/suite.ts";
import type { Engine } from "../reference/engine.ts";
import { unfairnessOf } from "../reference/fairness.ts";
import { transcribe } from "../reference/transcript.ts";
import { testName } from "../suite/recordings.ts";
import { type AuditFinding, findingOn } from "./result.ts";

export function unfairTests(engine: Engine, tests: readonly Test[]): AuditFinding[] {
  return tests.flatMap((test) => {
    const unfair = unfairnessOf(engine, test);
    return unfair ? [findingOn(test, unfair.kind, unfair.problem, unfair.remedy)] : [];
  });
}

export function unreachedRules(engine: Engine, tests: readonly Test[]): AuditFinding[] {
  const reached = new Set(
    tests.flatMap((test) => [...transcribe(engine, test.input.text.toString(), test.stage).rules]),
  );
  return Object.entries(engine.rules)
    .filter(([id]) => !reached.has(id))
    .map(([id, { stage, statement }]) => ({
      kind: "unreached-rule",
      problem: `no test reaches rule "${id}": ${statement}`,
      remedy: `Add a test of it to stage ${stage}.`,
    }));
}

/** Two tests that differ only in their limits or in what they judge are both worth having. */
function substanceOf({ input, expected, limits, compare }: Test): unknown {
  return { ...input, text: undefined, expected: { ...expected, trace: undefined, otherInputs: [] }, limits, compare };
}

export function duplicateTests(tests: readonly Test[]): AuditFinding[] {
  const earlier = new Map<string, Test[]>();
  return tests.flatMap((test) => {
    const text = test.input.text.toString("latin1");
    const alike = earlier.get(text) ?? [];
    earlier.set(text, alike);
    const twin = alike.find((other) => isDeepStrictEqual(substanceOf(other), substanceOf(test)));
    if (twin) return [findingOn(test, "duplicate", `it repeats ${testName(twin)}`, "Remove it, or change its input.")];
    alike.push(test);
    return [];
  });
}
