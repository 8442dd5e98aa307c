// Inputs that are not in the suite, made into tests by its engine or model solution.
import type { Box } from "../model/job.ts";
import type { Suite, SuiteCommand, Test } from "../model/suite.ts";
import type { Engine } from "../reference/engine.ts";
import { loadEngine } from "../reference/load-engine.ts";
import { buildModel, engineAnswer, modelOracle, type Oracle, type OracleAnswer } from "../reference/oracle.ts";
import { Random } from "../reference/random.ts";
import { asOf } from "../reference/transcript.ts";
import { commandLine } from "../sandbox/command.ts";
import { notationOf } from "../suite/notation.ts";
import { errorMessage, HarnessError, UsageError } from "../support/errors.ts";
import { groupsOf } from "../support/group.ts";
import { kindOfStage } from "../test-kinds/find.ts";
import { HELPER_LIMITS } from "../testing/checker.ts";
import type { Machine } from "../testing/machine.ts";

export interface HuntCandidate {
  text: string;
  args?: string[];
  stage: string;
}

export interface Draw {
  seed: number;
  stage: string;
}

export interface CaseSource {
  /** A test for each input, or undefined where the handout is silent or the model solution fails. */
  testsFor(candidates: readonly HuntCandidate[]): Promise<(Test | undefined)[]>;
  /** A random test for each draw, always the same for the same draw. */
  random(draws: readonly Draw[]): Promise<(Test | undefined)[]>;
  /** With an engine, an edited input can be checked against the handout; a model solution would answer anything. */
  engine?: Engine;
}

type Settings = Pick<Test, "limits" | "compare"> & Pick<Test["input"], "require">;

/** A hunted input is judged as most of its stage's own tests are. */
function usualSettings(tests: readonly Test[]): Settings | undefined {
  const all = tests.slice(0, 50).map(({ limits, compare, input }) => ({ limits, compare, require: input.require }));
  const groups = groupsOf(all, (settings) =>
    JSON.stringify(settings, (key, value) => (key === "files" ? undefined : value)),
  );
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

function blankTest(
  { text, args = [], stage }: HuntCandidate,
  kind: string,
  { limits, compare, require }: Settings,
): Test {
  return {
    id: "hunt",
    stage,
    at: { file: "hunt", line: 1 },
    hidden: false,
    weight: 1,
    input: { kind, text: Buffer.from(text), args, files: [], require },
    expected: { output: Buffer.alloc(0), exitCode: 0, files: [], otherInputs: [], openEnded: false },
    generated: true,
    limits,
    compare,
  };
}

async function fillIn(blanks: readonly (Test | undefined)[], oracle: Oracle): Promise<(Test | undefined)[]> {
  const answers = await oracle(blanks.filter((test) => test !== undefined));
  let next = 0;
  return blanks.map((test) => {
    const answer = test && answers[next++];
    if (!test || !answer?.recording || answer.recording.output.length > test.limits.outputBytes) return undefined;
    // What comes after the program has ended is not part of the input.
    const typed = test.input.text.toString();
    const used = answer.unread ? `${typed.trimEnd().slice(0, -answer.unread.length).trimEnd()}\n` : typed;
    if (used !== typed && answer.recording.otherInputs.length > 0) return undefined;
    return { ...test, input: { ...test.input, text: Buffer.from(used) }, expected: answer.recording };
  });
}

async function runGenerator({ command, files }: SuiteCommand, draws: readonly Draw[], box: Box): Promise<string[]> {
  const jobs = draws.map(({ seed, stage }) => ({
    argv: commandLine(command, [`${seed}`, stage]),
    shared: files,
    limits: HELPER_LIMITS,
  }));
  return (await box.run(jobs)).map(({ ending, output, stderr }) => {
    if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
    if (ending.kind === "exited" && ending.code === 0) return output.toString();
    const why = stderr.toString().trim().split("\n").at(-1) || ending.kind;
    throw new UsageError(
      `the generator "${command}" failed: ${why}`,
      "It is given a seed and a stage, and should print one input.",
    );
  });
}

function engineInput(engine: Engine, { seed, stage }: Draw): string {
  try {
    return engine.generate?.(new Random(seed), asOf(engine, stage)) ?? "";
  } catch (error) {
    throw new UsageError(
      `the engine's generate failed with seed ${seed} for stage ${stage}: ${errorMessage(error)}`,
      "Mend the engine.",
    );
  }
}

/** `box` runs the model solution and the generator, and must not be one that runs a student's program. */
export async function openCases(suite: Suite, machine: Machine, box: Box): Promise<CaseSource> {
  const engine = await loadEngine(suite);
  if (!engine && !suite.model) {
    throw new UsageError(
      `${suite.name} has no reference to hunt against`,
      'That takes an "engine" or a "model" in the suite.',
    );
  }
  const oracle: Oracle = engine
    ? async (tests): Promise<OracleAnswer[]> => tests.map((test) => engineAnswer(engine, test))
    : modelOracle(suite, await buildModel(suite, machine, box));
  const inputsFor = async (draws: readonly Draw[]): Promise<string[]> => {
    if (suite.generator) return runGenerator(suite.generator, draws, box);
    if (engine?.generate) return draws.map((draw) => engineInput(engine, draw));
    throw new UsageError(
      `${suite.name} has no way to make random inputs`,
      'Give the suite a "generator", or its engine a "generate".',
    );
  };
  const settings = new Map(suite.stages.map(({ id, tests }) => [id, usualSettings(tests)]));
  const blankFor = (candidate: HuntCandidate): Test | undefined => {
    const kind = kindOfStage(suite, candidate.stage);
    if (notationOf(suite, kind).isWellFormed?.(candidate.text) === false) return undefined;
    return blankTest(candidate, kind.id, settings.get(candidate.stage) ?? suite);
  };
  const testsFor: CaseSource["testsFor"] = (candidates) => fillIn(candidates.map(blankFor), oracle);
  return {
    engine,
    testsFor,
    async random(draws): Promise<(Test | undefined)[]> {
      const inputs = await inputsFor(draws);
      return testsFor(draws.map(({ stage }, index) => ({ stage, text: inputs[index] ?? "" })));
    },
  };
}
