// A packed model, made to look like any other: a suite with a model, and a machine whose toolchain hands over the packed
// programs in place of building. That machine must never be given a student's work.
import { type Box, changingJobs } from "../../model/job.ts";
import type { Program } from "../../model/program.ts";
import { withProvided } from "../../model/submission.ts";
import type { Suite, Test } from "../../model/suite.ts";
import type { BuildMode, Executable, Toolchain } from "../../model/toolchain.ts";
import { testName } from "../../suite/recordings.ts";
import { testsOf } from "../../suite/select.ts";
import { HarnessError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { shown } from "../../support/lines.ts";
import { kindOf } from "../../test-kinds/find.ts";
import { buildProgram } from "../../testing/build.ts";
import type { Machine } from "../../testing/machine.ts";
import { runTests } from "../../testing/run-tests.ts";
import { boxAsOf, testAsOf } from "./as-of.ts";
import { type BuildVariant, type Pack, type PackedBuild, packOf, WATCHED } from "./pack.ts";

export interface Unpacked {
  suite: Suite;
  machine: Machine;
}

export const NO_REFERENCE: string =
  'That takes an "engine" or a "model" in the suite, or a students\' edition that was bundled --with-reference.';

function toolchainOf(suite: Suite, pack: Pack, real: Toolchain, modes: BuildMode[]): Toolchain {
  const variantOf = (own: readonly NamedFile[], mode: BuildMode): BuildVariant =>
    mode === "checked" ? mode : own[0]?.name === WATCHED.name ? "watched" : "plain";
  const builds = pack.builds.map((build) => {
    const files = withProvided(build.files, {
      provided: suite.provided.filter(({ name }) => !build.files.some((file) => file.name === name)),
    });
    return { ...build, files };
  });
  /** A job says its stage as the model would be told it. */
  const buildFor = (variant: BuildVariant, calls: string | undefined, position?: string): PackedBuild | undefined => {
    const alike = builds.filter((build) => build.variant === variant && build.calls === calls);
    return alike.find(({ stage }) => stage === pack.staged?.[Number(position) - 1]) ?? alike.at(-1);
  };
  const boxFor = (box: Box, variant: BuildVariant, mode: BuildMode): Box =>
    changingJobs(real.boxFor?.(box, mode) ?? box, (job) => {
      const calls = builds.find(({ files }) => files === job.shared)?.calls;
      return { ...job, shared: buildFor(variant, calls, job.env?.STAGE)?.files };
    });
  return {
    tools: real.tools,
    modes,
    buildsNothing: true,
    async build(own, box, mode): Promise<Executable> {
      const variant = variantOf(own, mode);
      const { files = [], argv = [] } = buildFor(variant, undefined) ?? {};
      return { ok: files.length > 0, log: "", files, argv, box: boxFor(box, variant, mode) };
    },
    async buildForCalls(own, box, mode): Promise<Program> {
      const variant = variantOf(own, mode);
      if (!real.prebuiltCalls) throw new HarnessError(`the functions of ${suite.name} cannot be called`);
      return real.prebuiltCalls.open((key) => buildFor(variant, key)?.files, boxFor(box, variant, mode));
    },
  };
}

/** The first of the tests that the model does not pass, and what it said. */
export async function firstFailure(
  { suite, machine }: Unpacked,
  box: Box,
  tests: readonly Test[],
  mode: BuildMode = "plain",
): Promise<string | undefined> {
  const model = { label: "the model solution", files: suite.model ?? [] };
  const program = await buildProgram(suite, model, machine, boxAsOf(suite, box), mode);
  if (!program.build.ok) return `it does not build: ${shown(program.build.log.trim().split("\n").at(-1) ?? "")}`;
  const staged = tests.map((test) => testAsOf(suite, test, test.stage));
  const runs = await runTests(program, [staged], machine, { lanes: 1, whenSpent: "full" });
  const failed = runs.find(({ verdict }) => verdict.kind !== "passed");
  const said = shown(failed?.outcome.stderr.toString().trim().split("\n").at(-1) ?? "");
  return failed && `it fails test ${testName(failed.test)} (${said || failed.verdict.kind})`;
}

/** Any other suite, and its machine, are as they were. `box` must not be one that runs a student's program. */
export async function unpacked(whole: Suite, machine: Machine, box: Box): Promise<Unpacked> {
  const pack = whole.model ? undefined : packOf(whole);
  if (!pack) return { suite: whole, machine };
  const stages = whole.stages.filter(({ tests }) => !tests.some((test) => kindOf(test).fixedCases));
  const suite = { ...whole, stages, model: pack.sources, staged: pack.staged };
  const offering = (...modes: BuildMode[]): Unpacked => {
    if (pack.builds.length === 0) return { suite, machine };
    return {
      suite,
      machine: { ...machine, proved: true, toolchain: toolchainOf(suite, pack, machine.toolchain, modes) },
    };
  };
  const sample = testsOf(suite).slice(0, 1);
  const failure = await firstFailure(offering("plain"), box, sample);
  if (failure) {
    throw new HarnessError(
      `the reference of ${suite.name} does not run on this machine: ${failure}`,
      `It was made on ${pack.builtOn}. Use a machine like that, such as your course's own. "stagemark test" works anywhere.`,
    );
  }
  // The sanitizers' libraries may be missing here, and the model would then seem to misuse memory on every input.
  const checking = offering("plain", "checked");
  const canCheck =
    pack.builds.some(({ variant }) => variant === "checked") && !(await firstFailure(checking, box, sample, "checked"));
  return canCheck ? checking : offering("plain");
}
