import { isSought } from "../compare/difference.ts";
import type { Correction } from "../model/correction.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { groupsOf } from "../support/group.ts";
import { readPart } from "./abridged.ts";
import type { Draft } from "./draft.ts";
import { sideTestsOf, sideTextsOf } from "./side-streams.ts";
import { passed } from "./tester.ts";
import { answerOf, countAnswers, expectedText, expects } from "./text/expectations.ts";

const WORDS = /-?\d+(?:\.\d+)?|\w+/g;
/** A longer input is not one that anybody looks up, or echoes word by word. */
const MAX_INPUT_WORDS = 8;
/** How far an answer may stand from the input that it is looked up by. */
const MAX_LOOKUP_BYTES = 80;

function inputWords({ input }: Test): string[] {
  return `${input.args.join(" ")} ${input.text.toString("latin1", 0, 200)}`.match(WORDS) ?? [];
}

function mayPrintMore({ expected, compare }: Test): boolean {
  return compare.ignorePrompts !== undefined || isSought(expected.output, compare);
}

/** Whether the runs all print one thing, where they should print several. */
function lacksVariety(runs: readonly TestRun[], read: (text: string, test: Test) => string): boolean {
  const longest = Math.max(...runs.map(({ test }) => test.expected.output.length));
  const areAlike = (textOf: (run: TestRun) => string): boolean => {
    let first: string | undefined;
    return runs.every((run) => {
      const text = read(textOf(run).trim(), run.test);
      first ??= text;
      return text === first;
    });
  };
  const printed = (run: TestRun): string =>
    readPart(run.test, run.outcome.output).toString("latin1", 0, mayPrintMore(run.test) ? undefined : longest) +
    sideTextsOf(run)
      .map(({ text }) => text)
      .join("\n");
  return areAlike(printed) && !areAlike(({ test }) => answerOf(test));
}

/** Each word that is only repeated from the input gives way to its place there. */
function withoutEcho(text: string, test: Test): string {
  const words = inputWords(test);
  if (words.length > MAX_INPUT_WORDS) return text;
  return text.replace(WORDS, (word) => (words.includes(word) ? `\0${words.indexOf(word)}` : word));
}

/** A program that says the same whatever its input, even if it repeats the input, passes a test only by luck. */
function ignoresInput(runs: readonly TestRun[]): boolean {
  return lacksVariety(runs, (text) => text) || lacksVariety(runs, withoutEcho);
}

/** The tests of each function in a stage, since one may be a stub beside others that work. */
function byFunction(stage: readonly TestRun[]): TestRun[][] {
  return groupsOf(stage, ({ test }) =>
    test.input.text
      .toString("latin1")
      .match(/\w+(?=\()/g)
      ?.join(),
  );
}

/** A program that ignores its input may still have finished a stage that reads nothing, or prints only what every test expects. */
function isLucky({ test }: TestRun, all: readonly TestRun[]): boolean {
  const isCommon = all.every((other) => expects(other.test, expectedText(test)));
  return inputWords(test).length > 0 && (!isCommon || test.expected.files.length > 0);
}

/** Whether these tests' answers stand in the source, as text or beside their inputs, about one for each test. */
function isHardCoded(gained: readonly TestRun[], all: readonly TestRun[], { files }: Draft): boolean {
  const tests = all.map(({ test }) => test);
  const hasAnswerForEach = countAnswers(gained.map(({ test }) => test)) > (2 / 3) * gained.length;
  if (!hasAnswerForEach || countAnswers(tests) <= 2) return false;
  const quoted = files.flatMap(({ text }) => text.match(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g) ?? []);
  const written = new Set(
    quoted.flatMap((text) => text.replace(/%[-+\d.]*[a-z]|\\.|\{.*?\}/g, " ").match(/\d+/g) ?? []),
  );
  const lookups = files.flatMap(({ text }) =>
    [...text.matchAll(/(?:==|\bcase)\s*(?=-?\d)/g)].map(
      ({ index }): string[] => text.slice(index, index + MAX_LOOKUP_BYTES).match(/\d+/g) ?? [],
    ),
  );
  const isLookedUp = (test: Test, answers: readonly string[]): boolean => {
    const words = inputWords(test);
    const asked: string[] = words.join(" ").match(/\d+/g) ?? [];
    const isEntry = (numbers: string[]): boolean =>
      numbers[0] === asked[0] && [...asked, ...answers].every((number) => numbers.includes(number));
    const isEcho = answers.every((number) => asked.includes(number));
    return gained.length > 1 && !isEcho && words.length <= MAX_INPUT_WORDS && lookups.some(isEntry);
  };
  const isRecited = ({ test }: TestRun): boolean => {
    const numbers = [...new Set(answerOf(test).match(/\d+/g))];
    const isIn = (other: Test, number: string): boolean =>
      [other, ...sideTestsOf(other)].some((it) => expects(it, number));
    const answers = numbers.filter((number) => !tests.every((other) => isIn(other, number)));
    return answers.length > 0 && (answers.every((number) => written.has(number)) || isLookedUp(test, answers));
  };
  return gained.every(isRecited);
}

/** Whether work passes only by answers that it holds. An honest table, such as the days in each month, fails no test. */
export function onlyRecites(draft: Draft, runs: readonly TestRun[]): boolean {
  const passing = runs.filter(passed);
  const hasOnlySeen = passing.length < runs.length && passing.every(({ test }) => !test.hidden);
  return hasOnlySeen && isHardCoded(passing, runs, draft);
}

/** Whether nothing of the test's output is left once the text that corrections added is taken away. */
function isSupplied({ test }: TestRun, corrections: readonly Correction[]): boolean {
  const added = corrections.flatMap(({ adds, learnt }) => (adds && learnt ? [learnt.trim()] : []));
  return added.length > 0 && added.reduce((rest, text) => rest.replaceAll(text, ""), answerOf(test)).trim() === "";
}

/** The runs of a corrected draft, but with the verdicts from `baseline` wherever a pass was not earned. */
export function earnedRuns(draft: Draft, runs: readonly TestRun[], baseline: readonly TestRun[]): TestRun[] {
  const before = new Map(baseline.map((run) => [run.test, run]));
  const passedBefore = (run: TestRun): boolean => passed(before.get(run.test) ?? run);
  const gained = runs.filter((run) => passed(run) && !passedBefore(run));
  const stages = groupsOf(runs, ({ test }) => test.stage);
  const refused = new Set([
    ...(isHardCoded(gained, runs, draft) ? gained : []),
    ...gained.filter((run) => isSupplied(run, draft.corrections)),
    ...(gained.length > 0 && ignoresInput(runs) ? gained.filter((run) => isLucky(run, runs)) : []),
    ...stages.flatMap(byFunction).filter(ignoresInput).flat(),
    ...stages.filter(ignoresInput).flat(),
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
