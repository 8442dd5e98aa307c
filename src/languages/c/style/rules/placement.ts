// Where each line belongs, in steps of indentation from the line that it depends on. Lines that continue a statement,
// initialiser lists, labels and directives belong nowhere in particular, so they are not listed.

import type { Node } from "../../../../model/syntax.ts";
import { isMissing } from "../../../../syntax/tree.ts";
import { containerOf } from "../../grammar.ts";
import { indentationOf, type Source, startsLine } from "../source.ts";

export interface Placement {
  node: Node;
  /** Absent at the top level. */
  anchor?: number;
  /** The usual number first. */
  steps: number[];
}

type Position = Omit<Placement, "node">;

const BLOCKS = new Set(["compound_statement", "field_declaration_list", "enumerator_list"]);
const ITEM = /(_statement|^declaration|^field_declaration|_definition|^enumerator|_specifier|^comment)$/;

/** The line of the statement that a block belongs to, which a wrapped condition puts above the brace. */
function ownerLine(block: Node): number {
  const { parent } = block;
  return parent && !BLOCKS.has(containerOf(block)?.type ?? "") ? parent.line : block.line;
}

function inBlock(source: Source, node: Node, block: Node): Position | undefined {
  const anchor = startsLine(source, block) ? block.line : ownerLine(block);
  if (node.type === "}") return { anchor, steps: [0] };
  // An enum that starts beside its brace is a wrapped line.
  const isWrapped = block.children[1]?.type === "enumerator" && block.children[1].line === block.line;
  if (isWrapped || !ITEM.test(node.type)) return undefined;
  if (node.type === "case_statement") {
    const first = block.children.find((child) => child.type === "case_statement") ?? node;
    return first.line < node.line && startsLine(source, first)
      ? { anchor: first.line, steps: [0] }
      : { anchor, steps: [1, 0, 0.5] };
  }
  // In the Whitesmiths layout, braces are indented and their contents are level with them.
  const braceIsIndented = indentationOf(source, anchor).length > indentationOf(source, ownerLine(block)).length;
  return { anchor, steps: braceIsIndented ? [1, 0] : [1] };
}

function positionOf(source: Source, node: Node, container: Node): Position | undefined {
  const anchor = container.line;
  if (BLOCKS.has(container.type)) return inBlock(source, node, container);
  if (node.type === "else_clause" || (node.type === "while" && container.type === "do_statement")) {
    const startsMidLine = !startsLine(source, container) && container.parent?.type !== "else_clause";
    return startsMidLine ? undefined : { anchor, steps: [0] };
  }
  if (BLOCKS.has(node.type) && container.type !== "translation_unit") return { anchor, steps: [0, 1] };
  if (!ITEM.test(node.type)) return undefined;
  if (container.type === "translation_unit") return node.type === "comment" ? undefined : { steps: [0] };
  if (container.type === "case_statement") {
    const followsBlock =
      source.tokens[node.from - 1]?.parent?.parent === container && source.tokens[node.from - 1]?.type === "}";
    return { anchor, steps: followsBlock ? [1, 0] : [1] };
  }
  if (node.type === "comment") return undefined;
  if (container.type === "else_clause") return { anchor, steps: node.type === "if_statement" ? [1, 0] : [1] };
  return node.field === "body" || node.field === "consequence" ? { anchor, steps: [1] } : undefined;
}

export function findPlacements(source: Source): Placement[] {
  const placements: Placement[] = [];
  const { lines: damaged, soundLines } = source.damage;
  let previous: Node | undefined;
  for (const node of source.nodes) {
    // What follows a missing semicolon may be the body of a loop macro.
    const followsGap = previous !== undefined && isMissing(previous);
    previous = node;
    if (followsGap || !startsLine(source, node) || node.type === "labeled_statement" || node.from === node.to) continue;
    const container = containerOf(node);
    if (!container || damaged.has(node.line) || !soundLines[node.line]) continue;
    const position = positionOf(source, node, container);
    if (!position || !soundLines[position.anchor ?? node.line]) continue;
    // Code under an #if may be indented for it.
    if (container !== node.parent) position.steps.push(...position.steps.map((steps) => steps + 1));
    placements.push({ node, ...position });
  }
  return placements;
}
