import type { BuildFix } from "../../../model/build-fix.ts";
import { editDistance } from "../../../support/text.ts";
import { fix, is, replace, type Site, type Token } from "./site.ts";

const MAX_OFFERED = 4;
const MAX_NAME_LENGTH = 60;

/** From 0, where one is no mistyping of the other, to 1. */
export function resemblance(typed: string, meant: string): number {
  if (typed === meant || typed.length > MAX_NAME_LENGTH) return 0;
  const [a, b] = [typed, meant].map((name) => name.toLowerCase().replaceAll("_", "")) as [string, string];
  if (a === b) return 0.95;
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  const distance = longer - shorter > 3 ? Infinity : editDistance(a, b);
  if (distance === 1) return longer >= 4 ? 0.85 : longer === 3 ? 0.55 : longer === 2 ? 0.25 : 0;
  if (distance === 2 && longer >= 5) return longer >= 7 ? 0.6 : 0.35;
  if (distance === 3 && longer >= 10) return 0.35;
  return shorter >= 3 && (a.startsWith(b) || b.startsWith(a)) ? 0.25 : 0;
}

export function renaming(likelihood: number, uses: readonly Token[], meant: string): BuildFix {
  return fix(likelihood, `\`${uses[0]?.text}\` should be \`${meant}\`.`, ...uses.map((use) => replace(use, meant)));
}

/** Changes all these uses of one name to each of the `known` names that it is close to. */
export function respellings(uses: readonly Token[], known: Iterable<string>, weight = 1): BuildFix[] {
  const typed = uses[0]?.text;
  if (typed === undefined) return [];
  return [...new Set(known)]
    .map((meant) => renaming(weight * resemblance(typed, meant), uses, meant))
    .filter(({ likelihood }) => likelihood > 0)
    .sort((a, b) => b.likelihood - a.likelihood)
    .slice(0, MAX_OFFERED);
}

export function namesIn(tokens: readonly Token[]): string[] {
  return [...new Set(tokens.flatMap(({ kind, text }) => (kind === "word" ? [text] : [])))];
}

/** A mistyped keyword derails the parser, so the error seldom names it. Any rare word nearby may be one. */
export function keywordFixes({ tokens, here, above, lexicon: { keywords }, error }: Site): BuildFix[] {
  const names = new Set(namesIn(tokens));
  return [...above, ...here].flatMap((token) => {
    if (token.kind !== "word" || is(token.previous, ". ->")) return [];
    const uses = tokens.filter(({ text }) => text === token.text);
    const isVariable = uses.some(({ next }) => is(next, "= , [ . + - < > == +="));
    const weight = (isVariable ? 0.1 : 1) * (here.includes(token) || error.message.includes(token.text) ? 1 : 0.5);
    const splits = [...keywords].flatMap((keyword) => {
      const rest = token.text.startsWith(keyword) ? token.text.slice(keyword.length) : "";
      const isWhole = keywords.has(rest) || names.has(rest) || /^(\d+|main)$/.test(rest);
      const isDeclared = rest !== "" && uses.length === 1 && is(token.previous, "; {") && is(token.next, ", ; =");
      return isWhole || isDeclared ? [renaming(isWhole ? 0.85 : 0.2, [token], `${keyword} ${rest}`)] : [];
    });
    // Two letters are enough for `fi` or `in`, where a keyword would stand.
    const short = [...keywords].filter(
      (keyword) =>
        !isVariable &&
        token.text.length <= 2 &&
        keyword.length <= 3 &&
        editDistance(keyword, token.text) === 1 &&
        (token.next?.kind === "word" || is(token.next, "( {")),
    );
    return [
      ...respellings([token], keywords, weight),
      ...short.map((keyword) => renaming(0.5 * weight, [token], keyword)),
      ...splits,
    ].filter(({ likelihood }) => likelihood > 0.1);
  });
}

/** Something that had to be defined was not, but a function with nearly its name was. */
export function definitionFixes({ tokens }: Site, wanted: string, isDefinition: (name: Token) => boolean): BuildFix[] {
  const defined = tokens.filter((token) => token.kind === "word" && isDefinition(token));
  if (defined.some(({ text }) => text === wanted)) return [];
  return defined.flatMap(({ text }) => {
    // task1 is no misspelling of task2.
    if (text.replace(/\d/g, "") === wanted.replace(/\d/g, "") && /\d/.test(text)) return [];
    const uses = tokens.filter((token) => token.text === text);
    // A function that is called by its own name is a different function.
    return respellings(uses, [wanted], uses.length === 1 ? 0.95 : 0.5).filter(({ likelihood }) => likelihood >= 0.3);
  });
}
