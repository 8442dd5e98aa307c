// A Python value, outside Python: results are shown and compared here, where a student's code has no say.
import { differByRounding } from "../../../test-kinds/calls/rounding.ts";

export type PythonValue =
  | { kind: "int"; value: bigint; text?: string }
  | { kind: "float"; value: number; text?: string }
  | { kind: "str" | "bytes"; value: string }
  // None, or a member of an enum.
  | { kind: "name"; value: string }
  // An object that has no literal, which equals nothing.
  | { kind: "opaque"; value: string }
  | { kind: "list" | "tuple" | "set" | "dict"; items: PythonValue[] }
  // An item of a dict, or a named argument.
  | { kind: ":" | "="; items: [PythonValue, PythonValue] }
  | { kind: "call"; name: string; items: PythonValue[] };

const DIGITS = 12;
/** Items of a set or a dict that differ in their text are matched one against another, up to this many. */
const MAX_UNMATCHED = 1000;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", "'": "\\'" };

function quoted(text: string, isBytes: boolean): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(isBytes ? /[^ -~]|[\\']/g : /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\\']/gu, (character) => {
    if (character === "'" && quote === '"') return character;
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    const [letter, width] = hex.length <= 2 ? ["x", 2] : hex.length <= 4 ? ["u", 4] : ["U", 8];
    return ESCAPES[character] ?? `\\${letter}${hex.padStart(width, "0")}`;
  });
  return `${isBytes ? "b" : ""}${quote}${escaped}${quote}`;
}

function floatText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return value.toExponential().replace(/(?<=e.)(?=\d$)/, "0");
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

/** As Python writes it, but with sets and dicts in one order, whatever order they were made in. */
export function show(value: PythonValue): string {
  if (value.kind === "int") return value.text ?? String(value.value);
  if (value.kind === "float") return value.text ?? floatText(value.value);
  if (!("items" in value))
    return /str|bytes/.test(value.kind) ? quoted(value.value, value.kind === "bytes") : value.value;
  const items = value.items.map(show);
  switch (value.kind) {
    case ":":
      return items.join(": ");
    case "=":
      return items.join("=");
    case "list":
      return `[${items.join(", ")}]`;
    case "tuple":
      return `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
    case "call":
      return `${value.name}(${items.join(", ")})`;
    default: {
      const sortable = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(20, "0")) + text;
      const sorted = items.map((text) => ({ text, key: sortable(text) })).sort((a, b) => (a.key < b.key ? -1 : 1));
      return value.kind === "set" && items.length === 0 ? "set()" : `{${sorted.map(({ text }) => text).join(", ")}}`;
    }
  }
}

export function findOpaque(value: PythonValue): string | undefined {
  if ("items" in value) return value.items.map(findOpaque).find(Boolean);
  return value.kind === "opaque" ? value.value : undefined;
}

function sameNumber(expected: bigint | number, actual: bigint | number): boolean {
  // A whole number is exact, so one that has lost digits in a float is wrong.
  if (typeof expected === "bigint" && (typeof actual === "bigint" || Number.isInteger(actual)))
    return expected === BigInt(actual);
  const [a = 0, b = 0] = [expected, actual].map((number) => Number(Number(number).toPrecision(DIGITS)));
  return Number.isFinite(a) && Number.isFinite(b) ? differByRounding(a, b, DIGITS) : Object.is(a, b);
}

function sameInAnyOrder(expected: PythonValue[], actual: PythonValue[]): boolean {
  const unlike = (some: PythonValue[], others: PythonValue[]): PythonValue[] => {
    const texts = new Set(others.map(show));
    return some.filter((item) => !texts.has(show(item)));
  };
  const [wanted, left] = [unlike(expected, actual), unlike(actual, expected)];
  if (wanted.length !== left.length) return false;
  return wanted.every((item) => {
    const at = left.slice(0, MAX_UNMATCHED).findIndex((other) => isEqual(item, other));
    return at !== -1 && left.splice(at, 1);
  });
}

/** Python's ==, but floats may differ by rounding, and nan equals nan. */
export function isEqual(expected: PythonValue, actual: PythonValue): boolean {
  if (expected.kind === "int" || expected.kind === "float")
    return (actual.kind === "int" || actual.kind === "float") && sameNumber(expected.value, actual.value);
  if (expected.kind !== actual.kind || expected.kind === "opaque") return false;
  if (!("items" in expected)) return "value" in actual && expected.value === actual.value;
  if (!("items" in actual)) return false;
  if (expected.kind === "set" || expected.kind === "dict") return sameInAnyOrder(expected.items, actual.items);
  if (expected.kind === "call" && actual.kind === "call" && expected.name !== actual.name) return false;
  const { items } = actual;
  return (
    expected.items.length === items.length && expected.items.every((item, i) => isEqual(item, items[i] as PythonValue))
  );
}
