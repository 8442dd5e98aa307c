import type { Node } from "../../../../model/syntax.ts";
import type { StyleRemark, Subject } from "../rule.ts";

const CONTROLS = new Set(["if_statement", "for_statement", "while_statement", "do_statement", "switch_statement"]);

export function nesting({ source, settings, isStarter }: Subject): StyleRemark[] {
  const remarks: StyleRemark[] = [];
  const open: { node: Node; reported: boolean }[] = [];
  for (const node of source.nodes) {
    if (!CONTROLS.has(node.type) || !source.damage.soundLines[node.line]) continue;
    // An `else if` is level with its `if`, which is still open.
    if (node.type === "if_statement" && node.parent?.type === "else_clause") continue;
    while ((open.at(-1)?.node.end ?? Number.POSITIVE_INFINITY) <= node.start) open.pop();

    const withinReported = open.at(-1)?.reported ?? false;
    const tooDeep = open.length >= settings.maxNesting && !withinReported && !isStarter(node.line);
    const depth = open.push({ node, reported: tooDeep || withinReported });
    if (!tooDeep) continue;
    remarks.push({
      at: node,
      message: `this ${node.type.replace("_statement", "")} is nested ${depth} levels deep`,
      fix: `Move the inner part into a function, or return early, to stay within ${settings.maxNesting} levels.`,
    });
  }
  return remarks;
}
