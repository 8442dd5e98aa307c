// What is true of every one of a suite's inputs. A model answers a malformed input as readily as a proper one, and a
// correct program may well answer it otherwise, so edited inputs keep to these habits unless something can check them.
import { groupBy, groupsOf } from "../../support/group.ts";
import { type Count, countsIn, withCountsTrue } from "./counts.ts";
import { type LineForm, lineFormOf } from "./line-forms.ts";
import type { Literals } from "./literals.ts";
import { type HuntInput, type InputToken, isNumber, linesOf, textOf, tokensOf } from "./tokens.ts";

interface Row {
  kind: string;
  tokens: readonly InputToken[];
}

function theOnly<T>(values: readonly T[]): T | undefined {
  return values.length > 1 && values.every((value) => value === values[0]) ? values[0] : undefined;
}

/** A line that ends every input and comes nowhere else, such as a command to quit. */
function closingLineOf(texts: readonly string[][]): string | undefined {
  const last = theOnly(texts.map((lines) => lines.at(-1)));
  const isClosing = last !== undefined && texts.every((lines) => lines.indexOf(last) === lines.length - 1);
  return isClosing && texts.some(({ length }) => length > 1) ? last : undefined;
}

/** Without the model's source, a command is a word that starts many lines. */
function commandsIn(lines: readonly string[], { words }: Literals): Set<string> {
  const heads = lines.flatMap((line) => tokensOf(line)[0]?.text ?? []);
  const recurring = groupsOf(heads, (head) => head).flatMap((same) => (same.length > 2 ? same[0] : []));
  return new Set((words.length > 0 ? words : recurring).filter((word) => Number.isNaN(Number(word))));
}

export class Habits {
  readonly #commands: Set<string>;
  readonly #counts: Count[];
  readonly #forms = new Map<string, LineForm>();
  readonly #firstKinds: Set<string>;
  /** Commands that often end an input, and never come before its end. */
  readonly #enders: Set<string>;
  readonly #lastLine: string | undefined;
  readonly #lineCount: number | undefined;
  readonly #argCounts: Set<number>;
  readonly #range: [least: number, most: number];

  constructor(inputs: readonly HuntInput[], literals: Literals) {
    const texts = inputs.map(({ text }) => linesOf(text));
    this.#commands = commandsIn(texts.flat(), literals);
    this.#counts = countsIn(inputs.map(({ text }) => text));
    this.#firstKinds = new Set(texts.map((lines) => this.#firstKindOf(lines)));
    this.#lastLine = closingLineOf(texts);
    const inner = new Set(texts.flatMap((lines) => lines.slice(0, -1)));
    const lasts = groupsOf(
      texts.flatMap((lines) => lines.slice(1).slice(-1)),
      (line) => line,
    );
    const isEnder = (same: string[]): boolean =>
      same.length >= Math.max(5, texts.length / 3) &&
      same.every((line) => this.#commands.has(line) && !inner.has(line));
    this.#enders = new Set(lasts.filter(isEnder).flat());
    this.#argCounts = new Set(inputs.map(({ args }) => args.length));
    const lengths = texts.map(({ length }) => length);
    const countsLines = this.#counts.some(({ measure }) => measure === "linesAfter");
    const isScript = texts.some((lines) => lines.slice(1).some((line) => this.#commands.has(this.kindOf(line, 1))));
    this.#lineCount = countsLines || isScript ? undefined : theOnly([...lengths, ...lengths]);

    const rows = inputs.flatMap((input) => this.#rowsOf(input));
    const countsTokens = this.#counts.some(({ measure }) => measure !== "linesAfter");
    for (const [kind, alike] of groupBy(rows, ({ kind }) => kind)) {
      const facts = { isCommand: this.#commands.has(kind), countsTokens, keywords: this.#commands };
      this.#forms.set(
        kind,
        lineFormOf(
          alike.map(({ tokens }) => tokens),
          facts,
        ),
      );
    }
    const values = [...new Set(rows.flatMap(({ tokens }) => tokens.filter(isNumber).map(({ text }) => Number(text))))];
    const most = [...values, ...literals.numbers].reduce((high, value) => Math.max(high, Math.abs(value)), 0) + 1;
    this.#range = [values.some((value) => value < 0) ? -most : 0, most];
  }

  /** Its command or, in brackets, what it starts with. The first line is often unlike the rest. */
  kindOf(line: string, at: number): string {
    const [head] = tokensOf(line);
    if (head && this.#commands.has(head.text)) return head.text;
    return `(${at === 0 ? "first " : ""}${head ? (isNumber(head) ? "number" : "text") : "blank"})`;
  }

  commandsOf(text: string): string[] {
    return linesOf(text)
      .map((line) => this.kindOf(line, 1))
      .filter((kind) => this.#commands.has(kind));
  }

  /** Where one command may come first, any may. */
  #firstKindOf([first]: readonly string[]): string {
    const kind = first === undefined ? "(none)" : this.kindOf(first, 0);
    return this.#commands.has(kind) ? "(command)" : kind;
  }

  #rowsOf({ text, args }: HuntInput): Row[] {
    const rows = linesOf(text).map((line, at) => ({ kind: this.kindOf(line, at), tokens: tokensOf(line) }));
    return args.length > 0 ? [...rows, { kind: "(arguments)", tokens: tokensOf(args.join(" ")) }] : rows;
  }

  /** With nothing after a command to quit, and with the numbers that count its lines or words made true again. */
  mended(input: HuntInput): HuntInput | undefined {
    const lines = linesOf(input.text);
    const end = lines.findIndex((line) => this.#enders.has(line));
    const text = withCountsTrue(end === -1 ? input.text : textOf(lines.slice(0, end + 1)), this.#counts);
    return text === undefined ? undefined : { ...input, text };
  }

  /** With `newWords`, a word of the model's that no input has may be used, and as a command may take any form. */
  hasUsualForm(input: HuntInput, newWords = false): boolean {
    const lines = linesOf(input.text);
    const first = this.#firstKindOf(lines);
    const isNew = (kind: string): boolean => newWords && this.#commands.has(kind);
    return (
      (this.#firstKinds.has(first) || (newWords && first === "(command)" && this.#firstKinds.has("(first text)"))) &&
      lines.length === (this.#lineCount ?? lines.length) &&
      (this.#lastLine === undefined || (lines.length > 0 && lines.indexOf(this.#lastLine) === lines.length - 1)) &&
      (this.#argCounts.size > 2 || this.#argCounts.has(input.args.length)) &&
      this.#rowsOf(input).every(({ kind, tokens }) => this.#forms.get(kind)?.(tokens, newWords) ?? isNew(kind))
    );
  }

  /** None is negative unless one of the suite's is, or is far beyond its numbers and the model's. */
  hasUsualNumbers(input: HuntInput): boolean {
    const [least, most] = this.#range;
    const numbers = this.#rowsOf(input).flatMap(({ tokens }) => tokens.filter(isNumber));
    return numbers.every(({ text }) => Number(text) >= least && Number(text) <= most);
  }
}
