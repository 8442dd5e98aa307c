// What the engine or the model solution says of every test that has no expected output of its own.

import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { firstDifference } from "../compare/difference.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { Recording } from "../suite/recordings.ts";
import { testsOf } from "../suite/select.ts";
import { type Problem, SuiteError, UsageError } from "../support/errors.ts";
import { kindOf } from "../test-kinds/find.ts";
import { type MachineOptions, openMachine, withBox } from "../testing/machine.ts";
import type { Engine, Rule } from "./engine.ts";
import { unfairnessOf } from "./fairness.ts";
import { forbiddenInModel } from "./forbidden.ts";
import { loadEngine } from "./load-engine.ts";
import { Model } from "./model/model.ts";
import { fixedStage, unstagedUse } from "./model/stage-use.ts";
import { buildModel, engineAnswer, type OracleAnswer } from "./oracle.ts";
import { brokenRequirements } from "./requirements.ts";

export interface Recorded {
  recordings: Map<Test, Recording>;
  rules: Record<string, Rule>;
  /** Tests that cannot be recorded. */
  refused: Problem[];
  unfair: Problem[];
  notes: Problem[];
}

function problemWith(test: Test, problem: string, remedy: string): Problem {
  return { at: test.at, problem: `test "${test.id}": ${problem}`, remedy };
}

function sameTwice(test: Test, first: OracleAnswer, second: OracleAnswer | undefined): OracleAnswer {
  const [a, b] = [first.recording, second?.recording];
  if (!a || !b) return a && second ? second : first;
  const differ = (x: Buffer, y: Buffer = Buffer.alloc(0)): boolean =>
    firstDifference(x, y, { ...test.compare, matches: false }) !== undefined;
  // A checker exists to accept more than one answer.
  const varies =
    (!test.compare.checker && differ(a.output, b.output)) ||
    a.exitCode !== b.exitCode ||
    a.files.some((file, i) => differ(file.content, b.files[i]?.content));
  return varies ? { refusal: "the model solution's output differs between two runs" } : first;
}

interface Asked {
  answers: OracleAnswer[];
  rules: Record<string, Rule>;
  unfair: Problem[];
}

/** A rule belongs to the first stage that has a test of it. */
function rulesOf({ markers }: Model, reached: readonly [Test, string[]][]): Record<string, Rule> {
  const entries = [...markers.rules].flatMap(([id, { words }]) => {
    const [first] = reached.find(([, rules]) => rules.includes(id)) ?? [];
    return first ? [[id, { stage: first.stage, statement: words }]] : [];
  });
  return Object.fromEntries(entries);
}

async function askModel(suite: Suite, tests: Test[], options: MachineOptions): Promise<Asked> {
  if (tests.length === 0 && suite.stages.every(({ unit }) => unit)) return { answers: [], rules: {}, unfair: [] };
  const [machine, lanes] = [await openMachine(suite, options), availableParallelism()];
  return withBox(machine, lanes, async (box) => {
    const model = await Model.open(suite, machine, box, lanes);
    if (tests.length === 0) await buildModel(suite, machine, box);
    const first = await model.settle(tests);
    // A model that seeds itself from the clock, or prints a Python set, would otherwise agree with itself by luck.
    await sleep(1020 - (Date.now() % 1000));
    const reseeded = tests.map((test) => ({
      ...test,
      input: { ...test.input, env: { PYTHONHASHSEED: "1", ...test.input.env } },
    }));
    const second = await model.plainly(reseeded);
    const [reached, unfair]: [[Test, string[]][], Problem[]] = [[], []];
    for (const test of testsOf(suite)) {
      const answer = first[tests.indexOf(test)];
      const found = answer
        ? answer.recording && answer
        : test.generated || kindOf(test).fixedCases
          ? undefined
          : await model.examine(test);
      if (found) reached.push([test, found.rules]);
      if (found?.unfair) unfair.push(problemWith(test, found.unfair.problem, found.unfair.remedy));
    }
    const answers = tests.map((test, i) => sameTwice(test, first[i] as OracleAnswer, second[i]));
    return { answers, rules: rulesOf(model, reached), unfair };
  });
}

function unfairTests(engine: Engine, tests: Test[], recordings: Map<Test, Recording>): Problem[] {
  return tests.flatMap((test) => {
    const recording = recordings.get(test);
    if (test.generated && !recording) return [];
    const unfair = unfairnessOf(engine, { ...test, expected: recording ?? test.expected });
    return unfair ? [problemWith(test, unfair.problem, unfair.remedy)] : [];
  });
}

export async function recordSuite(suite: Suite, options: MachineOptions = {}): Promise<Recorded> {
  const engine = await loadEngine(suite);
  if (!engine && !suite.model) {
    throw new UsageError(
      `${suite.name} has nothing to generate expected output from`,
      'Give it a "model" or an "engine".',
    );
  }
  const unstaged = engine ? undefined : unstagedUse(suite);
  const fault = unstaged?.hasDefault === false ? unstaged : fixedStage(suite);
  if (fault) throw new SuiteError([fault]);
  const all = testsOf(suite);
  const broken = await brokenRequirements(suite, options);
  const tests = all.filter((test) => test.generated && !broken.has(test));
  const asked = engine ? undefined : await askModel(suite, tests, options);
  const answers = asked?.answers ?? tests.map((test) => engineAnswer(engine as Engine, test));
  const recordings = new Map<Test, Recording>();
  const refused = [...(await forbiddenInModel(suite)), ...broken.values()];
  const remedyFor = (answer: OracleAnswer): string =>
    engine || "isUnspecified" in answer
      ? "Change its input, or move it to a later stage."
      : "Mend the model solution or the test. Output must not depend on the clock, random numbers or the order of a set.";
  for (const [index, test] of tests.entries()) {
    const answer = answers[index] as OracleAnswer;
    if (!answer.recording) refused.push(problemWith(test, answer.refusal, remedyFor(answer)));
    else if (answer.recording.output.length <= test.limits.outputBytes) recordings.set(test, answer.recording);
    else
      refused.push(
        problemWith(test, "its expected output is over its own output limit", 'Raise "output" under "limits".'),
      );
  }
  return {
    recordings,
    rules: asked?.rules ?? { ...engine?.rules },
    refused,
    unfair: engine ? unfairTests(engine, all, recordings) : (asked?.unfair ?? []),
    notes: unstaged ? [unstaged] : [],
  };
}
