// Code that parses, but whose types do not fit.

import type { BuildFix } from "../../../model/build-fix.ts";
import { type Declaration, declarationsIn, functionAround } from "../../shared/build-slips/declarations.ts";
import {
  after,
  before,
  endsOperand,
  fix,
  is,
  quotedName,
  replace,
  rewrites,
  type Site,
  type Token,
} from "../../shared/build-slips/site.ts";
import { namesIn, renaming, respellings } from "../../shared/build-slips/spelling.ts";
import { ARRAY_SIZE } from "../../shared/build-slips/undeclared.ts";
import { arraySet, type FixRule, index, size, sizedByVariable, subscripted } from "./arrays.ts";

/** The first token of the operand that ends at `last`. */
function operandStart(last: Token): Token {
  const open = is(last, ") ]") ? last.partner : undefined;
  return !open ? last : open.previous && endsOperand(open.previous) ? operandStart(open.previous) : open;
}

const remainder: FixRule = ({ here }, declared) => {
  const signs = here.filter((token) => is(token, "% %="));
  const floats = new Set(
    here.flatMap((token) => declared(token) ?? []).filter(({ type }) => /float|double/.test(type)),
  );
  const summary = "`%` works only on whole numbers.";
  const casts = signs.flatMap(({ previous, next }) =>
    [previous && operandStart(previous), next].flatMap((start) =>
      start && start.kind !== "number" && declared(start)?.type !== "int" ? [before(start, "(int)")] : [],
    ),
  );
  const types = new Set([...floats].map(({ last }) => last));
  return [
    ...(types.size > 0 ? [fix(0.6, summary, ...[...types].map((type) => replace(type, "int")))] : []),
    ...(casts.length > 0 ? [fix(0.55, summary, ...casts)] : []),
  ];
};

const operands: FixRule = (site) => [
  ...rewrites(site, /"(\s*&\s*\w)/, '",$1', 0.95, "A `,` is missing."),
  ...rewrites(site, /,\s*"(\s*&\s*\w)/, '",$1', 0.96, "The `,` belongs after the quotes."),
  ...rewrites(site, /(?<=&\s*\w+(?:\[\w+\])*)(?=\s*&\s*\w)/, ",", 0.9, "A `,` is missing."),
  ...rewrites(site, /"\s*%\s*(?=\w)/, '", ', 0.7, "`%` should be `,`."),
  ...rewrites(site, /(\w+|\([^()]*\))\s*(?:\^|\*\*)\s*2\b(?!\.)/, "($1 * $1)", 0.6, "C has no operator for powers."),
];

const called: FixRule = ({ here }, declared) =>
  here.flatMap((open) => {
    const { previous, partner } = open;
    if (open.text !== "(" || !previous || !endsOperand(previous)) return [];
    const variable = declared(previous)?.name;
    if (previous.kind === "word" && (!variable || is(variable.next, "("))) return [];
    if (is(variable?.next, "[") && partner)
      return [fix(0.9, "`( )` should be `[ ]`.", replace(open, "["), replace(partner, "]"))];
    return [
      fix(is(previous.partner?.previous, "if while for") ? 0.05 : 0.85, "A `*` is missing.", after(previous, "*")),
    ];
  });

const member: FixRule = (site) => {
  const [typed] = /(?<=member (?:named )?['‘])\w+/.exec(site.error.message) ?? [];
  const uses = site.here.filter((token) => token.text === typed && is(token.previous, ". ->"));
  const signs = site.here.filter((token) => is(token, ". ->") && (!typed || token.next?.text === typed));
  const swap = (sign: Token): BuildFix["splices"][number] => replace(sign, sign.text === "." ? "->" : ".");
  return [
    ...respellings(uses, namesIn(site.tokens)),
    ...signs.map((sign) =>
      fix(/pointer|->/.test(site.error.message) ? 0.8 : 0.2, "`.` and `->` are mixed up.", swap(sign)),
    ),
    ...rewrites(site, /\*(\w+)\./, "$1->", 0.8, "`.` and `->` are mixed up."),
  ];
};

const passed: FixRule = ({ here }, declared) =>
  here.flatMap((use) => {
    if (!is(use.inside, "(") || !declared(use) || !is(use.next, ", )")) return [];
    if (use.previous && is(use.previous, "& *"))
      return [fix(0.5, `A \`${use.previous.text}\` too many is here.`, replace(use.previous, ""))];
    return ["&", "*"].map((sign) => fix(0.3, `A \`${sign}\` is missing.`, before(use, sign)));
  });

const untagged: FixRule = ({ tokens, error }) => {
  const name = quotedName(error.message);
  const tag = tokens.find(({ text, previous }) => text === name && is(previous, "struct enum union"))?.previous?.text;
  const bare = tokens.filter(
    ({ text, previous, next }) => text === name && previous?.text !== tag && (next?.kind === "word" || is(next, "* )")),
  );
  return tag && bare.length > 0 ? [renaming(0.9, bare, `${tag} ${name}`)] : [];
};

const misnamedTag: FixRule = ({ tokens, here }) => {
  const tags = tokens.filter(({ previous, next }) => is(previous, "struct enum") && is(next, "{"));
  return here.flatMap((use) => (is(use.previous, "struct enum") ? respellings([use], namesIn(tags)) : []));
};

const character: FixRule = (site) => [
  ...rewrites(site, /"(\\?.)"/, "'$1'", 0.6, "A single character goes in single quotes."),
  ...rewrites(site, /''/, "' '", 0.7, "The quotes have no character between them."),
  ...rewrites(site, /'([^'\\]{2,}|[^']{3,})'/, '"$1"', 0.6, "A string goes in double quotes."),
];

const likeJava: FixRule = (site) => [
  ...rewrites(
    site,
    /\b(int|char|float|double|long)\s*(\[\w*\])\s*(\w+)/,
    "$1 $3$2",
    0.9,
    "The brackets go after the name.",
  ),
  ...rewrites(site, /\b[sS]tring (\w+)(?=\s*[;=])/, `char $1[${ARRAY_SIZE}]`, 0.6, "A string is an array of char."),
];

const RULES: readonly (readonly [RegExp, FixRule])[] = [
  [/before .\[|brackets are not allowed|unknown type name .string/i, likeJava],
  [/invalid operands/, remainder],
  [/invalid operands|unary .\*|indirection requires/, operands],
  [/called object|used as a function/, called],
  [/subscripted value|for array subscript/, subscripted],
  [/subscript is not an integer|non-integer type|for array subscript|non-integral/, index],
  [/member|did you mean to use|type argument of .->/, member],
  [/size missing|explicit size|storage size|incomplete element type|must have bounds/, size],
  [/variable-sized object/, sizedByVariable],
  [/array type|invalid initializer|array initializer|array assignment/, arraySet],
  [/incompatible type|cannot convert|could not convert|invalid conversion|format/, passed],
  [/unknown type name|must use .(struct|enum)|undeclared/, untagged],
  [/storage size|incomplete|undefined type|declared inside parameter/, misnamedTag],
  [/case label|constant expression|empty character|pointer and integer|invalid conversion|multi-char/, character],
];

export function typeFixes(site: Site): BuildFix[] {
  const [all, scope] = [declarationsIn(site), functionAround(site, site.here[0])];
  const declared = (use: Token): Declaration | undefined =>
    all.findLast(
      ({ name }) => name.text === use.text && name.index <= use.index && (!name.inside || scope.includes(name)),
    );
  return RULES.flatMap(([message, rule]) => (message.test(site.error.message) ? rule(site, declared) : []));
}
