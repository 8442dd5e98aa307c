// Inputs that are one step smaller than another.
import {
  type HuntInput,
  integersIn,
  linesOf,
  textOf,
  tokensOf,
  withIntegers,
  withoutToken,
  withToken,
} from "./tokens.ts";

export type ShrinkStep = (input: HuntInput) => Iterable<HuntInput>;

/** Steps whose number grows with the square of the input are kept for inputs of up to so many lines. */
const SHORT = 24;

/** The items less a run of them, longest runs first. */
function* withRunsDropped<T>(items: readonly T[]): Iterable<T[]> {
  for (let size = Math.max(1, items.length >> 1); size >= 1; size = size > 4 ? size >> 1 : size - 1) {
    const stride = size > 4 ? size >> 1 : 1;
    for (let start = items.length - size; start >= 0; start -= stride) yield items.toSpliced(start, size);
  }
}

export function* withLinesDropped({ text, args }: HuntInput): Iterable<HuntInput> {
  for (const lines of withRunsDropped(linesOf(text))) yield { text: textOf(lines), args };
  for (const fewer of withRunsDropped(args)) yield { text, args: fewer };
}

/** Some moves undo others, so neither can go alone. */
export function* withPairsDropped({ text, args }: HuntInput): Iterable<HuntInput> {
  const lines = linesOf(text);
  for (let second = 2; second < lines.length && lines.length <= SHORT; second++) {
    for (let first = 0; first < second - 1; first++)
      yield { text: textOf(lines.toSpliced(second, 1).toSpliced(first, 1)), args };
  }
}

/** A line that only takes one step can go if a number before it makes up for that. */
export function* withLineMadeUpFor({ text, args }: HuntInput): Iterable<HuntInput> {
  const lines = linesOf(text);
  for (let at = lines.length <= SHORT ? lines.length - 1 : 0; at > 0; at--) {
    if (/\d/.test(lines[at] ?? "")) continue;
    const rest = textOf(lines.toSpliced(at, 1));
    for (const chosen of integersIn(textOf(lines.slice(0, at))).keys()) {
      for (const by of [-1, 1])
        yield { text: withIntegers(rest, (value, index) => value + (index === chosen ? by : 0)), args };
    }
  }
}

function inEachLine(simpler: (line: string) => Iterable<string>): ShrinkStep {
  return function* ({ text, args }): Iterable<HuntInput> {
    const lines = linesOf(text);
    for (const [at, line] of lines.entries()) {
      for (const other of simpler(line)) yield { text: textOf(lines.with(at, other)), args };
    }
    for (const [at, arg] of args.entries()) {
      for (const other of simpler(arg)) if (other !== "") yield { text, args: args.with(at, other) };
    }
  };
}

export const withTokensDropped: ShrinkStep = inEachLine(function* (line) {
  const tokens = tokensOf(line);
  for (const kept of tokens.length > 1 ? withRunsDropped(tokens) : []) {
    const staying = new Set(kept);
    yield tokens.reduceRight((rest, token) => (staying.has(token) ? rest : withoutToken(rest, token)), line);
  }
});

export const withTokensSimpler: ShrinkStep = inEachLine(function* (line) {
  for (const token of tokensOf(line)) {
    const [value, letters] = [Number(token.text), [...token.text]];
    const numbers = [0, 1, Math.trunc(value / 10), Math.trunc(value / 2), Math.trunc(value) - Math.sign(value)];
    if (token.kind === "integer" || token.kind === "decimal")
      yield* numbers.map((number) => withToken(line, token, String(number)));
    else if (letters.length > 1)
      for (const fewer of withRunsDropped(letters)) yield withToken(line, token, fewer.join(""));
  }
});
