import { availableParallelism } from "node:os";
import type { Submission } from "../build/submission.ts";
import { gradeSubmission } from "../grade/grade.ts";
import type { Result } from "../grade/result.ts";
import { openMachine } from "../run/machine.ts";
import { proveToolchain } from "../run/prove.ts";
import type { Suite } from "../suite/model.ts";
import type { Grader, GradeSettings } from "./grader.ts";

export interface LocalOptions extends GradeSettings {
  jobs?: number;
  sandbox?: "required" | "off";
  /** Folders that students' code must not see. */
  secrets?: string[];
}

/** Grades on this machine, one submission to a core. */
export async function openLocalGrader(suite: Suite, options: LocalOptions): Promise<Grader> {
  const { releaseHidden, runAll, jobs = availableParallelism(), sandbox = "required", secrets } = options;
  const machine = await openMachine(suite, { sandbox, secrets });
  await proveToolchain(suite, machine);
  return {
    concurrency: jobs,
    machine: { compiler: machine.compiler, sandboxed: machine.sandboxed },
    grade: (submission: Submission): Promise<Result> =>
      gradeSubmission(suite, submission, machine, { hidden: true, releaseHidden, runAll, jobs: 1 }),
    close: async (): Promise<void> => {},
  };
}
