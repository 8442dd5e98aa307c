// Small changes within one line, or to a program's arguments.
import type { Random } from "../../reference/random.ts";
import { type InputToken, integersIn, isNumber, tokensOf, withIntegers, withoutToken, withToken } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Editing {
  random: Random;
  vocabulary: Vocabulary;
}

const NUDGES = [-3, -2, -1, -1, -1, 1, 1, 1, 2, 3];
const MAX_REPEATS = 130;

/** On a boundary that the model or the suite mentions, or beside it. */
function boundary({ random, vocabulary }: Editing): number {
  return (
    (random.chance(0.7) ? vocabulary.literalNumber(random) : random.pick(vocabulary.notable)) +
    random.pick([-1, 0, 0, 1])
  );
}

export function nudge({ random }: Editing): number {
  return random.pick(NUDGES);
}

/** Mostly a few. Sometimes just enough to fill something that the model has a size for. */
export function repeatCount(editing: Editing): number {
  const many = editing.random.chance(0.25) ? boundary(editing) : 0;
  return many > 0 && many <= MAX_REPEATS ? many : editing.random.integer(1, 4);
}

function otherNumber(value: number, seen: readonly number[], editing: Editing): number {
  const { random } = editing;
  const way = random.fraction();
  if (way < 0.35) return value + nudge(editing);
  if (way < 0.55 && seen.length > 0) return random.pick(seen);
  if (way < 0.7 && seen.length > 0) return random.integer(Math.min(0, ...seen), Math.max(...seen));
  if (way < 0.8) return random.pick([0, 0, 1, -1, -value]);
  return boundary(editing);
}

/** One of the text's integers is changed. Those in quotes are left alone, so it suits calls too. */
export function withIntegerChanged(text: string, editing: Editing): string {
  const all = integersIn(text);
  const chosen = editing.random.integer(0, all.length - 1);
  return withIntegers(text, (value, index) =>
    index === chosen ? Math.round(otherNumber(value, all, editing)) : value,
  );
}

function respelt(word: string, editing: Editing): string {
  const { random } = editing;
  const letters = [...word];
  const at = random.integer(0, letters.length - 1);
  const letter = letters[at] ?? "";
  const otherCase = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  const ways = [
    letters.with(at, otherCase),
    letters.with(at, random.pick([..."aazzmeAZ"])),
    letters.toSpliced(at, letters.length > 1 ? 1 : 0),
    letters.with(at, letter.repeat(1 + repeatCount(editing))),
    letters.toReversed(),
    [...letters, ...letters.toReversed()],
  ];
  return random.pick(ways).join("");
}

function otherToken(
  line: string,
  index: number,
  token: InputToken,
  others: readonly string[],
  editing: Editing,
): string {
  const { random, vocabulary } = editing;
  const seen = vocabulary.tokensLike(line, index);
  // Equal values find ties, duplicates and lookups that succeed.
  const near = others.flatMap(tokensOf).filter(({ kind }) => kind === token.kind);
  if (isNumber(token)) {
    if (near.length > 0 && random.chance(0.15)) return random.pick(near).text;
    const places = Math.max(0, ...[token.text, ...seen].map((text) => text.split(".")[1]?.length ?? 0));
    const value = otherNumber(Number(token.text), seen.map(Number), editing);
    return (value + (places > 0 && random.chance(0.3) ? nudge(editing) / 10 ** places : 0)).toFixed(places);
  }
  const way = random.fraction();
  if (way < 0.5 && seen.length > 1) return random.pick(seen);
  if (way < 0.6 && near.length > 0) return random.pick(near).text;
  const literal = way < 0.85 || token.kind === "sign" ? vocabulary.literalWord(random) : undefined;
  return literal ?? respelt(token.text, editing);
}

/** `others` are the input's lines. */
export function withTokenChanged(line: string, others: readonly string[], editing: Editing): string {
  const tokens = tokensOf(line);
  const numbers = tokens.filter(isNumber);
  if (tokens.length === 0) return line;
  const token = editing.random.pick(numbers.length > 0 && editing.random.chance(0.6) ? numbers : tokens);
  return withToken(line, token, otherToken(line, tokens.indexOf(token), token, others, editing));
}

/** A token is dropped, repeated, or changes places with another. */
export function withTokensMoved(line: string, editing: Editing): string {
  const { random } = editing;
  const tokens = tokensOf(line);
  if (tokens.length === 0) return line;
  const [first, second] = [random.pick(tokens), random.pick(tokens)].sort((a, b) => a.start - b.start) as [
    InputToken,
    InputToken,
  ];
  const ways = [
    withoutToken(line, random.pick(tokens)),
    withToken(line, second, second.text + ` ${first.text}`.repeat(repeatCount(editing))),
    withToken(withToken(line, second, first.text), first, second.text),
  ];
  return random.pick(ways);
}

/** The line takes its numbers from another, often with one a little off, so that the two are about the same thing. */
export function withNumbersOf(line: string, other: string, editing: Editing): string {
  const { random } = editing;
  const [own, borrowed] = [integersIn(line), integersIn(other)];
  const spare = own.length - borrowed.length;
  const shift = random.chance(0.7) ? 0 : spare;
  const off = random.chance(0.8)
    ? random.integer(0, Math.min(own.length, borrowed.length) - 1) + Math.max(0, shift)
    : -1;
  return withIntegers(line, (value, index) => {
    const taken = borrowed[index - shift];
    return taken === undefined ? value : taken + (index === off ? nudge(editing) : 0);
  });
}
