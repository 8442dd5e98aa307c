// Declares a variable, with the type that its uses suggest.
import type { BuildFix } from "../../../model/build-fix.ts";
import { bodyAround, type Declaration } from "./declarations.ts";
import { after, before, fix, indentOf, is, replace, type Site, type Token } from "./site.ts";

/** Room for any exercise's input. A size is no part of an answer. */
export const ARRAY_SIZE = 1000;

/** The conversion, such as "lf", that a call of printf or scanf applies to the argument that a token is in. */
function conversionFor(token: Token): string | undefined {
  const format = token.inside?.next;
  if (format?.kind !== "string") return undefined;
  let position = -1;
  for (let one: Token | undefined = format; one && one !== token; one = one.next) {
    if (one.text === "," && one.inside === token.inside) position++;
  }
  return [...format.text.matchAll(/%[-+ \d.]*(l*[a-zA-Z])/g)][position]?.[1];
}

const CONVERTED: Readonly<Record<string, string>> = {
  d: "int",
  i: "int",
  ld: "long",
  lld: "long long",
  f: "float",
  lf: "double",
  c: "char",
  s: "char",
};
const RETURNED: Readonly<Record<string, string>> = {
  getchar: "int",
  sqrt: "double",
  pow: "double",
  nextDouble: "double",
  nextLine: "String",
  next: "String",
};

function typeFrom(use: Token, declarations: readonly Declaration[]): string | undefined {
  const converted = is(use.next, ", ) [") ? CONVERTED[conversionFor(use) ?? ""] : undefined;
  if (converted || !is(use.next, "=")) return converted;
  const types: string[] = [];
  for (let token = use.next?.next; token && !is(token, "; ,"); token = is(token, "[") ? token.partner : token.next) {
    const { text, kind } = token;
    const declared = declarations.findLast(({ name }) => name.text === text)?.type;
    if (kind === "string" && !is(token.inside, "(")) types.push(text[0] === "'" ? "char" : "String");
    else if (is(token, "true false")) types.push("boolean");
    else if (!is(token.next, ".")) types.push(RETURNED[text] ?? declared ?? (/^\d*\.\d/.test(text) ? "double" : ""));
  }
  return types.find((type) => /float|double/.test(type)) ?? types.find(Boolean);
}

export const isSet = ({ next, previous }: Token): boolean =>
  is(next, "=") || is(previous, "& >>") || (is(next, "[") && is(next?.partner?.next, "= ["));

export function declarationFixes(
  site: Site,
  uses: readonly Token[],
  all: readonly Declaration[],
  spell: (type: string) => string,
): BuildFix[] {
  const [use] = uses;
  const body = bodyAround(use);
  if (
    !use ||
    !body?.next ||
    is(use.next, "( . ->") ||
    is(use.previous, ". ->") ||
    (use.next?.kind === "word" && use.next.line === use.line)
  )
    return [];
  const { text: name } = use;
  const isText = uses.some((one) => conversionFor(one) === "s");
  const depth = Math.max(
    Number(isText),
    ...uses.map(({ next }) => (!is(next, "[") ? 0 : is(next?.partner?.next, "[") ? 2 : 1)),
  );
  const declarator = name + `[${depth > 1 ? ARRAY_SIZE / 10 : ARRAY_SIZE}]`.repeat(depth);
  const inferred = uses.map((one) => typeFrom(one, all)).find(Boolean);
  const weight =
    isSet(use) || isText ? 0.8 : uses.some(isSet) ? 0.5 : uses.some(({ next }) => is(next, "++ +=")) ? 0.3 : 0.08;
  const summary = `\`${name}\` is never declared.`;
  const local = all.filter((one) => bodyAround(one.name) === body);
  return [...new Set([spell(inferred ?? "int"), "int", "double"])].flatMap((type, rank) => {
    const likelihood = weight * (rank === 0 ? 1 : 0.15);
    const lists = local.filter((one) => one.type === type && one.name.inside === body && one.name.index < use.index);
    const list = lists.findLast(({ first }) => first === lists[0]?.first);
    const end = list && site.tokens.find((token) => token.index > list.name.index && token.text === ";");
    const indent = body.next?.line === body.line ? " " : `\n${indentOf(site.text, body.next ?? body)}`;
    const atTop =
      end?.previous && end.index < use.index
        ? after(end.previous, `, ${declarator}`)
        : after(body, `${indent}${type} ${declarator};`);
    const fixes = [fix(likelihood, summary, atTop)];
    const inLoops = local.filter((one) => one.name.text === name && is(one.first.previous?.previous, "for"));
    if (is(use.next, "=") && (is(use.previous, "; { }") || is(use.previous?.previous, "for"))) {
      const isHabit = is(use.previous, "(") ? all.some(({ first }) => is(first.previous?.previous, "for")) : !end;
      const starts = uses.filter(
        (one) => one === use || (is(one.previous?.previous, "for") && is(use.previous, "(") && is(one.next, "=")),
      );
      fixes.push(fix(likelihood * (isHabit ? 1.1 : 0.6), summary, ...starts.map((one) => before(one, `${type} `))));
    } else if (inLoops.length > 0 && rank === 0) {
      const moved = inLoops.map(({ first, name }) => replace({ start: first.start, end: name.start }, ""));
      fixes.push(fix(0.6, `\`${name}\` is used after the loop that declares it.`, atTop, ...moved));
    }
    return fixes;
  });
}
