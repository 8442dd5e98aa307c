import type { Grammar, Node } from "../../model/syntax.ts";

const IMPORTS = new Set(["import_statement", "import_from_statement", "future_import_statement"]);
const DEFINITIONS = new Set(["function_definition", "class_definition"]);

function isDocstring({ type, children }: Node): boolean {
  return type === "expression_statement" && children.length === 1 && children[0]?.type === "string";
}

export const PYTHON_GRAMMAR: Grammar = {
  package: "tree-sitter-python",
  wholeTokens: ["string"],
  tokenKinds: {
    identifier: "name",
    true: "name",
    false: "name",
    none: "name",
    string: "string",
    integer: "number",
    float: "number",
    line_continuation: "comment",
  },
  isPreamble: (node: Node): boolean => IMPORTS.has(node.type) || isDocstring(node),
  isMovable: (node: Node): boolean => DEFINITIONS.has(node.type),
};
