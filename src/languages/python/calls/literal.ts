// Reads a value as a suite, a transcript or the driver writes it.
import { NotationError } from "../../../test-kinds/notation-error.ts";
import { type PythonToken, tokensOf } from "./tokens.ts";
import { type PythonValue, show } from "./value.ts";

const MAX_DEPTH = 200;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", a: "\x07", b: "\b", f: "\f", v: "\v", "\n": "" };
const CONSTANTS = new Map<string, PythonValue>([
  ["None", { kind: "name", value: "None" }],
  ["True", { kind: "int", value: 1n, text: "True" }],
  ["False", { kind: "int", value: 0n, text: "False" }],
  ["inf", { kind: "float", value: Number.POSITIVE_INFINITY }],
  ["nan", { kind: "float", value: Number.NaN }],
]);

function refuse(text: string): never {
  const remedy = "Write a literal, such as 3, 'text', [1, 2], {'a': 1}, True or None.";
  throw new NotationError(text ? `"${text}" is not part of a value` : "a value is missing", remedy);
}

function stringOf(token: string): PythonValue & { kind: "str" | "bytes" } {
  const [start = "", prefix = "", quote = ""] = /^(\w*)("""|'''|.)/.exec(token) ?? [];
  if (/f/i.test(prefix)) refuse(token);
  const kind = /b/i.test(prefix) ? "bytes" : "str";
  const body = token.slice(start.length, -quote.length);
  if (/r/i.test(prefix)) return { kind, value: body };
  const value = body.replace(
    /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([0-7]{1,3})|([nrtabfv\n\\'"]))/g,
    (_, hex?: string, octal?: string, letter = "") =>
      hex || octal
        ? String.fromCodePoint(hex ? Number.parseInt(hex.slice(1), 16) : Number.parseInt(octal ?? "", 8))
        : (ESCAPED[letter] ?? letter),
  );
  return { kind, value };
}

function numberOf(token: string): PythonValue {
  const text = token.replaceAll("_", "");
  if (/^(0x[\da-f]+|0o[0-7]+|0b[01]+|\d+)$/i.test(text)) return { kind: "int", value: BigInt(text) };
  return Number.isNaN(Number(text)) ? refuse(token) : { kind: "float", value: Number(text) };
}

/** Such as set(), float("inf") or Point(x=1, y=2). */
function constructed(name: string, items: PythonValue[]): PythonValue {
  const [first, second] = items;
  const call: PythonValue = { kind: "call", name, items };
  if (/^(frozen)?set$/.test(name) && (!first || "items" in first)) return { kind: "set", items: first?.items ?? [] };
  if (/^(float|Decimal)$/.test(name) && first?.kind === "str") {
    const value = Number(first.value.replace(/inf\w*/i, "Infinity"));
    return { kind: "float", value, text: name === "float" ? undefined : show(call) };
  }
  if (name === "Fraction" && first?.kind === "int" && second?.kind === "int")
    return { kind: "float", value: Number(first.value) / Number(second.value), text: show(call) };
  return call;
}

/** Throws a NotationError. */
export function parseValue(text: string): PythonValue {
  const tokens = tokensOf(text);
  let at = 0;
  const next = (): PythonToken => tokens[at++] ?? refuse("");
  const takes = (symbol: string): boolean => tokens[at]?.text === symbol && ++at > 0;

  const itemsUpTo = (closer: string, joiner?: ":" | "="): PythonValue[] => {
    const items: PythonValue[] = [];
    while (!takes(closer)) {
      const isNamed = joiner === "=" && tokens[at + 1]?.text === "=";
      const item: PythonValue = isNamed ? { kind: "name", value: next().text } : value();
      items.push(joiner && takes(joiner) ? { kind: joiner, items: [item, value()] } : item);
      if (!takes(",") && tokens[at]?.text !== closer) refuse(next().text);
    }
    return items;
  };
  const named = (first: string): PythonValue => {
    let name = first;
    while (takes(".")) name += `.${next().text}`;
    if (takes("(")) return constructed(name, itemsUpTo(")", "="));
    return (
      CONSTANTS.get(name.replace(/^math\./, "")) ??
      (/^[A-Z]\w*\./.test(name) ? { kind: "name", value: name } : refuse(name))
    );
  };
  const value = (): PythonValue => {
    const token = next();
    if (token.depth > MAX_DEPTH) throw new NotationError(`a value is nested over ${MAX_DEPTH} deep`, "Flatten it.");
    if (token.kind === "number") return numberOf(token.text);
    if (token.kind === "name") return named(token.text);
    if (token.kind === "string") {
      const string = stringOf(token.text);
      while (tokens[at]?.kind === "string") string.value += stringOf(next().text).value;
      return string;
    }
    switch (token.text) {
      case "-": {
        const number = tokens[at]?.text === "-" ? undefined : value();
        if (number?.kind === "int") return { kind: "int", value: -number.value };
        return number?.kind === "float" ? { kind: "float", value: -number.value } : refuse("-");
      }
      case "[":
        return { kind: "list", items: itemsUpTo("]") };
      case "(": {
        const items = itemsUpTo(")");
        return items.length === 1 && tokens[at - 2]?.text !== ","
          ? (items[0] as PythonValue)
          : { kind: "tuple", items };
      }
      case "{": {
        const items = itemsUpTo("}", ":");
        return { kind: items.every(({ kind }) => kind === ":") ? "dict" : "set", items };
      }
      case "<": {
        while (!takes(">")) next();
        return { kind: "opaque", value: text.slice(token.start, tokens[at - 1]?.end) };
      }
      default:
        return refuse(token.text);
    }
  };

  const items = [value()];
  while (takes(",") && at < tokens.length) items.push(value());
  if (at < tokens.length) refuse(next().text);
  return items.length > 1 || tokens.at(-1)?.text === "," ? { kind: "tuple", items } : (items[0] as PythonValue);
}
