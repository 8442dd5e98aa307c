import type { Grammar, Node } from "../../model/syntax.ts";
import { C_GRAMMAR } from "../c/grammar.ts";

export const CPP_GRAMMAR: Grammar = {
  ...C_GRAMMAR,
  package: "tree-sitter-cpp",
  wholeTokens: [...C_GRAMMAR.wholeTokens, "raw_string_literal"],
  tokenKinds: { ...C_GRAMMAR.tokenKinds, namespace_identifier: "name", raw_string_literal: "string" },
  isPreamble: (node: Node): boolean => node.type === "using_declaration" || C_GRAMMAR.isPreamble(node),
};
