import { isDeepStrictEqual } from "node:util";
import type { Test } from "../model/suite.ts";
import { testName } from "../suite/recordings.ts";
import { type AuditFinding, findingOn } from "./result.ts";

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
