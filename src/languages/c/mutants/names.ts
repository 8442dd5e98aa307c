import type { SyntaxNode } from "../../../syntax/parser.ts";
import { type DeclaredName, declaredBy } from "./nodes.ts";

/** The names that a model gives to constants and members, in any of its files. */
export interface MutantNames {
  /** Macros that stand for a number, with the text of each. */
  numbers: Map<string, string>;
  /** Enumerators and macros for characters: labels, whose order means nothing. Each maps to another of its kind. */
  labels: Map<string, string>;
  /** For a member of a struct, a neighbour of the same type. */
  fields: Map<string, DeclaredName | undefined>;
  /** Constants that tests can change, each with its usual value. */
  settable: Readonly<Record<string, string>>;
}

export function gatherNames(root: SyntaxNode, { numbers, labels, fields }: MutantNames): void {
  for (const macro of root.descendantsOfType("preproc_def")) {
    const name = macro.childForFieldName("name")?.text ?? "";
    const value = (macro.childForFieldName("value")?.text ?? "").replace(/\/[/*].*/s, "").trim();
    const withoutNames = value.replace(/\b[A-Za-z_]\w*/g, (word) => (numbers.has(word) ? "0" : word));
    if (/^'.+'$/.test(value)) labels.set(name, `${name} + 1`);
    else if (/^[-+*/(). \d]*\d[) ]*$/.test(withoutNames)) numbers.set(name, value);
  }
  for (const list of root.descendantsOfType("enumerator_list")) {
    const listed = list.descendantsOfType("enumerator").map((entry) => entry.childForFieldName("name")?.text ?? "");
    for (const [index, name] of listed.entries())
      labels.set(name, listed[index + 1] ?? listed[index - 1] ?? `${name} + 1`);
  }
  for (const list of root.descendantsOfType("field_declaration_list")) {
    const members = list.namedChildren.flatMap(declaredBy);
    for (const [index, { name, type }] of members.entries()) {
      const neighbour = [members[index + 1], members[index - 1]].find((other) => other?.type === type);
      // Syntax does not tell which struct is meant, so those that share a name must agree on its neighbour.
      fields.set(name, !fields.has(name) || fields.get(name)?.name === neighbour?.name ? neighbour : undefined);
    }
  }
}

/** Whether the compiler knows an expression's value. */
export function isConstant(node: SyntaxNode, names: MutantNames): boolean {
  if (node.type === "identifier") return names.numbers.has(node.text) || names.labels.has(node.text);
  if (["number_literal", "char_literal", "true", "false", "null", "sizeof_expression"].includes(node.type)) return true;
  const isCompound = ["binary_expression", "unary_expression", "parenthesized_expression"].includes(node.type);
  return isCompound && node.namedChildren.every((child) => child.type === "comment" || isConstant(child, names));
}

export function isLabel(node: SyntaxNode, names: MutantNames): boolean {
  return ["char_literal", "null", "true", "false"].includes(node.type) || names.labels.has(node.text);
}
