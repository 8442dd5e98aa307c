// Structs, lists and pointers as a transcript shows them: in a form that a test can also write.

import { type DataType, type Declarations, type Field, isChar, nodeOf, shownFields, type Value } from "./data-types.ts";
import { formatScalar, quote, showChars } from "./format.ts";
import type { Scalar, ScalarType } from "./spec.ts";
import { isFloating, sizeOf, unsetValue } from "./types.ts";

/** A floating-point number is kept apart, since it may differ by rounding. */
export type ShownPiece = string | { text: string; type: ScalarType };

function between(open: string, items: readonly ShownPiece[][], close: string): ShownPiece[] {
  return [open, ...items.flatMap((item, index) => (index === 0 ? item : [", ", ...item])), close];
}

export function showValue(type: DataType, value: Value, declared: Declarations): ShownPiece[] {
  const parts = value as Value[];
  const struct = (fields: readonly Field[], values: readonly Value[]): ShownPiece[] =>
    between(
      "{ ",
      fields.map((field, i) => [`.${field.name} = `, ...showValue(field.type, values[i] ?? null, declared)]),
      " }",
    );
  switch (type.kind) {
    case "scalar": {
      if (sizeOf(type.type) >= 4 && value === unsetValue(type.type)) return ["unset"];
      const text = formatScalar(type.type, value as Scalar);
      return [isFloating(type.type) ? { text, type: type.type } : text];
    }
    case "enum":
      return [Object.keys(type.values).find((name) => type.values[name] === value) ?? String(value)];
    case "array":
      if (isChar(type.of)) return [showChars(value as Scalar[])];
      return between(
        "{ ",
        parts.map((part) => showValue(type.of, part, declared)),
        " }",
      );
    case "struct":
      return struct(shownFields(type, declared), parts);
    case "pointer": {
      const node = nodeOf(type.to, declared);
      if (!node) {
        if (Array.isArray(value)) return showValue(type.to, value[0] ?? null, declared);
        return [Buffer.isBuffer(value) ? quote(value, '"') : value ? "not NULL" : "NULL"];
      }
      const [only, second] = node.items;
      const items: ShownPiece[][] = [];
      for (let rest = value; Array.isArray(rest); ) {
        const fields = rest[0] as Value[];
        const item = fields.toSpliced(node.next, 1);
        items.push(only && !second ? showValue(only.type, item[0] ?? null, declared) : struct(node.items, item));
        rest = fields[node.next] ?? null;
      }
      return between("[", items, "]");
    }
  }
}

export function textOf(pieces: readonly ShownPiece[]): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : piece.text)).join("");
}
