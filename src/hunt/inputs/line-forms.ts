// The forms that one kind of line takes in a suite's inputs.
import { groupBy } from "../../support/group.ts";
import type { InputToken } from "./tokens.ts";

/** With `newWords`, any keyword will do where one is expected. */
export type LineForm = (tokens: readonly InputToken[], newWords: boolean) => boolean;

interface Facts {
  isCommand: boolean;
  /** The input says somewhere how long a line is. */
  countsTokens: boolean;
  keywords: ReadonlySet<string>;
}

/** With so many lengths, a kind of line is a list. */
const LENGTHS_OF_A_LIST = 3;

function patternOf(tokens: readonly InputToken[]): string {
  return tokens.map(({ kind }) => (kind === "decimal" ? "integer" : kind)[0]).join("");
}

/** For each place, the only words that go there, if they look like a choice among a few. */
function choicesIn(rows: readonly (readonly InputToken[])[], keywords: Facts["keywords"]): (Set<string> | undefined)[] {
  return (rows[0] ?? []).map(({ kind }, index) => {
    const words = rows.map((tokens) => tokens[index]?.text ?? "");
    const distinct = new Set(words);
    const isChoice = kind === "sign" || (kind === "word" && words.some((word) => keywords.has(word)));
    return isChoice ? distinct : undefined;
  });
}

export function lineFormOf(
  rows: readonly (readonly InputToken[])[],
  { isCommand, countsTokens, keywords }: Facts,
): LineForm {
  const kinds = new Set(rows.flatMap((tokens) => tokens.map(({ kind }) => kind)));
  if (kinds.has("decimal")) kinds.add("integer");
  const lengths = [...new Set(rows.map(({ length }) => length))];
  const isProse = rows.some((tokens) => /ww/.test(patternOf(tokens))) && lengths.length > 1;
  const isFree = !isCommand && (isProse || (countsTokens && lengths.some((length) => length > 1)));
  const shortest = isFree ? 1 : Math.min(...lengths);
  const isList = isFree || lengths.length >= LENGTHS_OF_A_LIST;
  const choices = new Map([...groupBy(rows, patternOf)].map(([key, alike]) => [key, choicesIn(alike, keywords)]));
  return (tokens, newWords) => {
    if (!tokens.every(({ kind }) => kinds.has(kind))) return false;
    if (isList) return tokens.length >= shortest;
    const places = choices.get(patternOf(tokens));
    const fits = ({ text }: InputToken, index: number): boolean =>
      (places?.[index]?.has(text) ?? true) || (newWords && keywords.has(text));
    return places !== undefined && tokens.every(fits);
  };
}
