import { exercisesOf } from "../model/lab.ts";
import type { Result } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { machineForModel } from "../reference/model/as-of.ts";
import { type Machine, machineFor, withBox } from "../testing/machine.ts";
import { tellingLine, toolchainError, tryToolchain } from "../testing/try-toolchain.ts";
import { gradeSubmission } from "./grade.ts";

function troubleOf({ build, stages }: Result): string | undefined {
  if (!build.ok) return `does not build (${tellingLine(build.log)})`;
  const tests = stages.flatMap((stage) => stage.tests.map((test) => ({ ...test, id: `${stage.id}/${test.id}` })));
  const [first, ...others] = tests.filter(({ verdict }) => verdict !== "passed");
  if (!first) return undefined;
  const why = first.failure?.summary.split("\n")[0] ?? first.verdict;
  return `fails ${others.length + 1} of ${tests.length} tests, starting with ${first.id} (${why})`;
}

/**
 * Throws a `HarnessError` unless right work would earn its marks on this machine. The model solution must pass every
 * test. Without one, each of the suite's tools must build and run a small program, with the suite's flags.
 */
export async function proveToolchain(suite: Suite, machine: Machine): Promise<void> {
  for (const exercise of exercisesOf(suite)) await proveProgram(exercise, machineFor(exercise, machine));
}

async function proveProgram(suite: Suite, machine: Machine): Promise<void> {
  if (!suite.model) return withBox(machine, 1, (box) => tryToolchain(suite, machine, box));
  const model = { label: "the model solution", files: suite.model };
  const trouble = troubleOf(
    await gradeSubmission(suite, model, machineForModel(suite, machine), { hidden: true, slips: false }),
  );
  const which = suite.exercise ? `the model solution of ${suite.exercise.id}` : "the model solution";
  if (trouble) throw toolchainError(`${machine.sandboxed ? "in the sandbox, " : ""}${which} ${trouble}`, suite);
  machine.proved = true;
}
