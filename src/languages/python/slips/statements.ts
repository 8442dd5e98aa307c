// Adding and removing statements where indentation says what belongs together.

import type { Code, CodeNode, Point } from "../../../model/code.ts";
import type { TextChange } from "../../../model/correction.ts";
import { inserting, isStatement, replacing } from "../../../syntax/code.ts";

/** Undefined if other code stands before the node on its line. */
export function indentOf(code: Code, { file, start }: CodeNode): string | undefined {
  const text = code.textOf(file);
  const lead = text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
  return lead.trim() === "" ? lead : undefined;
}

/** What goes between a statement and its new neighbour. */
export function gapAt(code: Code, node: CodeNode): string {
  const indent = indentOf(code, node);
  return indent === undefined ? "; " : `\n${indent}`;
}

export function insertStatement(code: Code, { node, side }: Point, statement: string): TextChange[] {
  if (side === "inside") return [];
  const gap = gapAt(code, node);
  return [
    side === "before" ? inserting(node, node.start, statement + gap) : inserting(node, node.end, gap + statement),
  ];
}

export function removeStatement(_: Code, statement: CodeNode): TextChange[] {
  const siblings = statement.parent?.children ?? [];
  const isNeeded = siblings.filter(isStatement).length === 1 || siblings.some(({ type }) => type === ";");
  return [replacing(statement, (isNeeded ? "pass" : "") + statement.text.replace(/[^\n]/g, ""))];
}
