// C's variables, and as much of its types as the search needs: "int", "double*", "struct tile**".

import type { Code, CodeNode, Variable } from "../../../model/code.ts";
import { oncePer } from "../../../support/once.ts";
import { calleeOf, closest, nameOf, part, within } from "../../../syntax/code.ts";
import { bare, isArithmetic, operandsOf } from "../../../syntax/suggest.ts";

const NUMBER = /^((un)?signed|short|long|int|char|float|double|size_t|bool|u?int\d+_t|enum \w+| )+$/;

export const isFloating = (type: string | undefined): boolean => /^(float|(long )?double)$/.test(type ?? "");

/** The name that a declarator declares, and its type. An array counts as a pointer. */
function declared(declaration: CodeNode, declarator: CodeNode): { node: CodeNode; type: string } | undefined {
  let type =
    part(declaration, "type")
      ?.text.replace(/\s*\{[\s\S]*/, "")
      .replace(/\s+/g, " ") ?? "int";
  for (let node: CodeNode | undefined = declarator; node; node = part(node, "declarator")) {
    if (node.type === "function_declarator") return undefined;
    if (node.type === "pointer_declarator" || node.type === "array_declarator") type += "*";
    if (node.type.endsWith("identifier")) return { node, type };
  }
  return undefined;
}

function declaredBy(declaration: CodeNode): { node: CodeNode; type: string }[] {
  const declarators = declaration.children.filter(({ field }) => field === "declarator");
  return declarators.flatMap((declarator) => declared(declaration, declarator) ?? []);
}

export function variablesOf(code: Code): Variable[] {
  return code.nodes.flatMap((node): Variable[] => {
    const name = part(node, "name");
    if (name && (node.type === "enumerator" || node.type === "preproc_def")) {
      const isNumber = node.type === "enumerator" || /^[-('\d]/.test(part(node, "value")?.text ?? "");
      return isNumber ? [{ name: name.text, type: "int", isNumber, isConstant: true, node: name }] : [];
    }
    if (node.type !== "declaration" && node.type !== "parameter_declaration") return [];
    const scope = closest(node.parent, ({ role }) => role === "block" || role === "loop" || role === "function");
    if (node.type === "parameter_declaration" && scope?.role !== "function") return [];
    const isConstant = /\bconst\b/.test(node.text);
    return declaredBy(node).map((one) => ({
      ...one,
      name: one.node.text,
      isNumber: NUMBER.test(one.type),
      isConstant,
      scope,
    }));
  });
}

const structsIn = oncePer((code: Code) => {
  const structs = code.nodes.filter((node) => node.type === "struct_specifier" && part(node, "body"));
  const entries = structs.flatMap((node) => {
    const fields = part(node, "body")?.children.flatMap(declaredBy) ?? [];
    const names = [`struct ${part(node, "name")?.text}`, part(node.parent, "declarator")?.text ?? ""];
    return names.map((name) => [name, fields] as const);
  });
  return new Map(entries);
});

function membersOf(code: Code, type: string): { node: CodeNode; type: string }[] {
  return structsIn(code).get(type) ?? [];
}

export function valuesFor(
  code: Code,
  wanted: string,
  { name, type }: Pick<Variable, "name" | "type">,
  depth = 0,
): string[] {
  const own = type === wanted ? [name] : `${type}*` === wanted ? [`&${name}`] : [];
  const joiner = type.endsWith("*") ? "->" : ".";
  const inner = (depth < 2 ? membersOf(code, type.replace(/\*$/, "")) : []).flatMap((member) =>
    valuesFor(code, wanted, { name: name + joiner + member.node.text, type: member.type }, depth + 1),
  );
  return [...own, ...inner];
}

/** The type of an expression, where that is easily told. */
export function typeOf(code: Code, expression: CodeNode): string | undefined {
  const node = bare(expression);
  const inner = part(node, "argument");
  if (node.role === "name") return code.variableOf(node)?.type;
  if (node.role === "number") return node.text.includes(".") ? "double" : "int";
  if (node.role === "string") return "char*";
  if (node.role === "character") return "char";
  if (node.type === "cast_expression") return part(node, "type")?.text;
  if (node.role === "call") {
    const definition = code.withRole("function").find((one) => nameOf(one) === calleeOf(node));
    const isPlain = definition && !within(part(definition, "declarator") ?? definition)[0]?.type.startsWith("pointer");
    return isPlain
      ? part(definition, "type")?.text
      : /^(sqrt|pow|fabs|floor|ceil)$/.test(calleeOf(node))
        ? "double"
        : undefined;
  }
  if (isArithmetic(node)) {
    const types = operandsOf(node).map((operand) => typeOf(code, operand));
    return types.some(isFloating)
      ? "double"
      : types.includes(undefined)
        ? undefined
        : (types.find((type) => /long|\*/.test(type ?? "")) ?? "int");
  }
  const type = inner && node.role !== "member" ? typeOf(code, inner) : undefined;
  if (node.role === "subscript" || node.text.startsWith("*")) return type?.replace(/\*$/, "");
  return type && node.text.startsWith("&") ? `${type}*` : type;
}
