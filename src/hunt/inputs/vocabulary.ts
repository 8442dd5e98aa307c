// What new inputs are made of: the lines of those that were valid, which sorts of line follow which, and their tokens.
import type { Random } from "../../reference/random.ts";
import type { Habits } from "./habits.ts";
import type { Literals } from "./literals.ts";
import { type HuntInput, integersIn, isNumber, linesOf, tokensOf } from "./tokens.ts";

const EDGE = "\n";
const MAX_KEPT = 60;
const TRIES_TO_FIT = 12;

function keep<T>(lists: Map<string, T[]>, key: string, value: T): void {
  const list = lists.get(key) ?? [];
  if (list.length < MAX_KEPT && !list.includes(value)) lists.set(key, [...list, value]);
}

export class Vocabulary {
  readonly #habits: Habits;
  readonly #literals: Literals;
  readonly #sorts = new Map<string, string>();
  readonly #linesOfSort = new Map<string, string[]>();
  readonly #followers = new Map<string, string[]>();
  readonly #inSlot = new Map<string, string[]>();
  /** The model's numbers and the suite's. */
  readonly notable: number[];
  /** Most of the suite's numbers are from 0 to this. */
  readonly #usualMost: number;

  constructor(own: readonly HuntInput[], habits: Habits, literals: Literals) {
    this.#habits = habits;
    this.#literals = literals;
    const typed = own.flatMap(({ text, args }) => integersIn([...args, text].join(" ")));
    this.notable = [...new Set([0, ...literals.numbers, ...typed])];
    this.#usualMost = typed.map(Math.abs).sort((a, b) => a - b)[Math.floor(typed.length * 0.93)] ?? 9;
    for (const input of own) {
      this.learn(input);
      for (const line of [...linesOf(input.text), input.args.join(" ")]) {
        for (const [index, { text }] of tokensOf(line).entries()) keep(this.#inSlot, this.#slot(line, index), text);
      }
    }
  }

  /** Lines of one sort can stand in for each other. Undefined is the start or the end of an input. */
  #sortOf(line: string | undefined): string {
    if (line === undefined) return EDGE;
    const sort = this.#sorts.get(line) ?? `${this.#habits.kindOf(line, 1)} ${Math.min(tokensOf(line).length, 3)}`;
    this.#sorts.set(line, sort);
    return sort;
  }

  #slot(line: string, index: number): string {
    const sort = this.#sortOf(line);
    return sort.startsWith("(") ? sort.replace(/ \d$/, "") : `${sort} ${index}`;
  }

  learn({ text }: HuntInput): void {
    const lines = linesOf(text);
    for (let at = 0; at <= lines.length; at++) {
      const line = lines[at];
      keep(this.#followers, this.#sortOf(lines[at - 1]), this.#sortOf(line));
      if (line !== undefined) keep(this.#linesOfSort, this.#sortOf(line), line);
    }
  }

  follows(before: string | undefined, after: string | undefined): boolean {
    return this.#followers.get(this.#sortOf(before))?.includes(this.#sortOf(after)) ?? false;
  }

  /** A line that has been seen after the one and before the other, if there is one. */
  lineBetween(before: string | undefined, after: string | undefined, random: Random): string | undefined {
    const sorts = [...this.#linesOfSort.keys()];
    let line: string | undefined;
    for (let tries = 0; tries < TRIES_TO_FIT && sorts.length > 0; tries++) {
      // Now and then, two sorts meet for the first time.
      const known = random.chance(0.85) && this.#followers.get(this.#sortOf(before))?.filter((sort) => sort !== EDGE);
      line = random.pick(this.#linesOfSort.get(random.pick(known && known.length > 0 ? known : sorts)) ?? [""]);
      if (this.follows(line, after) || random.chance(0.08)) break;
    }
    return line;
  }

  /** What the suite's inputs have at this place of such a line. */
  tokensLike(line: string, index: number): string[] {
    const token = tokensOf(line)[index];
    const seen = this.#inSlot.get(this.#slot(line, index)) ?? [];
    return seen.filter((text) => token && tokensOf(text).every((other) => isNumber(other) === isNumber(token)));
  }

  ordinaryNumber(random: Random): number {
    return random.integer(0, this.#usualMost);
  }

  literalNumber(random: Random): number {
    return random.pick(this.#literals.numbers.length > 0 ? this.#literals.numbers : this.notable);
  }

  /** A line of the same sort. */
  lineLike(line: string, random: Random): string {
    return random.pick(this.#linesOfSort.get(this.#sortOf(line)) ?? [line]);
  }

  literalWord(random: Random): string | undefined {
    return this.#literals.words.length > 0 ? random.pick(this.#literals.words) : undefined;
  }
}
