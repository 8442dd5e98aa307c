// Python's string literals.
import { type ParameterValue, type Piece, Unevaluated } from "./values.ts";

/** The parameters that an f-string may name. */
export type Variables = (name: string) => ParameterValue | undefined;

const ESCAPE = /\\(?:([0-7]{1,3})|x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gs;
const LETTERS: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\n": "" };

function unescaped(body: string, bytes: boolean): string {
  return body.replace(ESCAPE, (whole, octal?: string, hex?: string, short?: string, long?: string, other?: string) => {
    if (other !== undefined) return LETTERS[other] ?? ("\\'\"".includes(other) ? other : whole);
    if (bytes && (short || long)) return whole;
    return String.fromCodePoint(Number.parseInt(octal ?? hex ?? short ?? long ?? "", octal ? 8 : 16));
  });
}

/** An f-string's field, if it is the name of a parameter, or whole numbers added, subtracted and multiplied. */
function field(expression: string, variables: Variables): string | undefined {
  if (/^\d{1,30}(\s*[-+*]\s*\d{1,30}){0,20}$/.test(expression)) {
    const terms = expression.replace(/\s/g, "").replaceAll("-", "+-").split("+");
    const products = terms.map((term) => term.split("*").reduce((product, factor) => product * BigInt(factor), 1n));
    return String(products.reduce((sum, product) => sum + product));
  }
  const value = variables(expression);
  return typeof value === "string" ? value : undefined;
}

const MAX_CHARACTERS = 8 * 2 ** 20;

function formatted(text: string, variables: Variables): Piece {
  let result = "";
  for (const [part, expression] of text.matchAll(/\{\{|\}\}|\{([^{}]*)\}|[^{}]+|./gs)) {
    const value = expression === undefined ? part.replace(/^([{}])\1$/, "$1") : field(expression.trim(), variables);
    if (value === undefined || part === "{" || result.length + value.length > MAX_CHARACTERS) {
      return new Unevaluated(`the f-string's ${part.slice(0, 60)}`);
    }
    result += value;
  }
  return result;
}

/** `body` is what stands between the quotes. */
export function stringValue(prefix: string, body: string, variables: Variables): Piece {
  const [raw, bytes, format] = [/r/i.test(prefix), /b/i.test(prefix), /f/i.test(prefix)];
  if (!raw && !bytes && /(?<!\\)(\\\\)*\\N\{/.test(body)) return new Unevaluated("the escape \\N{...}");
  const text = raw ? body : unescaped(body, bytes);
  return bytes ? Buffer.from(text, "latin1") : format ? formatted(text, variables) : text;
}
