// Python's variables. They have no declared types, so whether one is a number is judged by how it is set and used.

import type { Code, CodeNode, Variable } from "../../../model/code.ts";
import { groupsOf } from "../../../support/group.ts";
import { calleeOf, closest, enclosing, part } from "../../../syntax/code.ts";
import { isArithmetic, isComparison, operandsOf, operatorOf } from "../../../syntax/suggest.ts";

const PATTERNS = /^(pattern_list|tuple_pattern|list_pattern)$/;
const GIVES_NUMBER = /^(int|float|len|sum|abs|round|range)$|\.(index|count)$/;

function isParameter({ parent, field }: CodeNode): boolean {
  const isWrapped = /^(typed|default|typed_default)_parameter$/.test(parent?.type ?? "") && field !== "value";
  return (isWrapped ? parent?.parent : parent)?.type === "parameters";
}

/** The assignment, loop or comprehension that gives a name its value. */
function setterOf(name: CodeNode): CodeNode | undefined {
  const target = closest(name, ({ parent }) => !PATTERNS.test(parent?.type ?? ""));
  const sets = target?.field === "left" && /^(assignment|for_statement|for_in_clause)$/.test(target.parent?.type ?? "");
  return sets ? target.parent : undefined;
}

function isPlainNumber(node: CodeNode | undefined): boolean {
  if (node?.role === "call") return GIVES_NUMBER.test(calleeOf(node));
  if (node?.type === "unary_operator") return true;
  return node?.role === "number" || (!!node && isArithmetic(node) && operandsOf(node).some(isPlainNumber));
}

function showsNumber(use: CodeNode): boolean {
  const { parent, field } = use;
  if (field === "subscript" || parent?.type === "slice") return true;
  if (parent?.field === "arguments") return calleeOf(parent.parent ?? parent) === "range";
  if (field === "left" && !isArithmetic(parent)) return isPlainNumber(part(parent, "right"));
  if (!parent || !(isArithmetic(parent) || isComparison(parent))) return false;
  return /^[-/<>]/.test(operatorOf(parent)?.text ?? "") || operandsOf(parent).some(isPlainNumber);
}

export function variablesOf(code: Code): Variable[] {
  const names = code.withRole("name").filter(({ field }) => field !== "attribute");
  return groupsOf(names, (name) => `${name.file} ${enclosing(name, "function")?.start} ${name.text}`).flatMap(
    (uses) => {
      const node = uses.find((use) => isParameter(use) || setterOf(use));
      if (!node) return [];
      const [owner, setter] = [enclosing(node, "function"), setterOf(node)];
      const scope = setter?.type === "for_in_clause" ? setter.parent : setter ? part(owner, "body") : owner;
      const isConstant = !owner && /^[A-Z_\d]{2,}$/.test(node.text);
      return [{ name: node.text, type: "", isNumber: uses.some(showsNumber), isConstant, node, scope }];
    },
  );
}
