// What a search asks of the truth, whether that is an engine or a model solution.
import type { Box } from "../model/job.ts";
import type { Program } from "../model/program.ts";
import type { Suite, Test } from "../model/suite.ts";
import type { Engine } from "../reference/engine.ts";
import { type Unfairness, unfairnessOf } from "../reference/fairness.ts";
import { forEachStage, testAsOf } from "../reference/model/as-of.ts";
import type { Model } from "../reference/model/model.ts";
import { engineAnswer } from "../reference/oracle.ts";
import type { CoveredRun } from "../slips/coverage.ts";
import { openTester, passed, sourcesOf } from "../slips/tester.ts";
import type { Machine } from "../testing/machine.ts";

export interface Explored {
  /** With its expected output, which right work may yet fail: see `settle`. */
  test: Test;
  rules: readonly string[];
  covered?: Pick<CoveredRun, "lines" | "trace">;
}

export interface Settled {
  test: Test;
  unfair?: Unfairness;
}

/** Each answer is undefined where the handout is silent, or the model solution fails. */
export interface Reference {
  /** Quickly, for thousands of inputs. */
  explore(blanks: readonly Test[]): Promise<(Explored | undefined)[]>;
  /** An explored test made fit to judge by. */
  settle(test: Test): Promise<Settled | undefined>;
}

export function engineReference(engine: Engine): Reference {
  const explore = (blank: Test): Explored | undefined => {
    const answer = engineAnswer(engine, blank);
    if (!answer.recording) return undefined;
    // What comes after the program has ended is not part of the input.
    const typed = blank.input.text.toString();
    const used = answer.unread ? `${typed.trimEnd().slice(0, -answer.unread.length).trimEnd()}\n` : typed;
    if (used !== typed && answer.recording.otherInputs.length > 0) return undefined;
    const test = { ...blank, input: { ...blank.input, text: Buffer.from(used) }, expected: answer.recording };
    return { test, rules: answer.recording.trace?.flatMap(({ rules }) => rules) ?? [] };
  };
  return {
    explore: async (blanks) => blanks.map(explore),
    settle: async (test) => ({ test, unfair: test.weight > 0 ? unfairnessOf(engine, test) : undefined }),
  };
}

/** Whether the model passes a test under the sanitizers. One that misuses memory, or is not repeatable, does not. */
function soundnessCheck(suite: Suite, machine: Machine, box: Box): (test: Test) => Promise<boolean> {
  const sources = sourcesOf(suite, { label: "the model", files: suite.model ?? [] });
  const checked = forEachStage(suite, box, async (staged): Promise<Program | undefined> => {
    if (!machine.toolchain.modes.includes("checked")) return undefined;
    const program = await openTester(suite, machine, staged).build(sources, "checked");
    return program.build.ok ? program : undefined;
  });
  return async (test) => {
    const program = await checked(test.stage);
    if (!program) return true;
    const limits = { ...test.limits, cpuMs: test.limits.cpuMs * 5 };
    // A run that is not judged to its end could hide an error there.
    const expected = { ...test.expected, openEnded: false };
    const whole = testAsOf(suite, { ...test, limits, expected }, test.stage);
    return (await openTester(suite, machine, box).run(program, [whole])).every(passed);
  };
}

export function modelReference(suite: Suite, model: Model, machine: Machine, box: Box): Reference {
  const isSound = soundnessCheck(suite, machine, box);
  // Where later stages carry on past the end of a stage's tests, they will most likely do so for new ones.
  const carriesOn = new Set(
    suite.stages.flatMap(({ id, tests }) =>
      suite.staged && 2 * tests.filter(({ expected }) => expected.openEnded).length > tests.length ? id : [],
    ),
  );
  return {
    async explore(blanks): Promise<(Explored | undefined)[]> {
      return (await model.explore(blanks)).map((answer, index) => {
        const blank = blanks[index];
        if (!blank || !answer.recording) return undefined;
        const expected = { ...answer.recording, openEnded: carriesOn.has(blank.stage) };
        return { test: { ...blank, expected }, rules: answer.rules, covered: answer.covered };
      });
    },
    async settle(test): Promise<Settled | undefined> {
      const blank = { ...test, expected: { ...test.expected, openEnded: false, laterForms: undefined } };
      const [[answer], sound] = await Promise.all([model.settle([blank]), isSound(blank)]);
      if (!answer?.recording || !sound) return undefined;
      return { test: { ...test, expected: answer.recording }, unfair: answer.unfair };
    },
  };
}
