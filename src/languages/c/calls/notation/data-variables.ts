// The variables and arguments of a test that are structs, enums or pointers.

import { sumBy } from "../../../../support/sum.ts";
import type { Cursor } from "./cursor.ts";
import { lengthOf, readValue } from "./data-literals.ts";
import { type DataType, nameOf, shownFields } from "./data-types.ts";
import { readBaseType, readDeclarator, requireWhole } from "./declarations.ts";
import type { Argument, DataVariable, Scope } from "./script.ts";
import type { Parameter } from "./spec.ts";
import { checkNewName, MAX_ELEMENTS } from "./variables.ts";

const EXAMPLE = "Declare one variable at a time: struct node *list = [1, 2, 3];";

/** Whether the declaration that starts here is of more than numbers, an array of them, or a string that is written out. */
export function declaresData(cursor: Cursor, scope: Scope): boolean {
  return cursor.lookAhead(() => {
    const base = readBaseType(cursor, scope);
    const isString = cursor.peek()?.text === "*" && cursor.peek(2)?.text === "=" && cursor.peek(3)?.kind === "string";
    return base.kind !== "scalar" || (cursor.peek()?.text === "*" && !isString);
  });
}

function countOf(type: DataType, scope: Scope): number {
  if (type.kind === "array") return (type.length ? lengthOf(type, scope) : 1) * countOf(type.of, scope);
  return sumBy(shownFields(type, scope.declared), (field) => countOf(field.type, scope)) || 1;
}

function checkSize(cursor: Cursor, scope: Scope, type: DataType): void {
  const count = countOf(type, scope);
  if (!Number.isInteger(count) || count < 1 || count > MAX_ELEMENTS) {
    cursor.fail(`${nameOf(type)} cannot be made`, `Use from 1 to ${MAX_ELEMENTS} elements.`);
  }
}

/** An initial value that is a call is left for the caller to read. */
export function readDataDeclaration(cursor: Cursor, scope: Scope): DataVariable {
  const { name, type } = readDeclarator(cursor, scope, readBaseType(cursor, scope));
  if (!name) cursor.unexpected("a variable's name", EXAMPLE);
  checkNewName(cursor, scope, name);
  requireWhole(cursor, scope, type.kind === "array" ? type.of : type);
  checkSize(cursor, scope, type);
  const variable: DataVariable = { name, type };
  const fromCall = cursor.peek(1)?.kind === "word" && cursor.peek(2)?.text === "(";
  if (!fromCall && cursor.accept("=")) variable.value = readValue(cursor, scope, type);
  if (type.kind === "array" && Array.isArray(variable.value) && variable.value.length > 0) {
    variable.type = { ...type, length: String(variable.value.length) };
  }
  requireWhole(cursor, scope, variable.type);
  scope.data.set(name, variable);
  return variable;
}

export function acceptDataVariable(cursor: Cursor, scope: Scope): DataVariable | undefined {
  const variable = scope.data.get(cursor.peek()?.text ?? "");
  if (variable) cursor.accept(variable.name);
  return variable;
}

/** Undefined if neither the parameter nor the argument is a struct, an enum or a pointer that is kept in a variable. */
export function readDataArgument(
  cursor: Cursor,
  scope: Scope,
  parameter: Parameter,
  remedy: string,
): Argument | undefined {
  const isAddress = cursor.peek()?.text === "&";
  const name = cursor.peek(Number(isAddress))?.text ?? "";
  const variable = scope.data.get(name);
  const { data } = parameter;
  if (!variable) {
    if (!data) return undefined;
    if (scope.variables.has(name)) {
      const plain = scope.variables.get(name);
      if (plain && nameOf(data) === "void *" && isAddress === (plain.shape.length === 0)) {
        cursor.accept("&");
        cursor.accept(name);
        return { kind: "variable", variable: plain };
      }
      cursor.unexpected(nameOf(data), remedy);
    }
    if (data.kind === "pointer" && data.to.kind === "pointer" && name !== "NULL") {
      cursor.unexpected("a variable or its address", `Declare it on a line of its own. ${remedy}`);
    }
    checkSize(cursor, scope, data.kind === "pointer" ? data.to : data);
    return {
      kind: "data",
      variable: { name: "", type: data, value: readValue(cursor, scope, data) },
      isAddress: false,
    };
  }
  cursor.accept("&");
  cursor.accept(name);
  const { type } = variable;
  const given = isAddress
    ? nameOf({ kind: "pointer", to: type })
    : nameOf(type.kind === "array" ? { kind: "pointer", to: type.of } : type);
  const wanted = data ? nameOf(data) : parameter.dimensions.length === 1 && `${parameter.type} *`;
  if (given !== wanted && !(wanted === "void *" && given.endsWith("*"))) {
    cursor.fail(`${isAddress ? "&" : ""}${name} cannot be passed here: ${name} is ${nameOf(type)}`, remedy);
  }
  return { kind: "data", variable, isAddress: isAddress || type.kind === "array" };
}
