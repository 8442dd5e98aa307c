// Structs, lists and pointers as a test writes them.
import type { Cursor } from "./cursor.ts";
import {
  type DataType,
  type Field,
  fieldsOf,
  isChar,
  MAX_NODES,
  nameOf,
  nodeOf,
  shownFields,
  type Value,
} from "./data-types.ts";
import { readBaseType, startsAnyType, type TypeScope } from "./declarations.ts";
import { evaluateNumber, readCells, readScalar, readString } from "./literals.ts";

const MAX_DEPTH = 100;

/** What C gives a part that an initialiser leaves out. */
function zeroOf(type: DataType, scope: TypeScope): Value {
  if (type.kind === "struct") return shownFields(type, scope.declared).map((field) => zeroOf(field.type, scope));
  if (type.kind === "array") return new Array<Value>(lengthOf(type, scope)).fill(zeroOf(type.of, scope));
  return type.kind === "pointer" ? null : 0;
}

export function lengthOf({ length }: { length: string }, { constants }: Pick<TypeScope, "constants">): number {
  return length ? Number(evaluateNumber(length, constants)) : Number.POSITIVE_INFINITY;
}

/** `isResult` allows what can be seen but not made. */
export function readValue(cursor: Cursor, scope: TypeScope, whole: DataType, isResult = false): Value {
  let [nodes, depth] = [0, 0];
  const countNode = (): void => {
    if (++nodes > MAX_NODES) cursor.fail(`a value can have at most ${MAX_NODES} nodes`, "Make it smaller.");
  };

  const read = (type: DataType): Value => {
    if (type.kind === "scalar" || type.kind === "enum") {
      return readScalar(cursor, scope.constants, type.kind === "enum" ? "int" : type.type);
    }
    if (++depth > MAX_DEPTH) cursor.fail(`a value can be nested at most ${MAX_DEPTH} deep`, "Make it smaller.");
    const value =
      type.kind === "pointer"
        ? pointer(type.to)
        : type.kind === "array"
          ? array(type)
          : struct(type, shownFields(type, scope.declared));
    depth--;
    return value;
  };

  const array = (type: DataType & { kind: "array" }): Value[] => {
    const length = lengthOf(type, scope);
    if (type.of.kind === "scalar") return readCells(cursor, scope.constants, type.of.type, [length]);
    cursor.expect("{", "Write an array's values in braces.");
    const items = cursor.list("}", () => read(type.of));
    if (items.length > length)
      cursor.fail(`${items.length} values do not fit in an array of ${length}`, "Make it larger.");
    return Number.isFinite(length)
      ? items.concat(new Array(length - items.length).fill(zeroOf(type.of, scope)))
      : items;
  };

  const struct = (type: DataType, fields: readonly Field[]): Value[] => {
    const remedy = `Write ${nameOf(type)} as { ${fields.map(({ name }) => `.${name} = ...`).join(", ")} }.`;
    if (cursor.accept("(")) {
      if (!startsAnyType(cursor, scope.declared) || nameOf(readBaseType(cursor, scope)) !== nameOf(type)) {
        cursor.fail(`this is not ${nameOf(type)}`, remedy);
      }
      cursor.expect(")", remedy);
    }
    cursor.expect("{", remedy);
    const values = fields.map((field) => zeroOf(field.type, scope));
    if (cursor.peek(1)?.text === "}") cursor.accept("0");
    let at = 0;
    cursor.list("}", () => {
      if (cursor.accept(".")) {
        const { text } = cursor.take("word", "a field's name", remedy);
        at = fields.findIndex(({ name }) => name === text);
        if (at === -1) cursor.fail(`${nameOf(type)} has no field ${text} that a test can write`, remedy);
        cursor.expect("=", remedy);
      }
      const field = fields[at] ?? cursor.fail(`there are too many values for ${nameOf(type)}`, remedy);
      values[at++] = read(field.type);
    });
    return values;
  };

  const pointer = (to: DataType): Value => {
    if (cursor.accept("NULL")) return null;
    if (isChar(to)) return readString(cursor);
    if (!fieldsOf(to, scope.declared)) {
      if (isResult && cursor.accept("not") && cursor.accept("NULL")) return true;
      const remedy = isResult
        ? "Write NULL, or not NULL."
        : "Keep what a function returns in a variable, and pass that.";
      cursor.unexpected(`NULL, as a test cannot see what ${nameOf(to)} * points to,`, remedy);
    }
    const node = nodeOf(to, scope.declared);
    if (!node || cursor.peek()?.text === "{") {
      countNode();
      cursor.accept("&");
      return [read(to)];
    }
    cursor.expect("[", "Write a list in square brackets: [1, 2, 3].");
    const [only, second] = node.items;
    const items = cursor.list("]", () => {
      countNode();
      return only && !second ? [read(only.type)] : struct(to, node.items);
    });
    return items.reduceRight((rest: Value, item) => [item.toSpliced(node.next, 0, rest)], null);
  };
  return read(whole);
}
