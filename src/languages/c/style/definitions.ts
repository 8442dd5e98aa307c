import type { Node } from "../../../model/syntax.ts";
import { childIn } from "../../../syntax/tree.ts";
import { containerOf } from "../grammar.ts";

/** A name that a file introduces. */
export interface StyleDefinition {
  kind: "function" | "prototype" | "variable" | "const" | "parameter" | "field" | "constant" | "macro" | "type";
  name: string;
  /** The name's token. */
  at: Node;
  /** The whole declaration. */
  node: Node;
  topLevel: boolean;
  /** "static", "extern" or the like. */
  storage?: string;
}

const NAME_TOKENS = new Set(["identifier", "field_identifier", "type_identifier"]);

const NAMED_KINDS: Record<string, StyleDefinition["kind"]> = {
  preproc_def: "constant",
  enumerator: "constant",
  preproc_function_def: "macro",
  struct_specifier: "type",
  union_specifier: "type",
  enum_specifier: "type",
};

const DECLARED_KINDS: Record<string, StyleDefinition["kind"]> = {
  function_definition: "function",
  declaration: "variable",
  parameter_declaration: "parameter",
  field_declaration: "field",
  type_definition: "type",
};

/** The name inside a declarator. `int *f(void)` declares a function, and `int (*f)(void)` does not. */
function unwrap(declarator: Node): { at: Node; isFunction: boolean; isConst: boolean } | undefined {
  let [isFunction, isConst] = [false, false];
  for (let node: Node | undefined = declarator; node; ) {
    if (NAME_TOKENS.has(node.type)) return { at: node, isFunction, isConst };
    if (node.type === "parenthesized_declarator" || node.type === "attributed_declarator") {
      node = node.children.find((child) => NAME_TOKENS.has(child.type) || child.type.endsWith("_declarator"));
    } else {
      isFunction = node.type === "function_declarator";
      isConst ||= saysConst(node);
      node = childIn(node, "declarator");
    }
  }
  return undefined;
}

export function saysConst(declaration: Node): boolean {
  return declaration.children.some((child) => child.children[0]?.type === "const");
}

export function findDefinitions(nodes: readonly Node[], text: string): StyleDefinition[] {
  const definitions: StyleDefinition[] = [];
  const add = (kind: StyleDefinition["kind"], at: Node, node: Node, storage?: string): void => {
    const topLevel = containerOf(node)?.type === "translation_unit";
    if (at.end > at.start) definitions.push({ kind, name: text.slice(at.start, at.end), at, node, topLevel, storage });
  };
  for (const node of nodes) {
    if (node.children.length === 0) continue;
    const named = NAMED_KINDS[node.type];
    const name = named && childIn(node, "name");
    if (name && (named !== "type" || childIn(node, "body"))) add(named, name, node);

    const kind = DECLARED_KINDS[node.type];
    if (!kind) continue;
    const isConst = kind === "variable" && saysConst(node);
    const storage = node.children.find(({ type }) => type === "storage_class_specifier")?.children[0]?.type;
    for (const child of node.children) {
      const found = child.field === "declarator" ? unwrap(child) : undefined;
      // The parser takes a loop macro, `FOR_EACH(row) { ... }`, for a definition with no parameters.
      if (!found || (kind === "function" && !found.isFunction)) continue;
      if (kind !== "variable") add(kind, found.at, node);
      else add(found.isFunction ? "prototype" : isConst || found.isConst ? "const" : kind, found.at, node, storage);
    }
  }
  return definitions;
}
