// The words of a tests.txt: bare as in a shell, or Python's strings, lists and dicts. Nothing is evaluated.
import { SuiteError } from "../../../support/errors.ts";
import { stringValue, type Variables } from "./strings.ts";
import { joined, type ParameterValue, type Piece } from "./values.ts";

export const EQUALS: unique symbol = Symbol("=");

export interface Word {
  value: ParameterValue | typeof EQUALS;
  line: number;
}

const QUOTE = /((?<!\w)(?:[rubf]|r[bf]|[bf]r))?("""|'''|"|')/iy;
const BARE = /\w+|[^\s"'#=\\]/y;
const SPACE = /(?:[^\S\n]|\\\n)*(?:#.*)?/y;
const SPACE_AND_LINES = /(?:\s|#.*|\\\n)*/y;
const CLOSING: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const DEEPEST = 16;

export class Scanner {
  readonly #file: string;
  readonly #text: string;
  readonly #variables: Variables;
  #position = 0;
  #line = 1;

  constructor(file: string, text: string, variables: Variables) {
    this.#file = file;
    this.#text = text;
    this.#variables = variables;
  }

  get ended(): boolean {
    return this.#position >= this.#text.length;
  }

  /** autotest refuses such a file too. */
  fail(problem: string, line = this.#line): never {
    const remedy = "Mend the line, so that autotest would accept it.";
    throw new SuiteError([{ at: { file: this.#file, line }, problem, remedy }]);
  }

  /** The words up to the end of a line that is in no string, list or dict. */
  statement(): Word[] {
    const words: Word[] = [];
    for (this.#take(SPACE); !this.ended && !this.#take(/\n/y); this.#take(SPACE)) {
      const [line, assigned] = [this.#line, words.at(-1)?.value === EQUALS];
      // For old files' sake, an argument such as -Dmain=other needs no quotes on this one line.
      const flag = words[0]?.value === "compiler_args" && words.length > 1 && this.#take(/[^\s"'[=]+=\S+/y);
      if (flag) words.push({ value: flag[0], line });
      else if (this.#take(/=/y)) words.push({ value: EQUALS, line });
      else words.push({ value: assigned && /[[{]/.test(this.#next) ? this.#literal(0) : this.#word(), line });
    }
    return words;
  }

  get #next(): string {
    return this.#text.charAt(this.#position);
  }

  #advance(text: string): void {
    this.#position += text.length;
    if (text.includes("\n")) this.#line += text.split("\n").length - 1;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#position;
    const match = pattern.exec(this.#text);
    if (match) this.#advance(match[0]);
    return match;
  }

  #string(): Piece | undefined {
    const [, prefix = "", quote] = this.#take(QUOTE) ?? [];
    if (quote === undefined) return undefined;
    let end = this.#position;
    while (!this.#text.startsWith(quote, end)) {
      const char = this.#text[end];
      if (char === undefined || (char === "\n" && quote.length === 1)) this.fail("a string is never closed");
      end += char === "\\" ? 2 : 1;
    }
    const body = this.#text.slice(this.#position, end);
    this.#advance(body + quote);
    return stringValue(prefix, body, this.#variables);
  }

  #word(): Piece {
    const pieces: Piece[] = [];
    for (;;) {
      const piece = this.#string() ?? this.#take(BARE)?.[0];
      if (piece === undefined) return pieces.length > 0 ? joined(pieces) : this.fail(`"${this.#next}" needs quotes`);
      pieces.push(piece);
    }
  }

  #literal(depth: number): ParameterValue {
    if (depth > DEEPEST) this.fail(`lists are nested more than ${DEEPEST} deep`);
    const [opening] = this.#take(/[[({]/y) ?? [];
    if (opening !== undefined) return this.#collection(opening, depth);
    const pieces: Piece[] = [];
    for (let piece = this.#string(); piece !== undefined; piece = this.#string()) {
      pieces.push(piece);
      this.#take(SPACE_AND_LINES);
    }
    if (pieces.length > 0) return joined(pieces);
    return this.#take(/-?\d[\w.]*|True|False|None/y)?.[0] ?? this.fail("only literals can stand in a list or a dict");
  }

  #collection(opening: string, depth: number): ParameterValue {
    const [line, closing] = [this.#line, CLOSING[opening] ?? ""];
    const skip = (mark: string): boolean => {
      this.#take(SPACE_AND_LINES);
      const found = this.#next === mark;
      if (found) this.#advance(mark);
      this.#take(mark === closing ? SPACE : SPACE_AND_LINES);
      return found;
    };
    const [items, entries] = [[] as ParameterValue[], new Map<string, ParameterValue>()];
    for (let more = true; !skip(closing); more = skip(",")) {
      if (!more || this.ended) this.fail(`a "${opening}" is never closed, or a comma is missing`, line);
      const item = this.#literal(depth + 1);
      if (opening !== "{") items.push(item);
      else if (typeof item === "string" && skip(":")) entries.set(item, this.#literal(depth + 1));
      else this.fail('a dict needs "key": value');
    }
    return opening === "{" ? entries : items;
  }
}
