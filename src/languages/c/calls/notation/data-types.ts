// The types beyond numbers and arrays of them. Nothing here knows a size or an offset: those are the compiler's.
import type { Constants, Scalar, ScalarType } from "./spec.ts";

/** `alias` is the typedef that it was written with. */
export type DataType = { alias?: string } & (
  | { kind: "scalar"; type: ScalarType }
  | { kind: "enum"; name: string; values: Record<string, number> }
  // One whose fields are not declared is opaque, as is "void".
  | { kind: "struct"; name: string }
  | { kind: "pointer"; to: DataType }
  // The length is a C expression, which may use the suite's constants.
  | { kind: "array"; of: DataType; length: string }
);

export interface Field {
  name: string;
  type: DataType;
}

/** What the prototypes and the provided headers declare. */
export interface Declarations {
  structs: Record<string, Field[]>;
  /** By typedef, and by "enum NAME". */
  types: Record<string, DataType>;
  /** Enumerators, and macros that are numbers. */
  values: Constants;
  /** C that declares them all. */
  source: string;
}

/**
 * An array or a struct is its parts, in the order of `shownFields`. A pointer is null, a string's bytes, an array of the
 * one struct that it points to, or true if what it points to cannot be seen.
 */
export type Value = Scalar | Buffer | null | true | Value[];

/** The most structs that one value's pointers may lead to. data.c has the same number. */
export const MAX_NODES = 1000;

export const STRING: DataType = { kind: "pointer", to: { kind: "scalar", type: "char" } };

export function noDeclarations(): Declarations {
  return { structs: {}, types: {}, values: {}, source: "" };
}

export function isChar(type: DataType): boolean {
  return type.kind === "scalar" && type.type === "char";
}

export function fieldsOf(type: DataType, { structs }: Declarations): Field[] | undefined {
  return type.kind === "struct" && Object.hasOwn(structs, type.name) ? structs[type.name] : undefined;
}

export function isOpaque(type: DataType, declared: Declarations): boolean {
  return type.kind === "struct" && !fieldsOf(type, declared);
}

/** As C spells it, without typedefs, so that equal types have equal names. */
export function nameOf(type: DataType): string {
  if (type.kind === "pointer") return `${nameOf(type.to)}${type.to.kind === "pointer" ? "" : " "}*`;
  if (type.kind === "array") return `${nameOf(type.of)}[${type.length}]`;
  return type.kind === "scalar" ? type.type : type.name;
}

/** The fields by which a struct points to another of its kind. */
export function linksOf(type: DataType, declared: Declarations): { onward: Field[]; back?: Field } {
  const links = (fieldsOf(type, declared) ?? []).filter((field) => nameOf(field.type) === `${nameOf(type)} *`);
  const back = links.length > 1 ? links.find(({ name }) => /^(prev|previous|parent)/i.test(name)) : undefined;
  return { onward: links.filter((link) => link !== back), back };
}

/** A link back follows from the others, so it is set and checked, but neither written nor shown. */
export function shownFields(type: DataType, declared: Declarations): Field[] {
  const { back } = linksOf(type, declared);
  return (fieldsOf(type, declared) ?? []).filter((field) => field !== back);
}

/** For a list's node: which of its shown fields leads on, and the others. */
export function nodeOf(type: DataType, declared: Declarations): { next: number; items: Field[] } | undefined {
  const [link, another] = linksOf(type, declared).onward;
  if (!link || another) return undefined;
  const fields = shownFields(type, declared);
  return { next: fields.indexOf(link), items: fields.filter((field) => field !== link) };
}
