// The elements that a course may rule out, for the style rubric and for `forbid`.
import type { Forbiddable } from "../model/forbid.ts";
import type { Node } from "../model/syntax.ts";

export const ELEMENT_WORDS: Record<Forbiddable, [what: string, fix: string]> = {
  goto: ["goto", "Use a loop, an if or a function."],
  "global-variable": ["a global variable", "Declare it in a function, and pass it to the functions that need it."],
  "static-variable": ["a static variable", "Keep the value in the caller, and pass it in."],
  break: ["break in a loop", "Put the reason for stopping into the loop's condition."],
  continue: ["continue", "Put the rest of the loop's body inside an if."],
  switch: ["switch", "Use if and else if."],
  "do-while": ["do ... while", "Use a while loop."],
  ternary: ["the ?: operator", "Use if and else."],
  "comma-operator": ["the comma operator", "Write separate statements."],
  union: ["a union", "Use a struct."],
  array: ["an array", "Write it without one."],
  recursion: ["recursion", "Write it so that no function calls itself, even through another."],
  loop: ["a loop", "Write it without for or while."],
};

/** The grammars of C, C++, Python and Java agree on these names. Most are keywords. */
const BY_TYPE = new Map<string, Forbiddable[]>([
  ["goto", ["goto"]],
  ["continue", ["continue"]],
  ["switch", ["switch"]],
  ["match_statement", ["switch"]],
  ["do", ["do-while", "loop"]],
  ["for", ["loop"]],
  ["conditional_expression", ["ternary"]],
  ["ternary_expression", ["ternary"]],
  ["comma_expression", ["comma-operator"]],
  ["union", ["union"]],
]);

function leavesLoop(node: Node): boolean {
  let outer = node.parent;
  while (outer && !/^((enhanced_)?for|while|do|switch)_(statement|range_loop|expression)$/.test(outer.type))
    outer = outer.parent;
  return outer !== undefined && !outer.type.startsWith("switch");
}

/** Those that a node is by its type alone. */
export function elementsByType(node: Node): Forbiddable[] {
  if (node.type === "break") return leavesLoop(node) ? ["break"] : [];
  if (node.type === "while") return node.parent?.type === "do_statement" ? [] : ["loop"];
  return BY_TYPE.get(node.type) ?? [];
}

/** The arguments or parameters in a pair of brackets. */
export function listed(list: Node | undefined): Node[] {
  return list?.children.filter(({ type }) => !/^[(),]$|comment$/.test(type)) ?? [];
}

export function enclosing(node: Node, types: RegExp): Node | undefined {
  let outer = node.parent;
  while (outer && !types.test(outer.type)) outer = outer.parent;
  return outer;
}
