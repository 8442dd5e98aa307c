import type { Element } from "../../../../model/style-settings.ts";
import type { Node } from "../../../../model/syntax.ts";
import { childIn } from "../../../../syntax/tree.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { type Source, textOf } from "../source.ts";

const ADVICE: Record<Element, [what: string, fix: string]> = {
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
};

const BY_NODE: Record<string, Element> = {
  goto: "goto",
  continue: "continue",
  switch: "switch",
  do: "do-while",
  conditional_expression: "ternary",
  comma_expression: "comma-operator",
  union: "union",
};

function leavesLoop(node: Node): boolean {
  let outer = node.parent;
  while (outer && !/^(for|while|do|switch)_statement$/.test(outer.type)) outer = outer.parent;
  return outer !== undefined && outer.type !== "switch_statement";
}

/** What the suite's list would call this node. */
function elementOf(source: Source, node: Node): string | undefined {
  if (node.type === "break") return leavesLoop(node) ? "break" : undefined;
  if (node.type === "identifier" && node.field === "function") return `${textOf(source, node)}()`;
  const path = node.type === "preproc_include" && childIn(node, "path");
  return path ? `<${textOf(source, path).slice(1, -1)}>` : BY_NODE[node.type];
}

export function illegal({ source, settings, course, isStarter }: Subject): StyleRemark[] {
  const remarks: StyleRemark[] = [];
  const report = (element: string | undefined, at: Node, name = ""): void => {
    if (element === undefined || !settings.illegal.includes(element) || isStarter(at.line)) return;
    const [what, fix] = ADVICE[element as Element] ?? [element, "Write the program without it."];
    remarks.push({ at, message: `${name && `${name} is `}${what}${name && ", which"} is not allowed`, fix });
  };
  for (const node of source.nodes) report(elementOf(source, node), node);

  const given = new Set(
    course.sources.flatMap(({ definitions }) => definitions.flatMap((d) => (d.topLevel ? d.name : []))),
  );
  const { soundLines, lines: damaged } = source.damage;
  for (const { kind, name, at, topLevel, storage } of source.definitions) {
    if (kind !== "variable" || !soundLines[at.line] || damaged.has(at.line) || given.has(name)) continue;
    if (topLevel && storage !== "extern") report("global-variable", at, name);
    else if (storage === "static") report("static-variable", at, name);
  }
  return remarks;
}
