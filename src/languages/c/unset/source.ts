// A file as the search for unset variables reads it: tokens with whole operators, and brackets in pairs.
import { type CToken, tokenize } from "../tokens.ts";
import { skim } from "./skim.ts";

export interface TokenisedSource {
  tokens: CToken[];
  /** The text of each token. */
  words: string[];
  /** For each bracket, the index of the other. */
  partner: number[];
  /** Those that it defines with parameters. */
  macros: string[];
}

/** What is known of names, from all the files of a program. */
export interface Names {
  isCpp: boolean;
  macros: Set<string>;
  /** They have no address. */
  bitFields: Set<string>;
  /** In C++, the structs with no constructor or default value, and the functions that take no reference. */
  plainStructs: Set<string>;
  byValue: Set<string>;
}

const MAX_NESTING = 200;
const PAIRS = new Set(["&&", "->", ">>", "::", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="]);
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
export const BASIC_TYPE: RegExp =
  /^(int|char|short|long|float|double|signed|unsigned|void|bool|_Bool|size_t|u?int\d+_t)$/;

/** Undefined if its brackets do not pair, as when each branch of an `#if` opens one. */
export function readSource(text: string): TokenisedSource | undefined {
  const source: TokenisedSource = { tokens: [], words: [], partner: [], macros: [] };
  const { tokens, words, partner, macros } = source;
  const open: number[] = [];
  for (const token of tokenize(skim(text))) {
    const [index, last] = [tokens.length, tokens.at(-1)];
    if (token.kind === "directive") {
      macros.push(...(/^#\s*define\s+(\w+)\(/.exec(token.text)?.slice(1) ?? []));
      continue;
    }
    if (token.kind === "symbol") {
      if (last?.end === token.start && PAIRS.has(last.text + token.text)) {
        words[index - 1] = last.text += token.text;
        continue;
      }
      if ("([{".includes(token.text) && open.push(index) > MAX_NESTING) return undefined;
      if (OPENERS[token.text]) {
        const opener = open.pop();
        if (opener === undefined || words[opener] !== OPENERS[token.text]) return undefined;
        [partner[opener], partner[index]] = [index, opener];
      }
    }
    tokens.push(token);
    words.push(token.text);
  }
  return open.length === 0 ? source : undefined;
}

/** The index after a token or, if it opens a bracket, after that closes. */
export function after({ partner }: TokenisedSource, index: number): number {
  return Math.max(index, partner[index] ?? index) + 1;
}

export function inBrackets({ words, partner }: TokenisedSource, opener: number): string {
  return words.slice(opener + 1, partner[opener]).join(" ");
}

/** The first of `stops` outside any inner bracket, or else the bracket that closes around `from`. */
export function findNext(source: TokenisedSource, from: number, ...stops: string[]): number {
  const { words, partner } = source;
  let index = from;
  while (index < words.length && !stops.includes(words[index] ?? "") && (partner[index] ?? index) >= index)
    index = after(source, index);
  return index;
}

export function namesIn(sources: readonly TokenisedSource[], isCpp: boolean): Names {
  const [bitFields, plainStructs, byValue] = [new Set<string>(), new Set<string>(), new Set(["printf", "putchar"])];
  const byReference = new Set<string>();
  for (const { tokens, words, partner } of sources) {
    for (let colon = words.indexOf(":"); colon !== -1; colon = words.indexOf(":", colon + 1)) {
      if (tokens[colon - 2]?.kind === "word" || words[colon - 2] === ",") bitFields.add(words[colon - 1] ?? "");
    }
    for (const [index, word] of isCpp ? words.entries() : []) {
      const before = words[index - 1] ?? "";
      const inside = (): string[] => words.slice(index + 2, partner[index + 1]);
      if (before === "struct" && words[index + 1] === "{" && !inside().some((it) => /^([(={<]|string)$/.test(it)))
        plainStructs.add(word);
      if (words[index + 1] !== "(") continue;
      if (inside().some((it) => it[0] === "&")) byReference.add(word);
      else if (BASIC_TYPE.test(before)) byValue.add(word);
    }
  }
  for (const name of byReference) byValue.delete(name);
  return { isCpp, macros: new Set(sources.flatMap(({ macros }) => macros)), bitFields, plainStructs, byValue };
}
