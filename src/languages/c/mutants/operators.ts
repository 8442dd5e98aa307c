// The kinds of mistake that are planted. Each operator looks at one node and gives the edits that suit it.
import type { SyntaxNode } from "../../../syntax/parser.ts";
import type { MutantEdit } from "./mutant.ts";
import { isLabel, type MutantNames } from "./names.ts";
import { edit, flat, hasEffects, isComparison, isTested, operatorOf, sides } from "./nodes.ts";

export type Operator = (node: SyntaxNode, names: MutantNames) => MutantEdit[];

/** Each bound is moved by one in both directions. */
const BOUNDS: Record<string, [operator: string, offset: string]> = {
  "<": ["<=", "- 1"],
  "<=": ["<", "+ 1"],
  ">": [">=", "+ 1"],
  ">=": [">", "- 1"],
};
const EQUALITIES: Record<string, string[]> = { "==": ["<=", ">="], "!=": ["<", ">"] };

const comparison: Operator = (node, names) => {
  if (!isComparison(node)) return [];
  const [left, right] = sides(node);
  const operator = operatorOf(node);
  const bound = BOUNDS[operator];
  if (!bound && (isLabel(left, names) || isLabel(right, names))) return [];
  const endings = bound
    ? [`${bound[0]} ${flat(right)}`, `${operator} ${flat(right)} ${bound[1]}`]
    : (EQUALITIES[operator] ?? []).map((other) => `${other} ${flat(right)}`);
  return endings.map((ending) => {
    const replacement = `${flat(left)} ${ending}`;
    const differs = hasEffects(node) ? undefined : `(${replacement}) != (${flat(node)})`;
    return edit(node, replacement, { kind: "value", differs });
  });
};

/** A check that was forgotten, or one half of it. */
const condition: Operator = (node) => {
  if (!isTested(node)) return [];
  return [
    edit(node, `(${flat(node)}) || 1`, { kind: "forced", to: 1 }, "is always true"),
    edit(node, `(${flat(node)}) && 0`, { kind: "forced", to: 0 }, "is always false"),
  ];
};

const ARITHMETIC: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "<<": [">>"],
  ">>": ["<<"],
  "&": ["|"],
  "|": ["&"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/=", "="],
  "/=": ["*=", "="],
};

const arithmetic: Operator = (node) => {
  if (node.type === "update_expression") {
    const [argument, other] = [node.childForFieldName("argument"), operatorOf(node) === "++" ? "--" : "++"];
    if (!argument) return [];
    const isPostfix = argument.startIndex === node.startIndex;
    return [edit(node, isPostfix ? flat(argument) + other : other + flat(argument), { kind: "value" })];
  }
  if (node.type !== "binary_expression" && node.type !== "assignment_expression") return [];
  const [left, right] = sides(node).map(flat);
  return (ARITHMETIC[operatorOf(node)] ?? []).map((other) =>
    edit(node, `${left} ${other} ${right}`, { kind: "value" }),
  );
};

function otherValues(node: SyntaxNode, names: MutantNames): string[] {
  if (node.type === "true" || node.type === "false") return [node.type === "true" ? "0" : "1"];
  if (node.type === "char_literal") return [`${node.text} + 1`];
  const label = node.type === "identifier" ? names.labels.get(node.text) : undefined;
  if (label) return [label];
  const value = node.type === "identifier" ? names.numbers.get(node.text) : node.text;
  if (value === undefined || (node.type !== "number_literal" && node.type !== "identifier")) return [];
  // 0 and 1 are so often false and true that -1 and 2 would mostly change nothing.
  if (value === "0" || value === "1") return [value === "0" ? "1" : "0"];
  if (/^-?[1-9]\d{0,8}$/.test(node.text)) return [1, -1].map((step) => String(Number(node.text) + step));
  return [`${node.text} + 1`, `${node.text} - 1`];
}

const constant: Operator = (node, names) => {
  const { parent } = node;
  // Moving the bound has covered these.
  if (parent && isComparison(parent) && (operatorOf(parent) in BOUNDS || isLabel(node, names))) return [];
  return otherValues(node, names).map((value) => edit(node, value, { kind: "value" }));
};

const hardCoding: Operator = (node, { settable }) => {
  const usual = node.type === "identifier" && Object.hasOwn(settable, node.text) ? settable[node.text] : undefined;
  return usual ? [edit(node, usual, { kind: "value", differs: `${node.text} != ${usual}` })] : [];
};

/** Leaving out a `return` is only a small mistake if the function has another to fall back on. */
function canLoseReturn(node: SyntaxNode): boolean {
  let body = node;
  while (body.parent && body.parent.type !== "function_definition") body = body.parent;
  const last = body.namedChildren.findLast((child) => child.type !== "comment");
  if (last?.equals(node)) return false;
  return node.namedChildCount === 0 || last?.type === "return_statement";
}

const deletion: Operator = (node) => {
  const isAction = node.type === "expression_statement" && hasEffects(node);
  const isJump = node.type === "break_statement" || node.type === "continue_statement";
  const isEarlyReturn = node.type === "return_statement" && canLoseReturn(node);
  return isAction || isJump || isEarlyReturn ? [edit(node, ";", { kind: "deleted" }, "is left out")] : [];
};

export const SMALL_MISTAKES: readonly Operator[] = [deletion, condition, comparison, arithmetic, constant, hardCoding];
