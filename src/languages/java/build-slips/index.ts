import { basename } from "node:path";
import type { BuildError, BuildFix, BuildFixer } from "../../../model/build-fix.ts";
import { cFamilyFixes, placedErrors } from "../../shared/build-slips/c-family.ts";
import { bodyAround, declarationsIn, redeclarationFixes } from "../../shared/build-slips/declarations.ts";
import {
  after,
  before,
  fix,
  is,
  type Lexicon,
  QUOTED,
  rewrites,
  type Site,
  SLASH_COMMENT,
  siteOf,
  wordsOf,
} from "../../shared/build-slips/site.ts";
import { namesIn, renaming, respellings } from "../../shared/build-slips/spelling.ts";
import { JAVA_GRAMMAR } from "../grammar.ts";
import { unknownFixes } from "./names.ts";

const LEXICON: Lexicon = {
  comment: SLASH_COMMENT,
  string: `"""[^]*?"""|${QUOTED}`,
  keywords: new Set(
    wordsOf(`abstract boolean break byte case catch char class continue default do double else enum extends final finally
      float for if implements import instanceof int interface long new package private protected public return short static
      switch throw throws try void while`),
  ),
};

const FIRST_VALUES: Readonly<Record<string, string>> = { boolean: "false", String: '""' };

function ownFixes(site: Site, file: string): BuildFix[] {
  const { tokens, here, error } = site;
  const { message, text } = error;
  const [, unknown] = /symbol:\s+\w+ (\w+)/.exec(text) ?? /^package (?:\S+\.)?(\w+) does not exist/.exec(message) ?? [];
  if (unknown)
    return [
      ...unknownFixes(site, unknown),
      ...(message.startsWith("package") ? here.flatMap((use) => respellings([use], ["java", "util"])) : []),
    ];
  const [, name = ""] = /(?:variable|method|class) (\w+)/.exec(message) ?? [];
  const declared = declarationsIn(site).filter((one) => one.name.text === name);
  const nearest = declared.findLast((one) => one.name.line <= (error.line ?? 0)) ?? declared[0];
  if (/should be declared in a file/.test(message)) {
    return [
      renaming(
        0.9,
        tokens.filter((token) => token.text === name),
        basename(file, ".java"),
      ),
    ];
  }
  if (/already defined/.test(message)) return redeclarationFixes(site, name);
  if (/might not have been initialized/.test(message) && nearest) {
    const value = FIRST_VALUES[nearest.type] ?? (/^[a-z]/.test(nearest.type) ? "0" : "null");
    return [fix(0.8, `\`${name}\` needs a first value.`, after(nearest.name, ` = ${value}`))];
  }
  if (/non-static/.test(message))
    return declared.map(({ first }) => fix(0.85, "A `static` is missing.", before(first, "static ")));
  const [, exception] = /unreported exception (\S+);/.exec(message) ?? [];
  const header = bodyAround(here[0])?.previous;
  if (exception && header)
    return [
      fix(0.9, "A `throws` is missing.", after(header, is(header, ")") ? ` throws ${exception}` : `, ${exception}`)),
    ];
  const [, narrower] = /lossy conversion from \w+ to (\w+)/.exec(message) ?? [];
  if (narrower)
    return rewrites(
      site,
      /(?<=(?:[^=!<>]=|\breturn)\s*)([^=\s][^;]*)(?=;)/,
      `(${narrower}) ($1)`,
      0.7,
      `A cast to \`${narrower}\` is missing.`,
    );
  if (/return type required/.test(message)) {
    const method = here.find(({ next }) => is(next, "("));
    const classes = namesIn(tokens.filter(({ previous }) => is(previous, "class")));
    return method
      ? [
          ...respellings([method], classes),
          ...["void", "int"].map((type) => fix(0.5, "A return type is missing.", before(method, `${type} `))),
        ]
      : [];
  }
  return [
    ...(/character literal|char cannot be converted to String/.test(message)
      ? rewrites(site, /'([^']*)'/, '"$1"', 0.96, "A string goes in double quotes.")
      : []),
    ...(/String/.test(text) && /\bchar\b/.test(text)
      ? rewrites(site, /"(\\?.)"/, "'$1'", 0.8, "A single character goes in single quotes.")
      : []),
    ...(/cannot be applied|no suitable method/.test(message)
      ? rewrites(site, /(print(?:ln)?\(.*?"\s*),/, "$1 +", 0.6, "`,` should be `+`.")
      : []),
  ];
}

/** javac gives the column by a caret under the line. */
function errors(log: string): BuildError[] {
  return placedErrors(log).map((error) => ({ ...error, column: /^\s*\^$/m.exec(error.text)?.[0].length }));
}

export const fixer: BuildFixer = {
  errors,
  errorAtRunTime(stderr): BuildError | undefined {
    const [message] = /^Error: Main method (not found|is not static).*/m.exec(stderr) ?? [];
    return message ? { message, text: message } : undefined;
  },
  async fixes(source, error, file): Promise<BuildFix[]> {
    const site = siteOf(source, error, LEXICON);
    if (error.message.startsWith("Error: Main method")) {
      const { 0: header, index = 0 } =
        /(?:(?:public|private|static)\s+)*void\s+m[ain]{3}\s*\(\s*(?:String\W*(\w+)\W*?)?\)/i.exec(source) ?? {
          0: undefined,
        };
      const meant = `public static void main(String[] ${/String\W*(\w+)/.exec(header ?? "")?.[1] ?? "args"})`;
      return header
        ? [fix(0.9, `This should be \`${meant}\`.`, { start: index, end: index + header.length, text: meant })]
        : [];
    }
    return [...ownFixes(site, file), ...(await cFamilyFixes(site, JAVA_GRAMMAR))];
  },
  maxBuilds: 20,
};
