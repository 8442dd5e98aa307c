// Mistakes in the shape of a statement, in the languages whose statements are C's.
import type { BuildFix } from "../../../model/build-fix.ts";
import { columnsOf } from "../../../support/text-position.ts";
import { assignmentFixes, conditionFixes, elseFixes } from "./conditions.ts";
import {
  after,
  before,
  endsLine,
  fix,
  indentOf,
  is,
  lineEnd,
  replace,
  rewrites,
  type Site,
  type Token,
} from "./site.ts";

function forFixes({ tokens }: Site, keyword: Token): BuildFix[] {
  const open = keyword.next;
  const marks = tokens
    .slice(open?.index, open?.partner?.index ?? 0)
    .filter((token) => token.inside === open && is(token, ", ; :"));
  const [first, second] = marks;
  const semicolons = marks.filter(({ text }) => text === ";");
  if (semicolons.length > 2) {
    // The condition is the part that compares. What comes before and after it are lists.
    const compares = (token: Token): boolean => token.inside === open && is(token, "< > <= >= != ==");
    const end = semicolons.findIndex((mark) => tokens.slice(open?.index, mark.index).some(compares));
    const others = semicolons.filter((_, index) => index !== end && index !== end - 1);
    return end > 0 ? [fix(0.5, "`;` should be `,`.", ...others.map((mark) => replace(mark, ",")))] : [];
  }
  if (semicolons.length === 1)
    return marks
      .filter(({ text }) => text !== ";")
      .map((mark) => fix(0.85, `\`${mark.text}\` should be \`;\`.`, replace(mark, ";")));
  if (marks.length !== 2 || !first || !second || is(first, ";") || is(second, ";")) return [];
  return [fix(0.95, "The parts of a `for` are separated by `;`.", replace(first, ";"), replace(second, ";"))];
}

export function statementFixes(site: Site): BuildFix[] {
  const { text, here, above, error } = site;
  const fixes = [...above, ...here].flatMap((token): BuildFix[] => {
    const { next, previous } = token;
    if (is(token, "if while switch")) return conditionFixes(site, token);
    if (is(token, "for")) return forFixes(site, token);
    if (is(token, "else") && next?.partner && is(next, "(")) {
      const isEmpty = next.partner === next.next;
      const dropped = replace({ start: token.end, end: next.partner.end }, "");
      return [
        isEmpty
          ? fix(0.9, "An `else` has no condition.", dropped)
          : fix(0.85, "An `else` with a condition is an `else if`.", after(token, " if")),
      ];
    }
    if (is(token, "elif elsif"))
      return [fix(0.9, `\`${token.text}\` should be \`else if\`.`, replace(token, "else if"))];
    if (is(token, ";") && is(previous, ")") && is(next, "{")) {
      return [fix(is(token.inside, "{") ? 0.5 : 0.95, "A `;` too many is here.", replace(token, ""))];
    }
    const isParameter =
      is(previous, "( ,") && is(next, "[") && is(next?.next, "]") && is(token.inside?.partner?.next, "{ ;");
    if (token.kind === "word" && isParameter && !token.inside?.inside) {
      return ["int", "char", "double"].map((type, rank) =>
        fix(0.7 - rank / 10, "Each parameter needs its own type.", before(token, `${type} `)),
      );
    }
    if (is(token, "main") && is(next, "{")) return [fix(0.9, "A `()` is missing.", after(token, "()"))];
    return [];
  });
  const otherwise = here.find((token) => token.text === "else");
  if (otherwise && /else|expected expression/.test(error.message)) fixes.push(...elseFixes(site, otherwise));
  if (/lvalue|not assignable|unexpected type|converted to boolean/.test(error.message))
    fixes.push(...assignmentFixes(site));
  if (/not (?:with)?in (?:a )?(?:loop|switch)|outside (?:of )?(?:switch|loop)|orphaned/.test(error.message)) {
    const headers = site.tokens.filter((token) => is(token, "for while switch") && token.line <= (error.line ?? 0));
    for (const stray of headers
      .map(({ next }) => next?.partner?.next)
      .filter((token) => is(token, ";"))
      .slice(-2)) {
      if (stray) fixes.push(fix(0.9, "The `;` ends the statement before its body.", replace(stray, "")));
    }
    const close = headers.at(-1)?.next?.partner;
    const last =
      close &&
      site.tokens.find(
        (token) =>
          token.line >= (error.line ?? 0) &&
          endsLine(token) &&
          token.inside === close.inside &&
          columnsOf(indentOf(text, token.next ?? token), 4) <= columnsOf(indentOf(text, close), 4),
      );
    if (close && last && !is(close.next, "{ ;")) {
      fixes.push(
        fix(
          0.6,
          "The body of the loop needs braces.",
          after(close, " {"),
          after({ end: lineEnd(text, last.end) }, `\n${indentOf(text, close)}}`),
        ),
      );
    }
  }
  return [
    ...fixes,
    ...rewrites(
      site,
      /(\b\w+(?:\[\w+\])?)(\s*[<>=!]=?\s*\w+\s*(?:&&|\|\|)\s*)(?=[<>]|[=!]=)/,
      "$1$2$1",
      0.7,
      "Each side of a condition needs its own comparison.",
    ),
    ...rewrites(
      site,
      /(?<=[(,]\s*)((?:int|float|double|char|long)\s+)(\w+\s*,\s*)(?=[a-z_]\w*\s*[,)](?:[^;]*$|.*\{))/,
      "$1$2$1",
      0.7,
      "Each parameter needs its own type.",
    ),
    ...rewrites(
      site,
      /(?<=[=(,*/+-]\s*)(int|float|double|char|long)\s*(?=\()/,
      "($1)",
      0.7,
      "The type in a cast needs brackets around it.",
    ),
    ...rewrites(
      site,
      /(?<=[=(,&]\s*)(?:int|float|double|char|long)\s+(?=\w+\s*[,)[].*;)/,
      "",
      0.4,
      "A value is used without its type.",
    ),
    ...rewrites(site, /(?<=\w)\[\s*\](?=\s*[,)].*;)/, "", 0.7, "An array is passed by its name alone."),
    ...rewrites(site, /,(\s*)(?=(?:int|float|double|char|long)\b[^()]*;)/, ";$1", 0.6, "`,` should be `;`."),
    ...rewrites(site, /(?<=\bfor\s*\()(?=[^;=]*[<>][^;]*;[^;]*\))/, ";", 0.8, "A `;` is missing."),
    ...rewrites(site, /(?<=\b(?:if|while)\s*\(.*[<>=][^()]*\))\s*(?=\([^()]*[<>=])/, " && ", 0.9, "A `&&` is missing."),
    ...rewrites(site, /(?<=,\s*)(\w+)\s*&(?=\s*[,)])/, "&$1", 0.9, "The `&` goes before the name."),
    ...rewrites(site, /(?<=for\s*\([^;]*,\s*)int\s+/, "", 0.8, "The type is written once."),
    ...rewrites(site, /\bwhile(?=\s*\([^;{]*;[^;{]*;[^;{]*\)\s*[^;\s]?)/, "for", 0.7, "`while` should be `for`."),
    ...rewrites(site, /(?<=\bcase)(?=\d+\s*:)/, " ", 0.9, "A space is missing after `case`."),
    ...rewrites(site, /(?<=\w)\[(\w+)\s*,\s*(\w+)\]/, "[$1][$2]", 0.5, "Each index needs its own brackets."),
  ];
}
