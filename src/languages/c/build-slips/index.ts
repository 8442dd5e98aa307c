import type { BuildError, BuildFix, BuildFixer, Splice } from "../../../model/build-fix.ts";
import { cFamilyFixes, placedErrors } from "../../shared/build-slips/c-family.ts";
import { redeclarationFixes } from "../../shared/build-slips/declarations.ts";
import {
  fix,
  is,
  type Lexicon,
  QUOTED,
  quotedName,
  type Site,
  SLASH_COMMENT,
  siteOf,
  wordsOf,
} from "../../shared/build-slips/site.ts";
import { definitionFixes } from "../../shared/build-slips/spelling.ts";
import { ARRAY_SIZE } from "../../shared/build-slips/undeclared.ts";
import { unknownNameFixes } from "../../shared/build-slips/unknown-names.ts";
import { missingTabs, undefinedNames } from "../diagnostics.ts";
import { C_GRAMMAR } from "../grammar.ts";
import { directiveFixes, OTHER_SYSTEM } from "./directives.ts";
import { clashFixes, isDefinition, prototypeFixes, returnFixes, unendedPrototypeFixes } from "./functions.ts";
import { atTop, C_HEADERS, type Headers, includeFixes, namesOf } from "./library.ts";
import { strictFixes } from "./strict.ts";
import { typeFixes } from "./types.ts";

export const C_LEXICON: Lexicon = {
  comment: SLASH_COMMENT,
  string: QUOTED,
  directive: String.raw`#(?<=(?:^|\n)[ \t]*#)(?:\\\n|(?!/\*).)*`,
  keywords: new Set(
    wordsOf(`break case char const continue default do double else enum extern float for goto if int long return short
      signed sizeof static struct switch typedef union unsigned void while`),
  ),
};

const UNKNOWN =
  /undeclared|not declared|undefined reference|unknown type name|implicit(ly)? decl|not name a type|not a member of|no (member|template|type) named/;
/** How a function test says that it has nothing to call. */
const MISSING = /^(\w+) is missing|^\w+ needs (\w+), which is not defined/;

export function gccErrors(log: string): BuildError[] {
  const unlinked = [...undefinedNames(log).values()].map((text) => ({ message: text.trim(), text }));
  const untabbed = missingTabs(log).map(({ file, line, message, excerpt }) => ({ file, line, message, text: excerpt }));
  return [...untabbed, ...placedErrors(log), ...unlinked];
}

/** A variable that is not used yet says nothing against a fix. A value that is thrown away does. */
export function gccWarnings(log: string): { doubtful: number; wasteful: number } {
  const count = (pattern: RegExp): number => log.match(pattern)?.length ?? 0;
  return {
    doubtful: count(/ warning: (?!unused (?:variable|parameter)|variable .* set but not used)/g),
    wasteful: count(/ warning: .*\[-Wunused-(?:value|comparison)\]/g),
  };
}

function nameFixes(site: Site, name: string, headers: Headers): BuildFix[] {
  const isSize = site.here.some(
    (token) =>
      token.text === name &&
      is(token.inside, "[") &&
      is(token.inside?.previous?.previous, "int char float double long ,"),
  );
  const sized =
    isSize && /^[A-Z_\d]{2,}$/.test(name)
      ? [fix(0.5, `\`${name}\` is never defined.`, atTop(site, `#define ${name} ${ARRAY_SIZE}`))]
      : [];
  const spell = (type: string): string =>
    type === "boolean" ? "int" : type === "String" ? (headers.string ? "std::string" : "const char *") : type;
  return [
    ...includeFixes(site, name, headers),
    ...prototypeFixes(site, name),
    ...definitionFixes(site, name, isDefinition),
    ...(name === "main"
      ? []
      : unknownNameFixes(
          site,
          name,
          namesOf(headers).filter((known) => known !== "M_PI"),
          spell,
        )),
    ...sized,
    ...(/^(clrscr|getch)$/.test(name) ? withoutConsoleCalls(site) : []),
  ];
}

/** Turbo C's calls that clear the screen and hold the window open do nothing for the output. */
function withoutConsoleCalls({ text }: Site): BuildFix[] {
  const calls = [...text.matchAll(/(?<=[;{}]\s*)(?:clrscr|getch)\s*\(\s*\)\s*;/g)];
  const splices = calls.map(({ 0: call, index }) => ({ start: index, end: index + call.length, text: "" }));
  return [{ ...fix(0.9, "`clrscr` and `getch` are not standard.", ...splices), mistake: OTHER_SYSTEM }];
}

/** The indented lines below each rule of a makefile. */
function recipeFixes({ text }: Site): BuildFix[] {
  const splices: Splice[] = [];
  let isInRule = false;
  for (const { 0: line, 1: indent = "", index } of text.matchAll(/^([ \t]*)[^\s#].*/gm)) {
    if (indent === "") isInRule = /^[^=]*:(?!=)/.test(line);
    else if (isInRule && indent[0] === " ") splices.push({ start: index, end: index + indent.length, text: "\t" });
  }
  return [fix(0.95, "A makefile's commands must start with a tab.", ...splices)];
}

/** What C and C++ have in common. */
export function cFixes(site: Site, headers: Headers): BuildFix[] {
  const { message } = site.error;
  if (message === "missing separator") return recipeFixes(site);
  const [, missing, needed] = MISSING.exec(message) ?? [];
  if (missing) return definitionFixes(site, missing, isDefinition);
  const name =
    needed ?? quotedName(message) ?? /['‘][^'’(]*?(\w+)(?:\(.*\)|(?:\s*\[.*\])*)['’]/.exec(message)?.[1] ?? "";
  const isTwice = /redeclar|redefinition|conflicting|ambiguating|static declaration/.test(message);
  return [
    ...(name && (needed || UNKNOWN.test(message)) ? nameFixes(site, name, headers) : []),
    ...(isTwice ? [...prototypeFixes(site, name), ...redeclarationFixes(site, name), ...clashFixes(site, name)] : []),
    ...(/too (few|many) arguments|argument \d+ of|void value/.test(message) ? prototypeFixes(site, name) : []),
    ...directiveFixes(site, headers),
    ...unendedPrototypeFixes(site),
    ...returnFixes(site),
    ...typeFixes(site),
    ...strictFixes(site),
  ];
}

export const fixer: BuildFixer = {
  errors: gccErrors,
  warnings: gccWarnings,
  async fixes(source, error): Promise<BuildFix[]> {
    const site = siteOf(source, error, C_LEXICON);
    return [...cFixes(site, C_HEADERS), ...(await cFamilyFixes(site, C_GRAMMAR))];
  },
  maxBuilds: 60,
};
