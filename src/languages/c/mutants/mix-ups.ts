// Mistakes in which one name is written for another: `col` for `row`.
import type { SyntaxNode } from "../../../syntax/parser.ts";
import type { MutantEdit } from "./mutant.ts";
import { type DeclaredName, declaredBy, edit, flat, hasEffects, isField, operatorOf } from "./nodes.ts";
import type { Operator } from "./operators.ts";

function isWritten(node: SyntaxNode): boolean {
  const { parent } = node;
  if (parent?.type === "parenthesized_expression") return isWritten(parent);
  if (parent?.type === "assignment_expression") return isField(node, "left");
  return parent?.type === "update_expression" || (parent?.type === "pointer_expression" && operatorOf(parent) === "&");
}

function swap(node: SyntaxNode, replacement: string, type: string): MutantEdit {
  const isScalar = /\b(int|char|long|short|unsigned|double|float|bool|size_t|enum)\b|\*$/.test(type);
  if (!isScalar || isWritten(node)) return edit(node, replacement, { kind: "place" });
  return edit(node, replacement, { kind: "value", differs: `${replacement} != ${flat(node)}` });
}

/** The variables that can be used at a node, the most recently declared first. */
function inScope(node: SyntaxNode): DeclaredName[] {
  const found: DeclaredName[] = [];
  for (let scope = node.parent; scope; scope = scope.parent) {
    const isFunction = scope.type === "function_definition";
    const declarations = isFunction
      ? (scope.childForFieldName("declarator")?.descendantsOfType("parameter_list")[0]?.namedChildren ?? [])
      : scope.namedChildren.filter((child) => child.type === "declaration" && child.endIndex <= node.startIndex);
    found.push(...declarations.flatMap(declaredBy).reverse());
    if (isFunction) break;
  }
  return found;
}

const variable: Operator = (node) => {
  if (node.type !== "identifier" || isField(node, "declarator")) return [];
  const variables = inScope(node);
  const type = variables.find(({ name }) => name === node.text)?.type;
  const other = variables.find((declared) => declared.type === type && declared.name !== node.text);
  return other ? [swap(node, other.name, other.type)] : [];
};

const member: Operator = (node, { fields }) => {
  if (node.type !== "field_expression" || hasEffects(node)) return [];
  const other = fields.get(node.childForFieldName("field")?.text ?? "");
  return other ? [swap(node, flat(node).replace(/\w+$/, other.name), other.type)] : [];
};

const transposition: Operator = (node) => {
  const row = node.type === "subscript_expression" ? node.childForFieldName("argument") : null;
  if (row?.type !== "subscript_expression") return [];
  const [array, first, second] = [
    row.childForFieldName("argument"),
    row.childForFieldName("index"),
    node.childForFieldName("index"),
  ].map((part) => (part ? flat(part) : ""));
  return first === second ? [] : [edit(node, `${array}[${second}][${first}]`, { kind: "place" })];
};

export const MIX_UPS: readonly Operator[] = [variable, member, transposition];
