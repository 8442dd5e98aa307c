// The words and numbers in a model's source, which its input is likely to be compared with.
import type { NamedFile } from "../../support/files.ts";

export interface Literals {
  words: string[];
  numbers: number[];
}

/** C, C++, Java and Python agree on all of these, but for a comment's sign. */
const LEXEME =
  /\/\/.*|\/\*[\s\S]*?\*\/|#(?:\s|include).*|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|(?<![\w.])(\d+(?:\.\d+)?)(?![\w.])/g;
/** A message has spaces, escapes or places for values. */
const TYPED_WORD = /^[^\s\\%{}]{1,20}$|^[%{}]$/;
const MAX_NUMBER = 1_000_000;

export function literalsIn(files: readonly NamedFile[]): Literals {
  const lexemes = files
    .filter(({ content }) => !content.includes(0))
    .flatMap(({ content }) => [...content.toString().matchAll(LEXEME)]);
  const words = lexemes.map(([, double, single]) => double ?? single ?? "").filter((word) => TYPED_WORD.test(word));
  const numbers = lexemes.flatMap(([, , , digits]) => (digits && Number(digits) <= MAX_NUMBER ? [Number(digits)] : []));
  return { words: [...new Set(words)], numbers: [...new Set(numbers)] };
}
