import type { Stage, Suite, TestInput } from "../model/suite.ts";
import type { TestKind } from "../model/test-kind.ts";
import { UsageError } from "../support/errors.ts";
import * as registry from "./registry.ts";

const TEST_KINDS: readonly TestKind[] = Object.values(registry);

export function kindOf({ input }: { input: Pick<TestInput, "kind"> }): TestKind {
  return TEST_KINDS.find(({ id }) => id === input.kind) ?? registry.io;
}

/** The kind of a stage's first test, which inputs that are made up for the stage have too. */
export function kindOfStage(suite: Suite, id: string | undefined): TestKind {
  const first = suite.stages.find((stage) => stage.id === id)?.tests[0];
  return first ? kindOf(first) : registry.io;
}

/** Each kind that the suite has a test of. */
export function kindsOf({ stages }: Pick<Suite, "stages">): TestKind[] {
  const kinds = new Set(stages.flatMap((stage) => stage.tests.map(kindOf)));
  return kinds.size > 0 ? [...kinds] : [registry.io];
}

/** Those of the stages for which a command can make up or take an input. Throws if there is none. */
export function stagesWithInput(stages: readonly Stage[], command: string): Stage[] {
  const open = stages.filter(({ tests }) => !tests.some((test) => kindOf(test).fixedCases));
  if (open.length > 0) return open;
  throw new UsageError(
    `unit tests take no input, so there is nothing to ${command}`,
    'Run them with "stagemark test".',
  );
}

/** The kind of a stage that has, or whose tests have, keys of these names. */
export function kindWithKeys(names: readonly string[]): TestKind {
  return TEST_KINDS.find(({ keys }) => keys.some((key) => names.includes(key))) ?? registry.io;
}
