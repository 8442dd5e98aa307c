import { TYPES } from "./declarations.ts";
import type { Punctuation } from "./punctuation.ts";
import { endsLine, endsOperand, is, type Token } from "./site.ts";

function missingAfter(token: Token): [string, number][] {
  const { next, inside, partner } = token;
  if (!endsOperand(token) && !is(token, "++ -- } ( ; break continue return default true false null this")) return [];
  const isHeader = is(partner?.previous, "if for switch") || is(next, "{");
  const isInFor = is(inside?.previous, "for");
  const semicolon = isHeader
    ? 0.02
    : endsLine(token) || is(next, "}")
      ? 1
      : isInFor
        ? is(next, ")")
          ? 0.2
          : 0.6
        : next?.kind === "word" || next?.kind === "keyword"
          ? 0.25
          : 0.05;
  const isInCondition = is(inside?.previous, "if while for");
  const isByString = token.kind === "string" || next?.kind === "string";
  return [
    [";", is(token, "( ;") ? (isInFor ? 0.3 : 0) : is(next, ";") ? semicolon / 2 : semicolon],
    [":", (is(token, "default public private") || is(token.previous, "case")) && !is(next, ";") ? 0.9 : 0],
    [" &&", is(inside, "(") && endsOperand(token) ? 0.12 : 0],
    [" ||", is(inside, "(") && endsOperand(token) ? 0.1 : 0],
    [" ==", isInCondition && endsOperand(token) ? 0.2 : 0],
    [" <", isInCondition && endsOperand(token) && !is(inside?.previous, "if") ? 0.25 : 0],
    [" +", isByString && !isInCondition ? 0.4 : 0.05],
    [" <<", isByString || is(token, "cout") || is(next, "endl") ? 0.38 : 0],
    [" >>", is(token, "cin") || is(token.previous, ">>") ? 0.5 : 0],
  ];
}

export const PUNCTUATION: Punctuation = {
  missingAfter,
  isInList(token): boolean {
    let first = token;
    while (
      first.previous &&
      first.previous !== token.inside &&
      !is(first.previous, ";") &&
      first.previous.kind !== "directive"
    ) {
      if (is(first.previous, "}") && is(first.previous.partner?.previous, ") else")) break;
      first = first.previous;
    }
    const owner = token.inside?.previous;
    if (is(token.inside, "("))
      return owner?.kind === "word" || (is(owner, "for") && !is(first.next, "< > <= >= !=") && first !== token);
    return (
      is(owner, "= , { ] enum") ||
      is(owner?.previous, "enum") ||
      is(first, `${TYPES} struct const static`) ||
      (first.kind === "word" && first !== token && first.next?.kind === "word")
    );
  },
  confusions: [
    [",", ";", 0.55],
    [":", ";", 0.8],
    [".", ";", 0.5],
    [";", ":", 0.6],
    ["and", "&&", 0.9],
    ["or", "||", 0.9],
    ["AND", "&&", 0.9],
    ["OR", "||", 0.9],
    ["not", "!", 0.7],
    ["mod", "%", 0.8],
    [":", "::", 0.3],
    [",", "&&", 0.05],
    [";", "&&", 0.1],
    ["%", "&", 0.3],
    ["$", "&", 0.5],
    ["+", "++", 0.3],
    ["-", "--", 0.3],
    ["++", "+", 0.2],
  ],
};
