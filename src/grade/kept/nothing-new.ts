// A search for slips tells wording from an answer, and work from luck, by what all the tests have between them. So even a
// test that is passed can change what it finds, unless that test only does with other numbers what the rest do.

import { isDeepStrictEqual } from "node:util";
import type { Test } from "../../model/suite.ts";
import { expectedText } from "../../slips/text/expectations.ts";
import { skeleton } from "../../support/lines.ts";
import { oncePer } from "../../support/once.ts";

/** With fewer different answers than this, a program may be taken to ignore its input, and cannot be seen to recite. */
const MIN_ANSWERS = 3;

type Reading = (test: Test) => ReadonlySet<string>;

const wordsIn = (text: string): Set<string> => new Set(text.match(/[a-z\x80-\xff]+/gi));
const typedWords: Reading = oncePer(({ input }: Test) => wordsIn(`${input.args} ${input.text.toString("latin1")}`));
const expectedLines: Reading = oncePer(
  (test: Test) => new Set([...new Set(expectedText(test).split("\n"))].map(skeleton)),
);
const expectedWords: Reading = oncePer((test: Test) => wordsIn([...expectedLines(test)].join("\n")));

function hasEnoughAnswers(tests: readonly Test[]): boolean {
  const answers = new Set<string>();
  return tests.some((test) => answers.add(expectedText(test).trim()).size >= MIN_ANSWERS);
}

/** Whether a test that is passed tells a search nothing that the `old` ones did not. `passing` are among those. */
export function tellsNothingNew(test: Test, old: readonly Test[], passing: readonly Test[]): boolean {
  const isKnown = (read: Reading): boolean => [...read(test)].every((part) => old.some((one) => read(one).has(part)));
  const isInAll = (word: string): boolean => old.every((one) => expectedWords(one).has(word));
  const [peer] = old.filter(({ stage, compare }) => stage === test.stage && isDeepStrictEqual(compare, test.compare));
  return (
    peer !== undefined &&
    hasEnoughAnswers(passing) &&
    [typedWords, expectedLines].every(isKnown) &&
    [...expectedWords(peer)].every((word) => expectedWords(test).has(word) || !isInAll(word))
  );
}
