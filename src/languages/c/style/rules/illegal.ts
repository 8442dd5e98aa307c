import type { Element } from "../../../../model/style-settings.ts";
import type { Node } from "../../../../model/syntax.ts";
import { ELEMENT_WORDS, elementsByType } from "../../../../syntax/elements.ts";
import { childIn } from "../../../../syntax/tree.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { type Source, textOf } from "../source.ts";

/** What the suite's list would call this node. */
function elementOf(source: Source, node: Node): string | undefined {
  if (node.type === "identifier" && node.field === "function") return `${textOf(source, node)}()`;
  const path = node.type === "preproc_include" && childIn(node, "path");
  return path ? `<${textOf(source, path).slice(1, -1)}>` : elementsByType(node)[0];
}

export function illegal({ source, settings, course, isStarter }: Subject): StyleRemark[] {
  const remarks: StyleRemark[] = [];
  const report = (element: string | undefined, at: Node, name = ""): void => {
    if (element === undefined || !settings.illegal.includes(element) || isStarter(at.line)) return;
    const [what, fix] = ELEMENT_WORDS[element as Element] ?? [element, "Write the program without it."];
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
