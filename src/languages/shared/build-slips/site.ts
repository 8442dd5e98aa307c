// Source that does not compile has no tree to trust, so fixes are worked out on its tokens.
import type { BuildError, BuildFix, Splice } from "../../../model/build-fix.ts";
import { columnsOf } from "../../../support/text-position.ts";

export interface Token {
  kind: "word" | "keyword" | "number" | "string" | "directive" | "symbol";
  text: string;
  start: number;
  end: number;
  /** Counted from 1. */
  line: number;
  index: number;
  previous?: Token;
  next?: Token;
  /** For a bracket, the one that it pairs with. */
  partner?: Token;
  /** The innermost bracket that is open around it. */
  inside?: Token;
}

export interface Lexicon {
  comment: string;
  string: string;
  /** A preprocessor's line, which is one token. */
  directive?: string;
  keywords: ReadonlySet<string>;
}

/** An error, and the file that it is in. */
export interface Site {
  text: string;
  tokens: Token[];
  lexicon: Lexicon;
  error: BuildError;
  /** The tokens of the error's line, and those of the last line before it that has any. */
  here: Token[];
  above: Token[];
  /** The one that the compiler points at, as nearly as its column tells. */
  at?: Token;
}

export const QUOTED: string = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
export const SLASH_COMMENT: string = String.raw`/\*[^]*?(?:\*/|$)|//.*`;
export const CLOSER_OF: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

const KINDS = ["directive", "string", "word", "number", "symbol"] as const;
const SYMBOL = String.raw`<<=|>>=|[-+*/%&|^<>=!]=|&&|\|\||\+\+|--|<<|>>|->|::|[\x80-\xff]+|[^ \t\r\n\f\v]`;
const TAB_STOP = 8;
export const MAX_LINE_LENGTH = 400;

export const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

function tokensOf(text: string, { comment, string, directive = "(?!)", keywords }: Lexicon): Token[] {
  const number = String.raw`\.?\d(?:[eE][+-]\d|[\w.])*`;
  const pattern = new RegExp(
    `(?:${comment})|(${directive})|(${string})|([A-Za-z_][\\w]*)|(${number})|(${SYMBOL})`,
    "g",
  );
  const tokens: Token[] = [];
  let [line, lineEnd] = [1, text.indexOf("\n")];
  for (const match of text.matchAll(pattern)) {
    const found = KINDS.find((_, group) => match[group + 1] !== undefined);
    if (!found) continue;
    const { 0: own, index: start } = match;
    for (; lineEnd !== -1 && lineEnd < start; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    const [kind, previous] = [keywords.has(own) ? "keyword" : found, tokens.at(-1)] as const;
    const token: Token = { kind, text: own, start, end: start + own.length, line, index: tokens.length, previous };
    if (previous) previous.next = token;
    tokens.push(token);
  }
  pairBrackets(tokens);
  return tokens;
}

/** A bracket that is left open does not outlast its block, so that one mistake unpairs little else. */
function pairBrackets(tokens: readonly Token[]): void {
  const open: Token[] = [];
  for (const token of tokens) {
    if (token.text === "}") while (is(open.at(-1), "( [")) open.pop();
    const last = open.at(-1);
    if (last && CLOSER_OF[last.text] === token.text) {
      [last.partner, token.partner] = [token, last];
      open.pop();
    }
    if (token.text === ";") while (is(open.at(-1), "( [") && !is(open.at(-1)?.previous, "for try")) open.pop();
    token.inside = open.at(-1);
    if (is(token, "( [ {")) open.push(token);
  }
}

export function siteOf(text: string, error: BuildError, lexicon: Lexicon): Site {
  const tokens = tokensOf(text, lexicon);
  const { line = 0, column } = error;
  const here = tokens.filter((token) => token.line === line);
  const lineAbove = tokens.findLast((token) => token.line < line)?.line;
  const above = tokens.filter((token) => token.line === lineAbove);
  // gcc, which quotes code behind a bar, counts a tab as the columns that it fills.
  const columnOf = ({ start }: Token): number => {
    const before = text.slice(lineStart(text, start), start);
    return 1 + (/^ *\d+ \|/m.test(error.text) ? columnsOf(before, TAB_STOP) : before.length);
  };
  const at = column === undefined ? undefined : here.findLast((token) => columnOf(token) <= column);
  return { text, tokens, lexicon, error, here, above, at };
}

const sets = new Map<string, Set<string>>();

/** Whether the token is one of these, which are separated by spaces. */
export function is(token: Token | undefined, texts: string): boolean {
  const set = sets.get(texts) ?? new Set(texts.split(" "));
  sets.set(texts, set);
  return token !== undefined && set.has(token.text);
}

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
export const lineEnd = (text: string, offset: number): number =>
  (text.indexOf("\n", offset) + 1 || text.length + 1) - 1;
export const indentOf = (text: string, { start }: { start: number }): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, start), start))?.[0] ?? "";
export const endsLine = (token: Token): boolean => token.next?.line !== token.line;
export const startsLine = (token: Token): boolean => token.previous?.line !== token.line;
export const endsOperand = (token?: Token): boolean =>
  is(token, ") ]") || ["word", "number", "string"].includes(token?.kind ?? "");

export const before = ({ start }: { start: number }, text: string): Splice => ({ start, end: start, text });
export const after = ({ end }: { end: number }, text: string): Splice => ({ start: end, end, text });
export const replace = ({ start, end }: { start: number; end: number }, text: string): Splice => ({ start, end, text });

export function fix(likelihood: number, summary: string, ...splices: Splice[]): BuildFix {
  return { likelihood, summary, splices };
}

/** The first name that a message quotes. */
export function quotedName(message: string): string | undefined {
  return /['‘`"]([A-Za-z_]\w*)['’"]/.exec(message)?.[1];
}

/** Fixes for all matches of `pattern` in the error's line, and for each. `$1` and the like in `replacement` are its groups. */
export function rewrites(
  site: Site,
  pattern: RegExp,
  replacement: string,
  likelihood: number,
  summary: string,
): BuildFix[] {
  const { text, here } = site;
  const start = lineStart(text, here[0]?.start ?? 0);
  const line = here.length === 0 ? "" : text.slice(start, Math.min(lineEnd(text, start), start + MAX_LINE_LENGTH));
  const splices = [...line.matchAll(new RegExp(pattern, "g"))].flatMap((match) => {
    const from = start + match.index;
    if (here.some((token) => token.kind === "string" && token.start < from && from < token.end - 1)) return [];
    const to = replacement.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "");
    return [{ start: from, end: from + match[0].length, text: to }];
  });
  const each = splices.length > 1 ? splices.map((splice) => fix(likelihood * 0.9, summary, splice)) : [];
  return splices.length > 0 ? [fix(likelihood, summary, ...splices), ...each] : [];
}
