// The wrong operator, the wrong order and the wrong grouping.

import type { Code, CodeNode } from "../../model/code.ts";
import type { Candidate } from "../../model/correction.ts";
import { enclosing, holds, part, replacing } from "../../syntax/code.ts";
import {
  bare,
  bracketed,
  isArithmetic,
  isComparison,
  operandsOf,
  operatorOf,
  shown,
  suggest,
  swap,
} from "../../syntax/suggest.ts";

/** Pairs that are mistaken for each other far more often than the rest of their family. */
const CLOSE = [
  "< <=",
  "> >=",
  "== !=",
  "&& ||",
  "and or",
  "+ -",
  "/ %",
  "/ //",
  "++ --",
  "+= -=",
  "= +=",
  "< >",
  "<= >=",
];

function otherOperators(code: Code, node: CodeNode, operator: CodeNode): Candidate[] {
  const family = code.syntax.operators.filter((operators) => operators.includes(operator.text)).flat();
  const isPlainAssignment = operator.text === "=";
  return family
    .filter((other) => other !== operator.text && (!isPlainAssignment || enclosing(node, "loop")))
    .map((other) => {
      const closeness = CLOSE.findIndex((pair) =>
        [`${operator.text} ${other}`, `${other} ${operator.text}`].includes(pair),
      );
      const likelihood = closeness === -1 ? (isComparison(node) ? 0.25 : 0.1) : closeness < 2 ? 0.8 : 0.45;
      return swap(operator, other, isPlainAssignment ? likelihood / 3 : likelihood);
    });
}

/** `a + b / 2` for `(a + b) / 2`, `a / b * c` for `a / (b * c)`, and the reverse. */
function regroupings(node: CodeNode, left: CodeNode, operator: string, right: CodeNode): Candidate[] {
  const found: Candidate[] = [];
  const [[a, b], [c, d]] = [operandsOf(left), operandsOf(right)];
  if (left.role === "binary" && a && b && isArithmetic(left) === isArithmetic(node) && !isComparison(left)) {
    found.push(swap(node, `${a.text} ${operatorOf(left)?.text} (${b.text} ${operator} ${right.text})`, 0.25));
  }
  if (right.role === "binary" && c && d && isArithmetic(right) === isArithmetic(node) && !isComparison(right)) {
    found.push(swap(node, `(${left.text} ${operator} ${c.text}) ${operatorOf(right)?.text} ${d.text}`, 0.25));
  }
  for (const side of [left, right]) {
    if (isArithmetic(node) && isArithmetic(bare(side)) && side !== bare(side))
      found.push(swap(side, bare(side).text, 0.1));
  }
  return found;
}

export function operatorCandidates(code: Code, node: CodeNode): Candidate[] {
  const { and, or, not } = code.syntax;
  const found: Candidate[] = [];
  if (node.field === "condition" && node.parent?.role !== "switch" && !isComparison(bare(node))) {
    found.push(swap(bare(node), not(bare(node).text), 0.15));
  }
  if (/^(!|not\b|-)/.test(node.text) && part(node, "argument") && node.role !== "update") {
    found.push(swap(node, part(node, "argument")?.text ?? "", 0.25));
  }
  const [yes, no] = [part(node, "consequence"), part(node, "alternative")];
  if (node.role === "choice" && yes && no) {
    const summary = `${shown(yes.text)} and ${shown(no.text)} should change places.`;
    found.push(suggest(0.2, summary, [replacing(yes, no.text), replacing(no, yes.text)]));
  }
  const operator = operatorOf(node);
  if (!operator) return found;
  found.push(...otherOperators(code, node, operator));
  const [left, right] = operandsOf(node);
  if (node.role === "update" && left && node.parent?.role !== "statement" && node.field !== "update") {
    const moved = holds(operator, node.children[0] ?? node) ? left.text + operator.text : operator.text + left.text;
    found.push(
      swap(node, moved, 0.3),
      swap(node, left.text, 0.3),
      swap(node, `(${left.text} ${operator.text[0]} 1)`, 0.3),
    );
  }
  if (!left || !right) return found;
  if (node.role === "assignment" && left.role === right.role) {
    found.push(swap(node, `${right.text} ${operator.text} ${left.text}`, 0.2));
  }
  if (node.role !== "binary") return found;
  const middle = operandsOf(left)[1];
  if (isComparison(node) && isComparison(left) && middle) {
    found.push(swap(node, `${left.text} ${and} ${middle.text} ${operator.text} ${right.text}`, 0.9));
  }
  const isLogical = operator.text === and || operator.text === or;
  const compared = [left, operandsOf(left)[1]].find(isComparison);
  if (isLogical && compared && /name|number|character|string/.test(right.role ?? "")) {
    found.push(swap(right, `${operandsOf(compared)[0]?.text} ${operatorOf(compared)?.text} ${right.text}`, 0.7));
  }
  if (/^[-/%]/.test(operator.text))
    found.push(swap(node, `${bracketed(right)} ${operator.text} ${bracketed(left)}`, 0.25));
  if (/^[/%]$/.test(operator.text)) {
    found.push(swap(node, `${bracketed(right)} ${operator.text === "/" ? "%" : "/"} ${bracketed(left)}`, 0.08));
  }
  if (!isComparison(node)) {
    found.push(swap(node, left.text, right.text === "1" ? 0.55 : 0.2), swap(node, right.text, isLogical ? 0.2 : 0.08));
  }
  return [...found, ...regroupings(node, left, operator.text, right)];
}
