import { nearest } from "../../../../support/text.ts";
import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { Cursor } from "./cursor.ts";
import { checkConstant, evaluateNumber, readNumber } from "./literals.ts";
import type { Constants, FunctionSpec, Parameter, Prototype } from "./spec.ts";
import { isFloating, readType } from "./types.ts";

/** A suite's `functions:` key. */
export interface FunctionDeclarations {
  /** As in a header file. */
  prototypes: string;
  /** Functions whose whole-number result means true or false. */
  truthy?: readonly string[];
  define?: Constants;
}

const MAX_PARAMETERS = 16;
const EXAMPLE = "Write prototypes as in a header file: int sum(int values[], int count);";
const RESERVED = ["main", "show", "assert", "prints"];

export function declareFunctions({ prototypes: source, truthy = [], define = {} }: FunctionDeclarations): FunctionSpec {
  for (const [name, value] of Object.entries(define)) checkConstant(name, value);
  const cursor = new Cursor(source);
  const prototypes: Prototype[] = [];
  do {
    const prototype = readPrototype(cursor, define, truthy);
    if (prototypes.some(({ name }) => name === prototype.name)) {
      cursor.fail(`${prototype.name} is declared twice`, "Remove one of its prototypes.");
    }
    prototypes.push(prototype);
  } while (cursor.peek());
  const names = prototypes.map(({ name }) => name);
  const unknown = truthy.find((name) => !names.includes(name));
  if (unknown)
    throw new NotationError(
      `truthy names ${unknown}, which has no prototype`,
      `Did you mean ${nearest(unknown, names)}?`,
    );
  return { prototypes, constants: define };
}

function readPrototype(cursor: Cursor, constants: Constants, truthy: readonly string[]): Prototype {
  const start = cursor.peek()?.start;
  let returns: Prototype["returns"] = cursor.accept("void") ? "void" : readType(cursor);
  if (cursor.accept("*")) {
    if (returns !== "char" || cursor.accept("*")) {
      cursor.fail("the only pointer that a tested function can return is a string", "Wrap it in a provided file.");
    }
    returns = "string";
  }
  const name = cursor.take("word", "a function's name", EXAMPLE).text;
  if (RESERVED.includes(name)) cursor.fail(`a function called ${name} cannot be tested`, "Wrap it in a provided file.");
  if (truthy.includes(name) || returns === "_Bool") {
    if (returns === "void" || returns === "string" || isFloating(returns)) {
      cursor.fail(`${name} does not return a whole number`, "Take it out of truthy.");
    }
    returns = "truth";
  }
  cursor.expect("(", EXAMPLE);
  if (cursor.peek(1)?.text === ")") cursor.accept("void");
  const earlier: string[] = [];
  const parameters = cursor.list(")", () => readParameter(cursor, constants, earlier));
  if (parameters.length > MAX_PARAMETERS) {
    cursor.fail(`${name} has more than ${MAX_PARAMETERS} parameters`, "Wrap it in a provided file.");
  }
  const text = cursor.source.slice(start, cursor.end).replace(/\s+/g, " ");
  cursor.accept(";");
  return { name, text, returns, parameters };
}

function readParameter(cursor: Cursor, constants: Constants, earlier: string[]): Parameter {
  const type = readType(cursor);
  const dimensions = cursor.accept("*") ? [""] : [];
  cursor.accept("const");
  const name = cursor.peek()?.kind === "word" ? cursor.take("word", "a name", EXAMPLE).text : undefined;
  if (dimensions.length > 0 && cursor.accept("*", "[")) {
    cursor.fail("tests cannot pass an array of pointers", "Wrap the function in a provided file.");
  }
  while (cursor.accept("[")) {
    const start = cursor.end;
    // The size may be left out, or be an earlier parameter.
    const open = cursor.peek()?.text === "]" || cursor.accept(...earlier);
    if (!open) readNumber(cursor, constants);
    dimensions.push(open ? "" : cursor.source.slice(start, cursor.end).trim());
    cursor.expect("]", EXAMPLE);
  }
  if (name) earlier.push(name);
  return { type, dimensions, ...(name && { name }) };
}

/** A parameter's dimensions as numbers; undefined where any size will do. */
export function shapeOf({ dimensions }: Parameter, constants: Constants): (number | undefined)[] {
  return dimensions.map((size) => (size ? Number(evaluateNumber(size, constants)) : undefined));
}
