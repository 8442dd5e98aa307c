import { Cursor } from "./cursor.ts";
import type { Constants, Scalar, ScalarType } from "./spec.ts";
import { fitted, narrow } from "./types.ts";

const NAMED_VALUES = new Map<string, Scalar>([
  ["true", 1],
  ["false", 0],
  ["INT_MAX", 2 ** 31 - 1],
  ["INT_MIN", -(2 ** 31)],
]);

/** Nearly every number in a test is one of these, and `hunt` reads many thousands of tests. */
const SMALL_WHOLE = /^(0|[1-9]\d{0,14})$/;

export const ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The bytes between a literal's quotes. */
function unquote(literal: string): Buffer {
  const bytes = Buffer.from(literal.slice(1, -1));
  if (!literal.includes("\\")) return bytes;
  const plain = bytes
    .toString("latin1")
    .replace(/\\(?:x([\da-fA-F]{1,2})|([0-7]{1,3})|(.))/gs, (_, hex, octal, char: string) => {
      if (hex || octal) return String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8));
      return char === "\n" ? "" : (ESCAPES[char] ?? char);
    });
  return Buffer.from(plain, "latin1");
}

/** String literals side by side, joined as in C, without the terminator. */
export function readString(cursor: Cursor): Buffer {
  const parts: Buffer[] = [];
  do parts.push(unquote(cursor.take("string", "a string", 'Write it in double quotes, on one line: "text".').text));
  while (cursor.peek()?.kind === "string");
  return Buffer.concat(parts);
}

/** Numbers, characters and constants, with `+`, `-` and `*` between them. */
export function readNumber(cursor: Cursor, constants: Constants): Scalar {
  let total = readProduct(cursor, constants);
  for (let sign = cursor.accept("+", "-"); sign; sign = cursor.accept("+", "-")) {
    const term = readProduct(cursor, constants);
    if (typeof total === "bigint" || typeof term === "bigint") {
      cursor.fail("these numbers are too large to add", "Write the result instead.");
    }
    total += sign === "-" ? -term : term;
  }
  return total;
}

/** The same, for a piece of text such as an array's size. */
export function evaluateNumber(text: string, constants: Constants): Scalar {
  if (Object.hasOwn(constants, text)) return evaluateNumber(constants[text] ?? "", {});
  return SMALL_WHOLE.test(text) ? Number(text) : readNumber(new Cursor(text), constants);
}

function readProduct(cursor: Cursor, constants: Constants): Scalar {
  let product = readSigned(cursor, constants);
  while (cursor.accept("*")) product = Number(product) * Number(readSigned(cursor, constants));
  return product;
}

function readSigned(cursor: Cursor, constants: Constants): Scalar {
  const negative = cursor.accept("-", "+") === "-";
  const value = readLiteral(cursor, constants);
  return negative ? -value : value;
}

function readLiteral(cursor: Cursor, constants: Constants): Scalar {
  const remedy = "Write a number such as 3 or 2.5, a character such as 'w', or a constant of the suite.";
  const { kind, text = "" } = cursor.peek() ?? {};
  const named = Object.hasOwn(constants, text) ? evaluateNumber(text, constants) : NAMED_VALUES.get(text);
  if (named !== undefined && cursor.accept(text)) return named;
  if (kind === "char" && cursor.accept(text)) {
    const [byte, extra] = unquote(text);
    if (byte !== undefined && extra === undefined) return byte;
    cursor.fail(`${text} is not one character`, "Put a string in double quotes.");
  }
  cursor.take("number", "a value", remedy);
  if (SMALL_WHOLE.test(text)) return Number(text);
  const whole = /^(0x[\da-f]+|0[0-7]*|[1-9]\d*)[ul]{0,3}$/i.exec(text)?.[1];
  if (whole) return narrow(BigInt(whole.replace(/^0(?=\d)/, "0o")));
  if (/^((\d+\.\d*|\.\d+)(e[+-]?\d+)?|\d+e[+-]?\d+)f?$/i.test(text)) return Number.parseFloat(text);
  return cursor.fail(`"${text}" is not a number`, remedy);
}

export function readScalar(cursor: Cursor, constants: Constants, type: ScalarType): Scalar {
  const value = readNumber(cursor, constants);
  return fitted(value, type) ?? cursor.fail(`${value} does not fit the type ${type}`, "Write a value of that type.");
}

/** An array's initialiser or a scalar's value, as cells in memory order. As in C, what is left out is zero. */
export function readCells(cursor: Cursor, constants: Constants, type: ScalarType, shape: readonly number[]): Scalar[] {
  const [length, ...inner] = shape;
  if (length === undefined) return [readScalar(cursor, constants, type)];
  const rowSize = inner.reduce((a, b) => a * b, 1);
  let cells: Scalar[];
  if (type === "char" && inner.length === 0 && cursor.peek()?.text !== "{") {
    cells = [...readString(cursor)];
    if (cells.length < length) cells.push(0);
  } else {
    cursor.expect("{", "Write an array's values in braces: {1, 2, 3}.");
    const isRow = (): boolean => cursor.peek()?.text === "{" || cursor.peek()?.kind === "string";
    cells = cursor.list("}", () => readCells(cursor, constants, type, isRow() ? inner : [])).flat();
  }
  const rows = length === Number.POSITIVE_INFINITY ? Math.ceil(cells.length / rowSize) : length;
  if (cells.length > rows * rowSize) {
    cursor.fail(`${cells.length} values do not fit in an array of ${rows * rowSize}`, "Make the array larger.");
  }
  return cells.concat(new Array<Scalar>(rows * rowSize - cells.length).fill(0));
}

/** Checks a constant's value, which goes into C source as it is. */
export function checkConstant(name: string, value: string): void {
  const cursor = new Cursor(value);
  if (!/^[A-Za-z_]\w*$/.test(name)) cursor.fail(`"${name}" cannot be a constant's name`, "Use letters, digits and _.");
  const remedy = `Give ${name} one number or character, such as 10, 0.5 or '#'.`;
  if (!/^(-?[\w.+-]+|'.{1,4}')$/.test(value) || NAMED_VALUES.has(value)) {
    cursor.fail(`${JSON.stringify(value)} cannot be the value of ${name}`, remedy);
  }
  readSigned(cursor, {});
  if (cursor.peek()) cursor.unexpected(`nothing more in the value of ${name}`, remedy);
}
