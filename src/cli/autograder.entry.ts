// What run_autograder starts, with the folder that Gradescope calls /autograder.
import { reportError } from "../cli/exit.ts";
import { runAutograder } from "../gradescope/run.ts";

try {
  await runAutograder(process.argv[2] ?? "/autograder");
} catch (error) {
  process.exitCode = reportError(error);
}
