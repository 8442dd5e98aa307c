import type { Code, Variable } from "../../../model/code.ts";
import type { SlipLanguage } from "../../../model/slip-language.ts";
import { insertInBraces, removeInBraces } from "../../../syntax/braces.ts";
import { closest, part } from "../../../syntax/code.ts";
import { USUAL_TEXT } from "../../../syntax/text-rules.ts";
import { C_OPERATORS } from "../../shared/slips/c-operators.ts";
import { escapedIfFormat, PERCENT } from "../../shared/slips/candidates.ts";
import { combineWith } from "../../shared/slips/variants.ts";
import { JAVA_GRAMMAR } from "../grammar.ts";
import { JAVA_WEAVER } from "./combine.ts";
import { conventionCandidates } from "./conventions.ts";
import { traceJava } from "./instrument.ts";
import { mistakesIn } from "./mistakes.ts";

function variablesOf(code: Code): Variable[] {
  return code.nodes.flatMap((node): Variable[] => {
    const name =
      /^(variable_declarator|formal_parameter|enhanced_for_statement)$/.test(node.type) && part(node, "name");
    const declaration = node.type === "variable_declarator" ? node.parent : node;
    if (!name || !declaration) return [];
    const type = (part(declaration, "type")?.text ?? "") + (part(node, "dimensions")?.text ?? "");
    const scope = closest(declaration, ({ role }) => role === "block" || role === "loop" || role === "function");
    const isConstant = /\bfinal\b/.test(declaration.children[0]?.text ?? "");
    return [
      {
        name: name.text,
        type,
        isNumber: /^(byte|short|int|long|float|double)$/.test(type),
        isConstant,
        node: name,
        scope,
      },
    ];
  });
}

export const JAVA_SLIPS: SlipLanguage = {
  text: {
    literal: /(")(?:\\[\s\S]|[^"\\\n])*"/g,
    placeholder: new RegExp(`${PERCENT.source}|%n`, "g"),
    escape: escapedIfFormat,
  },
  syntax: {
    extensions: /\.java$/,
    grammar: JAVA_GRAMMAR,
    roles: {
      method_declaration: "function",
      constructor_declaration: "function",
      block: "block",
      constructor_body: "block",
      for_statement: "loop",
      enhanced_for_statement: "loop",
      while_statement: "loop",
      do_statement: "loop",
      if_statement: "branch",
      try_statement: "branch",
      try_with_resources_statement: "branch",
      switch_expression: "switch",
      switch_block_statement_group: "case",
      local_variable_declaration: "declaration",
      expression_statement: "statement",
      return_statement: "return",
      throw_statement: "return",
      yield_statement: "return",
      break_statement: "jump",
      continue_statement: "jump",
      method_invocation: "call",
      assignment_expression: "assignment",
      binary_expression: "binary",
      update_expression: "update",
      ternary_expression: "choice",
      parenthesized_expression: "parentheses",
      array_access: "subscript",
      field_access: "member",
      identifier: "name",
      decimal_integer_literal: "number",
      decimal_floating_point_literal: "number",
      string_literal: "string",
      character_literal: "character",
      line_comment: "comment",
      block_comment: "comment",
    },
    ...C_OPERATORS,
    terminator: ";",
    printers: /^print(ln|f)?$/,
    readers: /^(next(Line|Int|Long|Double|Float|Boolean)?|readLine)$/,
    variables: variablesOf,
    valuesFor: (_, wanted, { name, type }) => (type === wanted ? [name] : []),
    not: (condition) => `!(${condition})`,
    absolute: (value) => `Math.abs(${value})`,
    print: (text) =>
      `System.out.print${text.endsWith("\n") ? "ln" : ""}("${USUAL_TEXT.escape(text.replace(/\n$/, ""), '"')}");`,
    insert: insertInBraces,
    remove: removeInBraces,
  },
  candidates: (code, evidence) => [
    ...conventionCandidates(code, evidence),
    ...code.nodes.filter(evidence.isSuspect).flatMap((node) => mistakesIn(code, node, evidence)),
  ],
  announcing: {
    statement: (text, id, most) =>
      `{ if (Integer.getInteger("stagemark${id}", 0) < ${most}) { System.setProperty("stagemark${id}", "" + (Integer.getInteger("stagemark${id}", 0) + 1)); System.out.print("${text}"); } }`,
  },
  trace: traceJava,
  combine: (code, candidates, tester) => combineWith(JAVA_WEAVER, code, candidates, tester),
  // A build costs four times this, but fewer than ten of them find little.
  costs: { build: 140, run: 1.5 },
  runsPerStart: 40,
};
