import type { Correction } from "../model/correction.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import type { Draft } from "./draft.ts";
import { passed } from "./tester.ts";
import { countAnswers, expectedText, expects } from "./text/expectations.ts";

/** A program that prints the same whatever its input passes a test only by luck. */
function ignoresInput(stage: readonly TestRun[]): boolean {
  const longest = Math.max(...stage.map(({ test }) => test.expected.output.length));
  const outputs = new Set(stage.map(({ outcome }) => outcome.output.toString("latin1", 0, longest).trim()));
  return outputs.size === 1 && countAnswers(stage.map(({ test }) => test)) > 1;
}

/** Whether the numbers in these tests' answers stand in the source as text, about one answer for each test. */
function isHardCoded(gained: readonly TestRun[], all: readonly TestRun[], { files }: Draft): boolean {
  const tests = all.map(({ test }) => test);
  const quoted = files.flatMap(({ text }) => text.match(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g) ?? []);
  const written = new Set(
    quoted.flatMap((text) => text.replace(/%[-+\d.]*[a-z]|\\.|\{.*?\}/g, " ").match(/\d+/g) ?? []),
  );
  const isRecited = ({ test }: TestRun): boolean => {
    const numbers = [...new Set(expectedText(test).match(/\d+/g))];
    const answers = numbers.filter((number) => !tests.every((other) => expects(other, number)));
    return answers.length > 0 && answers.every((number) => written.has(number));
  };
  const answers = countAnswers(gained.map(({ test }) => test));
  return countAnswers(tests) > 2 && answers > (2 / 3) * gained.length && gained.every(isRecited);
}

/** Whether nothing of the test's output is left once the text that corrections added is taken away. */
function isSupplied({ test }: TestRun, corrections: readonly Correction[]): boolean {
  const added = corrections.flatMap(({ adds, learnt }) => (adds && learnt ? [learnt.trim()] : []));
  return added.length > 0 && added.reduce((rest, text) => rest.replaceAll(text, ""), expectedText(test)).trim() === "";
}

/** The runs of a corrected draft, but with the verdicts from `baseline` wherever a pass was not earned. */
export function earnedRuns(draft: Draft, runs: readonly TestRun[], baseline: readonly TestRun[]): TestRun[] {
  const before = new Map(baseline.map((run) => [run.test, run]));
  const passedBefore = (run: TestRun): boolean => passed(before.get(run.test) ?? run);
  const gained = runs.filter((run) => passed(run) && !passedBefore(run));
  const stages = groupsOf(runs, ({ test }) => test.stage);
  const adds = draft.corrections.some((correction) => correction.adds);
  // New output can pass a stage's simplest tests with none of its work done.
  const isNotBegun = (stage: readonly TestRun[]): boolean =>
    adds && stages.length > 1 && !stage.some(passedBefore) && stage.filter(passed).length <= stage.length / 2;
  const refused = new Set([
    ...(isHardCoded(gained, runs, draft) ? gained : []),
    ...gained.filter((run) => isSupplied(run, draft.corrections)),
    ...stages.filter((stage) => ignoresInput(stage) || isNotBegun(stage)).flat(),
  ]);
  return runs.map((run) => (refused.has(run) && passed(run) ? (before.get(run.test) ?? run) : run));
}

/** Among hundreds of changes to logic, some pass a test or two by chance. One that is right finishes a stage. */
export function finishesAStage(runs: readonly TestRun[], without: readonly TestRun[]): boolean {
  const failing = new Set(without.filter((run) => !passed(run)).map(({ test }) => test.stage));
  return groupsOf(runs, ({ test }) => test.stage).some(
    (stage) => failing.has(stage[0].test.stage) && stage.every(passed),
  );
}
