import type { Result, StageResult } from "../../model/result.ts";

export interface Cause {
  /** As the student `example` was told it. */
  summary: string;
  /** The handout's rule that it breaks. */
  rule?: string;
  example: string;
  /** How many met it in a stage that they had begun, and in which tests, as indexes in the suite's order. */
  students: number;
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

  add(id: string, { stages, build }: Result): void {
    const reached = build.ok ? testsReached(stages) : Number.POSITIVE_INFINITY;
    const met = new Set<Cause>();
    const tests = stages.flatMap((stage) => stage.tests);
    const failures = tests.map(({ verdict, failure }, index) => {
      if (verdict === "passed") return undefined;
      const key = failure?.cause ?? verdict;
      const summary = failure?.summary ?? (build.ok ? verdict : "The program does not build.");
      const told = { summary, rule: failure?.rule?.statement, example: id };
      const cause = this.causes.get(key) ?? { ...told, students: 0, tests: new Set<number>() };
      this.causes.set(key, cause);
      // A test that was not run only echoes the timeouts before it.
      if (index >= reached || verdict === "not-run") return cause;
      // The example must not depend on who finished first.
      if (cause.students === 0 || id < cause.example) Object.assign(cause, told);
      if (!met.has(cause)) cause.students++;
      met.add(cause);
      cause.tests.add(index);
      return cause;
    });
    this.tested.push(failures);
  }
}
