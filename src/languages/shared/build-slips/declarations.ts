// Declarations, in the languages that write them as C does.
import type { BuildFix } from "../../../model/build-fix.ts";
import { fix, is, replace, type Site, type Token } from "./site.ts";

export interface Declaration {
  name: Token;
  type: string;
  /** The first and last words of its type. */
  first: Token;
  last: Token;
}

const MAX_DECLARATORS = 50;
const MAX_DECLARATOR_TOKENS = 60;

export const TYPES =
  "int char float double long short unsigned signed void bool boolean byte auto size_t string String";

/** The opening brace of the function that a token is in. */
export function bodyAround(token: Token | undefined): Token | undefined {
  let body: Token | undefined;
  for (let open = token?.inside; open; open = open.inside) {
    if (is(open, "{") && (is(open.previous, ") const") || is(open.previous?.previous, "throws"))) body = open;
  }
  return body;
}

/** The tokens of the function that a token is in, with its parameters. Outside any, all. */
export function functionAround({ tokens }: Site, token: Token | undefined): Token[] {
  const body = bodyAround(token);
  return body ? tokens.slice((body.previous?.partner ?? body).index, body.partner?.index) : tokens;
}

function declaratorEnd(name: Token): Token | undefined {
  let token: Token | undefined = name;
  for (let count = 0; token && count < MAX_DECLARATOR_TOKENS; count++) {
    if (is(token, ", ; )") || (is(token, "{") && is(token.previous, ")"))) break;
    token = (is(token, "( [ {") ? (token.partner ?? token) : token).next;
  }
  return token;
}

export function declarationsIn({ text, tokens }: Site): Declaration[] {
  const found: Declaration[] = [];
  for (const last of tokens) {
    const isOwnType = last.kind === "word" && last.next?.kind === "word" && last.next.line === last.line;
    if (!(is(last, TYPES) || isOwnType || is(last.previous, "struct enum")) || is(last.next, TYPES)) continue;
    let first = last;
    while (first.previous && last.index - first.index < 4 && is(first.previous, `${TYPES} struct enum`))
      first = first.previous;
    const type = text.slice(first.start, last.end);
    const isParameter = is(last.inside, "(") && !is(last.inside?.previous, "for");
    let token = last.next;
    for (let count = 0; count < MAX_DECLARATORS; count++) {
      while (is(token, "* & [ ]")) token = token?.next;
      if (token?.kind !== "word") break;
      found.push({ name: token, type, first, last });
      const end = declaratorEnd(token);
      if (!is(end, ",") || isParameter) break;
      token = end?.next;
    }
  }
  return found;
}

/** A second declaration of a name was meant as an assignment, or is a repeat. */
export function redeclarationFixes(site: Site, name: string): BuildFix[] {
  const same = declarationsIn(site).filter((one) => one.name.text === name);
  const again = same.findLast((one) => site.here.includes(one.name));
  const earlier = same[same.indexOf(again as Declaration) - 1];
  const summary = `\`${name}\` is declared twice.`;
  if (!again) return [];
  const assignment = is(again.name.next, "=") && again.last.next === again.name;
  return [
    ...(assignment ? [fix(0.7, summary, replace({ start: again.first.start, end: again.name.start }, ""))] : []),
    ...withoutDeclarator(again).map((splice) => fix(0.75, summary, splice)),
    ...(earlier ? withoutDeclarator(earlier) : []).map((splice) => fix(0.5, summary, splice)),
  ];
}

/** Takes a name out of its declaration, unless it is given a value that takes any work. */
export function withoutDeclarator({ name, first }: Declaration): BuildFix["splices"] {
  let last = name;
  while (is(last.next, "[") && last.next?.partner) last = last.next.partner;
  if (is(last.next, "=") && is(last.next?.next, "0")) last = last.next?.next ?? last;
  const { next } = last;
  if (!next || !is(next, ", ;") || is(name.inside, "(")) return [];
  if (name.previous?.text === ",") return [replace({ start: name.previous.start, end: last.end }, "")];
  return [
    replace(
      next.text === ","
        ? { start: name.start, end: next.next?.start ?? next.end }
        : { start: first.start, end: next.end },
      "",
    ),
  ];
}
