export interface CToken {
  /** A directive is a whole preprocessor line. */
  kind: "word" | "number" | "string" | "char" | "directive" | "symbol";
  text: string;
  start: number;
  end: number;
  /** Counted from 0. */
  line: number;
}

const COMMENT = String.raw`/\*[^]*?(?:\*/|$)|//(?:\\\n|[^\n])*`;
// As for a compiler, a quote that is never closed takes the rest of its line.
const STRING = String.raw`"(?:\\[^]|[^"\\\n])*"?`;
const CHAR = String.raw`'(?:\\[^]|[^'\\\n])*'?`;
const GAP = new RegExp(String.raw`(?:[ \t\r\n\f\v]+|\\\n|${COMMENT})*`, "y");
const DIRECTIVE = new RegExp(String.raw`#(?:\\\n|${COMMENT}|${STRING}|${CHAR}|[^\n])*`, "y");
const TOKEN = new RegExp(
  String.raw`([A-Za-z_$][\w$]*)|(\.?\d(?:[eEpP][+-]|[\w.])*)|(${STRING})|(${CHAR})|[=!<>]=|=>|[^]`,
  "y",
);

/** C as tokens, without comments. Any text will do: what is not C becomes symbols, one a character. */
export function tokenize(source: string): CToken[] {
  const tokens: CToken[] = [];
  let [position, line, lineEnd] = [0, 0, source.indexOf("\n")];
  for (;;) {
    GAP.lastIndex = position;
    const start = GAP.test(source) ? GAP.lastIndex : position;
    for (; lineEnd !== -1 && lineEnd < start; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const pattern = source[start] === "#" && tokens.at(-1)?.line !== line ? DIRECTIVE : TOKEN;
    pattern.lastIndex = start;
    const match = pattern.exec(source);
    if (!match) return tokens;
    position = pattern.lastIndex;
    tokens.push({
      kind: pattern === DIRECTIVE ? "directive" : kindOf(match),
      text: match[0],
      start,
      end: position,
      line,
    });
  }
}

function kindOf([, word, number, string, char]: RegExpExecArray): CToken["kind"] {
  if (word) return "word";
  if (number) return "number";
  const literal = string ?? char ?? "";
  if (literal.length < 2 || literal.at(-1) !== literal[0]) return "symbol";
  return string ? "string" : "char";
}

/** The tokens after a directive's `#`, placed as in the whole source. */
export function directiveTokens({ text, start, line }: CToken): CToken[] {
  return tokenize(` ${text.slice(1)}`).map((token) => ({
    ...token,
    start: token.start + start,
    end: token.end + start,
    line: token.line + line,
  }));
}
