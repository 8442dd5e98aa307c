// `contains`. What is found must start and end where a word or a number does, so that 15 and -5 do not pass for 5.
import type { CompareOptions } from "../model/suite.ts";
import { groupsOf } from "../support/group.ts";
import { comparableLines, type Line } from "./lines.ts";
import { isClose } from "./numbers.ts";

/** A number, a word or any one byte. A dash after a letter or a digit is no minus sign. */
const TOKEN = /((?:(?<!\w)-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][+-]?\d+)?)|[A-Za-z]+|[\s\S]/g;

interface Tokens {
  /** With a tolerance, it has "0" in place of each number. */
  text: string;
  /** The offsets at which a token starts or ends. */
  edges: Set<number>;
  numbers: Map<number, string>;
}

function tokensOf(lines: readonly Line[], { ignoreSpacing, tolerance }: CompareOptions): Tokens {
  const tokens: Tokens = { text: "", edges: new Set([0]), numbers: new Map() };
  const whole = lines.map(({ text }) => text).join("\n");
  for (const [token, number] of whole.matchAll(TOKEN)) {
    if (ignoreSpacing && /[ \t\r\f\v]/.test(token)) continue;
    const isRough = number !== undefined && tolerance !== undefined;
    if (isRough) tokens.numbers.set(tokens.text.length, number);
    tokens.text += isRough ? "0" : token;
    tokens.edges.add(tokens.text.length);
  }
  return tokens;
}

function occurs(times: number, part: Tokens, whole: Tokens, tolerance = 0): boolean {
  const numbers = [...part.numbers];
  for (let from = 0, left = times; left > 0; ) {
    const at = whole.text.indexOf(part.text, from);
    if (at === -1) return false;
    const isFound =
      whole.edges.has(at) &&
      whole.edges.has(at + part.text.length) &&
      numbers.every(([offset, number]) => isClose(number, whole.numbers.get(at + offset) ?? "", tolerance));
    if (isFound) left--;
    from = at + (isFound ? part.text.length : 1);
  }
  return true;
}

/** The first line of `expected` that cannot be found in `actual`, after those before it. */
export function firstLineLacking(expected: Buffer, actual: Buffer, options: CompareOptions): number | undefined {
  // Spacing has to stay until the words and numbers are found.
  const spaced = { ...options, ignoreSpacing: false, strictEnding: false, trim: false };
  const wanted = comparableLines(expected, spaced);
  const whole = options.exact ? undefined : tokensOf(comparableLines(actual, spaced), options);
  const has = (lines: readonly Line[], times = 1): boolean =>
    whole
      ? occurs(times, tokensOf(lines, options), whole, options.tolerance)
      : actual.includes(lines.map(({ text }) => text).join(""), 0, "latin1");
  if (options.anyOrder) {
    const alike = groupsOf(wanted, ({ text }) => text).filter(([{ text }]) => text !== "");
    return alike.find((lines) => !has([lines[0]], lines.length))?.[0].index;
  }
  if (has(wanted)) return undefined;
  let [found, lacking] = [0, wanted.length];
  while (lacking - found > 1) {
    const middle = (found + lacking) >> 1;
    if (has(wanted.slice(0, middle))) found = middle;
    else lacking = middle;
  }
  return wanted[found]?.index;
}
