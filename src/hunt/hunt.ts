import { availableParallelism } from "node:os";
import { describeFailures } from "../grade/failures.ts";
import { startsQuickly } from "../languages/find.ts";
import type { Failure } from "../model/failure.ts";
import { exercisesOf, idOf } from "../model/lab.ts";
import type { BuildReport } from "../model/program.ts";
import type { Submission } from "../model/submission.ts";
import type { Stage, Suite, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { VerdictKind } from "../model/verdict.ts";
import { selectStages } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { sumBy } from "../support/sum.ts";
import { kindOf, stagesWithInput } from "../test-kinds/find.ts";
import { buildProgram } from "../testing/build.ts";
import { workFor } from "../testing/lab-work.ts";
import { type Machine, machineFor, withBox } from "../testing/machine.ts";
import { runTests } from "../testing/run-tests.ts";
import { type CaseSource, candidateOf, openCases, takesNewTests } from "./cases.ts";
import { isEditable } from "./editor.ts";
import { keyOf } from "./inputs/tokens.ts";
import { failed, type HuntedProgram, play } from "./search.ts";
import { earliestStageOf } from "./smallest.ts";
import { stagesReached } from "./stages-reached.ts";
import { type Find, type Hunting, huntByEditing, huntWithGenerator } from "./strategies.ts";

export interface HuntOptions {
  /** Default: as far as the submission passes tests. */
  stage?: string;
  /** Default: a new one. */
  seed?: number;
  /** How many games to play. Default: as many as fit in five seconds. */
  runs?: number;
  /** Play this one input instead. */
  replay?: string;
  /** The arguments that go with `replay`. */
  args?: string[];
  jobs?: number;
}

export interface HuntResult {
  found: boolean;
  /** The smallest failing input. */
  stdin?: string;
  /** Its arguments, if it has any. */
  args?: string[];
  /** It was made by editing, and the suite has no engine, validator or `@unspecified` to say that the handout allows it. */
  unchecked?: true;
  /** With `unchecked`: the failing input that it was cut down from, if that is the suite's own or its generator's. */
  original?: { stdin: string; args: string[] };
  /** In a lab: the exercises that were hunted, and those that are there but cannot be. */
  exercises?: string[];
  skipped?: string[];
  seed: number;
  /** Games played, up to and including the first that failed. */
  runs: number;
  /** The stage of the failing game or, if there is none, the furthest stage that was hunted. */
  stage: string;
  verdict?: VerdictKind;
  failure?: Failure;
  build: BuildReport;
}

const DEFAULT_BUDGET_MS = 5000;

function runVisibleTests(suite: Suite, { program, machine, quick }: HuntedProgram, lanes: number): Promise<TestRun[]> {
  const visible = suite.stages.map((stage) => stage.tests.filter((test) => !test.hidden));
  return runTests(program, visible, machine, { lanes, whenSpent: quick ? "brief" : "cut" });
}

/** A saved input may be in the form that a more finished program needs, with lines added at its end. */
async function savedTest(stdin: string, args: string[], stage: string, cases: CaseSource): Promise<Test> {
  const lines = stdin.split(/(?<=\n)/);
  const shorter = [1, 2, 3, 4].map((count) => lines.slice(0, -count).join(""));
  const [whole, ...others] = await cases.explore(
    [stdin, ...(cases.engine ? shorter : [])].map((text) => ({ text, args, stage })),
  );
  const found =
    whole ?? others.find((other) => other?.test.expected.otherInputs.some((form) => form.toString() === stdin));
  const settled = found && (await cases.settle({ ...found.test, weight: 0 }));
  if (settled) return settled.test;
  throw new UsageError(
    `the handout does not say what that input should do as of stage ${stage}`,
    "Check the input, or give a later --stage.",
  );
}

async function search(
  hunting: Hunting,
  visible: () => Promise<TestRun[]>,
  { replay, args = [] }: HuntOptions,
): Promise<Find> {
  const { target, cases, stages } = hunting;
  if (replay === undefined)
    return cases.random ? huntWithGenerator(hunting, cases.random) : huntByEditing(hunting, await visible());
  const runs = await play(target, [await savedTest(replay, args, stages.at(-1) ?? "", cases)]);
  return { runs: 1, failing: runs.find(failed), passing: [] };
}

function doubtsAbout({ test }: TestRun, allowed: TestRun | undefined, cases: CaseSource): Partial<HuntResult> {
  const original = allowed && candidateOf(allowed.test);
  if (cases.guard !== "none" || (original && keyOf(original) === keyOf(candidateOf(test)))) return {};
  return { unchecked: true, ...(original && { original: { stdin: original.text, args: original.args } }) };
}

async function huntProgram(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  options: HuntOptions & { seed: number; budgetMs: number; asked: string[] },
): Promise<HuntResult> {
  const { seed, asked, jobs: lanes = availableParallelism() } = options;
  const budget: Hunting["budget"] = () => {
    const deadline = Date.now() + options.budgetMs;
    return (started) => (options.runs ?? (Date.now() < deadline ? Infinity : 0)) - started;
  };
  return withBox(machine, lanes, (referenceBox) =>
    withBox(machine, lanes, async (box): Promise<HuntResult> => {
      const [cases, program] = await Promise.all([
        openCases(suite, machine, referenceBox, lanes),
        buildProgram(suite, submission, machine, box),
      ]);
      const { build } = program;
      if (!build.ok) return { found: false, seed, runs: 0, stage: asked.at(-1) ?? "", build };
      const target = { program, machine, quick: startsQuickly(suite) };
      let tested: Promise<TestRun[]> | undefined;
      const visible = (): Promise<TestRun[]> => {
        tested ??= runVisibleTests(
          { ...suite, stages: suite.stages.filter(({ id }) => asked.includes(id)) },
          target,
          lanes,
        );
        return tested;
      };
      const stages = options.stage === undefined ? await stagesReached(asked, await visible(), cases) : asked;
      const hunting = { target, cases, stages, seed, lanes, budget };
      const { runs, failing: last, passing, allowed } = await search(hunting, visible, options);
      if (!last) return { found: false, seed, runs, stage: stages.at(-1) ?? "", build };

      const isReplay = options.replay !== undefined;
      const stage = isReplay ? last.test.stage : await earliestStageOf(last.test, cases);
      const failing = { ...last, test: { ...last.test, stage } };
      const context = { suite, submission, program, machine, box, mode: "plain" as const, releaseHidden: false };
      const failures = await describeFailures([...passing, failing], context);
      const { args } = failing.test.input;
      return {
        found: true,
        stdin: failing.text.toString(),
        ...(args.length > 0 && { args }),
        ...(!isReplay && doubtsAbout(failing, allowed, cases)),
        seed,
        runs,
        stage,
        verdict: failing.verdict.kind,
        failure: failures.get(failing),
        build,
      };
    }),
  );
}

function huntedStages(suite: Suite, id: string | undefined): Stage[] {
  const stages = stagesWithInput(selectStages(suite, id), "hunt").filter(takesNewTests);
  if (stages.length > 0) return stages;
  throw new UsageError(
    'tests that compare by "contains" or "matches" do not say what a new input should give, so there is nothing to hunt',
    'Run them with "stagemark test".',
  );
}

function canBeHunted({ engine, model, packedModel, generator, stages }: Suite): boolean {
  const tests = stages.flatMap((stage) => stage.tests).filter((test) => !kindOf(test).fixedCases);
  const hasSource = Boolean(engine || generator) || tests.some((test) => !test.hidden && isEditable(test));
  return Boolean(engine || model || packedModel) && tests.length > 0 && hasSource;
}

/**
 * Plays new inputs against the reference, and explains the smallest on which the submission differs. In a lab, the
 * exercises that are there share the time, and the first find ends the hunt.
 */
export async function hunt(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  options: HuntOptions = {},
): Promise<HuntResult> {
  const { seed = Math.floor(Math.random() * 1_000_000) } = options;
  const chosen = huntedStages(suite, options.stage).map(({ id }) => id);
  const present = exercisesOf(suite).flatMap((exercise) => {
    const work = workFor(exercise, suite, submission);
    const asked = exercise.stages.map(({ id }) => id).filter((id) => chosen.includes(id));
    return work && asked.length > 0 ? [{ exercise, work, asked }] : [];
  });
  const able = present.filter(({ exercise }) => canBeHunted(exercise));
  // The first says why it cannot be hunted.
  const parts = able.length > 0 ? able : present.slice(0, 1);
  if (parts.length > 1 && options.replay !== undefined)
    throw new UsageError("an input is for one exercise of a lab", "Say which with --stage.");
  const budgetMs = DEFAULT_BUDGET_MS / parts.length;
  const results: HuntResult[] = [];
  for (const { exercise, work, asked } of parts) {
    results.push(
      await huntProgram(exercise, work, machineFor(exercise, machine), { ...options, seed, budgetMs, asked }),
    );
    if (results.at(-1)?.found) break;
  }
  const result = results.find(({ found }) => found) ?? results.find(({ build }) => !build.ok) ?? results.at(-1);
  if (!result) throw new UsageError("none of those exercises' files are there", "Go to the folder that holds them.");
  if (!suite.exercises) return result;
  const skipped = present.filter((part) => !parts.includes(part)).map(({ exercise }) => idOf(exercise));
  return {
    ...result,
    runs: result.found ? result.runs : sumBy(results, ({ runs }) => runs),
    exercises: parts.slice(0, results.length).map(({ exercise }) => idOf(exercise)),
    ...(skipped.length > 0 && { skipped }),
  };
}
