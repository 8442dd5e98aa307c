// The cases of a suite's unit tests are those that their framework finds with the model solution, which must pass them.
import type { Box } from "../model/job.ts";
import type { Stage, Suite } from "../model/suite.ts";
import type { SourcePart, UnitCase, UnitListing, UnitRunner } from "../model/unit.ts";
import { COMMAND_LIMITS } from "../sandbox/build-step.ts";
import { type Problem, UsageError } from "../support/errors.ts";
import { shown } from "../support/lines.ts";
import { explainCase } from "../test-kinds/unit/explain.ts";
import { runnerOf, startRunner } from "../test-kinds/unit/runner.ts";
import { type MachineOptions, openMachine, withBox } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import { tellingLine } from "../testing/try-toolchain.ts";
import { boxAsOf } from "./model/as-of.ts";
import { buildModel } from "./oracle.ts";

/** A class may come with its package and the classes around it, and without its file. */
function placed({ file, group, name, key }: UnitCase, parts: readonly SourcePart[]): UnitCase {
  const classes = group.replace(/.*\./, "").split("$");
  const home = file ?? parts.find((part) => part.name === classes[0] && !part.group)?.file ?? "";
  return { file: home, group: classes.at(-1) ?? "", name, key };
}

async function listStage({ id, unit }: Stage, suite: Suite, runner: UnitRunner, box: Box): Promise<UnitListing> {
  const files = unit?.files ?? [];
  const refuse = (why: string): UsageError =>
    new UsageError(`the unit tests of stage ${id} ${shown(why, 300)}`, "Mend them, or the model solution.");
  const build = await runner.build(suite.model ?? [], files, boxAsOf(suite, box));
  const error = build.ok ? build.uncompiled[0]?.split("\n")[0] : tellingLine(build.log);
  if (error) throw refuse(`do not compile with the model solution: ${error}`);

  const framework = runner.frameworkOf(files);
  const names = files.map(({ name }) => name);
  const request = { mode: "list" as const, framework, cpuMs: 0, files: names, keys: [] };
  const { outcome, events } = await startRunner(build, request, { limits: COMMAND_LIMITS }, box);
  const ready = events.filter((each) => each.event === "ready");
  const stopped = outcome.ending.kind !== "exited" || ready.length === 0;
  const problem = stopped
    ? tellingLine(`${outcome.stderr}\n${outcome.ending.kind}`)
    : ready.find((each) => each.problem)?.problem;
  if (problem) throw refuse(`do not load with the model solution: ${problem}`);

  const parts = (await Promise.all(files.map(runner.partsOf))).flat();
  const cases = events.filter((each) => each.event === "found").map((found) => placed(found, parts));
  if (cases.length === 0) throw refuse(`have no case that ${framework} can find`);
  const placeOf = ({ file, group, name }: UnitCase): number =>
    parts.findIndex((part) => part.file === file && part.group === group && part.name === name);
  cases.sort((a, b) => names.indexOf(a.file) - names.indexOf(b.file) || placeOf(a) - placeOf(b));
  return { framework, cases, parts };
}

/** By the stages' ids. */
export async function listCases(suite: Suite, options: MachineOptions): Promise<Map<string, UnitListing>> {
  const listings = new Map<string, UnitListing>();
  const stages = suite.stages.filter(({ unit }) => unit);
  if (stages.length === 0) return listings;
  if (!suite.model)
    throw new UsageError(`${suite.name} has nothing to record its unit tests' cases from`, 'Give it a "model".');
  const machine = await openMachine(suite, options);
  const runner = await runnerOf(machine.toolchain);
  await withBox(machine, 1, async (box) => {
    for (const stage of stages) listings.set(stage.id, await listStage(stage, suite, runner, box));
  });
  return listings;
}

/** The cases that the model solution does not pass, when each is run as it is for a student. */
export async function failedCases(suite: Suite, options: MachineOptions): Promise<Problem[]> {
  const stages = suite.stages.filter(({ unit }) => unit);
  if (stages.length === 0) return [];
  const machine = await openMachine(suite, options);
  const runs = await withBox(machine, 1, async (box) => {
    const model = await buildModel({ ...suite, stages }, machine, box);
    return runTests(
      model,
      stages.map(({ tests }) => tests),
      machine,
      { lanes: 1, whenSpent: "full" },
    );
  });
  return runs
    .filter(({ verdict }) => verdict.kind !== "passed")
    .map((run) => ({
      at: run.test.at,
      problem: `the model solution does not pass "${run.test.id}". ${explainCase(run, suite.model ?? [], true).summary}`,
      remedy: "Mend the model solution or the case. Each case must pass on its own, and none may be skipped.",
    }));
}
