// Mistakes that come before tokens: quotes and comments that are left open.
import type { BuildFix } from "../../../model/build-fix.ts";
import { pastedFixes } from "./pasted.ts";
import {
  after,
  before,
  fix,
  is,
  lineEnd,
  lineStart,
  MAX_LINE_LENGTH,
  QUOTED,
  replace,
  rewrites,
  type Site,
  SLASH_COMMENT,
} from "./site.ts";

/** How well a string would end between these two texts. */
function closingFit(left: string, right: string): number {
  const placeholders = left.match(/%[-\d.]*l*[a-z]/g)?.length ?? 0;
  if (/^\s*,/.test(right)) return placeholders > 0 && right.split(",").length - 1 === placeholders ? 0.95 : 0.3;
  if (/^\)+\s*[;:{]?\s*$/.test(right)) return placeholders > 0 ? 0.3 : 0.8;
  if (/^\s*(<<|\+|&&|\|\||[;:\]}]|\)|$)/.test(right)) return /^\s/.test(right) ? 0.45 : 0.4;
  return 0;
}

function quoteFixes({ text, here }: Site): BuildFix[] {
  const lone = here.find((token) => is(token, `" '`));
  if (!lone || lineEnd(text, lone.start) - lineStart(text, lone.start) > MAX_LINE_LENGTH) return [];
  const [quote, start, end] = [lone.text, lineStart(text, lone.start), lineEnd(text, lone.start)];
  const missing = `A ${quote} is missing.`;
  const fixes: BuildFix[] = [];
  // With three marks on a line, any of them may be the one without a partner.
  const marks = [...text.slice(start, end).matchAll(/\\.|["']/g)].filter(([mark]) => mark === quote);
  for (const [nth, { index }] of marks.entries()) {
    const mark = { start: start + index, end: start + index + 1 };
    const doubled = text[mark.end] === quote || text[mark.start - 1] === quote;
    fixes.push(fix(doubled ? 0.7 : 0.15, `A ${quote} too many is here.`, replace(mark, "")));
    if (nth % 2 === 1) {
      fixes.push(fix(0.3, `A ${quote} inside a string needs a \\ before it.`, before(mark, "\\")));
      continue;
    }
    const [from, to] = [start + (marks[nth - 1]?.index ?? -1) + 1, start + (marks[nth + 1]?.index ?? end - start)];
    const opens = /(?:[(,=[{+]|<<|\b(?:case|return))\s*$/.test(text.slice(from, mark.start));
    const closes = /^\s*(?:[),;:\]}+]|<<|&&|\|\||$)/.test(text.slice(mark.end, end));
    for (let at = mark.end; at <= to; at++) {
      const [left, right] = [text.slice(mark.end, at), text.slice(at, end)];
      const isCharacter = quote === "'" && /^\\?[^']$/.test(left);
      const fit =
        (isCharacter ? 1 : closingFit(left, right)) * (opens ? 1 : 0.2) * (left === "" || /^\)+$/.test(left) ? 0.3 : 1);
      if (fit > 0) fixes.push(fix(fit, missing, before({ start: at }, quote)));
      if (/^["']/.test(right) && right[0] !== quote) {
        fixes.push(fix(0.9, "The quotes here do not match.", { start: at, end: at + 1, text: quote }));
      }
    }
    for (const match of text.slice(from, mark.start).matchAll(/(?:[(,=[{+]|<<|\b(?:case|return)\b)\s*/g)) {
      const at = from + match.index + match[0].length;
      const isCharacter = quote === "'" && /^\\?.$/.test(text.slice(at, mark.start));
      const fit =
        (isCharacter ? 1 : match[0][0] === "(" ? 0.85 : 0.5) * (closes ? 1 : 0.2) * (at === mark.start ? 0.2 : 1);
      fixes.push(fix(fit * 0.999 ** (at - from), missing, before({ start: at }, quote)));
    }
  }
  const below = text.slice(end + 1, lineEnd(text, end + 1));
  if (below.split(quote).length % 2 === 0) {
    const joined = { start: end, end: end + 1 + below.search(/\S/), text: "" };
    fixes.push(fix(0.9, "A string cannot run on to the next line.", joined));
  }
  return fixes.sort((a, b) => b.likelihood - a.likelihood).slice(0, 8);
}

/** The quotes pair off, but some of the text is outside them. */
function unquotedFixes(site: Site): BuildFix[] {
  const missing = "Text needs quotes around it.";
  return [
    ...rewrites(site, /(['"])\\\1(?=\s*[),;:&|])/, "$1\\\\$1", 0.97, "A \\ in quotes is written \\\\."),
    ...rewrites(site, /"(\s*\)?)\s*,?\s*\\n/, '\\n"$1', 0.79, "The `\\n` belongs inside the quotes."),
    ...rewrites(site, /"(\s*,[^"\\]*?),?\s*\\n/, '\\n"$1', 0.78, "The `\\n` belongs inside the quotes."),
    ...rewrites(site, /(?<=\(\s*)\\n\s*,?\s*"/, '"\\n', 0.79, "The `\\n` belongs inside the quotes."),
    ...rewrites(
      site,
      /(?<=(?:print\w*|scanf)\s*\(\s*)([^"'(),]*(?:%[.\d]*[a-z]|\\n)[^"'(),]*)(?=[,)])/,
      '"$1"',
      0.75,
      missing,
    ),
    ...rewrites(
      site,
      /(?<=(?:print\w*|puts|input)\s*\(\s*)([A-Za-z]+(?: [A-Za-z]+)+[.!?: ]*)(?=\))/,
      '"$1"',
      0.5,
      missing,
    ),
    ...rewrites(
      site,
      /("[^"]*[A-Za-z] ?)"([A-Za-z][\w ]*)"(?=[\w .!\\]*")/,
      '$1\\"$2\\"',
      0.6,
      'A " inside a string needs a \\ before it.',
    ),
  ];
}

export function characterFixes(site: Site): BuildFix[] {
  const pasted = pastedFixes(site);
  return pasted.length > 0 ? pasted : [...quoteFixes(site), ...unquotedFixes(site)];
}

/** For languages whose comments are C's. Nothing here turns code into a comment. */
export function commentFixes(site: Site): BuildFix[] {
  const { text, error } = site;
  const prose = String.raw`(?=[ \w,.']*[a-z] +[a-z][ \w,.']*$)`;
  const fixes = rewrites(
    site,
    new RegExp(String.raw`(?<=^\s*|[;{}]\s*)(?:/|\\\\|#)${prose}`),
    "//",
    0.7,
    "A comment starts with //.",
  );
  fixes.push(
    ...rewrites(
      site,
      /(?<=^\s*|[;{}]\s*)(?<![^\s;{}])(?=(?:[A-Za-z]+ ){3,}[A-Za-z]+\.?\s*$)/,
      "// ",
      0.6,
      "A comment starts with //.",
    ).slice(-1),
  );
  // One that is left open runs to the end of the file, or to the end of the next comment.
  const open = [...text.matchAll(new RegExp(`${QUOTED}|${SLASH_COMMENT}`, "g"))].find(
    ([found]) => found.startsWith("/*") && (!found.endsWith("*/") || /\n.*\/\*/.test(found)),
  );
  if (!open) return fixes;
  // It ends with its line, or with the last of the starred lines below.
  const length = /^.*(?:\n[ \t]*\*.*)*/.exec(open[0])?.[0].length ?? 0;
  const likelihood = /(unterminated|unclosed) (\/\* )?comment/.test(error.message) ? 0.9 : 0.6;
  return [...fixes, fix(likelihood, "A comment is never closed.", after({ end: open.index + length }, " */"))];
}
