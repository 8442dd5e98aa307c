// What is an error only under a suite's own flags, such as -Werror and -ansi.
import type { BuildFix } from "../../../model/build-fix.ts";
import { bodyAround, declarationsIn, withoutDeclarator } from "../../shared/build-slips/declarations.ts";
import {
  after,
  before,
  fix,
  indentOf,
  is,
  quotedName,
  replace,
  rewrites,
  type Site,
} from "../../shared/build-slips/site.ts";

function lineComments({ text }: Site): BuildFix[] {
  const comments = [...text.matchAll(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*[\s\S]*?\*\/|\/\/(.*)/g)];
  const splices = comments.flatMap(({ 0: whole, 1: words, index }) =>
    words === undefined
      ? []
      : [{ start: index, end: index + whole.length, text: `/*${words.replace(/\*\/|\/\*/g, "")} */` }],
  );
  return [fix(0.95, "C90 has no `//` comments.", ...splices)];
}

/** C90 declares only at the top of a block. */
function lateDeclaration(site: Site): BuildFix[] {
  const all = declarationsIn(site);
  const late = all.filter(({ first }) => first === all.find(({ name }) => site.here.includes(name))?.first);
  const [one] = late;
  const body = bodyAround(one?.name);
  if (!one || !body?.next || late.some(({ name }) => is(name.previous, "*") || is(name.next, "["))) return [];
  const isDeclared = (text: string): boolean =>
    all.some(({ name }) => name.text === text && name.inside === body && name.index < one.name.index);
  const names = late.map(({ name }) => name.text).filter((text) => !isDeclared(text));
  const moved =
    names.length > 0 ? [after(body, `\n${indentOf(site.text, body.next)}${one.type} ${names.join(", ")};`)] : [];
  const isSet = late.some(({ name }) => is(name.next, "="));
  const end = isSet ? one.name.start : (late.at(-1)?.name.next?.end ?? one.name.start);
  return [
    fix(
      0.9,
      "C90 declares variables only at the top of a block.",
      replace({ start: one.first.start, end }, ""),
      ...moved,
    ),
  ];
}

export function strictFixes(site: Site): BuildFix[] {
  const { message } = site.error;
  const declared = declarationsIn(site).findLast(
    ({ name }) => name.text === quotedName(message) && name.line <= (site.error.line ?? 0),
  );
  if (/C\+\+ style comments|\/\/ comments/.test(message)) return lineComments(site);
  if (/loop initial declarations|mixed declarations|mixing declarations|declaration in for loop/.test(message))
    return lateDeclaration(site);
  if (/unused variable/.test(message) && declared) {
    return withoutDeclarator(declared).map((splice) => fix(0.9, "A variable is never used.", splice));
  }
  if (/unused parameter .arg[cv]/.test(message))
    return rewrites(site, /main\s*\([^)]*\)/, "main()", 0.9, "main's parameters are never used.");
  if (/used as truth value|assignment as a condition/.test(message))
    return rewrites(site, /(?<![=!<>])=(?!=)/, "==", 0.8, "`=` should be `==`.");
  if (/no effect|result unused/.test(message)) return rewrites(site, /==/, "=", 0.8, "`==` should be `=`.");
  if (/parentheses around .&&|within .\|\|/.test(message)) {
    return rewrites(
      site,
      /(?<=(?:\(|\|\|)\s*)([^\s()|][^()|]*&&[^()|]*?)(?=\s*\|\|)|(?<=\|\|\s*)([^\s()|][^()|]*&&[^()|]*?)(?=\s*\))/,
      "($1$2)",
      0.8,
      "`&&` within `||` needs brackets.",
    );
  }
  if (/does not guard|misleading indentation|empty body/.test(message)) {
    return rewrites(
      site,
      /(?<=\b(?:if|for|while)\b.*\))\s*;(?=\s*\{?\s*$)/,
      "",
      0.8,
      "The `;` ends the statement before its body.",
    );
  }
  if (/type of .\w+. defaults to/.test(message)) {
    const bare = site.here.filter(
      ({ kind, previous, next }) => kind === "word" && is(previous, "( ,") && is(next, ", )"),
    );
    return [fix(0.8, "Each parameter needs its own type.", ...bare.map((name) => before(name, "int ")))];
  }
  if (/label can only be part of a statement/.test(message)) {
    const colon = [...site.above, ...site.here].findLast((token) => token.text === ":");
    return colon ? [fix(0.9, "A declaration cannot come straight after a label.", after(colon, ";"))] : [];
  }
  return [];
}
