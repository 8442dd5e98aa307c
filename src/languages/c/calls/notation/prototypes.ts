import { nearest } from "../../../../support/text.ts";
import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { Cursor } from "./cursor.ts";
import { type DataType, isChar, noDeclarations } from "./data-types.ts";
import {
  acceptDeclaration,
  readBaseType,
  readDeclarator,
  readPointers,
  requireWhole,
  type TypeScope,
} from "./declarations.ts";
import { readHeader } from "./header.ts";
import { checkConstant, evaluateNumber } from "./literals.ts";
import type { Constants, FunctionSpec, Parameter, Prototype } from "./spec.ts";
import { isFloating } from "./types.ts";

/** A suite's `functions:` key. */
export interface FunctionDeclarations {
  /** As in a header file. */
  prototypes: string;
  /** Functions whose whole-number result means true or false. */
  truthy?: readonly string[];
  /** Functions that may free the pointers that they are given. */
  frees?: readonly string[];
  define?: Constants;
  /** The text of headers whose types the prototypes use, by name. */
  headers?: Readonly<Record<string, string>>;
}

const MAX_PARAMETERS = 16;
const EXAMPLE = "Write prototypes as in a header file: int sum(int values[], int count);";
const RESERVED = ["main", "show", "assert", "prints"];

export function declareFunctions(keys: FunctionDeclarations): FunctionSpec {
  const { truthy = [], frees = [], define = {}, headers = {} } = keys;
  for (const [name, value] of Object.entries(define)) checkConstant(name, value);
  const declared = noDeclarations();
  const scope = { declared, constants: { ...define } };
  // Twice, since one header may use the types of another that is listed after it.
  for (const text of [...Object.values(headers), ...Object.values(headers)]) readHeader(text, scope);
  declared.source = Object.keys(headers)
    .map((name) => `#include "${name}"\n`)
    .join("");
  const cursor = new Cursor(keys.prototypes);
  const prototypes: Prototype[] = [];
  while (cursor.peek() || prototypes.length === 0) {
    const start = cursor.peek()?.start;
    if (acceptDeclaration(cursor, scope)) {
      const text = cursor.source.slice(start, cursor.end);
      if (!/^#\s*include/.test(text)) declared.source += `${text}\n`;
      continue;
    }
    const prototype = readPrototype(cursor, scope, truthy);
    if (prototypes.some(({ name }) => name === prototype.name)) {
      cursor.fail(`${prototype.name} is declared twice`, "Remove one of its prototypes.");
    }
    prototypes.push(frees.includes(prototype.name) ? { ...prototype, frees: true } : prototype);
  }
  const names = prototypes.map(({ name }) => name);
  for (const [key, listed] of Object.entries({ truthy, frees })) {
    const unknown = listed.find((name) => !names.includes(name));
    if (!unknown) continue;
    throw new NotationError(
      `${key} names ${unknown}, which has no prototype`,
      `Did you mean ${nearest(unknown, names)}?`,
    ).at(key);
  }
  const isUsed = prototypes.some(({ text, result, parameters }) => {
    const isDeclared = (word: string): boolean =>
      Object.hasOwn(declared.types, word) || Object.hasOwn(declared.values, word);
    return result || parameters.some(({ data }) => data) || text.match(/\w+/g)?.some(isDeclared);
  });
  return { prototypes, constants: define, ...(isUsed && { declared }) };
}

function returnsOf(type: DataType): Exclude<Prototype["returns"], "truth"> {
  if (type.kind === "scalar") return type.type;
  if (type.kind === "pointer" && isChar(type.to)) return "string";
  return type.kind === "struct" && type.name === "void" ? "void" : "data";
}

function readPrototype(cursor: Cursor, scope: TypeScope, truthy: readonly string[]): Prototype {
  const start = cursor.peek()?.start;
  const result = readPointers(cursor, readBaseType(cursor, scope));
  const written = returnsOf(result);
  let returns: Prototype["returns"] = written;
  if (returns === "data") requireWhole(cursor, scope, result);
  const name = cursor.take("word", "a function's name", EXAMPLE).text;
  if (RESERVED.includes(name)) cursor.fail(`a function called ${name} cannot be tested`, "Wrap it in a provided file.");
  if (truthy.includes(name) || returns === "_Bool") {
    if (written === "void" || written === "string" || written === "data" || isFloating(written)) {
      throw new NotationError(`${name} does not return a whole number`, "Take it out of truthy.").at("truthy");
    }
    returns = "truth";
  }
  cursor.expect("(", EXAMPLE);
  if (cursor.peek(1)?.text === ")") cursor.accept("void");
  const earlier: string[] = [];
  const parameters = cursor.list(")", () => readParameter(cursor, scope, earlier));
  if (parameters.length > MAX_PARAMETERS) {
    cursor.fail(`${name} has more than ${MAX_PARAMETERS} parameters`, "Wrap it in a provided file.");
  }
  const text = cursor.source.slice(start, cursor.end).replace(/\s+/g, " ");
  cursor.accept(";");
  return { name, text, returns, parameters, ...(returns === "data" && { result }) };
}

function readParameter(cursor: Cursor, scope: TypeScope, earlier: string[]): Parameter {
  // An array's size may be left out, or be an earlier parameter.
  const { name, type } = readDeclarator(cursor, scope, readBaseType(cursor, scope), earlier);
  if (name) earlier.push(name);
  const named = name ? { name } : {};
  const dimensions = type.kind === "pointer" ? [""] : [];
  let element = type.kind === "pointer" ? type.to : type;
  for (; element.kind === "array"; element = element.of) dimensions.push(element.length);
  if (element.kind === "scalar") return { type: element.type, dimensions, ...named };
  const data: DataType = type.kind === "array" ? { kind: "pointer", to: type.of } : type;
  requireWhole(cursor, scope, type.kind === "array" ? type.of : type);
  return { type: "int", dimensions: [], ...named, data };
}

/** A parameter's dimensions as numbers; undefined where any size will do. */
export function shapeOf({ dimensions }: Parameter, constants: Constants): (number | undefined)[] {
  return dimensions.map((size) => (size ? Number(evaluateNumber(size, constants)) : undefined));
}
