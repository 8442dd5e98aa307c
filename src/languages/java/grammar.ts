import type { Grammar, Node } from "../../model/syntax.ts";
import { C_GRAMMAR } from "../c/grammar.ts";

const PREAMBLE = new Set(["package_declaration", "import_declaration", "modifiers"]);
const MEMBERS = /^(class|interface|enum|record|method|constructor|field)_declaration$/;
const NUMBERS = ["decimal_integer", "hex_integer", "octal_integer", "binary_integer", "decimal_floating_point"];

export const JAVA_GRAMMAR: Grammar = {
  package: "tree-sitter-java",
  wholeTokens: ["string_literal", "character_literal"],
  parsedAs: C_GRAMMAR.parsedAs,
  tokenKinds: {
    identifier: "name",
    type_identifier: "name",
    true: "name",
    false: "name",
    null_literal: "name",
    string_literal: "string",
    character_literal: "number",
    ...Object.fromEntries(NUMBERS.map((kind) => [`${kind}_literal`, "number" as const])),
    line_comment: "comment",
    block_comment: "comment",
  },
  isPreamble: (node: Node): boolean => PREAMBLE.has(node.type),
  isMovable: (node: Node): boolean => MEMBERS.test(node.type),
};
