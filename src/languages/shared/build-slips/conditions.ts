// Mistakes in an `if` and its condition.
import type { BuildFix } from "../../../model/build-fix.ts";
import { columnsOf } from "../../../support/text-position.ts";
import {
  after,
  before,
  endsLine,
  endsOperand,
  fix,
  indentOf,
  is,
  replace,
  rewrites,
  type Site,
  type Token,
} from "./site.ts";

const BRACKETS = "The whole condition needs brackets around it.";

export function conditionFixes({ tokens }: Site, keyword: Token): BuildFix[] {
  const { next } = keyword;
  if (!next || (is(next, "(") && !is(next.partner?.next, "&& || == != < > <= >= % + - / ="))) return [];
  const rest = tokens.slice(next.index, next.index + 100);
  const last = rest.find(
    (token) => is(token.next, "{ then") || (endsLine(token) && !is(token, "&& ||") && !is(token.next, "&& ||")),
  );
  const beforeBody = rest.find(
    (token) => endsOperand(token) && token.inside === keyword.inside && /word|keyword/.test(token.next?.kind ?? ""),
  );
  return [...new Set([beforeBody, last])].flatMap((end) => {
    // `if n--;` has lost its whole condition.
    if (!end || (is(end, ";") && !rest.slice(0, rest.indexOf(end)).some((token) => is(token, "< > <= >= == !="))))
      return [];
    const closed =
      is(end, "; :") && end.previous ? (is(end, ":") ? replace(end, ")") : after(end.previous, ")")) : after(end, ")");
    return [fix(0.85, BRACKETS, before(next, "("), closed)];
  });
}

/** An `else` has lost its `if` to a stray semicolon, or to a body of several statements without braces. */
export function elseFixes({ text, tokens }: Site, otherwise: Token): BuildFix[] {
  const width = (token: Token): number => columnsOf(indentOf(text, token), 4);
  const ifs = tokens
    .slice(0, otherwise.index)
    .filter((token) => token.text === "if" && token.inside === otherwise.inside);
  const fixes = ifs
    .slice(-3)
    .reverse()
    .flatMap((keyword, rank) => {
      const close = keyword.next?.partner;
      const weight = (width(keyword) === width(otherwise) ? 0.9 : 0.5) * 0.6 ** rank;
      if (!close?.next || !otherwise.previous) return [];
      if (close.next.text === ";")
        return [fix(weight, "The `;` ends the `if` before its body.", replace(close.next, ""))];
      if (close.next.text === "{") return [];
      return [fix(weight * 0.9, "The body of the `if` needs braces.", after(close, " {"), before(otherwise, "} "))];
    });
  const { previous, next } = otherwise;
  if (previous && is(previous, ";") && is(previous.previous, "} ;"))
    fixes.push(fix(0.9, "A `;` too many is here.", replace(previous, "")));
  const earlier = previous?.partner?.previous;
  if (earlier?.text === "else" && is(next, "if"))
    fixes.push(fix(0.2, "This `else` has no `if`.", replace({ start: otherwise.start, end: next?.start ?? 0 }, "")));
  return fixes;
}

/** `a % b = 0` compares, and `a + b = c` sets c. */
export function assignmentFixes(site: Site): BuildFix[] {
  const signs = site.here.filter((token) => token.text === "=");
  const tested = signs.filter(
    (sign) =>
      is(sign.inside, "(") &&
      !(is(sign.inside?.previous, "for") && sign.previous?.previous === sign.inside) &&
      !is(sign.previous?.previous, "int"),
  );
  const summary = "`=` should be `==`.";
  const reads = tested.flatMap((sign) => {
    const [name, close] = [sign.previous, sign.next?.next?.partner];
    return name && close && is(close.next, "!= ==")
      ? [fix(0.9, "The assignment needs brackets around it.", before(name, "("), after(close, ")"))]
      : [];
  });
  return [
    ...reads,
    ...(tested.length > 1 ? [fix(0.9, summary, ...tested.map((sign) => replace(sign, "==")))] : []),
    ...tested.map((sign) => fix(0.8, summary, replace(sign, "=="))),
    ...rewrites(
      site,
      /(?<=^\s*)([^=;{}\s][^=;{}]*?)(\s*=\s*)([A-Za-z_]\w*(?:\[\w+\])*)(?=\s*;)/,
      "$3$2$1",
      0.6,
      "What is set goes on the left of `=`.",
    ),
    ...rewrites(
      site,
      /(?<=:\s*)(\w+(?:\[[^\]]*\])*\s*[-+]?=[^=;][^;]*)(?=;)/,
      "($1)",
      0.8,
      "The assignment needs brackets around it.",
    ),
  ];
}
