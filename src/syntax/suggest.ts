import type { CodeNode } from "../model/code.ts";
import type { Candidate, TextChange } from "../model/correction.ts";
import { replacing } from "./code.ts";

const MAX_QUOTED = 50;

/** Code as a summary quotes it. */
export function shown(code: string): string {
  const flat = code.replace(/\s+/g, " ").trim();
  return `\`${flat.length > MAX_QUOTED ? `${flat.slice(0, MAX_QUOTED - 3)}...` : flat}\``;
}

export function suggest(likelihood: number, summary: string, changes: TextChange[], mistake?: string): Candidate {
  return { kind: "logic", likelihood, summary, changes, mistake };
}

/** One node becomes other text. The summary quotes a short expression around it, to show which is meant. */
export function swap(node: CodeNode, text: string, likelihood: number): Candidate {
  const { parent } = node;
  const around = parent && !parent.role?.match(/block|loop|branch/) && parent.text.length <= MAX_QUOTED ? parent : node;
  const after = around.text.slice(0, node.start - around.start) + text + around.text.slice(node.end - around.start);
  const summary = `${shown(around.text)} should be ${shown(after)}.`;
  return suggest(likelihood, summary, [replacing(node, text)], `${node.text}\0${text}`);
}

/** An expression that can stand beside any operator. */
export function bracketed(node: CodeNode): string {
  return node.role === "binary" || node.role === "choice" || node.role === "assignment" ? `(${node.text})` : node.text;
}

export function operatorOf(node: CodeNode | undefined): CodeNode | undefined {
  const isOperation = node?.role === "binary" || node?.role === "assignment" || node?.role === "update";
  return isOperation
    ? node.children.find(({ field, type }) => field?.startsWith("operator") || type === "=")
    : undefined;
}

export function operandsOf(node: CodeNode): CodeNode[] {
  return node.children.filter((child) => child !== operatorOf(node) && child.role !== "comment");
}

export function isComparison(node: CodeNode | undefined): boolean {
  return node?.role === "binary" && /^([<>]=?|[=!]=)$/.test(operatorOf(node)?.text ?? "");
}

export function isArithmetic(node: CodeNode | undefined): boolean {
  return node?.role === "binary" && /^([-+*/%]|\/\/|\*\*)$/.test(operatorOf(node)?.text ?? "");
}

/** What is inside any parentheses. */
export function bare(node: CodeNode): CodeNode {
  const inner =
    node.role === "parentheses"
      ? node.children.find(({ type, role }) => /\w/.test(type) && role !== "comment")
      : undefined;
  return inner ? bare(inner) : node;
}
