// Decides whether a change of fixed text is a matter of wording or layout, a mistake of logic, or an answer.

import { diffArrays } from "diff";
import type { SlipKind } from "../../model/correction.ts";
import type { Test } from "../../model/suite.ts";
import { editDistance } from "../../support/text.ts";
import { expectedText, expects, isSameForEveryInput, sentencesOf, wordsAlone } from "./expectations.ts";

export interface TextContext {
  tests: readonly Test[];
  /** The tests in which the text is printed. */
  reaching: readonly Test[];
  /** The next thing that the program does is to read. */
  isBeforeRead?: boolean;
}

const MAX_COMPARED = 300;
const NEGATION = /\b(not?|never|cannot|t)\b/;
const WORD = /[a-z\x80-\xff]/i;

export const squeezed = (text: string): string => text.replace(/\s/g, "");
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d\x80-\xff]/g, "");
const numbersOf = (text: string): string[] => text.match(/\d+/g) ?? [];
const valuesOf = (text: string): string => text.match(/\d+|[<>=+*/]/g)?.join(" ") ?? "";

/** The stretch of each text that differs from the other, widened to whole words. */
export function differingParts(before: string, after: string): [string, string] {
  const shorter = Math.min(before.length, after.length);
  const splits = (text: string, at: number): boolean => WORD.test(text.charAt(at - 1)) && WORD.test(text.charAt(at));
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head > 0 && (splits(before, head) || splits(after, head))) head--;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (tail > 0 && (splits(before, before.length - tail) || splits(after, after.length - tail))) tail--;
  return [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

function isRespelling(before: string, after: string): boolean {
  const [a = "", b = ""] = differingParts(before.toLowerCase(), after.toLowerCase()).map(squeezed);
  const longer = Math.max(squeezed(before).length, squeezed(after).length);
  return Math.max(a.length, b.length) <= MAX_COMPARED && editDistance(a, b) <= longer / 3;
}

/** Whether text is one of the things that the right program sometimes says, and sometimes does not. */
export function isAnAnswer(text: string, { tests }: TextContext): boolean {
  const expecting = squeezed(text) === "" ? 0 : tests.filter((test) => expects(test, text)).length;
  return expecting > 0 && expecting < tests.length;
}

/** The new text with one change of words undone, for each change. */
function partlyChanged(before: string, after: string): string[] {
  const [old, fresh] = [before, after].map((text) => wordsAlone(text.slice(0, MAX_COMPARED)).split(" ")) as [
    string[],
    string[],
  ];
  const found: string[][] = [];
  let [at, removed] = [0, [] as string[]];
  for (const part of diffArrays(old, fresh)) {
    if (part.removed) found.push(fresh.toSpliced(at, 0, ...part.value));
    if (part.added) {
      found.push(fresh.toSpliced(at, part.count, ...removed));
      for (const index of part.value.keys()) found.push(...removed.map((word) => fresh.with(at + index, word)));
    }
    removed = part.removed ? part.value : [];
    at += part.removed ? 0 : part.count;
  }
  return found.map((words) => words.join(" "));
}

/** Whether a word that changes decides between two answers, as in "a B grade" and "a C grade". */
function changesTheAnswer(before: string, after: string, { tests }: TextContext): boolean {
  const others = sentencesOf(tests).filter((sentence) => !sentence.includes(` ${wordsAlone(after)} `));
  return partlyChanged(before, after).some(
    (text) => text !== "" && others.some((other) => other.includes(` ${text} `)),
  );
}

/** Words that ask for input say nothing of it, wherever the student chose to read. */
export function isPrompt(text: string, { reaching, isBeforeRead }: TextContext): boolean {
  const asks = /^[^\n\d]*[a-z]{2}[^\n\d]*[:?>] ?\n?$/i.test(text);
  return asks && Boolean(isBeforeRead) && reaching.length > 1 && reaching.every((test) => expects(test, text));
}

/** Whether the student's words share more with this message than with any other that is expected, and do not deny it. */
function isParaphrase(before: string, after: string, { tests, reaching }: TextContext): boolean {
  const [own, meant] = [before, after].map((text) => wordsAlone(text.slice(0, MAX_COMPARED))) as [string, string];
  const words = own.split(" ").filter(({ length }) => length > 3);
  const shared = (sentence: string): number => words.filter((word) => ` ${sentence} `.includes(` ${word} `)).length;
  const rivals = sentencesOf(tests).filter((sentence) => !sentence.includes(` ${meant} `));
  const firstOf = (sentence: string): string | undefined => sentence.trim().split(" ")[0];
  const beginsAlike = firstOf(own) === firstOf(meant);
  // Where two answers begin alike, only their other words tell them apart.
  const mayBeMeant = (rival: string): boolean =>
    firstOf(rival) === firstOf(meant) || shared(rival) + Number(!beginsAlike) > shared(meant);
  return (
    shared(meant) > (beginsAlike ? 0 : words.length / 2) &&
    NEGATION.test(own) === NEGATION.test(meant) &&
    reaching.every((test) => expects(test, after)) &&
    !rivals.some(mayBeMeant)
  );
}

/** Whether text is a line of one symbol that is right for some tests, while others expect a longer one in its place. */
function growsWithInput(text: string, { reaching }: TextContext): boolean {
  const line = text.trim();
  if (!/^(\S)\1*$/.test(line)) return false;
  const having = reaching.filter((test) =>
    expectedText(test)
      .split("\n")
      .some((one) => one.trim() === line),
  );
  return having.length > 0 && having.length < reaching.length;
}

/** Undefined if the change would supply an answer. `adds` says that the new words are not the student's. */
export function classify(
  before: string,
  after: string,
  context: TextContext,
): { kind: SlipKind; adds?: boolean } | undefined {
  const { tests, reaching } = context;
  if (squeezed(before) === squeezed(after)) return { kind: "layout" };
  if (squeezed(before).toLowerCase() === squeezed(after).toLowerCase()) return { kind: "wording" };
  const [removed, added] = differingParts(before, after);
  // A prompt may list the answers, as "(yes or no)" does, so that every output holds them all.
  const isListed = WORD.test(removed) && WORD.test(added) && tests.every((test) => expects(test, before));
  const isFixed = !isListed && isSameForEveryInput(after, tests, reaching) && !growsWithInput(after, context);
  const hasNewNumber = numbersOf(after).some((number) => !numbersOf(before).includes(number));
  if (hasNewNumber && !(isFixed && /[a-z]{2}/i.test(after))) return undefined;
  // A sign or a point beside a value changes the value.
  const isArithmetic = !WORD.test(after) && /[-.]$/.test(squeezed(added) || squeezed(removed)) && !/\s$/.test(after);
  if (isArithmetic && !isFixed && squeezed(after) !== "") return { kind: "logic" };

  const saysTheSame = lettersOf(before) === lettersOf(after) && lettersOf(after) !== "";
  const wasAnAnswer = lettersOf(before) !== "" ? isAnAnswer(before, context) : isAnAnswer(before, context) && !!added;
  // Numbers and operators tell answers apart as words do: "1 beats 2" and "2 beats 1", or "a < b" and "a > b".
  if (wasAnAnswer && !isFixed && valuesOf(before) !== valuesOf(after) && !after.includes(before.trim()))
    return { kind: "logic" };
  if (saysTheSame) return { kind: "wording" };
  if (squeezed(after) === "") return { kind: wasAnAnswer ? "logic" : "wording" };
  if (!isListed && !wasAnAnswer && isPrompt(after, context)) return { kind: "wording", adds: squeezed(added) !== "" };
  if (isListed || (!isFixed && changesTheAnswer(before, after, context))) return { kind: "logic" };
  if (isRespelling(before, after) && (!wasAnAnswer || isFixed || /[a-z]{2}/i.test(before))) return { kind: "wording" };
  if (isFixed) return { kind: "wording", adds: squeezed(added) !== "" };
  if (squeezed(added) === "" && !wasAnAnswer) return { kind: "wording" };
  if (!wasAnAnswer && isParaphrase(before, after, context)) return { kind: "wording" };
  // The student chose when to speak, and said the wrong thing. For one input alone, the right thing is an answer.
  const isMessage = squeezed(before) !== "" && tests.filter((test) => expects(test, after)).length > 1;
  return isMessage || isRespelling(before, after) ? { kind: "logic" } : undefined;
}
