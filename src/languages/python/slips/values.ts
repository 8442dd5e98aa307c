// Mistakes with Python's lists, text and built-in functions.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import { argumentsOf, calleeOf, inserting, part } from "../../../syntax/code.ts";
import { bracketed, isComparison, operandsOf, operatorOf, shown, suggest, swap } from "../../../syntax/suggest.ts";

const MISTAKEN_NAMES = [
  ["min", "max"],
  ["int", "float", "round"],
  ["list", "tuple"],
  ["any", "all"],
  ["append", "extend"],
  ["remove", "pop"],
  ["sort", "reverse"],
  ["lower", "upper"],
  ["index", "count"],
  ["keys", "values", "items"],
];
/** Methods that change their list, and return None. */
const IN_PLACE = /^(append|extend|insert|remove|sort|reverse|clear|add|update)$/;
/** What makes a new value, and leaves the old one as it was. */
const MAKES_NEW = /^(sorted|reversed|list|tuple|int|float|str|round|abs)$|\.(strip|lower|upper|title|replace|split)$/;

function inPlaceCandidates(call: CodeNode, owner: CodeNode, method: string): Candidate[] {
  const { parent } = call;
  const given = argumentsOf(call).map(({ text }) => text);
  if (!IN_PLACE.test(method) || !parent || parent.role === "statement") return [];
  const asValue = {
    sort: `sorted(${[owner.text, ...given].join(", ")})`,
    reverse: `${owner.text}[::-1]`,
    append: `${owner.text} + [${given}]`,
    extend: `${owner.text} + list(${given})`,
  }[method];
  const found = asValue ? [swap(call, asValue, 0.9)] : [];
  if (parent.role === "assignment") found.push(swap(parent, call.text, 0.95));
  if (parent.role === "return") found.push(swap(parent, `${call.text}; return ${owner.text}`, 0.9));
  return found;
}

function callCandidates(call: CodeNode): Candidate[] {
  const [callee, values] = [part(call, "function"), argumentsOf(call)];
  const [owner, name = callee] = [part(callee, "object"), part(callee, "attribute")];
  const [first, last] = [values[0], values.at(-1)];
  if (!name) return [];
  const others = MISTAKEN_NAMES.filter((names) => names.includes(name.text)).flat();
  const found = others.filter((other) => other !== name.text).map((other) => swap(name, other, 0.25));
  if (owner) found.push(...inPlaceCandidates(call, owner, name.text));
  const subject = owner ?? first;
  if (call.parent?.role === "statement" && subject?.role === "name" && MAKES_NEW.test(calleeOf(call)))
    found.push(swap(call, `${subject.text} = ${call.text}`, 0.9));
  if (name.text === "input") {
    for (const text of [`int(${call.text})`, `float(${call.text})`, `${call.text}.strip()`])
      found.push(swap(call, text, 0.3));
  }
  if (/^sort(ed)?$/.test(name.text) && !/reverse *=/.test(call.text)) {
    const change = inserting(call, last?.end ?? call.end - 1, `${last ? ", " : ""}reverse=True`);
    found.push(suggest(0.6, `${shown(call.text)} should sort the other way.`, [change]));
  }
  if (name.text === "range" && first)
    found.push(
      values.length === 1 ? swap(first, `1, ${first.text}`, 0.15) : swap(call, `range(${values[1]?.text})`, 0.1),
    );
  if (first && values.length === 1 && !owner && call.parent?.role !== "statement")
    found.push(swap(call, bracketed(first), 0.12));
  if (name.text === "pop" && !first) found.push(swap(call, call.text.replace(/\)$/, "0)"), 0.3));
  if (name.text === "append" && first?.type === "list" && first.children.length === 3)
    found.push(swap(first, first.text.slice(1, -1), 0.6));
  return found;
}

function operationCandidates(code: Code, node: CodeNode): Candidate[] {
  const [[left, right], operator] = [operandsOf(node), operatorOf(node)];
  if (!left || !right || !operator) return [];
  const isList = (one: CodeNode): boolean => /^\[/.test(part(code.variableOf(one)?.node.parent, "right")?.text ?? "");
  const found: Candidate[] = [];
  if (/^\+=?$/.test(operator.text) && right.type !== "list" && !code.variableOf(left)?.isNumber) {
    found.push(
      swap(right, `[${right.text}]`, isList(left) ? 0.9 : 0.2),
      swap(right, `(${right.text},)`, isList(left) ? 0.1 : 0.3),
    );
    if (/["']/.test(left.text)) found.push(swap(right, `str(${right.text})`, 0.8));
  }
  if (operator.text === "^") found.push(swap(operator, "**", 0.9));
  if (operator.text === "==" && node.parent?.role === "statement") found.push(swap(operator, "=", 0.95));
  if (operator.text === "==" && /^(\(\)|\[\]|""|''|None)$/.test(right.text))
    found.push(swap(node, `len(${left.text}) == 0`, 0.7));
  if (operator.text === "=" && right.role === "name" && !code.variableOf(right)?.isNumber)
    found.push(swap(right, `${right.text}[:]`, 0.3));
  return found;
}

/** A list in place of one of its items, and the reverse. */
function indexCandidates(code: Code, node: CodeNode): Candidate[] {
  const whole = part(node, "value");
  if (node.role === "subscript" && whole && node.field !== "left") return [swap(node, whole.text, 0.1)];
  if (node.role !== "name" || !isComparison(node.parent) || !code.variableOf(node)) return [];
  const indexes = new Set(node.parent?.text.match(/\[-?\d\](?!\[)/g));
  return [...[...indexes].map((index) => swap(node, node.text + index, 0.4)), swap(node, `len(${node.text})`, 0.05)];
}

export function valueCandidates(code: Code, node: CodeNode): Candidate[] {
  if (node.role === "call") return callCandidates(node);
  if (node.role === "binary" || node.role === "assignment") return operationCandidates(code, node);
  if (node.type === "true" || node.type === "false") return [swap(node, node.type === "true" ? "False" : "True", 0.35)];
  if (node.role === "member" && node.field !== "function" && node.field !== "left" && node.field !== "object")
    return [swap(node, `${node.text}()`, node.parent?.role === "statement" ? 0.95 : 0.4)];
  if (node.role === "string" && /^(["'])(True|False|None|-?\d+)\1$/i.test(node.text))
    return [
      swap(
        node,
        node.text.slice(1, -1).replace(/^[a-z]/, (letter) => letter.toUpperCase()),
        0.7,
      ),
    ];
  return indexCandidates(code, node);
}
