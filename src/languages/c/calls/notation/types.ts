// Sizes and byte order are those of 64-bit Linux and macOS. The driver refuses to compile anywhere else.

import type { Cursor } from "./cursor.ts";
import type { Scalar, ScalarType } from "./spec.ts";

const SIZES: Record<ScalarType, number> = {
  _Bool: 1,
  char: 1,
  "signed char": 1,
  "unsigned char": 1,
  short: 2,
  "unsigned short": 2,
  int: 4,
  unsigned: 4,
  long: 8,
  "unsigned long": 8,
  "long long": 8,
  "unsigned long long": 8,
  float: 4,
  double: 8,
};

const ALIASES = new Map<string, ScalarType>([
  ["bool", "_Bool"],
  ["size_t", "unsigned long"],
  ["int8_t", "signed char"],
  ["uint8_t", "unsigned char"],
  ["int16_t", "short"],
  ["uint16_t", "unsigned short"],
  ["int32_t", "int"],
  ["uint32_t", "unsigned"],
]);

const TYPE_WORDS = [..."const signed unsigned short long int char float double _Bool".split(" "), ...ALIASES.keys()];

/** Every byte of a variable that is declared without a value. It is not zero, so a missing terminator shows. */
const UNSET_BYTE = 0x3f;

export function startsType(word: string | undefined): boolean {
  return word !== undefined && TYPE_WORDS.includes(word);
}

export function readType(cursor: Cursor): ScalarType {
  const remedy =
    "Use numbers, char and bool, or a struct, an enum or a typedef that the prototypes or a provided header declare. Wrap anything else in a provided file.";
  const words: string[] = [];
  for (let word = cursor.accept(...TYPE_WORDS); word; word = cursor.accept(...TYPE_WORDS)) {
    if (word !== "const") words.push(word);
  }
  if (words.length === 0) cursor.unexpected("a type that tests can use", remedy);
  const sign = words.includes("unsigned") ? "unsigned" : words.includes("signed") && words.includes("char") && "signed";
  const rest = words.filter((word) => !["signed", "unsigned", "int"].includes(word));
  const spelling = (sign ? [sign, ...rest] : rest).join(" ") || "int";
  const type = ALIASES.get(spelling) ?? spelling;
  if (!Object.hasOwn(SIZES, type)) cursor.fail(`tests cannot use the type "${words.join(" ")}"`, remedy);
  return type as ScalarType;
}

export function sizeOf(type: ScalarType): number {
  return SIZES[type];
}

export function isFloating(type: ScalarType): boolean {
  return type === "float" || type === "double";
}

/** A plain char counts as unsigned, so that text is bytes on every machine. */
function isSigned(type: ScalarType): boolean {
  return type !== "char" && type !== "_Bool" && !type.startsWith("unsigned");
}

export function narrow(whole: bigint): Scalar {
  return Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;
}

/** The value as the type holds it, or undefined if it does not fit. */
export function fitted(value: Scalar, type: ScalarType): Scalar | undefined {
  if (isFloating(type)) return type === "float" ? Math.fround(Number(value)) : Number(value);
  if (typeof value === "number" && !Number.isInteger(value)) return undefined;
  const range = type === "_Bool" ? 2 : 2 ** (8 * SIZES[type]);
  const lowest = isSigned(type) ? -range / 2 : 0;
  return value >= lowest && value < lowest + range ? value : undefined;
}

export function encode(type: ScalarType, cells: readonly Scalar[]): Buffer {
  const size = SIZES[type];
  const bytes = Buffer.alloc(size * cells.length);
  for (const [index, cell] of cells.entries()) {
    const at = index * size;
    if (type === "double") bytes.writeDoubleLE(Number(cell), at);
    else if (type === "float") bytes.writeFloatLE(Number(cell), at);
    else if (size === 8) bytes.writeBigUInt64LE(BigInt.asUintN(64, BigInt(cell)), at);
    else if (cell < 0) bytes.writeIntLE(Number(cell), at, size);
    else bytes.writeUIntLE(Number(cell), at, size);
  }
  return bytes;
}

export function decode(type: ScalarType, bytes: Buffer): Scalar[] {
  const size = SIZES[type];
  return new Array<Scalar>(Math.floor(bytes.length / size)).fill(0).map((_, index) => {
    const at = index * size;
    if (type === "double") return bytes.readDoubleLE(at);
    if (type === "float") return bytes.readFloatLE(at);
    if (size === 8) return narrow(isSigned(type) ? bytes.readBigInt64LE(at) : bytes.readBigUInt64LE(at));
    return isSigned(type) ? bytes.readIntLE(at, size) : bytes.readUIntLE(at, size);
  });
}

export function unsetValue(type: ScalarType): Scalar {
  return decode(type, Buffer.alloc(SIZES[type], UNSET_BYTE))[0] ?? 0;
}
