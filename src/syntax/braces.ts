// Adding and removing statements in the languages that have braces and semicolons.

import type { Code, CodeNode, Point } from "../model/code.ts";
import type { TextChange } from "../model/correction.ts";
import { inserting, replacing, standsAlone } from "./code.ts";

/** What goes between a statement and its new neighbour: a line break, if it has a line to itself. */
function gapAt(code: Code, { file, start }: CodeNode): string {
  const text = code.textOf(file);
  const lead = text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
  return lead.trim() === "" ? `\n${lead}` : " ";
}

export function insertInBraces(code: Code, { node, side }: Point, statement: string): TextChange[] {
  if (side === "inside") return [inserting(node, node.start + 1, ` ${statement}`)];
  if (standsAlone(node)) {
    const [before, after] = side === "before" ? [`{ ${statement} `, " }"] : ["{ ", ` ${statement} }`];
    return [inserting(node, node.start, before), inserting(node, node.end, after)];
  }
  const gap = gapAt(code, node);
  return [
    side === "before" ? inserting(node, node.start, statement + gap) : inserting(node, node.end, gap + statement),
  ];
}

export function removeInBraces(_: Code, statement: CodeNode): TextChange[] {
  return [replacing(statement, (standsAlone(statement) ? "{}" : "") + statement.text.replace(/[^\n]/g, ""))];
}
