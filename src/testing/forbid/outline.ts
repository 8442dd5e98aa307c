// Source files as a list of their functions, classes and variables, with what each uses.
import type { Location } from "../../model/failure.ts";
import type { Definition, ForbidTable, Import, NameUse, TextOf } from "../../model/forbid.ts";
import type { Node } from "../../model/syntax.ts";
import type { NamedFile } from "../../support/files.ts";
import { elementsByType } from "../../syntax/elements.ts";
import { parseTree } from "../../syntax/tree.ts";

export interface UseSite extends Location {
  /** What tells it from others in its part, however the file is laid out: a variable's name, or the line's tokens. */
  key: string;
}

/** A definition, or a whole file. */
export interface CodePart extends Omit<Definition, "kind"> {
  kind: Definition["kind"] | "file";
  file: string;
  outer?: CodePart;
  /** Its variables, with their types where the language says. */
  declared: Map<string, string | undefined>;
  elements: (UseSite & { element: string })[];
  references: (UseSite & NameUse)[];
  imports: (UseSite & Import)[];
}

/** The part, and those around it. */
export function scopesOf(part: CodePart | undefined): CodePart[] {
  return part ? [part, ...scopesOf(part.outer)] : [];
}

function newPart(
  definition: Pick<CodePart, "kind" | "names"> & Partial<CodePart>,
  file: string,
  outer?: CodePart,
): CodePart {
  const around = outer?.kind === "class" ? outer.names[0] : undefined;
  const owner = definition.owner ?? (definition.kind === "class" ? undefined : around);
  return { ...definition, owner, file, outer, declared: new Map(), elements: [], references: [], imports: [] };
}

async function partsIn(source: string, firstLine: number, whole: CodePart, table: ForbidTable): Promise<CodePart[]> {
  const { nodes, tokens } = await parseTree(table.grammar, source);
  const text: TextOf = (node) => (node ? source.slice(node.start, node.end) : "");
  const lines: string[] = [];
  for (const token of tokens)
    if (!/comment$|^[{}]$/.test(token.type)) lines[token.line] = (lines[token.line] ?? "") + text(token);
  const partOf = new Map<Node | undefined, CodePart>([[undefined, whole]]);
  const parts: CodePart[] = [];
  for (const node of nodes) {
    let part = partOf.get(node.parent);
    if (!part || table.isSwitchedOff?.(node, text)) continue;
    const definition = table.definition(node, text);
    if (definition) {
      part = newPart(definition, whole.file, part);
      parts.push(part);
    }
    partOf.set(node, part);
    const site = (key = lines[node.line] ?? ""): UseSite => ({
      file: whole.file,
      line: firstLine + node.line + 1,
      key,
    });
    for (const element of elementsByType(node)) part.elements.push({ ...site(), element });
    for (const { element, name } of table.elements(node, text)) part.elements.push({ ...site(name), element });
    for (const each of table.imports(node, text)) part.imports.push({ ...site(each.path), ...each });
    const [declared, reference] = [table.declared(node, text), table.reference(node, text)];
    if (declared) (part.kind === "variable" ? whole : part).declared.set(declared.name, declared.type);
    if (reference) part.references.push({ ...site(), ...reference });
  }
  const live = nodes.filter((node) => partOf.has(node));
  for (const piece of table.pieces?.(live, text) ?? [])
    parts.push(...(await partsIn(piece.text, piece.line, whole, table)));
  return parts;
}

export async function outline(files: readonly NamedFile[], table: ForbidTable): Promise<CodePart[]> {
  const parts: CodePart[][] = [];
  for (const { name, content } of files) {
    const whole = newPart({ kind: "file", names: [] }, name);
    parts.push([whole], await partsIn(content.toString(), 0, whole, table));
  }
  return parts.flat();
}
