// Reads C's types: where they are used, and where structs, enums and typedefs declare them.
import { Cursor } from "./cursor.ts";
import { type DataType, type Declarations, type Field, isOpaque, nameOf } from "./data-types.ts";
import { checkConstant, readNumber } from "./literals.ts";
import type { Constants } from "./spec.ts";
import { readType, startsType } from "./types.ts";

export interface TypeScope {
  declared: Declarations;
  /** Every name that stands for a number. */
  constants: Constants;
}

const EXAMPLE = "Write it as in a header file: struct point { int x; int y; };";
const HIDE = "Leave out the struct's fields, and keep pointers to it in variables.";

export function startsAnyType(cursor: Cursor, { types }: Declarations): boolean {
  const word = cursor.peek()?.text ?? "";
  return startsType(word) || ["struct", "enum", "void"].includes(word) || Object.hasOwn(types, word);
}

/** A type up to its first `*` or name. */
export function readBaseType(cursor: Cursor, scope: TypeScope): DataType {
  cursor.accept("const");
  const word = cursor.peek()?.text ?? "";
  let type: DataType;
  if (cursor.accept("struct", "enum")) type = readTagged(cursor, scope, word);
  else if (cursor.accept("void")) type = { kind: "struct", name: "void" };
  else if (Object.hasOwn(scope.declared.types, word) && cursor.accept(word)) {
    type = { ...(scope.declared.types[word] as DataType), alias: word };
  } else type = { kind: "scalar", type: readType(cursor) };
  cursor.accept("const");
  return type;
}

function readTagged(cursor: Cursor, scope: TypeScope, keyword: string): DataType {
  const tag = cursor.peek()?.text === "{" ? undefined : cursor.take("word", `the ${keyword}'s name`, EXAMPLE).text;
  const { structs, types } = scope.declared;
  const name = `${keyword} ${tag ?? nameAfterBraces(cursor)}`;
  if (keyword === "struct") {
    if (cursor.accept("{")) structs[name] = readFields(cursor, scope);
    return { kind: "struct", name };
  }
  if (cursor.accept("{")) types[name] = { kind: "enum", name, values: readEnumerators(cursor, scope) };
  return types[name] ?? cursor.fail(`${name} has not been declared`, "Declare it first: enum suit { CLUBS, HEARTS };");
}

/** A struct or an enum with no tag goes by the first name that is declared with it. */
function nameAfterBraces(cursor: Cursor): string {
  let ahead = 1;
  for (let depth = 1; depth > 0 && cursor.peek(ahead); ahead++) {
    depth += Number(cursor.peek(ahead)?.text === "{") - Number(cursor.peek(ahead)?.text === "}");
  }
  while (cursor.peek(ahead)?.text === "*") ahead++;
  return `{...} ${cursor.peek(ahead)?.text}`;
}

function readFields(cursor: Cursor, scope: TypeScope): Field[] {
  const fields: Field[] = [];
  while (!cursor.accept("}")) {
    const base = readBaseType(cursor, scope);
    do {
      const { name, type } = readDeclarator(cursor, scope, base);
      if (!name) cursor.unexpected("a field's name", `Tests cannot write or show such a field. ${HIDE}`);
      requireWhole(cursor, scope, type);
      fields.push({ name, type });
    } while (cursor.accept(","));
    cursor.expect(";", EXAMPLE);
  }
  return fields;
}

function readEnumerators(cursor: Cursor, scope: TypeScope): Record<string, number> {
  let next = 0;
  const entries = cursor.list("}", () => {
    const { text } = cursor.take("word", "a name", "Write enum suit { CLUBS, HEARTS };");
    if (cursor.accept("=")) next = Number(readNumber(cursor, scope.constants));
    nameValue(scope, text, String(next));
    return [text, next++] as const;
  });
  return Object.fromEntries(entries);
}

/** The suite's own constants come first. */
function nameValue({ constants, declared }: TypeScope, name: string, value: string): void {
  if (!Object.hasOwn(constants, name)) constants[name] = declared.values[name] = value;
}

export function readPointers(cursor: Cursor, base: DataType): DataType {
  let type = base;
  while (cursor.accept("*")) {
    type = { kind: "pointer", to: type };
    cursor.accept("const");
  }
  return type;
}

/** What follows a base type. A length is empty where it is left out, or is one of the names in `open`. */
export function readDeclarator(
  cursor: Cursor,
  { constants, declared }: TypeScope,
  base: DataType,
  open: readonly string[] = [],
): { name?: string; type: DataType } {
  const element = readPointers(cursor, base);
  const name = cursor.peek()?.kind === "word" ? cursor.take("word", "a name", EXAMPLE).text : undefined;
  const lengths: string[] = [];
  while (cursor.accept("[")) {
    const start = cursor.end;
    const isOpen = cursor.peek()?.text === "]" || cursor.accept(...open);
    if (!isOpen) readNumber(cursor, constants);
    const written = isOpen ? "" : cursor.source.slice(start, cursor.end).trim();
    // Only the suite's own constants can change from test to test.
    lengths.push(
      written.replace(/\w+/g, (word) => (Object.hasOwn(declared.values, word) && declared.values[word]) || word),
    );
    cursor.expect("]", "Close the bracket: values[3].");
  }
  return { name, type: lengths.reduceRight((of: DataType, length) => ({ kind: "array", of, length }), element) };
}

/** Refuses a type whose size is not known. */
export function requireWhole(cursor: Cursor, scope: TypeScope, type: DataType): void {
  if (isOpaque(type, scope.declared)) {
    cursor.fail(
      `the fields of ${nameOf(type)} are not known`,
      "Declare them in the prototypes or a provided header, with no union or function pointer; or use a pointer to it.",
    );
  }
  if (type.kind !== "array") return;
  if (!type.length) cursor.fail("this array has no length", "Give it one.");
  requireWhole(cursor, scope, type.of);
}

/** Reads a struct, an enum, a typedef or a directive, if that is what comes next. */
export function acceptDeclaration(cursor: Cursor, scope: TypeScope): boolean {
  const { kind, text = "" } = cursor.peek() ?? {};
  if (kind === "directive") readDirective(cursor, scope);
  else if (cursor.accept("typedef")) readTypedef(cursor, scope);
  else if (/^(struct|enum)$/.test(text) && [1, 2].some((ahead) => /^[{;]$/.test(cursor.peek(ahead)?.text ?? ""))) {
    readBaseType(cursor, scope);
  } else return false;
  cursor.accept(";");
  return true;
}

function readDirective(cursor: Cursor, scope: TypeScope): void {
  const inner = new Cursor(cursor.take("directive", "a directive", EXAMPLE).text.slice(1));
  if (!inner.accept("define") || !inner.peek(1)) return;
  const { text: name } = inner.take("word", "a name", "Write #define NAME VALUE.");
  const bracket = inner.accept("(");
  const value = String(readNumber(inner, scope.constants));
  if (bracket) inner.accept(")");
  if (inner.peek()) cursor.fail(`${name} is not a plain number`, "Write #define NAME VALUE.");
  checkConstant(name, value);
  nameValue(scope, name, value);
}

function readTypedef(cursor: Cursor, scope: TypeScope): void {
  const base = readBaseType(cursor, scope);
  do {
    const { name, type } = readDeclarator(cursor, scope, base);
    if (!name) cursor.unexpected("the typedef's name", "Tests cannot use such a type. Wrap it in a provided file.");
    scope.declared.types[name] = type;
  } while (cursor.accept(","));
}
