import { nearest, plural } from "../../../../support/text.ts";
import type { Cursor } from "./cursor.ts";
import { readValue } from "./data-literals.ts";
import { nameOf, STRING } from "./data-types.ts";
import { readDataArgument } from "./data-variables.ts";
import { readScalar, readString } from "./literals.ts";
import { shapeOf } from "./prototypes.ts";
import type { Argument, CallStep, DataVariable, Scope, ScriptVariable } from "./script.ts";
import type { Parameter, Prototype, ScalarType } from "./spec.ts";
import { readVariable, typeName } from "./variables.ts";

/** A call, whose result may go `into` a variable. */
export function readCall(cursor: Cursor, scope: Scope, into?: ScriptVariable | DataVariable): CallStep {
  const { text: name } = cursor.take("word", "a call or a declaration", "Write one a line: sum(values, 3);");
  const names = scope.prototypes.map((prototype) => prototype.name);
  const prototype =
    scope.prototypes[names.indexOf(name)] ??
    cursor.fail(
      `${name} is not among the suite's prototypes`,
      `Did you mean ${nearest(name, [...names, "show", "assert"])}?`,
    );
  const remedy = `Its prototype is ${prototype.text}.`;
  const miscounted = (): never =>
    cursor.fail(`${name} takes ${plural(prototype.parameters.length, "argument")}`, remedy);
  cursor.expect("(", remedy);
  const given = cursor.list(")", (index) =>
    readArgument(cursor, scope, prototype.parameters[index] ?? miscounted(), remedy),
  );
  if (given.length < prototype.parameters.length) miscounted();
  if (into && !("cells" in into)) {
    const result = prototype.returns === "string" ? STRING : prototype.result;
    if (!result || nameOf(result) !== nameOf(into.type)) {
      cursor.fail(`the result of ${name} cannot be kept in ${into.name}, whose type is ${nameOf(into.type)}`, remedy);
    }
    return { kind: "call", prototype, arguments: given, intoData: into };
  }
  if (into && into.type !== resultType(prototype) && !(into.type === "_Bool" && prototype.returns === "truth")) {
    cursor.fail(`the result of ${name} cannot be kept in ${into.name}, whose type is ${into.type}`, remedy);
  }
  return { kind: "call", prototype, arguments: given, into };
}

/** The type in which a scalar result comes back. */
export function resultType({ returns }: Prototype): ScalarType | undefined {
  return returns === "void" || returns === "string" || returns === "data"
    ? undefined
    : returns === "truth"
      ? "int"
      : returns;
}

function readArgument(cursor: Cursor, scope: Scope, parameter: Parameter, remedy: string): Argument {
  const data = readDataArgument(cursor, scope, parameter, remedy);
  if (data) return data;
  const wanted = shapeOf(parameter, scope.constants);
  if (wanted.length === 0 && !scope.variables.has(cursor.peek()?.text ?? "")) {
    return { kind: "value", value: readScalar(cursor, scope.constants, parameter.type) };
  }
  if (cursor.accept("NULL")) return { kind: "null" };
  if (parameter.type === "char" && wanted.length === 1 && cursor.peek()?.kind === "string") {
    return { kind: "string", bytes: readString(cursor) };
  }
  const address = cursor.accept("&");
  if (cursor.peek()?.kind !== "word") cursor.unexpected("a variable", `Declare it on a line of its own. ${remedy}`);
  const variable = readVariable(cursor, scope);
  const shape = address ? [1, ...variable.shape] : variable.shape;
  // As in C, only the sizes after the first are part of the type.
  const fits = shape.length === wanted.length && shape.every((size, i) => i === 0 || size === (wanted[i] ?? size));
  if (!fits || variable.type !== parameter.type) {
    cursor.fail(
      `${address ?? ""}${variable.name} cannot be passed here: ${variable.name} is ${typeName(variable)}`,
      remedy,
    );
  }
  return { kind: "variable", variable };
}

/** The result that follows a call's `=>`. */
export function readReturned(cursor: Cursor, scope: Scope, step: CallStep): CallStep["returns"] {
  const { prototype } = step;
  const into = step.into ?? step.intoData;
  if (into) cursor.fail(`the result goes into ${into.name}`, `Check it on the next line: show(${into.name}) => 1`);
  if (prototype.returns === "string") return cursor.accept("NULL") ? null : readString(cursor);
  if (prototype.result) return readValue(cursor, scope, prototype.result, true);
  const type = resultType(prototype);
  if (!type) cursor.fail(`${prototype.name} returns nothing`, 'Write prints "text" for what it prints.');
  return readScalar(cursor, scope.constants, type);
}
