// What the tests' expected outputs have in common, which tells fixed text from an answer.

import { nearestPassing } from "../../compare/nearest-passing.ts";
import type { Test } from "../../model/suite.ts";
import { groupsOf } from "../../support/group.ts";
import { madeOnce, oncePer } from "../../support/once.ts";
import { readPart } from "../abridged.ts";
import { sideTestsOf } from "../side-streams.ts";

const texts = new WeakMap<Buffer, string>();

export function expectedText(test: Test): string {
  const { output } = test.expected;
  return madeOnce(texts, output, () => readPart(test, output).toString("latin1"));
}

/** What a program that printed `actual` should have printed. */
export function targetFor(test: Test, actual: string): string {
  return nearestPassing(test.expected, actual, test.compare) ?? expectedText(test);
}

/** Whether a test expects this text, and not just as part of a longer word or number. */
export function expects(test: Test, text: string): boolean {
  const whole = expectedText(test);
  const joins = (at: number): boolean => at > 0 && /^(\d\d|[a-z]{2})$/i.test(whole.slice(at - 1, at + 1));
  const lines = text.split("\n").map((line) => line.trim());
  return lines.every((line) => {
    for (let at = whole.indexOf(line); line !== "" && at !== -1; at = whole.indexOf(line, at + 1)) {
      if (!joins(at) && !joins(at + line.length)) return true;
    }
    return line === "";
  });
}

/** All that a test expects, on every stream. */
export const answerOf: (test: Test) => string = oncePer((test: Test) =>
  [test, ...sideTestsOf(test)].map(expectedText).join("\n").trim(),
);

export function countAnswers(tests: readonly Test[]): number {
  return new Set(tests.map(answerOf)).size;
}

export function wordsAlone(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[a-z\x80-\xff]+/g)
      ?.join(" ") ?? ""
  );
}

/** The words of each different line that is expected, with a space at each end. */
export const sentencesOf: (tests: readonly Test[]) => string[] = oncePer((tests: readonly Test[]) => {
  const lines = new Set(tests.flatMap((test) => expectedText(test).split("\n")));
  return [...new Set([...lines].map((line) => ` ${wordsAlone(line)} `))];
});

/**
 * Whether text is the same for every input: every test that reaches the place where it would be printed expects it,
 * and those include all the tests of a stage, though they expect different things.
 */
export function isSameForEveryInput(text: string, tests: readonly Test[], reaching: readonly Test[]): boolean {
  const isCommonTo = (some: readonly Test[]): boolean =>
    some.every((test) => reaching.includes(test) && expects(test, text)) &&
    some.some((test) => answerOf(test) !== answerOf(some[0] ?? test));
  // A program that refuses its input or its arguments says so elsewhere, and stops.
  const running = tests.filter(({ expected }) => expected.output.length > 0 || !expected.stderr?.length);
  return (
    reaching.every((test) => test.expected.openEnded || expects(test, text)) &&
    [running, ...groupsOf(running, ({ stage }) => stage)].some(isCommonTo)
  );
}
