import { groupFailures } from "../../explain/groups.ts";
import { type Result, resultsOf, type StageResult } from "../../model/result.ts";
import { buildAnchor, failureAnchor } from "../../report/html.ts";
import { madeOnce } from "../../support/once.ts";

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
const MIN_TESTS_TO_TELL = 5;

/** All but the stages at the end that the student seems not to have begun. */
function stagesBegun(stages: readonly StageResult[]): StageResult[] {
  const last = stages.findLastIndex(({ passed, total }, i) => i === 0 || passed > 0 || total < MIN_TESTS_TO_TELL);
  return stages.slice(0, last + 1);
}

function note(cause: Cause, told: Pick<Cause, "summary" | "rule" | "example" | "shown">, test: number): void {
  // The example must not depend on who finished first.
  const better = told.shown === cause.shown ? told.example < cause.example : told.shown;
  if (cause.students.size === 0 || better) Object.assign(cause, told);
  cause.students.add(told.example);
  cause.tests.add(test);
}

/** The class's failures, gathered one result at a time, with each cause held once. */
export class FailureTally {
  readonly tested: Failures[] = [];
  readonly causes: Map<string, Cause> = new Map();

  add(id: string, result: Result): void {
    const onPage = new Map(groupFailures(result).map(({ example: { failure } }) => [failure.cause, failure]));
    const programs = resultsOf(result).map((program) => {
      const { stages, build } = program;
      const begun = new Set(build.ok ? stagesBegun(stages) : stages);
      return { program, begun };
    });
    const met: Failures = [];
    for (const stage of result.stages) {
      const { program = result, begun } = programs.find((it) => it.program.stages.includes(stage)) ?? {};
      const unbuilt = `${result.exercises ? program.submission : "The program"} does not build.`;
      for (const { verdict, failure: own } of stage.tests) {
        if (verdict === "passed") {
          met.push(undefined);
          continue;
        }
        const key = own?.cause ?? (program.build.ok ? verdict : buildAnchor(program, result));
        const failure = onPage.get(key) ?? own;
        const summary = failure?.summary ?? (program.build.ok ? verdict : unbuilt);
        const told = { summary, rule: failure?.rule?.statement, example: id, shown: failure?.evidence !== undefined };
        const cause = madeOnce(this.causes, key, (): Cause => {
          const anchor = own ? failureAnchor(own.cause) : buildAnchor(program, result);
          return { ...told, anchor, students: new Set(), tests: new Set() };
        });
        // A test that was not run only echoes the timeouts before it, and an exercise that is missing has no mistake.
        if (begun?.has(stage) && verdict !== "not-run" && verdict !== "missing") note(cause, told, met.length);
        met.push(cause);
      }
    }
    this.tested.push(met);
  }
}
