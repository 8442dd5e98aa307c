import type { Node } from "../../../../model/syntax.ts";
import { childIn } from "../../../../syntax/tree.ts";
import { saysConst } from "../definitions.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { type Source, textOf } from "../source.ts";

/** Where a number is being given a name, or is data in a table. */
function excusesNumbers(node: Node): boolean {
  const { type, field, parent } = node;
  if (type === "enumerator" || type === "initializer_list" || type === "bitfield_clause") return true;
  if (field === "condition") return parent?.type.startsWith("preproc_") ?? false;
  return type === "declaration" && saysConst(node);
}

/** In `scanf("%d %d %d", ...) == 3`, the format says what the number is. */
function countsScanned(source: Source, { parent }: Node): boolean {
  if (parent?.type !== "binary_expression") return false;
  return parent.children.some((operand) => {
    const called = operand.type === "call_expression" && childIn(operand, "function");
    return called && /^[fs]?scanf$/.test(textOf(source, called));
  });
}

function magnitudeOf(literal: string): number {
  const digits = literal.toLowerCase().replace(/^[-+]|'/g, "");
  if (/^0[xb]/.test(digits)) return Number(digits.replace(/[ul]+$/, ""));
  return /^0\d+[ul]*$/.test(digits) ? Number.parseInt(digits, 8) : Number.parseFloat(digits);
}

export function magicNumber({ source, settings, isStarter, isVerbatim }: Subject): StyleRemark[] {
  const remarks: StyleRemark[] = [];
  let excusedUntil = 0;
  for (const node of source.nodes) {
    if (node.start < excusedUntil) continue;
    if (excusesNumbers(node)) excusedUntil = node.end;
    else if (node.type === "number_literal" && !source.damage.lines.has(node.line) && !countsScanned(source, node)) {
      const literal = textOf(source, node);
      if (settings.allowedNumbers.includes(magnitudeOf(literal)) || isStarter(node.line) || isVerbatim(node.line))
        continue;
      remarks.push({
        at: node,
        message: `${literal} is a magic number`,
        fix: "Give it a name with #define, and use that.",
      });
    }
  }
  return remarks;
}
