import { gradeSubmission } from "../../src/grade/grade.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { readSubmission } from "../../src/testing/read-submission.ts";

/** What `test --hidden` finds. */
export async function grade(suiteFolder, path) {
  const suite = await loadSuite(suiteFolder);
  const machine = await openMachine(suite, { sandbox: "preferred" });
  return gradeSubmission(suite, readSubmission(suite, path), machine, { hidden: true, slips: false });
}
