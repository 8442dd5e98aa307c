import type { BuildError, BuildFix, BuildFixer } from "../../../model/build-fix.ts";
import { characterFixes } from "../../shared/build-slips/characters.ts";
import { type Punctuation, punctuationFixes } from "../../shared/build-slips/punctuation.ts";
import { type Excerpt, screened } from "../../shared/build-slips/screen.ts";
import {
  endsLine,
  endsOperand,
  is,
  type Lexicon,
  QUOTED,
  rewrites,
  type Site,
  siteOf,
  startsLine,
  type Token,
  wordsOf,
} from "../../shared/build-slips/site.ts";
import { keywordFixes } from "../../shared/build-slips/spelling.ts";
import { PYTHON_GRAMMAR } from "../grammar.ts";
import { indentationFixes } from "./indentation.ts";
import { nameFixes } from "./names.ts";

const HEADERS = "if elif else for while def class try except finally with";
const LEXICON: Lexicon = {
  comment: "#.*",
  string: `(?:[fFrRbB]{1,2})?(?:"""[^]*?"""|'''[^]*?'''|${QUOTED})`,
  keywords: new Set(
    wordsOf(
      `${HEADERS} and as assert break continue del from global import in is lambda not or pass raise return yield`,
    ),
  ),
};

const SYNTAX = /^(Syntax|Indentation|Tab)Error/;
const NAMES = /^(Name|Attribute|ModuleNotFound|Import)Error/;

function firstOfLine(token: Token): Token {
  let first = token;
  while (first.previous && (!startsLine(first) || first.inside?.partner)) first = first.previous;
  return first;
}

const PUNCTUATION: Punctuation = {
  missingAfter(token): [string, number][] {
    const isHeader = is(firstOfLine(token), HEADERS);
    const isOperand = endsOperand(token);
    return [
      [":", token.text === ":" ? 0 : isHeader && endsLine(token) ? 1 : isOperand || is(token, "else") ? 0.2 : 0],
      ["}", isOperand && is(token.inside, "{") ? (endsLine(token) ? 0.7 : 0.2) : 0],
      [" +", isOperand && (token.kind === "string" || token.next?.kind === "string") ? 0.4 : 0],
      [" in", is(token.previous, "for") ? 0.8 : 0],
      [" and", isHeader && isOperand && !endsLine(token) ? 0.1 : 0],
      [" ==", isHeader && isOperand && !endsLine(token) ? 0.15 : 0],
      [".", token.kind === "word" && token.next?.kind === "word" ? 0.1 : 0],
    ];
  },
  isInList: (token) =>
    token.inside !== undefined ||
    is(firstOfLine(token), "for return import from global") ||
    is(token.next?.next, "= ,"),
  confusions: [
    [";", ":", 0.9],
    [",", ":", 0.2],
    [".", ":", 0.2],
    ["{", ":", 0.6],
    ["}", ":", 0.2],
    ["&&", "and", 0.95],
    ["||", "or", 0.95],
    ["!", "not", 0.8],
    ["++", "+= 1", 0.9],
    ["--", "-= 1", 0.9],
    ["=", "in", 0.1],
  ],
};

/** The error's statement and the one before it, if that runs on into it, each made to stand alone. */
function excerptOf({ here, above, text }: Site): Excerpt | undefined {
  const [first, last] = [here[0] ?? above[0], here.at(-1) ?? above.at(-1)];
  if (!first || !last) return undefined;
  let end = last;
  while (
    end.next &&
    (!endsLine(end) || end.next.inside?.partner || (end.inside?.partner && end.next === end.inside.partner))
  )
    end = end.next;
  const start = firstOfLine(first);
  const head = is(start, "elif else") ? "if a: pass\n" : is(start, "except finally") ? "try: pass\n" : "";
  const tail = (code: string): string =>
    /:\s*$/.test(code) ? ` pass\n${is(start, "try") ? "finally: pass\n" : ""}` : "\n";
  return { head, start: start.start, end: Math.min(end.end, text.length), tail };
}

/** Habits from Python 2 and from other languages. */
function habitFixes(site: Site): BuildFix[] {
  return [
    ...rewrites(site, /\bprint\s+([^\s(=].*?)(\s*(?:#[^"']*)?)$/, "print($1)$2", 0.98, "`print` needs brackets."),
    ...rewrites(site, /\b(?:else\s*if|elsif)\b/, "elif", 0.95, "This should be `elif`."),
    ...rewrites(
      site,
      /\belse(?=\s+[^\s:].*:\s*$|\s*\(.*\)\s*:)/,
      "elif",
      0.8,
      "An `else` with a condition is an `elif`.",
    ),
    ...rewrites(site, /\belif(?=\s*:)/, "else", 0.9, "An `elif` with no condition is an `else`."),
    ...rewrites(site, /(?<=^\s*def\s+\w+)(?=\s*:)/, "()", 0.9, "A `()` is missing."),
    ...rewrites(site, /(?<=^\s*)(?=\w+\([\w\s,]*\)\s*:\s*$)/, "def ", 0.6, "A `def` is missing."),
    ...rewrites(site, /(?<=^\s*)\/\/(?=[ \w,.']*$)/, "#", 0.8, "A comment starts with #."),
    ...rewrites(site, /(?<=^\s*(?:if|elif|while)\b.*[^=!<>])=(?!=)/, "==", 0.9, "`=` should be `==`."),
  ];
}

function errorIn(report: string): BuildError | undefined {
  const [, brief, briefFile, briefLine] = /^Sorry: (\w+Error: .*) \((.+), line (\d+)\)/m.exec(report) ?? [];
  if (brief) return { file: briefFile, line: Number(briefLine), message: brief, text: brief };
  const last = [...report.matchAll(/^\w+Error: .*/gm)].at(-1);
  if (!last || !(SYNTAX.test(last[0]) || NAMES.test(last[0]))) return undefined;
  const [, file, line] = [...report.slice(0, last.index).matchAll(/^\s*File "(.+)", line (\d+)/gm)].at(-1) ?? [];
  return { file, line: line ? Number(line) : undefined, message: last[0], text: last[0] };
}

export const fixer: BuildFixer = {
  errors: (log) => [errorIn(log) ?? []].flat(),
  errorAtRunTime: errorIn,
  async fixes(source, error): Promise<BuildFix[]> {
    const site = siteOf(source, error, LEXICON);
    if (!SYNTAX.test(error.message)) return [...nameFixes(site), ...keywordFixes(site)];
    const characters = characterFixes(site);
    if (characters.some(({ likelihood }) => likelihood >= 0.8)) return characters;
    const isLayout =
      !error.message.startsWith("Syntax") ||
      /outside|expected '(except|finally)/.test(error.message) ||
      is(site.here[0], "else elif except finally");
    const indents = isLayout ? indentationFixes(site) : [];
    const excerpt = excerptOf(site);
    const marks = excerpt ? await screened(source, excerpt, punctuationFixes(site, PUNCTUATION), PYTHON_GRAMMAR) : [];
    return [...characters, ...indents, ...habitFixes(site), ...keywordFixes(site), ...marks];
  },
  maxBuilds: 60,
};
