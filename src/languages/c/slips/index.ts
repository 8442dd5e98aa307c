import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence, SlipLanguage } from "../../../model/slip-language.ts";
import { insertInBraces, removeInBraces } from "../../../syntax/braces.ts";
import { argumentsOf, calleeOf, replacing } from "../../../syntax/code.ts";
import { swap } from "../../../syntax/suggest.ts";
import { USUAL_TEXT } from "../../../syntax/text-rules.ts";
import { C_OPERATORS } from "../../shared/slips/c-operators.ts";
import { C_ANNOUNCING } from "../annotation.ts";
import { C_GRAMMAR } from "../grammar.ts";
import { combineC } from "./combine.ts";
import { controlCandidates } from "./control.ts";
import { conventionCandidates } from "./conventions.ts";
import { formatCandidates, PLACEHOLDER } from "./formats.ts";
import { missingInputAndOutput, missingValues, surplusValues } from "./printed-values.ts";
import { traceC } from "./trace.ts";
import { declarationCandidates, divisionCandidates } from "./types.ts";
import { valuesFor, variablesOf } from "./variables.ts";

function escaped(text: string, literal: string): string {
  const plain = USUAL_TEXT.escape(text, literal);
  return literal.endsWith("'") ? plain : plain.replaceAll("%", "%%");
}

/** puts adds a line break, which no change to its text can take away. */
function withoutLineBreak(call: CodeNode): Candidate[] {
  if (calleeOf(call) !== "puts") return [];
  const changes = [replacing(call, `fputs(${argumentsOf(call)[0]?.text}, stdout)`)];
  const summary = "puts adds a line break that should not be printed.";
  return [{ kind: "layout", summary, changes, mistake: "puts", likelihood: 0.3 }];
}

function candidates(code: Code, evidence: SlipEvidence): Candidate[] {
  const found = code.nodes.filter(evidence.isSuspect).flatMap((node) => {
    if (node.type === "preproc_arg") {
      return evidence.otherNumbers(node.text.trim()).map(([text, likelihood]) => swap(node, text, likelihood * 0.8));
    }
    if (node.role === "call")
      return [...formatCandidates(code, node, evidence), ...surplusValues(node), ...withoutLineBreak(node)];
    if (node.role === "declaration") return declarationCandidates(code, node);
    return [...divisionCandidates(code, node), ...controlCandidates(code, node)];
  });
  return [
    ...conventionCandidates(code, evidence),
    ...found,
    ...missingValues(code, evidence),
    ...missingInputAndOutput(code, evidence),
  ];
}

export const C_SLIPS: SlipLanguage = {
  text: { literal: USUAL_TEXT.literal, placeholder: PLACEHOLDER, escape: escaped },
  syntax: {
    extensions: /\.[ch]$/,
    grammar: C_GRAMMAR,
    roles: {
      function_definition: "function",
      compound_statement: "block",
      for_statement: "loop",
      while_statement: "loop",
      do_statement: "loop",
      if_statement: "branch",
      else_clause: "else",
      switch_statement: "switch",
      case_statement: "case",
      declaration: "declaration",
      expression_statement: "statement",
      return_statement: "return",
      break_statement: "jump",
      continue_statement: "jump",
      call_expression: "call",
      assignment_expression: "assignment",
      binary_expression: "binary",
      update_expression: "update",
      conditional_expression: "choice",
      parenthesized_expression: "parentheses",
      subscript_expression: "subscript",
      field_expression: "member",
      identifier: "name",
      number_literal: "number",
      string_literal: "string",
      char_literal: "character",
      comment: "comment",
    },
    ...C_OPERATORS,
    terminator: ";",
    printers: /^(f?printf|f?puts|putchar|f?putc)$/,
    readers: /^(f?scanf|f?gets|getchar|f?getc|getline)$/,
    variables: variablesOf,
    valuesFor,
    not: (condition) => `!(${condition})`,
    absolute: (value) => `(${value} < 0 ? -(${value}) : ${value})`,
    print: (text) => `printf("${escaped(text, '"')}");`,
    insert: insertInBraces,
    remove: removeInBraces,
  },
  candidates,
  announcing: C_ANNOUNCING,
  trace: traceC,
  combine: combineC,
  costs: { build: 45, run: 1 },
};
