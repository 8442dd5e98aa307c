// Grades one upload in Gradescope's layout. Its containers may not allow the sandbox. Students' code then runs as
// a user with no rights, and file permissions are all that keep it from the suite and the results.
import { chmodSync, chownSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gradeSubmission } from "../grade/grade.ts";
import { proveToolchain } from "../grade/prove-toolchain.ts";
import { loadAttempt } from "../intake/attempt.ts";
import { diskFolder } from "../intake/disk.ts";
import { childrenOf } from "../intake/tree.ts";
import type { Suite } from "../model/suite.ts";
import { renderGradescope } from "../report/gradescope.ts";
import { isWithin } from "../sandbox/tools.ts";
import { readSuite } from "../suite/read.ts";
import { errorMessage, HarnessError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { type Machine, openMachine } from "../testing/machine.ts";

/** The metadata holds the results of earlier uploads, hidden tests included. */
const PRIVATE = ["source", "submission", "results", "submission_metadata.json", "autograder.zip"];
const STICKY = 0o1000;

function closeToOthers(root: string): void {
  // Whoever can rename what is in a folder can put their own results there.
  const { mode } = statSync(root);
  if ((mode & STICKY) === 0) chmodSync(root, mode & 0o755);
  for (const path of PRIVATE.map((name) => join(root, name)).filter(existsSync)) {
    chownSync(path, 0, 0);
    chmodSync(path, statSync(path).mode & 0o700);
  }
}

async function safeMachine(suite: Suite, root: string): Promise<Machine> {
  const open = (): Promise<Machine> => openMachine(suite, { sandbox: "preferred", secrets: [root] });
  let machine = await open();
  if (machine.privileged) {
    // An interpreter in root's home folder is out of other users' reach, but the system may have one too.
    const folders = (process.env.PATH ?? "").split(":");
    process.env.PATH = folders.filter((folder) => !isWithin(folder, homedir())).join(":");
    machine = await open();
  }
  if (machine.sandboxed || (process.getuid?.() === 0 && !machine.privileged)) return machine;
  throw new HarnessError(
    "students' code could not be run as a user who cannot read the tests",
    "Run the autograder as root, where other users can reach the compiler and the temporary folder.",
  );
}

/** A report with no test in it. Without a score, Gradescope shows that the autograder failed. */
function bareReport(output: string, score?: number): string {
  const scored = score === undefined ? {} : { score, tests: [] };
  return `${JSON.stringify({ output, output_format: "text", visibility: "visible", ...scored }, undefined, 2)}\n`;
}

async function grade(root: string): Promise<string> {
  const suite = readSuite(join(root, "source/suite/suite.yaml"));
  const machine = await safeMachine(suite, root);
  const upload = join(root, "submission");
  const folder = diskFolder(Buffer.from(upload), "submission", statSync(upload, { bigint: true }), new Set());
  const { submission, flags } = await loadAttempt(suite, childrenOf(folder));
  const remarks = flags.map(({ reason }) => `About your upload: ${reason}.`);
  if (!submission) return bareReport([...remarks, "Upload your work again."].join("\n"), 0);

  await proveToolchain(suite, machine);
  // A container has a part of one core, however many it can see.
  const result = await gradeSubmission(suite, submission, machine, { hidden: true, jobs: 1 });
  if (result.exercises?.some(({ missing }) => missing))
    remarks.push("Only this upload counts, so put every exercise in it, even one that you have uploaded before.");
  const context = { colour: false, columns: 100, command: `stagemark test ${suite.name}`, forStudent: true };
  const report: { output: string } = JSON.parse(renderGradescope(result, context));
  return `${JSON.stringify({ ...report, output: [...remarks, report.output].join("\n").trim() }, undefined, 2)}\n`;
}

export async function runAutograder(root: string): Promise<void> {
  const results = join(root, "results/results.json");
  mkdirSync(join(root, "results"), { recursive: true });
  rmSync(results, { force: true });
  try {
    if (process.getuid?.() === 0) closeToOthers(root);
    writeAtomically(results, await grade(root));
  } catch (error) {
    const advice = "The autograder failed, which is no fault of this submission. Please tell the course staff:";
    writeAtomically(results, bareReport(`${advice}\n${errorMessage(error)}`));
    throw error;
  }
}
