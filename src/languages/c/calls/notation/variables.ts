import { nearest } from "../../../../support/text.ts";
import type { Cursor } from "./cursor.ts";
import { readBaseType } from "./declarations.ts";
import { readCells, readNumber } from "./literals.ts";
import type { Scope, ScriptVariable, ShowStep } from "./script.ts";
import type { Scalar, ScalarType } from "./spec.ts";
import { unsetValue } from "./types.ts";

const MAX_VARIABLES = 100;
export const MAX_ELEMENTS = 100_000;
const MAX_DIMENSIONS = 3;
const EXAMPLE = "Declare one variable at a time: int values[3] = {1, 2, 3};";

/** A declaration. An initial value that is a call is left for the caller to read. */
export function readDeclaration(cursor: Cursor, scope: Scope): ScriptVariable {
  const { type } = readBaseType(cursor, scope) as { type: ScalarType };
  const pointer = type === "char" && cursor.accept("*");
  const name = cursor.take("word", "a variable's name", EXAMPLE).text;
  checkNewName(cursor, scope, name);
  const shape = pointer ? [Number.POSITIVE_INFINITY] : readShape(cursor, scope);
  const size = shape.filter(Number.isFinite).reduce((a, b) => a * b, 1);
  const checkSize = (elements: number): void => {
    if (elements <= MAX_ELEMENTS && shape.length <= MAX_DIMENSIONS) return;
    cursor.fail(`${name} is too large`, `Use at most ${MAX_ELEMENTS} elements in ${MAX_DIMENSIONS} dimensions.`);
  };
  checkSize(size);
  const unsized = shape[0] === Number.POSITIVE_INFINITY;
  const fromCall = shape.length === 0 && cursor.peek(2)?.text === "(";
  let cells: Scalar[];
  if (!fromCall && cursor.accept("=")) cells = readCells(cursor, scope.constants, type, shape);
  else if (unsized) cursor.fail(`${name} has neither a size nor values`, EXAMPLE);
  else cells = new Array<Scalar>(size).fill(unsetValue(type));
  checkSize(cells.length);
  if (cursor.peek()?.text === ",") cursor.fail(`another variable is declared with ${name}`, EXAMPLE);
  if (unsized) shape[0] = cells.length / size;
  const variable = { name, type, shape, cells };
  scope.variables.set(name, variable);
  return variable;
}

export function checkNewName(cursor: Cursor, { variables, data, constants }: Scope, name: string): void {
  if (variables.has(name) || data.has(name) || Object.hasOwn(constants, name)) {
    cursor.fail(`${name} is declared twice`, "Choose another name.");
  }
  if (variables.size + data.size === MAX_VARIABLES) {
    cursor.fail(`a test can have at most ${MAX_VARIABLES} variables`, "Split the test.");
  }
}

function readShape(cursor: Cursor, scope: Scope): number[] {
  const shape: number[] = [];
  while (cursor.accept("[")) {
    const open = shape.length === 0 && cursor.peek()?.text === "]";
    shape.push(open ? Number.POSITIVE_INFINITY : readBetween(cursor, scope, 1, MAX_ELEMENTS));
    cursor.expect("]", EXAMPLE);
  }
  return shape;
}

export function readBetween(cursor: Cursor, scope: Scope, least: number, most: number): number {
  const value = Number(readNumber(cursor, scope.constants));
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return cursor.fail(`${value} is out of range here`, `Write a whole number from ${least} to ${most}.`);
}

export function readVariable(cursor: Cursor, scope: Scope): ScriptVariable {
  const { text } = cursor.take("word", "a variable", EXAMPLE);
  const variable = scope.variables.get(text);
  if (variable) return variable;
  if (scope.data.has(text)) cursor.fail(`${text} is not a number or an array of numbers`, `See it with show(${text}).`);
  const close = nearest(text, [...scope.variables.keys(), ...scope.data.keys()]);
  const remedy = close ? `Did you mean ${close}?` : "Declare it first: int values[3] = {1, 2, 3};";
  return cursor.fail(`${text} has not been declared`, remedy);
}

/** What follows `show(`. */
export function readShow(cursor: Cursor, scope: Scope): ShowStep {
  const variable = readVariable(cursor, scope);
  const [whole] = variable.shape;
  const length = whole !== undefined && cursor.accept(",") ? readBetween(cursor, scope, 0, whole) : undefined;
  cursor.expect(")", "Write show(values), or show(values, 3) for the first three.");
  return { kind: "show", variable, length };
}

/** The shape of what a `show` shows. */
export function shownShape({ variable: { shape }, length }: ShowStep): number[] {
  return length === undefined ? shape : [length, ...shape.slice(1)];
}

export function typeName({ type, shape }: Pick<ScriptVariable, "type" | "shape">): string {
  return type + shape.map((size) => `[${size}]`).join("");
}
