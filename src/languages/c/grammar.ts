import type { Grammar, Node } from "../../model/syntax.ts";

const CONDITIONALS = new Set(["preproc_if", "preproc_ifdef", "preproc_elif", "preproc_elifdef", "preproc_else"]);

/** The node's parent, looking through `#if` and labels. */
export function containerOf(node: Node): Node | undefined {
  let container = node.parent;
  while (container && (CONDITIONALS.has(container.type) || container.type === "labeled_statement")) {
    container = container.parent;
  }
  return container;
}

const DIRECTIVES = new Set(["preproc_include", "preproc_def", "preproc_call"]);

/** Includes, constants and prototypes look the same in any program, and can be put in any order. */
function isPreamble(node: Node): boolean {
  if (node.type !== "declaration") return DIRECTIVES.has(node.type);
  let declarator = node.children.at(-2);
  while (declarator?.type === "pointer_declarator") declarator = declarator.children.at(-1);
  return declarator?.type === "function_declarator";
}

export const C_GRAMMAR: Grammar = {
  package: "tree-sitter-c",
  wholeTokens: ["string_literal", "char_literal", "null"],
  parsedAs(text: string): string {
    // The parser would search to the end of the file from every comment that is never closed.
    const tail = text.lastIndexOf("*/") + 1;
    return text.slice(0, tail) + text.slice(tail).replaceAll("/*", "/ ");
  },
  tokenKinds: {
    identifier: "name",
    field_identifier: "name",
    type_identifier: "name",
    statement_identifier: "name",
    true: "name",
    false: "name",
    null: "name",
    string_literal: "string",
    number_literal: "number",
    char_literal: "number",
  },
  isPreamble,
  isMovable: (node: Node): boolean =>
    node.type === "function_definition" || containerOf(node)?.type === "translation_unit",
};
