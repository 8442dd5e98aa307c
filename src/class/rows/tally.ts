import { groupFailures } from "../../explain/groups.ts";
import type { Result, StageResult } from "../../model/result.ts";
import { failureAnchor } from "../../report/html.ts";

export interface Cause {
  /** As the student `example` was told it. */
  summary: string;
  /** The handout's rule that it breaks. */
  rule?: string;
  example: string;
  /** Whether the page of `example` shows its input and output, as it does not for a hidden test. */
  shown: boolean;
  /** Where a student's page tells of it. */
  anchor: string;
  /** Who met it in a stage that they had begun, and in which tests, as indexes in the suite's order. */
  students: Set<string>;
  tests: Set<number>;
}

/** For each test in the suite's order: why it failed, or undefined if it passed. */
export type Failures = (Cause | undefined)[];

/** One mistake can easily fail every test of a stage that has fewer. */
const FEWEST_TESTS_TO_TELL = 5;

/** How many tests come before the stages at the end that the student seems not to have begun. */
function testsReached(stages: readonly StageResult[]): number {
  const last = stages.findLastIndex(({ passed, total }, i) => i === 0 || passed > 0 || total < FEWEST_TESTS_TO_TELL);
  return stages.slice(0, last + 1).reduce((sum, { total }) => sum + total, 0);
}

/** The class's failures, gathered one result at a time, with each cause held once. */
export class FailureTally {
  readonly tested: Failures[] = [];
  readonly causes: Map<string, Cause> = new Map();

  add(id: string, result: Result): void {
    const { stages, build } = result;
    const reached = build.ok ? testsReached(stages) : Number.POSITIVE_INFINITY;
    const onPage = new Map(groupFailures(result).map(({ example: { failure } }) => [failure.cause, failure]));
    const tests = stages.flatMap((stage) => stage.tests);
    const failures = tests.map(({ verdict, failure: own }, index) => {
      if (verdict === "passed") return undefined;
      const key = own?.cause ?? verdict;
      const failure = onPage.get(key) ?? own;
      const summary = failure?.summary ?? (build.ok ? verdict : "The program does not build.");
      const told = { summary, rule: failure?.rule?.statement, example: id, shown: failure?.evidence !== undefined };
      const cause = this.causes.get(key) ?? {
        ...told,
        anchor: own ? failureAnchor(key) : "build",
        students: new Set<string>(),
        tests: new Set<number>(),
      };
      this.causes.set(key, cause);
      // A test that was not run only echoes the timeouts before it.
      if (index >= reached || verdict === "not-run") return cause;
      // The example must not depend on who finished first.
      const better = told.shown === cause.shown ? id < cause.example : told.shown;
      if (cause.students.size === 0 || better) Object.assign(cause, told);
      cause.students.add(id);
      cause.tests.add(index);
      return cause;
    });
    this.tested.push(failures);
  }
}
