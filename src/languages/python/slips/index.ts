import type { Code } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence, SlipLanguage } from "../../../model/slip-language.ts";
import { escapedIfFormat, PERCENT } from "../../shared/slips/candidates.ts";
import { PYTHON_GRAMMAR } from "../grammar.ts";
import { controlCandidates } from "./control.ts";
import { conventionCandidates } from "./conventions.ts";
import { combinePython, tracePython } from "./instrument.ts";
import { printingCandidates } from "./printing.ts";
import { insertStatement, removeStatement } from "./statements.ts";
import { valueCandidates } from "./values.ts";
import { variablesOf } from "./variables.ts";

function escaped(text: string, literal: string): string {
  const plain = escapedIfFormat(text, literal);
  return /^r?f/i.test(literal) ? plain.replace(/[{}]/g, "$&$&") : plain;
}

function candidates(code: Code, evidence: SlipEvidence): Candidate[] {
  const found = code.nodes
    .filter(evidence.isSuspect)
    .flatMap((node) => [
      ...printingCandidates(code, node, evidence),
      ...valueCandidates(code, node),
      ...controlCandidates(code, node),
    ]);
  return [...conventionCandidates(code, evidence), ...found];
}

export const PYTHON_SLIPS: SlipLanguage = {
  text: {
    literal: /(["'])(?:\\[\s\S]|(?!\1)[^\\\n])*\1/g,
    placeholder: new RegExp(`${PERCENT.source}|\\{(?:[^{}]|\\{[^{}]*\\})*\\}`, "g"),
    escape: escaped,
  },
  syntax: {
    extensions: /\.py$/,
    // The values in an f-string are code like any other.
    grammar: { ...PYTHON_GRAMMAR, wholeTokens: ["string_content"] },
    roles: {
      module: "block",
      block: "block",
      function_definition: "function",
      for_statement: "loop",
      while_statement: "loop",
      if_statement: "branch",
      try_statement: "branch",
      with_statement: "branch",
      match_statement: "switch",
      elif_clause: "else",
      else_clause: "else",
      import_statement: "declaration",
      import_from_statement: "declaration",
      global_statement: "declaration",
      nonlocal_statement: "declaration",
      expression_statement: "statement",
      pass_statement: "statement",
      delete_statement: "statement",
      assert_statement: "statement",
      return_statement: "return",
      raise_statement: "return",
      break_statement: "jump",
      continue_statement: "jump",
      call: "call",
      assignment: "assignment",
      augmented_assignment: "assignment",
      binary_operator: "binary",
      boolean_operator: "binary",
      comparison_operator: "binary",
      conditional_expression: "choice",
      parenthesized_expression: "parentheses",
      subscript: "subscript",
      attribute: "member",
      identifier: "name",
      integer: "number",
      float: "number",
      string: "string",
      string_start: "comment",
      string_content: "comment",
      string_end: "comment",
      comment: "comment",
    },
    operators: [
      ["<", "<=", ">", ">=", "==", "!="],
      ["+", "-", "*", "/", "//", "%"],
      ["*", "**"],
      ["and", "or"],
      ["in", "not in"],
      ["is", "=="],
      ["is not", "!="],
      ["=", "+=", "-=", "*=", "/=", "//="],
    ],
    and: "and",
    or: "or",
    terminator: "",
    printers: /^(print|(sys\.)?stdout\.write)$/,
    readers: /^(input|(sys\.)?stdin\.read\w*)$/,
    prompts: true,
    variables: variablesOf,
    valuesFor: (_code, _type, { name }) => [name],
    not: (condition) => `not (${condition})`,
    absolute: (value) => `abs(${value})`,
    print(text): string {
      const isLine = text.endsWith("\n");
      return text === "\n"
        ? "print()"
        : `print("${escaped(isLine ? text.slice(0, -1) : text, '"')}"${isLine ? "" : ', end=""'})`;
    },
    insert: insertStatement,
    remove: removeStatement,
  },
  candidates,
  announcing: {
    statement: (text, id, most) =>
      `vars(__import__("sys")).setdefault("stagemark${id}", __import__("itertools").count()).__next__() < ${most} and __import__("sys").stdout.write("${text}")`,
  },
  trace: tracePython,
  combine: combinePython,
  costs: { build: 20, run: 3 },
  runsPerStart: 10,
};
