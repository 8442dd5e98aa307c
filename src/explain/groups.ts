import type { Failure } from "../model/failure.ts";
import type { Result, TestResult } from "../model/result.ts";

/** Starts the cause of the failures of a stage that seems not to be written yet. The stage's id follows. */
export const UNBEGUN = "unbegun:";

interface Failed {
  failure: Failure;
  stage: string;
  /** Some test of its stage passes. */
  begun: boolean;
}

export interface FailedTest extends Failed {
  /** "STAGE/ID", as `--only` takes it. */
  name: string;
  test: TestResult;
}

/** Failures that one mistake would explain. */
export interface FailureGroup<Member = FailedTest> {
  /** The one to show. */
  example: Member;
  tests: Member[];
}

type Length = { count: number; bytes: number };

/** Orders inputs by how long they take to read. */
export function byLength(a: Length, b: Length): number {
  return a.count - b.count || a.bytes - b.bytes;
}

/** The shortest of those that can be shown in full, and that need nothing from a stage that the student has not reached. */
function exampleOf<Member extends Failed>(members: readonly Member[]): Member | undefined {
  const length = ({ failure }: Member): Length => failure.evidence?.input ?? { count: 0, bytes: 0 };
  let candidates = members.filter(({ failure }) => failure.evidence);
  // A stage's author puts its simplest test first.
  const opening = candidates.find(({ failure, stage }) => failure.cause === UNBEGUN + stage);
  if (opening) return opening;
  const prefer = (wanted: (member: Member, first?: Member) => unknown): void => {
    const preferred = candidates.filter((member) => wanted(member, candidates[0]));
    if (preferred.length > 0) candidates = preferred;
  };
  prefer(({ failure }) => failure.location);
  prefer(({ stage, begun }, first) => begun || stage === first?.stage);
  prefer(
    ({ failure }, first) => !failure.cause.startsWith("rule:") || failure.rule?.stage === first?.failure.rule?.stage,
  );
  return candidates.sort((a, b) => byLength(length(a), length(b)))[0];
}

/** In the order of each cause's first member, but those with nothing to show come last. */
export function groupByCause<Member extends Failed>(members: readonly Member[]): FailureGroup<Member>[] {
  const byCause = new Map<string, [Member, ...Member[]]>();
  for (const member of members) {
    if (!byCause.get(member.failure.cause)?.push(member)) byCause.set(member.failure.cause, [member]);
  }
  const groups = [...byCause.values()].map((tests) => ({ example: exampleOf(tests) ?? tests[0], tests }));
  return groups.sort((a, b) => Number(!a.example.failure.evidence) - Number(!b.example.failure.evidence));
}

/** A hidden failure that was explained apart from the visible ones, with the cause of those that break the same rule. */
export function withVisibleCause(hidden: Failure, visible: readonly Failure[]): Failure {
  const general = ({ cause }: Failure): string => cause.replace(/#[\da-f]+$/, "");
  const twin =
    visible.find((failure) => general(failure) === general(hidden)) ??
    visible.find((failure) => failure.rule && failure.rule.id === hidden.rule?.id);
  return twin ? { ...hidden, cause: twin.cause } : hidden;
}

/** A result's failures by cause. Tests that were not run are left out. */
export function groupFailures(result: Result): FailureGroup[] {
  const failed = result.stages.flatMap((stage) =>
    stage.tests.flatMap((test) => {
      const { id, verdict, failure } = test;
      return failure && verdict !== "not-run"
        ? { name: `${stage.id}/${id}`, stage: stage.id, begun: stage.passed > 0, test, failure }
        : [];
    }),
  );
  return groupByCause(failed);
}
