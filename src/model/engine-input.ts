import type { EngineEvent } from "./engine-events.ts";

export type Reading<T> = Generator<EngineEvent, T | undefined, void>;

/**
 * Standard input as an engine sees it. Use `yield* input.integer()`: each method yields the `read` event for what it
 * consumed, and returns undefined at the end of the input. Like scanf, all but `line` first skip white space.
 */
export class Input {
  #text: string;
  #position = 0;
  #ended: boolean;

  /** With no text, the input is typed as the engine runs: see `feed` and `end`. */
  constructor(text?: string) {
    this.#text = text ?? "";
    this.#ended = text !== undefined;
  }

  feed(text: string): void {
    this.#text = this.#text.slice(this.#position) + text;
    this.#position = 0;
  }

  end(): void {
    this.#ended = true;
  }

  /** Like scanf(" %c"). */
  *char(): Reading<string> {
    return yield* this.#token(/\s*(\S)/uy);
  }

  /** Like scanf("%s"). */
  *word(): Reading<string> {
    return yield* this.#token(/\s*(\S+)/y);
  }

  /** Like scanf("%d"): undefined, with nothing consumed, if something else comes next. */
  *integer(): Reading<number> {
    const digits = yield* this.#token(/\s*([+-]?\d+)/y);
    return digits === undefined ? undefined : Number(digits);
  }

  /** Like scanf("%lf"). */
  *number(): Reading<number> {
    const digits = yield* this.#token(/\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy);
    return digits === undefined ? undefined : Number(digits);
  }

  /** The rest of the current line, without its line ending. */
  *line(): Reading<string> {
    yield* this.#await(/[^\n]*\n/y);
    return yield* this.#take(/(?!$)([^\n]*?)\r?(?:\n|$)/y);
  }

  /** Whether only white space is left. Consumes nothing. */
  *atEnd(): Generator<EngineEvent, boolean, void> {
    yield* this.#await(/\s*\S/y);
    return !this.#match(/\s*\S/y);
  }

  *#token(pattern: RegExp): Reading<string> {
    // A token is whole once white space follows it.
    yield* this.#await(/\s*\S+\s/y);
    return yield* this.#take(pattern);
  }

  *#await(pattern: RegExp): Generator<EngineEvent, void, void> {
    while (!this.#ended && !this.#match(pattern)) yield { kind: "wait" };
  }

  *#take(pattern: RegExp): Reading<string> {
    const match = this.#match(pattern);
    if (!match) return undefined;
    this.#position += match[0].length;
    yield { kind: "read", text: match[0] };
    return match[1];
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#position;
    return pattern.exec(this.#text);
  }
}
