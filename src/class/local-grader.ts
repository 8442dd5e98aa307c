import { availableParallelism } from "node:os";
import { gradeSubmission } from "../grade/grade.ts";
import { proveToolchain } from "../grade/prove-toolchain.ts";
import type { Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { openMachine } from "../testing/machine.ts";
import type { Grader, GradeSettings } from "./grader.ts";

export interface LocalOptions extends GradeSettings {
  jobs?: number;
  sandbox?: "required" | "off";
  /** Folders that students' code must not see. */
  secrets?: string[];
}

/** Grades on this machine, one submission to a core. */
export async function openLocalGrader(suite: Suite, options: LocalOptions): Promise<Grader> {
  const { releaseHidden, runAll, slips, jobs = availableParallelism(), sandbox = "required", secrets } = options;
  const machine = await openMachine(suite, { sandbox, secrets });
  await proveToolchain(suite, machine);
  return {
    concurrency: jobs,
    machine: { compiler: machine.compiler, sandboxed: machine.sandboxed },
    grade: (submission: Submission): Promise<Result> =>
      gradeSubmission(suite, submission, machine, { hidden: true, releaseHidden, runAll, slips, fixes: true, jobs: 1 }),
    close: async (): Promise<void> => {},
  };
}
