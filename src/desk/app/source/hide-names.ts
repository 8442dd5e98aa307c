// Hides who wrote something. It is against a tutor's own bias, so it errs towards leaving code readable.
import type { HighlightedText } from "./highlight.ts";

export interface Identity {
  id: string;
  name: string;
  identifiers: readonly string[];
}

export interface NameHider {
  /** For file names, messages and output. */
  text(text: string): string;
  source(lines: HighlightedText[][]): HighlightedText[][];
}

export const HIDDEN = "▒▒▒▒";

const EMAIL = /[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+/g;
const LIKE_A_COMMENT = /^\s*(\/\/|\/?\*|#|--|;)/;
const STUDENT_NUMBER = /\b[a-z]{0,3}\d{6,10}\b/gi;
/** What follows these in a header is a name, even one that the roster does not have. */
const BYLINE =
  /((?:@author|\b(?:authors?|name|student|student (?:id|number)|zid|login|by)\s{0,3}[:=]|\b(?:written|created|made|coded|submitted) by)\s{0,20})\S.*?(?=\s{0,20}(?:\*\/|"""|\bon \d|$))/gi;

function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

function anyOf(words: readonly string[]): RegExp {
  const spellings = words.flatMap((word) => [word, withoutAccents(word)]).sort((a, b) => b.length - a.length);
  const escaped = spellings.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "[\\s_.-]?"));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join("|") || "(?!)"})(?![\\p{L}\\p{N}])`, "giu");
}

export function nameHider(people: readonly Identity[]): NameHider {
  const names = people.map(({ name }) => name.split(/[\s,]+/).filter(Boolean));
  const full = names.filter(({ length }) => length > 1).flatMap((parts) => [parts, parts.toReversed()]);
  const ids = people.flatMap(({ id, identifiers }) => [id, ...identifiers]).filter(({ length }) => length > 2);
  const isWord = (id: string): boolean => /^(\p{L}+|\d{1,5})$/u.test(id);
  // "max" and "100" may be a name and an id, but in code they are a variable and a number.
  const certain = anyOf([...full.map((parts) => parts.join(" ")), ...ids.filter((id) => !isWord(id))]);
  const likely = anyOf([...names.flat().filter(({ length }) => length > 1), ...ids.filter((id) => !/^\d+$/.test(id))]);
  const inCode = (text: string): string => text.replace(certain, HIDDEN);
  const inProse = (text: string): string => inCode(text.replace(EMAIL, HIDDEN)).replace(likely, HIDDEN);
  const inHeader = (text: string): string =>
    inProse(text.replace(BYLINE, `$1${HIDDEN}`)).replace(STUDENT_NUMBER, HIDDEN);
  return {
    text: (text): string => (LIKE_A_COMMENT.test(text) ? inHeader(text) : inProse(text)),
    source(lines): HighlightedText[][] {
      const isProse = ({ kind, text }: HighlightedText): boolean =>
        /^(comment|string|meta)$/.test(kind) || !text.trim();
      const coloured = lines.some((tokens) => tokens.some(({ kind }) => kind));
      const firstCode = coloured ? lines.findIndex((tokens) => !tokens.every(isProse)) : -1;
      return lines.map((tokens, index) =>
        tokens.map((token) => {
          const signed = index < firstCode || firstCode === -1 || /author/i.test(token.text);
          const hide = signed ? inHeader : isProse(token) ? inProse : inCode;
          return { ...token, text: hide(token.text) };
        }),
      );
    },
  };
}
