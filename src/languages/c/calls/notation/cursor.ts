import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { type CToken, tokenize } from "../../tokens.ts";

/** A parser's place in some C. */
export class Cursor {
  readonly source: string;
  readonly #tokens: CToken[];
  #index = 0;

  constructor(source: string) {
    this.source = source;
    this.#tokens = tokenize(source);
  }

  peek(ahead = 0): CToken | undefined {
    return this.#tokens[this.#index + ahead];
  }

  /** Where the last token taken ends. */
  get end(): number {
    return this.peek(-1)?.end ?? 0;
  }

  /** Whether the next token starts a line, or there is none. */
  get atLineStart(): boolean {
    return this.peek()?.line !== this.peek(-1)?.line;
  }

  /** Takes the next token if it is one of these. */
  accept(...texts: string[]): string | undefined {
    const text = this.peek()?.text;
    if (text === undefined || !texts.includes(text)) return undefined;
    this.#index++;
    return text;
  }

  /** Reads on, and then comes back. */
  lookAhead<T>(read: () => T): T {
    const index = this.#index;
    const result = read();
    this.#index = index;
    return result;
  }

  expect(text: string, remedy: string): void {
    if (!this.accept(text)) this.unexpected(`"${text}"`, remedy);
  }

  take(kind: CToken["kind"], wanted: string, remedy: string): CToken {
    const token = this.peek();
    if (token?.kind !== kind) this.unexpected(wanted, remedy);
    this.#index++;
    return token;
  }

  /** Items with commas between them, up to and including `close`. */
  list<T>(close: string, item: (index: number) => T): T[] {
    const items: T[] = [];
    while (!this.accept(close)) {
      items.push(item(items.length));
      if (this.peek()?.text !== close && !this.accept(",")) {
        this.unexpected(`"," or "${close}"`, "Check the commas and brackets.");
      }
    }
    return items;
  }

  unexpected(wanted: string, remedy: string): never {
    const token = this.peek();
    const found = token ? JSON.stringify(token.text.slice(0, 40)) : "the end";
    throw new NotationError(`expected ${wanted} but found ${found}`, remedy, (token ?? this.peek(-1))?.line);
  }

  /** Complains about what has just been taken. */
  fail(problem: string, remedy: string): never {
    throw new NotationError(problem, remedy, this.peek(-1)?.line);
  }
}
