// Mistakes of control that Python's syntax invites: indentation, elif, and a function that ends without its result.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import { calleeOf, enclosing, isStatement, part, replacing, statementsIn, within } from "../../../syntax/code.ts";
import { shown, suggest, swap } from "../../../syntax/suggest.ts";
import { indentOf } from "./statements.ts";

const MAX_RESULTS = 8;
const MAX_MOVED_LINES = 8;

/** Every line of a node, as far in as another node is. */
function indentedLike(code: Code, node: CodeNode, model: CodeNode | undefined): TextChange[] {
  const [from, to] = [indentOf(code, node), model && indentOf(code, model)];
  if (from === undefined || to === undefined || node.endLine - node.line >= MAX_MOVED_LINES) return [];
  return [{ ...replacing(node, to + node.text.replaceAll(`\n${from}`, `\n${to}`)), start: node.start - from.length }];
}

function indentation(code: Code, node: CodeNode): Candidate[] {
  const siblings = statementsIn(node.parent);
  const [previous, owner] = [siblings[siblings.indexOf(node) - 1], node.parent?.parent];
  const outer = owner?.role === "else" ? owner.parent : owner;
  const found: Candidate[] = [];
  const add = (likelihood: number, way: string, changes: TextChange[]): void => {
    if (changes.length > 0)
      found.push(suggest(likelihood, `${shown(node.text.split("\n")[0] ?? "")} should be indented ${way}.`, changes));
  };
  if (previous && siblings.at(-1) === node && outer && isStatement(outer) && outer.endLine === node.endLine)
    add(node.role === "return" ? 0.7 : 0.3, "less", indentedLike(code, node, outer));
  const inner =
    previous &&
    within(previous).findLast(
      (one) => one.role === "block" && (one.parent === previous || one.parent?.parent === previous),
    );
  add(0.2, "more", indentedLike(code, node, statementsIn(inner)[0]));
  if (
    node.type === "if_statement" &&
    previous?.type === "if_statement" &&
    previous.children.at(-1)?.type !== "else_clause"
  )
    found.push(swap(node.children[0] as CodeNode, "elif", 0.4));
  return found;
}

/** The values that a function has, and might have meant to return. */
function resultsAt(code: Code, node: CodeNode, definition: CodeNode): string[] {
  const returned = within(definition).flatMap(({ type, children }) =>
    type === "return_statement" ? (children[1]?.text ?? []) : [],
  );
  const own = code.variables.filter(
    ({ node: name }) => enclosing(name, "function") === definition && name.start < node.end,
  );
  const sizes = own
    .filter(({ scope, isNumber }) => scope === definition && !isNumber)
    .map(({ name }) => `len(${name})`);
  const answers = returned.some((text) => /^(True|False)$/.test(text)) ? ["False", "True"] : [];
  return [...new Set([...answers, ...sizes, ...own.map(({ name }) => name), ...returned])].slice(0, MAX_RESULTS);
}

function results(code: Code, node: CodeNode): Candidate[] {
  const definition = enclosing(node, "function");
  if (!definition) return [];
  const values = resultsAt(code, node, definition);
  if (node.type === "return_statement") {
    const isEmpty = /^return( None)?$/.test(node.text);
    return [...values, "0"].map((value) => swap(node, `return ${value}`, isEmpty ? 0.5 : 0.12));
  }
  const isDropped =
    node.role === "statement" && node.children[0]?.role !== "assignment" && statementsIn(node.parent).at(-1) === node;
  const found = isDropped && node.type !== "pass_statement" ? [swap(node, `return ${node.text}`, 0.3)] : [];
  if (statementsIn(part(definition, "body")).at(-1) !== node) return found;
  const adding = (text: string): Candidate =>
    suggest(0.5, `${shown(text)} is missing.`, code.syntax.insert(code, { node, side: "after" }, text));
  return [...found, ...values.map((value) => adding(`return ${value}`))];
}

function loopCandidates(loop: CodeNode): Candidate[] {
  const items = part(loop, "right");
  if (!items) return [];
  if (items.role !== "name")
    return calleeOf(items) === "len" || items.role === "number" ? [swap(items, `range(${items.text})`, 0.95)] : [];
  const isChanged = new RegExp(`\\b${items.text}\\.(remove|pop|append|insert)|del ${items.text}\\b`).test(loop.text);
  return [
    swap(items, `${items.text}[:]`, isChanged ? 0.8 : 0.01),
    swap(items, `${items.text}[::-1]`, isChanged ? 0.3 : 0.05),
    swap(items, `range(len(${items.text}))`, 0.15),
    swap(items, `range(${items.text})`, 0.1),
  ];
}

function clauseCandidates(code: Code, clause: CodeNode): Candidate[] {
  const [keyword, condition] = [clause.children[0] as CodeNode, part(clause, "condition")];
  const isLast = clause.parent?.children.at(-1) === clause;
  const head = shown(clause.text.split("\n")[0] ?? "");
  const found = condition ? [swap(keyword, "if", 0.2)] : [];
  if (isLast && condition)
    found.push(
      suggest(0.4, `${head} should be a plain \`else\`.`, [{ ...replacing(keyword, "else"), end: condition.end }]),
    );
  const loop = enclosing(clause, "loop");
  if (isLast)
    found.push(
      suggest(0.2, `${head} and what is under it should not be there.`, [
        replacing(clause, clause.text.replace(/[^\n]/g, "")),
      ]),
    );
  const moved = !condition && loop?.endLine === clause.endLine ? indentedLike(code, clause, loop) : [];
  return moved.length > 0
    ? [...found, suggest(0.5, "What is under this `else` belongs after the loop.", moved)]
    : found;
}

export function controlCandidates(code: Code, node: CodeNode): Candidate[] {
  if (node.role === "else") return clauseCandidates(code, node);
  if (!isStatement(node)) return [];
  const found = [...indentation(code, node), ...results(code, node)];
  if (node.role === "jump") found.push(swap(node, node.text === "break" ? "continue" : "break", 0.3));
  if (node.type === "if_statement" && !part(node, "alternative"))
    found.push(swap(node.children[0] as CodeNode, "while", 0.1));
  return node.role === "loop" ? [...found, ...loopCandidates(node)] : found;
}
