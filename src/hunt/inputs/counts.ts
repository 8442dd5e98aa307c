// Many inputs begin by saying how much follows. An edit must keep such a number true.
import { linesOf, textOf, tokensOf, withToken } from "./tokens.ts";

/** The token at `index` of line `line` is always `measure` of the input, less `offset`. */
export interface Count {
  line: number;
  index: number;
  measure: Measure;
  offset: number;
}

type Measure = keyof typeof MEASURES;

const widthOf = (line = ""): number => line.match(/\S+/g)?.length ?? 0;

const MEASURES = {
  linesAfter: (lines, line): number => lines.length - line - 1,
  widthOfNextLine: (lines, line): number => widthOf(lines[line + 1]),
  restOfLine: (lines, line, index): number => widthOf(lines[line]) - index - 1,
  lengthOfNextLine: (lines, line): number => lines[line + 1]?.length ?? 0,
  wordsAfter: (lines, line): number => widthOf(lines.slice(line + 1).join(" ")),
} satisfies Record<string, (lines: readonly string[], line: number, index: number) => number>;

const FIRST_FEW = [0, 1, 2];
const MAX_OFFSET = 3;

function countAt(inputs: readonly string[][], line: number, index: number): Count[] {
  const tokens = inputs.map((lines) => tokensOf(lines[line] ?? "")[index]);
  if (!tokens.every((token) => token?.kind === "integer")) return [];
  const values = tokens.map((token) => Number(token?.text));
  for (const measure of Object.keys(MEASURES) as Measure[]) {
    const offsets = inputs.map((lines, at) => MEASURES[measure](lines, line, index) - (values[at] ?? 0));
    const [offset = 0] = offsets;
    // One value that happens to be near a length is no evidence.
    const isLikely = offset === 0 ? Math.max(...values) > 0 : new Set(values).size > 1;
    if (isLikely && offset >= 0 && offset <= MAX_OFFSET && offsets.every((other) => other === offset))
      return [{ line, index, measure, offset }];
  }
  return [];
}

/** Those that hold in every one of the texts. */
export function countsIn(texts: readonly string[]): Count[] {
  const inputs = texts.map(linesOf);
  return FIRST_FEW.flatMap((line) => FIRST_FEW.flatMap((index) => countAt(inputs, line, index)));
}

/** Undefined if an edit has taken a count away. */
export function withCountsTrue(text: string, counts: readonly Count[]): string | undefined {
  if (counts.length === 0) return text;
  const lines = linesOf(text);
  for (const { line, index, measure, offset } of counts) {
    const typed = lines[line] ?? "";
    const token = tokensOf(typed)[index];
    const value = MEASURES[measure](lines, line, index) - offset;
    if (token?.kind !== "integer" || value < 0) return undefined;
    lines[line] = withToken(typed, token, String(value));
  }
  return textOf(lines);
}
