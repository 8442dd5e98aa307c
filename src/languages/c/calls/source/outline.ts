// Splits a C file into its top-level parts by counting braces. A real parser would be no better: its recovery from a
// syntax error can swallow the functions that follow, and surviving those errors is the point. The compiler stays the
// judge of what is correct.

import { sumBy } from "../../../../support/sum.ts";
import { type CToken, directiveTokens, tokenize } from "../../tokens.ts";

export interface Part {
  kind: "function" | "prototype" | "declaration" | "macro" | "directive";
  /** The function or macro that it defines, the function that it declares, or its variables, types and enumerators. */
  names: string[];
  /** For a macro or another directive, those after the `#`. */
  tokens: CToken[];
  /** The whole line of a macro or another directive. */
  directive?: CToken;
  /** A syntax error that the compiler would report in some other part. */
  flaw?: string;
  /** There is a directive inside it, so some of its code may not be compiled. */
  conditional?: boolean;
}

interface CodeToken extends CToken {
  beforeDirective?: boolean;
}

/** Where `type name(...) {` is, in the tokens. */
interface Head {
  start: number;
  name: number;
  brace: number;
}

const NOT_NAMES = new Set(["if", "for", "while", "switch", "else", "do", "return", "sizeof", "__attribute__"]);
const LONGEST_HEAD = 400;

export function outline(source: string): Part[] {
  const [code, parts] = separateDirectives(tokenize(source));
  const balanced = sumBy(code, (token) => nesting(token)) === 0;
  const atMargin = (index: number): boolean => source[(code[index]?.start ?? 0) - 1] === "\n";
  const heads = code.flatMap((_, index) => headBefore(code, index, balanced) ?? []);
  // Where a function must be starting, even if the one before has not been closed.
  const restarts = heads.filter(({ start, name }) => start < name && (!balanced || atMargin(start)));
  const headAt = new Map(heads.map((head) => [head.start, head]));
  for (let start = 0, restart = 0; start < code.length; ) {
    while ((restarts[restart]?.start ?? code.length) <= start) restart++;
    const limit = restarts[restart]?.start ?? code.length;
    const head = headAt.get(start);
    const read = head ? readFunction(code, head, limit, balanced, atMargin) : [readDeclaration(code, start, limit)];
    for (const part of read) {
      const conditional = part.tokens.slice(0, -1).some((_, index) => code[start + index]?.beforeDirective);
      parts.push({ ...part, conditional });
      start += part.tokens.length;
    }
  }
  return parts;
}

/** The code, less what `#if 0` hides, and a part for each directive. */
function separateDirectives(tokens: readonly CToken[]): [CodeToken[], Part[]] {
  const [code, parts]: [CodeToken[], Part[]] = [[], []];
  let hidden = 0;
  for (const token of tokens) {
    if (token.kind !== "directive") {
      if (hidden === 0) code.push(token);
      continue;
    }
    const last = code.at(-1);
    if (last) last.beforeDirective = true;
    const inner = directiveTokens(token);
    const [word = "", name = ""] = inner.map(({ text }) => text);
    if (hidden > 0) {
      if (word.startsWith("if")) hidden++;
      else if (word === "endif" || (hidden === 1 && word.startsWith("el"))) hidden--;
    } else if (word === "if" && name === "0" && inner.length === 2) hidden = 1;
    else if (word === "define") parts.push({ kind: "macro", names: [name], tokens: inner, directive: token });
    else parts.push({ kind: "directive", names: [], tokens: inner, directive: token });
  }
  return [code, parts];
}

function nesting(token: CToken | undefined, open = "{", close = "}"): number {
  return token?.text === open ? 1 : token?.text === close ? -1 : 0;
}

/** The index of the word before the brackets that end at `close`. */
function nameBefore(tokens: readonly CToken[], close: number): number | undefined {
  if (tokens[close]?.text !== ")") return undefined;
  let [index, depth] = [close, 0];
  do depth += nesting(tokens[index--], "(", ")");
  while (depth < 0 && close - index < LONGEST_HEAD);
  return depth === 0 && isName(tokens[index]) ? index : undefined;
}

function isName(token: CToken | undefined): boolean {
  return token?.kind === "word" && !NOT_NAMES.has(token.text);
}

function headBefore(code: readonly CodeToken[], brace: number, balanced: boolean): Head | undefined {
  // In a file that lacks a brace, this may be where.
  const opens = code[brace]?.text === "{" || (!balanced && code[brace]?.kind === "word");
  // With a semicolon before its body a function does not compile, but it is not missing.
  const close = code[brace]?.text === "{" && code[brace - 1]?.text === ";" ? brace - 2 : brace - 1;
  const name = opens ? nameBefore(code, close) : undefined;
  if (name === undefined) return undefined;
  let start = name;
  while (!code[start - 1]?.beforeDirective && (isName(code[start - 1]) || code[start - 1]?.text === "*")) start--;
  return start < name || code[brace]?.text === "{" ? { start, name, brace } : undefined;
}

/** The function, and any statements after it that end in a brace too many, such as a main that has lost its head. */
function readFunction(
  code: readonly CodeToken[],
  head: Head,
  limit: number,
  balanced: boolean,
  atMargin: (index: number) => boolean,
): Part[] {
  let depth = code[head.brace]?.text === "{" ? 0 : 1;
  let closed: number | undefined;
  let surplus: number | undefined;
  for (let index = head.brace; index < limit && !(balanced && closed); index++) {
    depth += nesting(code[index]);
    if (depth === 0 && code[index]?.text === "}") closed ??= index + 1;
    if (depth < 0) [depth, surplus] = [0, index + 1];
  }
  const name = code[head.name]?.text ?? "";
  const upTo = (end: number): Part => ({ kind: "function", names: [name], tokens: code.slice(head.start, end) });
  if (closed && !surplus) return [upTo(closed)];
  // In a function that is indented, a brace at the margin is the last, whatever follows it.
  if (closed && atMargin(closed - 1) && !atMargin(head.brace + 1)) {
    const flaw = "this code is outside any function";
    return [upTo(closed), { kind: "declaration", names: [], tokens: code.slice(closed, surplus), flaw }];
  }
  return [{ ...upTo(surplus ?? limit), flaw: `the braces { } of '${name}' do not match` }];
}

function readDeclaration(code: readonly CodeToken[], start: number, limit: number): Part {
  let [end, depth] = [start, 0];
  while (end < limit) {
    const token = code[end++];
    depth += nesting(token);
    // Such as a name and a student number above the #includes.
    if (depth <= 0 && token?.beforeDirective) break;
    // A block on its own is the body of an old-style definition.
    if (depth <= 0 && (token?.text === ";" || code[start]?.text === "{")) break;
    if (depth <= 0 && token?.text === "}" && code[end + 1]?.text === "(") break;
  }
  const tokens = code.slice(start, end);
  const name = tokens.at(-1)?.text === ";" ? nameBefore(tokens, tokens.length - 2) : undefined;
  const type = tokens.slice(0, name);
  if (name && type.every((token) => (isName(token) && token.text !== "typedef") || token.text === "*")) {
    return { kind: "prototype", names: [tokens[name]?.text ?? ""], tokens };
  }
  const runsOn = end === limit && tokens.at(-1)?.text !== ";" && tokens[0]?.text !== "{";
  const flaw = runsOn ? "expected ';' at the end of this declaration" : undefined;
  return { kind: "declaration", names: declaredIn(tokens), tokens, flaw };
}

function declaredIn(tokens: readonly CToken[]): string[] {
  if (tokens[0]?.text === "extern") return [];
  const isEnum = tokens.some(({ text }) => text === "enum");
  let [depth, inValue] = [0, false];
  return tokens.flatMap((token, index) => {
    depth += nesting(token, "(", ")") + nesting(token, "[", "]") + (isEnum ? 0 : nesting(token));
    if (depth === 0 && "=,".includes(token.text)) inValue = token.text === "=";
    return depth === 0 && !inValue && isName(token) && /^[;,=[}]$/.test(tokens[index + 1]?.text ?? "")
      ? [token.text]
      : [];
  });
}
