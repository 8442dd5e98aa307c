// Names that were never declared, in the languages that declare them as C does.
import type { BuildFix } from "../../../model/build-fix.ts";
import { bodyAround, declarationsIn, functionAround } from "./declarations.ts";
import { fix, is, replace, type Site } from "./site.ts";
import { namesIn, renaming, resemblance, respellings } from "./spelling.ts";
import { declarationFixes, isSet } from "./undeclared.ts";

/** `spell` gives the language's own name for a type. */
export function unknownNameFixes(
  site: Site,
  name: string,
  library: readonly string[],
  spell: (type: string) => string,
): BuildFix[] {
  const first = site.here.find(({ text }) => text === name) ?? site.tokens.find(({ text }) => text === name);
  if (!first) return [];
  const scope = functionAround(site, first);
  const uses = scope.filter(({ text, index }) => text === name && index >= first.index);
  const all = declarationsIn(site);
  const isCall = is(first.next, "(");
  const visible = all.filter(
    (one) =>
      is(one.name.next, "(") === isCall &&
      (isCall ||
        (scope.includes(one.name) ? one.name.index < first.index : !bodyAround(one.name) && !is(one.name.inside, "("))),
  );
  const macros = site.tokens.flatMap(({ text }) => /^#\s*define\s+(\w+)/.exec(text)?.[1] ?? []);
  const names = visible.map((one) => one.name.text);
  const fixes = [
    ...respellings(uses, [...names, ...macros, ...library]),
    ...respellings(uses, namesIn(site.tokens), 0.5),
    ...declarationFixes(site, uses, all, spell),
  ];
  if (isCall || is(first.previous, ". ->")) return fixes;
  const { previous } = first;
  if (
    previous &&
    is(previous, ";") &&
    previous.line === first.line &&
    all.some((one) => one.name.line === first.line && one.name.index < first.index)
  ) {
    fixes.push(fix(is(first.next, ", ; [") ? 0.9 : 0.82, "`;` should be `,`.", replace(previous, ",")));
  }
  if (is(first, "o O") && !uses.some(isSet)) fixes.push(renaming(0.7, uses, "0"));
  if (name.length === 1 && is(previous, "= == != < > <= >= case") && !uses.some(isSet)) {
    const isCharacter = all.some((one) => one.type === "char" && site.here.some(({ text }) => text === one.name.text));
    fixes.push(fix(isCharacter ? 0.96 : 0.1, "A character goes in single quotes.", replace(first, `'${name}'`)));
  }
  for (const { name: declared } of visible) {
    if (declared.text === name || (is(declared.next, "[") !== is(first.next, "[") && is(declared.next, "["))) continue;
    const mentions = (scope.includes(declared) ? scope : site.tokens).filter(({ text }) => text === declared.text);
    const alike = resemblance(name, declared.text);
    // A variable that is declared and never used was probably meant to be this one.
    if (mentions.length === 1 && !is(declared, "argc argv args")) {
      const likelihood = Math.max(alike, isSet(first) ? 0.6 : 0.5);
      fixes.push(
        uses.some(({ line }) => line !== first.line)
          ? renaming(likelihood * 1.05, [declared], name)
          : renaming(likelihood, uses, declared.text),
      );
    } else if (isSet(first) && scope.includes(declared) && !is(declared.inside, "(") && !mentions.some(isSet)) {
      // One that is read and never set was probably meant to be set here.
      fixes.push(renaming(uses.every(isSet) ? 0.85 : 0.3, uses, declared.text));
    } else if (alike === 0 && uses.length <= 2 && name.length <= 3 && !isSet(first)) {
      const last = mentions.findLast(({ index }) => index < first.index) ?? declared;
      fixes.push(renaming(0.1 + 0.1 / (1 + Math.abs(first.line - last.line)), uses, declared.text));
    }
  }
  return fixes;
}
