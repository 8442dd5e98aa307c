import type { SyntaxNode } from "../../../syntax/parser.ts";
import type { MutantEdit, Switch } from "./mutant.ts";

/** A node's text on one line, without its comments. */
export function flat(node: SyntaxNode): string {
  let text = node.text;
  for (const comment of node.descendantsOfType("comment").toReversed()) {
    text = `${text.slice(0, comment.startIndex - node.startIndex)} ${text.slice(comment.endIndex - node.startIndex)}`;
  }
  return text.replaceAll("\\\n", "").replace(/\s*\n\s*/g, " ");
}

export function operatorOf(node: SyntaxNode): string {
  return node.childForFieldName("operator")?.text ?? "";
}

/** The operands of a binary expression or an assignment. */
export function sides(node: SyntaxNode): [SyntaxNode, SyntaxNode] {
  return [node.childForFieldName("left") ?? node, node.childForFieldName("right") ?? node];
}

export function isComparison(node: SyntaxNode): boolean {
  return node.type === "binary_expression" && /^([<>]=?|[=!]=)$/.test(operatorOf(node));
}

function isLogical(node: SyntaxNode): boolean {
  return node.type === "binary_expression" && /^(&&|\|\|)$/.test(operatorOf(node));
}

/** Whether evaluating a node twice might differ from evaluating it once. */
export function hasEffects(node: SyntaxNode): boolean {
  return node.descendantsOfType(["call_expression", "assignment_expression", "update_expression"]).length > 0;
}

/** Whether a node is a whole condition, or one of the parts that && and || join. */
export function isTested(node: SyntaxNode): boolean {
  if (node.type === "parenthesized_expression" || isLogical(node)) return false;
  let whole = node;
  while (whole.parent?.type === "parenthesized_expression") whole = whole.parent;
  const { parent } = whole;
  if (!parent || parent.type === "switch_statement") return false;
  return isLogical(parent) || isField(whole, "condition");
}

/** Whether a node plays this part in its parent. */
export function isField(node: SyntaxNode, field: string): boolean {
  return node.parent?.childForFieldName(field)?.equals(node) ?? false;
}

/** A variable, parameter or member. Two with the same `type` can stand in for each other. */
export interface DeclaredName {
  name: string;
  type: string;
}

/** What a declaration declares, leaving out arrays, functions and bit fields. */
export function declaredBy(declaration: SyntaxNode): DeclaredName[] {
  if (declaration.children.some((child) => child.type === "bitfield_clause" || child.text === "register")) return [];
  const qualifiers = declaration.children.filter((child) => child.type === "type_qualifier");
  const base = [...qualifiers, declaration.childForFieldName("type")].map((part) => part?.text).join(" ");
  return declaration.childrenForFieldName("declarator").flatMap((declarator) => {
    const bare = declarator.type === "init_declarator" ? declarator.childForFieldName("declarator") : declarator;
    const [, stars = "", name] = /^([*\s]*)(\w+)$/.exec(bare?.text ?? "") ?? [];
    return name ? [{ name, type: base + stars.replace(/\s/g, "") }] : [];
  });
}

export function edit(
  node: SyntaxNode,
  replacement: string,
  how: Switch,
  change = `becomes \`${replacement}\``,
): MutantEdit {
  return {
    start: node.startIndex,
    end: node.endIndex,
    replacement,
    change: `\`${flat(node)}\` ${change}`,
    switch: how,
  };
}
