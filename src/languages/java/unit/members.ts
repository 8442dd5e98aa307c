import type { Diagnostic } from "../../../model/language.ts";
import type { Node } from "../../../model/syntax.ts";
import type { SourcePart } from "../../../model/unit.ts";
import type { NamedFile } from "../../../support/files.ts";
import { childIn, parseTree } from "../../../syntax/tree.ts";
import { spanWithComments } from "../../shared/source-span.ts";
import { JAVA_GRAMMAR } from "../grammar.ts";

export interface JavaMember extends SourcePart {
  node: Node;
}

const TYPE = /^(class|interface|enum|record)_declaration$/;
const MEMBER = /_declaration$|^static_initializer$|^block$/;
const IMPLICIT = /@(\w+\.)*(Before|After|RegisterExtension|Override|TempDir)/;

/** The imports, classes, methods and fields of a file, each class before what it holds. */
export async function membersOf(file: NamedFile): Promise<JavaMember[]> {
  const text = file.content.toString();
  const tree = await parseTree(JAVA_GRAMMAR, text);
  const within = (body: Node | undefined, group: string): JavaMember[] =>
    (body?.children ?? []).flatMap((node) => {
      if (!MEMBER.test(node.type)) return [];
      const named = childIn(childIn(node, "declarator") ?? node, "name");
      const name = named ? text.slice(named.start, named.end) : "";
      const isImplicit =
        !named || node.type === "constructor_declaration" || IMPLICIT.test(text.slice(node.start, named.start));
      const span = spanWithComments(node, tree, text);
      const member: JavaMember = { file: file.name, group, name, ...span, ...(isImplicit && { implicit: true }), node };
      return [member, ...(TYPE.test(node.type) ? within(childIn(node, "body"), name) : [])];
    });
  return within(tree.nodes[0], "");
}

/** The innermost member that holds an error. */
export function memberAt(members: readonly JavaMember[], { line = 0 }: Diagnostic): JavaMember | undefined {
  return members.findLast(({ node }) => node.line < line && line <= node.endLine + 1);
}

/** The names that a declaration or an initialiser sets or fills, as `int a, b;`, `a[0] = 1;` and `a.add(1);` do. */
function setBy(node: Node): Node[] {
  const baseOf = (target: Node | undefined): Node[] =>
    !target ? [] : target.type === "identifier" ? [target] : baseOf(target.children[0]);
  if (node.type === "field_declaration")
    return node.children.filter(({ field }) => field === "declarator").flatMap(baseOf);
  if (node.type === "expression_statement") return baseOf(node);
  return node.type.endsWith("_declaration") ? [] : node.children.flatMap(setBy);
}

export async function partsOf(file: NamedFile): Promise<SourcePart[]> {
  const text = file.content.toString();
  const members = await membersOf(file);
  const namesSetBy = (node: Node): string[] => setBy(node).map(({ start, end }) => text.slice(start, end));
  const fields = members.flatMap(({ node }) => (node.type === "field_declaration" ? namesSetBy(node) : []));
  return members.flatMap(({ node, implicit, ...part }) => {
    const names = [part.name, ...namesSetBy(node).filter((name) => fields.includes(name))];
    const [name, ...alsoSets] = new Set(names.filter(Boolean));
    if (name === undefined) return [];
    return { ...part, name, ...(alsoSets.length > 0 && { alsoSets }), ...(implicit && part.name && { implicit }) };
  });
}
