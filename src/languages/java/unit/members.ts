import type { Node } from "../../../model/syntax.ts";
import type { SourcePart } from "../../../model/unit.ts";
import type { NamedFile } from "../../../support/files.ts";
import { childIn, parseTree } from "../../../syntax/tree.ts";
import { spanWithComments } from "../../shared/source-span.ts";
import { JAVA_GRAMMAR } from "../grammar.ts";

export interface Member extends SourcePart {
  node: Node;
}

const TYPE = /^(class|interface|enum|record)_declaration$/;
const MEMBER = /_declaration$|^static_initializer$|^block$/;
const IMPLICIT = /@(\w+\.)*(Before|After|RegisterExtension|Override|TempDir)/;

/** The imports, classes, methods and fields of a file, each class before what it holds. */
export async function membersOf(file: NamedFile): Promise<Member[]> {
  const text = file.content.toString();
  const tree = await parseTree(JAVA_GRAMMAR, text);
  const within = (body: Node | undefined, group: string): Member[] =>
    (body?.children ?? []).flatMap((node) => {
      if (!MEMBER.test(node.type)) return [];
      const named = childIn(childIn(node, "declarator") ?? node, "name");
      const name = named ? text.slice(named.start, named.end) : "";
      const isImplicit =
        !named || node.type === "constructor_declaration" || IMPLICIT.test(text.slice(node.start, named.start));
      const span = spanWithComments(node, tree, text);
      const member: Member = { file: file.name, group, name, ...span, ...(isImplicit && { implicit: true }), node };
      return [member, ...(TYPE.test(node.type) ? within(childIn(node, "body"), name) : [])];
    });
  return within(tree.nodes[0], "");
}

export async function partsOf(file: NamedFile): Promise<SourcePart[]> {
  return (await membersOf(file)).filter(({ name }) => name).map(({ node: _, ...part }) => part);
}
