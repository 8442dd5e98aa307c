// Values on their way to and from the code that source/codecs.ts writes: a word of eight bytes for each number and pointer.

import { lengthOf } from "../notation/data-literals.ts";
import {
  type DataType,
  fieldsOf,
  isChar,
  linksOf,
  MAX_NODES,
  nodeOf,
  shownFields,
  type Value,
} from "../notation/data-types.ts";
import type { TypeScope } from "../notation/declarations.ts";
import { showValue, textOf } from "../notation/show-data.ts";
import type { Scalar, ScalarType } from "../notation/spec.ts";
import { decode, encode, isFloating } from "../notation/types.ts";

/** What data.c says of a pointer, after NULL (0) and one that can be followed (1). */
const PROBLEMS = [
  "a cycle",
  "a pointer to memory that has been freed",
  "a pointer that was never set",
  "a pointer to a local variable that no longer exists",
  "a wild pointer",
  "a pointer to too little memory from a malloc",
  `more than ${MAX_NODES} nodes, or too much to show`,
  "a wrong link back",
  "a pointer that was never set after a malloc",
];

const MAX_NODES_BEFORE = 8;

function wordType(type: ScalarType): ScalarType {
  return isFloating(type) ? "double" : type.startsWith("unsigned") ? "unsigned long" : "long";
}

export function encodeValue(whole: DataType, initial: Value, { declared }: TypeScope): Buffer {
  const words: Buffer[] = [];
  const put = (value: Scalar, type: ScalarType = "long"): unknown => words.push(encode(wordType(type), [value]));
  const write = (type: DataType, value: Value): void => {
    const parts = value as Value[];
    if (type.kind === "scalar") put(value as Scalar, type.type);
    else if (type.kind === "enum") put(value as Scalar);
    else if (type.kind === "array") for (const part of parts) write(type.of, part);
    else if (type.kind === "struct")
      for (const [i, field] of shownFields(type, declared).entries()) write(field.type, parts[i] ?? null);
    else if (Buffer.isBuffer(value)) {
      put(value.length + 1);
      words.push(Buffer.concat([value], Math.ceil((value.length + 1) / 8) * 8));
    } else {
      put(Number(value !== null));
      if (value) write(type.to, parts[0] ?? null);
    }
  };
  write(whole, initial);
  return Buffer.concat(words);
}

/** Why a value cannot be shown. `where` is part of the test, and `problem` is not. */
export class BadPointer extends Error {
  readonly problem: string;
  readonly where: string;

  constructor(problem: string, where: string) {
    super(problem);
    this.problem = problem;
    this.where = where;
  }
}

/** Throws a BadPointer. */
export function decodeValue(whole: DataType, bytes: Buffer, scope: TypeScope): Value {
  const { declared } = scope;
  let at = 0;
  const take = (type: ScalarType = "long"): Scalar => {
    at += 8;
    if (at > bytes.length) throw new BadPointer("too much to show", "");
    return decode(wordType(type), bytes.subarray(at - 8, at))[0] ?? 0;
  };
  const isSet = (where: () => string): boolean => {
    const state = Number(take());
    if (state > 1) throw new BadPointer(PROBLEMS[state - 2] ?? "a wild pointer", where());
    return state === 1;
  };
  /** `before` are the nodes of the list so far, as far as they have been read. */
  const read = (type: DataType, path: string, before: Value[][] = []): Value => {
    if (type.kind === "scalar") return type.type === "char" ? Number(take()) & 0xff : take(type.type);
    if (type.kind === "enum") return take();
    if (type.kind === "array")
      return Array.from({ length: lengthOf(type, scope) }, (_, i) => read(type.of, `${path}[${i}]`));
    if (type.kind === "struct") {
      const { onward, back } = linksOf(type, declared);
      const [fields, values] = [shownFields(type, declared), [] as Value[]];
      const isNode = onward.length === 1;
      const here = isNode ? `${path} node ${before.length + 1}'s ` : `${path}.`;
      if (back) isSet(() => `at ${here.trimStart()}${back.name}`);
      for (const field of fields.filter((field) => !onward.includes(field))) {
        values[fields.indexOf(field)] = read(field.type, here + field.name);
      }
      before.push(values);
      for (const link of onward) {
        values[fields.indexOf(link)] = isNode ? read(link.type, path, before) : read(link.type, here + link.name);
      }
      return values;
    }
    if (!isSet(() => placeOf(type, path, before, scope))) return null;
    if (!isChar(type.to)) return fieldsOf(type.to, declared) ? [read(type.to, path, before)] : true;
    const length = Number(take());
    const text = bytes.subarray(at, at + length);
    at += Math.ceil(length / 8) * 8;
    return text;
  };
  return read(whole, "");
}

function placeOf(
  type: DataType & { kind: "pointer" },
  path: string,
  before: Value[][],
  { declared }: TypeScope,
): string {
  const next = nodeOf(type.to, declared)?.next;
  if (next === undefined || before.length === 0) return path && `at ${path.trimStart()}`;
  const last = before
    .slice(-MAX_NODES_BEFORE)
    .reduceRight((rest: Value, node) => [Object.assign([...node], { [next]: rest })], null);
  const list = textOf(showValue(type, last, declared));
  return `${path && `in ${path.trimStart()}, `}after ${before.length > MAX_NODES_BEFORE ? list.replace("[", "[..., ") : list}`;
}
