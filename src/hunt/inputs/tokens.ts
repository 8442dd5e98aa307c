// An input as lines of tokens. Joining a line's tokens gives back exactly what was typed.

export interface HuntInput {
  text: string;
  args: string[];
}

/** A whole number that stands alone: not in a word, a decimal or a quoted string. */
const INTEGER = /"(?:[^"\\\n]|\\.)*"|(?<![\w.])(-?\d{1,9})(?![\w.])/g;
const TOKEN = /(?<![\p{L}\d_.])-?\d+(?:\.\d+)?(?![\p{L}\d_])|[\p{L}\d_]+|\S/gu;

export type TokenKind = "integer" | "decimal" | "word" | "sign";

export interface InputToken {
  text: string;
  kind: TokenKind;
  start: number;
}

function kindOf(text: string): TokenKind {
  if (/^-?\d{1,9}$/.test(text)) return "integer";
  if (/^-?\d+\.\d+$/.test(text)) return "decimal";
  return /^[\p{L}\d_]/u.test(text) ? "word" : "sign";
}

/** A search asks about the same few lines over and over. */
const known = new Map<string, readonly InputToken[]>();
const MAX_KNOWN = 10_000;

export function tokensOf(line: string): readonly InputToken[] {
  const tokens =
    known.get(line) ??
    [...line.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, kind: kindOf(text), start: index }));
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(line, tokens);
  return tokens;
}

export function isNumber({ kind }: InputToken): boolean {
  return kind === "integer" || kind === "decimal";
}

export function withToken(line: string, { start, text }: InputToken, replacement: string): string {
  return line.slice(0, start) + replacement + line.slice(start + text.length);
}

export function withoutToken(line: string, { start, text }: InputToken): string {
  const [before, after] = [line.slice(0, start), line.slice(start + text.length)];
  return after === ""
    ? before.trimEnd()
    : before + after.replace(/^ /, before === "" || before.endsWith(" ") ? "" : " ");
}

/** Without their line breaks. */
export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

export function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

export function integersIn(text: string): number[] {
  return [...text.matchAll(INTEGER)].flatMap(([, digits]) => (digits ? [Number(digits)] : []));
}

/** `change` is given each integer of the text, with its position among them. */
export function withIntegers(text: string, change: (value: number, index: number) => number): string {
  let index = 0;
  return text.replace(INTEGER, (whole, digits?: string) => {
    const value = digits && change(Number(digits), index++);
    return digits && value !== Number(digits) ? String(value) : whole;
  });
}

export function keyOf({ text, args }: HuntInput): string {
  return [...args, text].join("\0");
}

/** Fewer lines, then fewer characters, then earlier in the alphabet: a strict order, so shrinking ends. */
export function bySize(a: HuntInput, b: HuntInput): number {
  const [first, second] = [keyOf(a), keyOf(b)];
  const lines = linesOf(a.text).length - linesOf(b.text).length;
  return lines || first.length - second.length || Number(first > second) - Number(first < second);
}
