// Whether a correction would tell a student what only a hidden test has.
import { expectsWholeOutput } from "../compare/difference.ts";
import type { Correction, SourceText } from "../model/correction.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { passed } from "./tester.ts";
import { answerOf } from "./text/expectations.ts";

export interface Shown {
  tests: readonly Test[];
  /** As it was before the search. */
  source: readonly SourceText[];
  corrected: readonly TestRun[];
}

const wordsOf = (text: string): string[] => text.match(/[\w\x80-\xff]+|\S/g) ?? [];

export function isSecret({ learnt }: Correction, { tests, source, corrected }: Shown): boolean {
  const visible = tests.filter(({ hidden }) => !hidden);
  if (learnt === undefined || visible.length === tests.length) return false;
  const isExpected = (line: string): boolean =>
    visible.some((test) => answerOf(test).includes(line.trim()) || test.input.text.includes(line, 0, "latin1"));
  // Where a test only looks for some text, the student's own words stand around it.
  const isSoughtAndOwn = (line: string): boolean =>
    corrected.some((run) => {
      const { test, outcome } = run;
      if (test.hidden || !passed(run) || expectsWholeOutput(test)) return false;
      const known = [answerOf(test), ...source.map(({ text }) => text)];
      const isKnown = (word: string): boolean => known.some((text) => text.includes(word));
      return outcome.output.includes(line.trim(), 0, "latin1") && wordsOf(line).every(isKnown);
    });
  return !learnt.split("\n").every((line) => isExpected(line) || isSoughtAndOwn(line));
}
