import type { Node } from "../../../model/syntax.ts";
import type { SourcePart } from "../../../model/unit.ts";
import type { NamedFile } from "../../../support/files.ts";
import { childIn, parseTree } from "../../../syntax/tree.ts";
import { spanWithComments } from "../../shared/source-span.ts";
import { PYTHON_GRAMMAR } from "../grammar.ts";

const IMPLICIT = /^(set_?up|tear_?down|pytest|load_tests|maxDiff|__)/i;

const DEFINES = /_definition$|^import_/;

function holdsDefinition(node: Node): boolean {
  return DEFINES.test(node.type) || node.children.some(holdsDefinition);
}

/** The names that a statement gives a value to. Those inside a loop are only its own working. */
function assignedBy(node: Node): Node[] {
  const namesIn = (target: Node): Node[] =>
    target.type === "identifier" ? [target] : /pattern/.test(target.type) ? target.children.flatMap(namesIn) : [];
  if (DEFINES.test(node.type) || /^(for|while)_statement$/.test(node.type)) return [];
  const isTarget = node.field === "left" && node.parent?.type === "assignment";
  return isTarget ? namesIn(node) : node.children.flatMap(assignedBy);
}

/** The names that a statement changes, as `TABLE.append(1)`, `TABLE[0] = 1` and `TABLE += [1]` do. */
function changedBy(node: Node): Node[] {
  const baseOf = (target: Node | undefined): Node[] =>
    !target ? [] : target.type === "identifier" ? [target] : baseOf(target.children[0]);
  if (node.type.endsWith("assignment")) return baseOf(childIn(node, "left"));
  if (node.type !== "call") return node.children.flatMap(changedBy);
  return /^(expression_statement|block|module)$/.test(node.parent?.type ?? "") ? baseOf(node) : [];
}

export async function partsOf(file: NamedFile): Promise<SourcePart[]> {
  const text = file.content.toString();
  const tree = await parseTree(PYTHON_GRAMMAR, text);
  const textOf = (node: Node): string => text.slice(node.start, node.end);
  const within = (block: Node | undefined, group: string): SourcePart[] => {
    const variables = new Set(block?.children.flatMap(assignedBy).map(textOf));
    const setBy = (node: Node): string[] =>
      [...assignedBy(node), ...changedBy(node)].map(textOf).filter((name) => variables.has(name));
    return (block?.children ?? []).flatMap((node) => {
      const definition = childIn(node, "definition") ?? node;
      const named = definition.type.endsWith("_definition") && childIn(definition, "name");
      const [name, ...alsoSets] = new Set(named ? [textOf(named)] : holdsDefinition(node) ? [] : setBy(node));
      if (name === undefined) return [];
      const isImplicit = IMPLICIT.test(name) || text.slice(node.start, definition.start).includes("autouse");
      const part: SourcePart = {
        file: file.name,
        group,
        name,
        ...(alsoSets.length > 0 && { alsoSets }),
        ...spanWithComments(node, tree, text),
        ...(group && { filler: "pass" }),
        ...(isImplicit && { implicit: true }),
      };
      return [part, ...(definition.type === "class_definition" ? within(childIn(definition, "body"), name) : [])];
    });
  };
  return within(tree.nodes[0], "");
}
