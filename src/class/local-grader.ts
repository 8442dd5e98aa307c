import { availableParallelism } from "node:os";
import { gradeKeeping } from "../grade/kept/grade-keeping.ts";
import type { Shelf } from "../grade/kept/shelf.ts";
import { proveToolchain } from "../grade/prove-toolchain.ts";
import type { Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { reviewStyle } from "../style/review.ts";
import { openMachine } from "../testing/machine.ts";
import type { Grader, GradeSettings } from "./grader.ts";
import { pageOf } from "./student-pages.ts";

const NO_SHELF: Shelf = { read: () => undefined, write: (): void => {} };

export interface LocalOptions extends GradeSettings {
  jobs?: number;
  sandbox?: "required" | "off";
  /** Folders that students' code must not see. */
  secrets?: string[];
}

/** Grades on this machine, one submission to a core. */
export async function openLocalGrader(suite: Suite, options: LocalOptions): Promise<Required<Grader>> {
  const { releaseHidden, runAll, slips, jobs = availableParallelism(), sandbox = "required", secrets } = options;
  const machine = await openMachine(suite, { sandbox, secrets });
  await proveToolchain(suite, machine);
  return {
    concurrency: jobs,
    machine: { compiler: machine.compiler, sandboxed: machine.sandboxed },
    grade: (submission: Submission, shelf: Shelf = NO_SHELF): Promise<Result> =>
      gradeKeeping(suite, submission, machine, shelf, { releaseHidden, runAll, slips, fixes: true, jobs: 1 }),
    reviewStyle: (files) => reviewStyle(suite, files),
    renderPage: async (order) => pageOf(order),
    close: async (): Promise<void> => {},
  };
}
