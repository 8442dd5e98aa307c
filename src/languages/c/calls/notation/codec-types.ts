// A codec is the C that makes and reads values of one type: see source/codecs.ts. Each function has its own.
import { type DataType, isOpaque, nameOf, STRING } from "./data-types.ts";
import type { TypeScope } from "./declarations.ts";
import type { Script } from "./script.ts";
import type { Prototype } from "./spec.ts";

/** By the name that the prototype uses, which is the one that the student was asked for. */
export function spell(type: DataType): string {
  if (type.alias) return type.alias;
  if (type.kind === "array") return `__typeof__(${spell(type.of)}[${type.length}])`;
  return type.kind === "pointer" ? `${spell(type.to)} *` : nameOf(type);
}

/** The types of the values that a call can be given or return, each with its spelling. */
export function codecTypes(
  { parameters, result, returns }: Prototype,
  scope: Pick<TypeScope, "declared">,
): [DataType, string][] {
  const types = [...parameters.map(({ data }) => data), returns === "string" ? STRING : result];
  return types.flatMap((type): [DataType, string][] => {
    if (!type) return [];
    const own: [DataType, string] = [type, spell(type)];
    const hasTarget = type.kind === "pointer" && type.to.kind !== "scalar" && !isOpaque(type.to, scope.declared);
    return hasTarget ? [own, [type.to, `__typeof__(*(${spell(type)})0)`]] : [own];
  });
}

/** Which function's codec, and which of them, makes a variable or each element of it. Only a called one is sure to exist. */
export function codecFor(
  type: DataType,
  { statements, scope }: Script,
): [prototype: number, codec: number] | undefined {
  const name = nameOf(type.kind === "array" ? type.of : type);
  for (const statement of statements) {
    if (statement.kind !== "call") continue;
    const index = codecTypes(statement.prototype, scope).findIndex(([known]) => nameOf(known) === name);
    if (index !== -1) return [scope.prototypes.indexOf(statement.prototype), index];
  }
  return undefined;
}
