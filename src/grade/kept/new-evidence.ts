// A search for slips tells wording from an answer, and work from luck, by what all the tests have between them. So even a
// test that is passed can change what it finds.

import { isDeepStrictEqual } from "node:util";
import type { Test } from "../../model/suite.ts";
import { answerOf } from "../../slips/text/expectations.ts";
import { skeleton } from "../../support/lines.ts";
import { oncePer } from "../../support/once.ts";

/** With fewer different answers than this, a program may be taken to ignore its input, and cannot be seen to recite. */
const MIN_ANSWERS = 3;

const typedWords = oncePer(
  ({ input }: Test) => new Set(`${input.args} ${input.text.toString("latin1")}`.match(/[a-z]+/gi)),
);
const expectedLines = oncePer((test: Test) => new Set([...new Set(answerOf(test).split("\n"))].map(skeleton)));
const expectedWords = oncePer((test: Test) => new Set(answerOf(test).match(/[a-z\x80-\xff]+|\d+/gi)));

function hasEnoughAnswers(tests: readonly Test[]): boolean {
  const answers = new Set<string>();
  return tests.some((test) => answers.add(answerOf(test)).size >= MIN_ANSWERS);
}

/** Whether a test that is passed could make a slip of what was refused. `passing` are among the `old` tests. */
export function mayAllowMore(test: Test, old: readonly Test[], passing: readonly Test[]): boolean {
  const isInAll = (word: string): boolean => old.every((one) => expectedWords(one).has(word));
  const peer = old.find(({ stage, compare }) => stage === test.stage && isDeepStrictEqual(compare, test.compare));
  const lacks = (word: string): boolean => !expectedWords(test).has(word) && isInAll(word);
  return !peer || !hasEnoughAnswers(passing) || [...expectedWords(peer)].some(lacks);
}

/** Such text can show a corrected word to have been right, or turn a change of text that was refused into one of logic. */
export function hasNewText(test: Test, old: readonly Test[]): boolean {
  const isTyped = (word: string): boolean => old.some((one) => typedWords(one).has(word));
  // What only one test expects is taken for its answer, and what two do for a message.
  const isMessage = (line: string): boolean => {
    let found = 0;
    return old.some((one) => expectedLines(one).has(line) && ++found > 1);
  };
  return ![...typedWords(test)].every(isTyped) || ![...expectedLines(test)].every(isMessage);
}
