// Arrays that are declared or used wrongly.
import type { BuildFix } from "../../../model/build-fix.ts";
import { type Declaration, declarationsIn } from "../../shared/build-slips/declarations.ts";
import { after, before, fix, is, replace, rewrites, type Site, type Token } from "../../shared/build-slips/site.ts";
import { renaming } from "../../shared/build-slips/spelling.ts";
import { ARRAY_SIZE } from "../../shared/build-slips/undeclared.ts";
import { C_HEADERS, includeFixes } from "./library.ts";

/** `declared` finds the declaration of a name that is used. */
export type FixRule = (site: Site, declared: (use: Token) => Declaration | undefined) => BuildFix[];

export const subscripted: FixRule = (site, declared) =>
  site.here.flatMap((use) => {
    const name = is(use.next, "[") ? declared(use)?.name : undefined;
    const close = use.next?.partner;
    if (!name || !close) return [];
    if (is(name.next, "("))
      return [fix(0.9, "`[ ]` should be `( )`.", replace(use.next as Token, "("), replace(close, ")"))];
    const last = is(name.next, "[")
      ? is(close.next, "[") && !is(name.next?.partner?.next, "[")
        ? name.next?.partner
        : undefined
      : name;
    if (!last) return [];
    const arrays = declarationsIn(site).filter((one) => is(one.name.next, "[") && one.name !== name);
    return [
      fix(
        0.5,
        `\`${name.text}\` is not declared as an array.`,
        after(last, is(name.inside, "(") && last === name ? "[]" : `[${ARRAY_SIZE}]`),
      ),
      ...arrays.slice(0, 3).map((one) => renaming(0.4, [use], one.name.text)),
    ];
  });

export const index: FixRule = ({ here }, declared) =>
  here.flatMap((use) => {
    const variable = is(use.inside, "[") ? declared(use) : undefined;
    if (!variable || !/float|double/.test(variable.type)) return [];
    const summary = "An index or a size must be a whole number.";
    return [fix(0.6, summary, replace(variable.last, "int")), fix(0.4, summary, before(use, "(int)"))];
  });

export const size: FixRule = (site) =>
  rewrites(site, /(?<=\w|\])\[\s*\]/, `[${ARRAY_SIZE}]`, 0.8, "The array needs a size.");

function withStringHeader(site: Site, fixes: BuildFix[]): BuildFix[] {
  const include = includeFixes(site, "memset", C_HEADERS).flatMap(({ splices }) => splices);
  return fixes.map((one) => ({ ...one, splices: [...one.splices, ...include] }));
}

export const sizedByVariable: FixRule = (site) =>
  withStringHeader(
    site,
    rewrites(
      site,
      /(\w+)((?:\[[^\]]+\])+)\s*=\s*\{+\s*0?\s*\}+\s*;/,
      "$1$2; memset($1, 0, sizeof $1);",
      0.7,
      "An array whose size is a variable cannot be given values where it is declared.",
    ),
  );

export const arraySet: FixRule = (site) => [
  ...withStringHeader(
    site,
    rewrites(
      site,
      /\b(\w+(?:\[\w+\])?)\s*=\s*("[^"]*"|\w+)(?=\s*;)/,
      "strcpy($1, $2)",
      0.4,
      "A string is copied with strcpy, and not with `=`.",
    ),
  ),
  ...rewrites(site, /(?<=\]\s*=\s*)'([^']*)'/, '"$1"', 0.5, "A string goes in double quotes."),
  ...rewrites(site, /(?<=\]\s*=\s*)0(?=\s*[,;])/, "{0}", 0.7, "An array's values go in braces."),
];
