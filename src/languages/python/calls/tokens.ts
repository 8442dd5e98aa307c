import { lineAt } from "../../../support/text-position.ts";
import { NotationError } from "../../../test-kinds/notation-error.ts";

export interface PythonToken {
  kind: "string" | "number" | "name" | "symbol" | "newline";
  text: string;
  start: number;
  end: number;
  /** How many brackets are around it. */
  depth: number;
}

const TOKEN =
  /(?<skipped>[^\S\n]+|#[^\n]*|\\\n)|(?<string>[rbfu]{0,2}(?:"""|'''|"|'))|(?<number>0[xob][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?\d+)?)|(?<name>[\p{ID_Start}_]\p{ID_Continue}*)|(?<newline>\n)|=>|[-+*/%&|^@<>=!:]=|./isuy;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

function endOfString(text: string, from: number, quote: string): number | undefined {
  for (let at = from; at < text.length; at += text[at] === "\\" ? 2 : 1) {
    if (text.startsWith(quote, at)) return at + quote.length;
    if (text[at] === "\n" && quote.length === 1) break;
  }
  return undefined;
}

/** Python's tokens, without comments. Only a line break outside brackets is one. */
export function tokensOf(text: string): PythonToken[] {
  const tokens: PythonToken[] = [];
  const open: PythonToken[] = [];
  const refuse = (problem: string, remedy: string, offset: number): never => {
    throw new NotationError(problem, remedy, lineAt(text, offset) - 1);
  };
  for (let start = 0, end = 0; start < text.length; start = end) {
    TOKEN.lastIndex = start;
    const { 0: found, groups = {} } = TOKEN.exec(text) as RegExpExecArray;
    end = start + found.length;
    if (groups.skipped || (groups.newline && open.length > 0)) continue;
    if (groups.string) {
      const quote = found.replace(/^\w+/, "");
      end = endOfString(text, end, quote) ?? refuse("a string is never closed", `End it with ${quote}.`, start);
    }
    if (")]}".includes(found) && CLOSERS[open.pop()?.text ?? ""] !== found)
      refuse(`this ${found} closes nothing`, "Count the brackets.", start);
    const kind = (["string", "number", "name", "newline"] as const).find((name) => groups[name]) ?? "symbol";
    const token = { kind, text: text.slice(start, end), start, end, depth: open.length } as const;
    tokens.push(token);
    if (kind === "symbol" && CLOSERS[found]) open.push(token);
  }
  if (open[0]) refuse(`this ${open[0].text} is never closed`, "Count the brackets.", open[0].start);
  return tokens;
}
