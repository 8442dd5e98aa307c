import type { Node } from "../../../model/syntax.ts";
import type { SourcePart } from "../../../model/unit.ts";
import type { NamedFile } from "../../../support/files.ts";
import { childIn, parseTree } from "../../../syntax/tree.ts";
import { spanWithComments } from "../../shared/source-span.ts";
import { PYTHON_GRAMMAR } from "../grammar.ts";

const IMPLICIT = /^(set_?up|tear_?down|pytest|load_tests|maxDiff|__)/i;

export async function partsOf(file: NamedFile): Promise<SourcePart[]> {
  const text = file.content.toString();
  const tree = await parseTree(PYTHON_GRAMMAR, text);
  const textOf = (node: Node): string => text.slice(node.start, node.end);
  const within = (block: Node | undefined, group: string): SourcePart[] =>
    (block?.children ?? []).flatMap((node) => {
      const definition = childIn(node, "definition") ?? node;
      const assignment = [node, ...node.children].find(({ type }) => type === "assignment");
      const named = assignment ? childIn(assignment, "left") : childIn(definition, "name");
      if (named?.type !== "identifier") return [];
      const name = textOf(named);
      const isImplicit = IMPLICIT.test(name) || text.slice(node.start, definition.start).includes("autouse");
      const part: SourcePart = {
        file: file.name,
        group,
        name,
        ...spanWithComments(node, tree, text),
        ...(group && { filler: "pass" }),
        ...(isImplicit && { implicit: true }),
      };
      return [part, ...(definition.type === "class_definition" ? within(childIn(definition, "body"), name) : [])];
    });
  return within(tree.nodes[0], "");
}
