// What can still be believed in a file with syntax errors. A missing semicolon spoils only its line. A missing or
// extra brace changes what is inside what, so only functions that close in the column where they opened are believed.

import type { Node, Place, Tree } from "../../../model/syntax.ts";
import { sumBy } from "../../../support/sum.ts";
import { isMissing } from "../../../syntax/tree.ts";
import type { StyleDefinition } from "./definitions.ts";

export interface Damage {
  /** Where the parser first lost its way. */
  first?: Place;
  lines: Set<number>;
  /** Whether the tree's nesting is right on each line. */
  soundLines: boolean[];
}

function isBrace(node: Node): boolean {
  return node.type === "{" || node.type === "}";
}

function functionAround(node: Node): Node | undefined {
  let outer = node.parent;
  while (outer && outer.type !== "function_definition") outer = outer.parent;
  return outer;
}

export function bracesBalance(tokens: readonly Node[]): boolean {
  return sumBy(tokens, ({ type }) => (type === "{" ? 1 : type === "}" ? -1 : 0)) === 0;
}

export function assessDamage(tree: Tree, functions: readonly StyleDefinition[], lines: readonly string[]): Damage {
  const errors = tree.nodes.filter((node) => node.type === "ERROR" || isMissing(node));
  const damage: Damage = { lines: new Set(), soundLines: lines.map(() => true) };
  if (errors.length === 0) return damage;

  // A macro that stands for a loop or a whole statement needs no semicolon, which the parser cannot know.
  damage.first = errors.find((node) => node.type !== ";" || !/^\s*[A-Z_][A-Z\d_]+\b/.test(lines[node.line] ?? ""));
  for (const error of errors) {
    damage.lines.add(error.line);
    for (const child of error.children) if (child.children.length === 0) damage.lines.add(child.line);
  }

  const balanced = bracesBalance(tree.tokens);
  const tangles = errors.filter((node) => isBrace(node) || node.children.some(isBrace));
  const tangled = new Set(tangles.map(functionAround));
  if (!balanced) damage.soundLines.fill(false, functions[0]?.node.line ?? 0);
  for (const tangle of tangles) damage.soundLines.fill(false, tangle.line, tangle.endLine + 1);

  const indentOf = (line: number): number => lines[line]?.search(/\S/) ?? 0;
  for (const { node } of functions) {
    const sound = !tangled.has(node) && (balanced || indentOf(node.endLine) === indentOf(node.line));
    damage.soundLines.fill(sound, node.line, node.endLine + 1);
  }
  return damage;
}
