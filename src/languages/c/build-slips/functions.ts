// Functions that are used before they are declared, or whose declarations disagree.
import type { BuildFix } from "../../../model/build-fix.ts";
import { bodyAround, TYPES } from "../../shared/build-slips/declarations.ts";
import {
  after,
  before,
  endsLine,
  fix,
  indentOf,
  is,
  lineStart,
  replace,
  rewrites,
  type Site,
  type Token,
} from "../../shared/build-slips/site.ts";

export const isDefinition = ({ next, inside }: Token): boolean =>
  !inside && is(next, "(") && is(next?.partner?.next, "{");

/** From the first word of a function's type to its closing bracket. */
function headerOf(name: Token): { start: number; end: number } {
  let first = name;
  while (first.previous && !is(first.previous, "; } {") && first.previous.kind !== "directive") first = first.previous;
  return { start: first.start, end: name.next?.partner?.end ?? name.end };
}

export function prototypeFixes({ text, tokens }: Site, name: string): BuildFix[] {
  const mentions = tokens.filter((token) => token.text === name && is(token.next, "("));
  const [first] = mentions;
  const definition = mentions.find(isDefinition);
  if (!first || !definition || first === definition) return [];
  const { start, end } = headerOf(definition);
  const header = text.slice(start, end).replace(/\s+/g, " ");
  const caller = bodyAround(first)?.previous?.partner?.previous;
  if (caller) {
    const place = { start: lineStart(text, headerOf(caller).start) };
    return [
      fix(0.95, `\`${name}\` is used before it is declared, and needs a prototype.`, before(place, `${header};\n`)),
    ];
  }
  const [summary, prototype] = [`The prototype of \`${name}\` does not match its definition.`, headerOf(first)];
  const type = { start, end: definition.start };
  if (text.slice(prototype.start, prototype.end).replace(/\s+/g, " ") === header) return [];
  return [
    fix(0.8, summary, replace(prototype, header)),
    fix(0.4, summary, replace(type, text.slice(prototype.start, first.start))),
    fix(0.3, summary, replace({ start, end }, text.slice(prototype.start, prototype.end))),
  ];
}

/** Without its semicolon, a prototype reads as the start of an old-style definition, and the error comes much later. */
export function unendedPrototypeFixes(site: Site): BuildFix[] {
  const { tokens, error } = site;
  const ends = tokens.filter(
    (token) =>
      is(token, ")") &&
      !token.inside &&
      token.partner?.previous?.kind === "word" &&
      endsLine(token) &&
      !is(token.next, "{ ; ,"),
  );
  const atMargin = ends.filter(
    ({ next, line }) => line <= (error.line ?? line) && next && indentOf(site.text, next) === "",
  );
  return atMargin.slice(0, 1).map((end) => fix(0.95, "A `;` is missing.", after(end, ";")));
}

/** A name of the student's that the library has too. */
export function clashFixes({ tokens, error }: Site, name: string): BuildFix[] {
  if (!/^\/\S+\.h:\d+|built-?in/m.test(error.text)) return [];
  const uses = tokens.filter(({ text }) => text === name);
  return [fix(0.6, `The library has its own \`${name}\`.`, ...uses.map((use) => replace(use, `my_${name}`)))];
}

export function returnFixes(site: Site): BuildFix[] {
  const { tokens, here, error, text } = site;
  const main = tokens.find((token) => token.text === "main" && isDefinition(token));
  const close = main?.next?.partner?.next?.partner;
  if (
    /main.* must return|return type of .main|return type defaults|type specifier missing|with no type/.test(
      error.message,
    )
  ) {
    const name = here.find(isDefinition);
    const type = name?.previous && is(name.previous, TYPES) ? name.previous : undefined;
    return name
      ? [fix(0.9, `\`${name.text}\` should return an int.`, type ? replace(type, "int") : before(name, "int "))]
      : [];
  }
  if (/control reaches end|does not return a value/.test(error.message) && close?.previous && here.includes(close)) {
    const indent = /^[ \t]*/.exec(text.slice(lineStart(text, close.partner?.next?.start ?? 0)))?.[0];
    return [fix(0.9, "`return 0;` is missing.", after(close.previous, `\n${indent}return 0;`))];
  }
  const isInMain = bodyAround(here[0])?.partner === close;
  return isInMain && /no value|should return a value/.test(error.message)
    ? rewrites(site, /return\s*;/, "return 0;", 0.9, "`return` needs a 0.")
    : [];
}
