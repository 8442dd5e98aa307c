// Mistakes with Java's printing, reading, text and types.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import { argumentsOf, calleeOf, closest, holds, isStatement, part, replacing, within } from "../../../syntax/code.ts";
import { bracketed, operandsOf, operatorOf, shown, suggest, swap } from "../../../syntax/suggest.ts";
import { controlCandidates } from "../../c/slips/control.ts";
import { expectedPrecisions, layout, precisionCandidates } from "../../shared/slips/candidates.ts";

const MISTAKEN_NAMES = [
  ["min", "max"],
  ["floor", "ceil", "round"],
  ["equals", "equalsIgnoreCase"],
  ["next", "nextLine"],
  ["toLowerCase", "toUpperCase"],
];
const OTHER_TYPES: Record<string, string[]> = { int: ["long", "double"], float: ["double"], double: ["int"] };

function callCandidates(code: Code, call: CodeNode, evidence: SlipEvidence): Candidate[] {
  const [name, owner] = [part(call, "name"), part(call, "object")];
  if (!name) return [];
  const others = MISTAKEN_NAMES.filter((names) => names.includes(name.text)).flat();
  const found = others.filter((other) => other !== name.text).map((other) => swap(name, other, 0.3));
  const [value] = argumentsOf(call);
  if (name.text === "println" && value)
    found.push(layout("println adds a line break that should not be printed.", [replacing(name, "print")]));
  if (name.text === "print")
    found.push(layout("print leaves out the line break that println adds.", [replacing(name, "println")]));
  const statement = closest(call, isStatement);
  if (name.text === "nextLine" && owner && statement) {
    const skip = code.syntax.insert(code, { node: statement, side: "before" }, `${owner.text}.nextLine();`);
    found.push(suggest(0.7, "nextLine reads what is left of the line before. Read that away first.", skip));
  }
  if (call.parent?.role === "statement" && owner && code.variableOf(owner)?.type === "String")
    found.push(swap(call, `${owner.text} = ${call.text}`, 0.9));
  const fractions =
    code.isPrint(call) && name.text !== "printf"
      ? within(call).filter((use) => use.role === "name" && /^(double|float)$/.test(code.variableOf(use)?.type ?? ""))
      : [];
  for (const use of fractions) {
    found.push(
      ...expectedPrecisions(evidence).map((places) => swap(use, `String.format("%.${places}f", ${use.text})`, 0.6)),
      swap(use, `(int) ${use.text}`, 0.2),
    );
  }
  return found;
}

function operationCandidates(code: Code, node: CodeNode): Candidate[] {
  const [[left, right], operator] = [operandsOf(node), operatorOf(node)?.text ?? ""];
  if (!left || !right) return [];
  const isText = (one: CodeNode): boolean =>
    one.role === "string" || code.variableOf(one)?.type === "String" || /^next(Line)?$/.test(calleeOf(one));
  if (/^[=!]=$/.test(operator) && [left, right].some(isText) && right.text !== "null")
    return [
      { ...swap(node, `${operator === "==" ? "" : "!"}${left.text}.equals(${right.text})`, 1), mistake: "equals" },
    ];
  if (operator === "/") return [{ ...swap(left, `(double) ${bracketed(left)}`, 0.5), mistake: "whole division" }];
  if (operator === "*") return [swap(left, `(long) ${bracketed(left)}`, 0.04)];
  return operator === "^" ? [swap(node, `Math.pow(${left.text}, ${right.text})`, 0.8)] : [];
}

function typeCandidates(code: Code, declaration: CodeNode): Candidate[] {
  const type = part(declaration, "type");
  const names = code.variables.filter(({ node }) => holds(declaration, node)).map(({ name }) => name);
  return (OTHER_TYPES[type?.text ?? ""] ?? []).flatMap((other) =>
    type && declaration.field !== "init"
      ? [suggest(0.1, `${shown(names.join(", "))} should be a ${shown(other)}.`, [replacing(type, other)])]
      : [],
  );
}

export function mistakesIn(code: Code, node: CodeNode, evidence: SlipEvidence): Candidate[] {
  if (node.role === "call") return callCandidates(code, node, evidence);
  if (node.role === "string") return precisionCandidates(node, evidence);
  if (node.role === "declaration") return typeCandidates(code, node);
  if (node.type === "true" || node.type === "false") return [swap(node, String(node.type === "false"), 0.35)];
  // Java's tree has no node for `else`, and its main returns nothing.
  const asInC = controlCandidates(code, node).filter(({ mistake }) => mistake !== "else" && mistake !== "return 0;");
  return node.role === "binary" ? [...asInC, ...operationCandidates(code, node)] : asInC;
}
