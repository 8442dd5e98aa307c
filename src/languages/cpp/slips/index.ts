// C++ is searched as C is, with its streams, references and loops over ranges besides.

import type { Code, CodeNode, Syntax, Variable } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence, SlipLanguage } from "../../../model/slip-language.ts";
import { closest, part, within } from "../../../syntax/code.ts";
import { USUAL_TEXT } from "../../../syntax/text-rules.ts";
import { C_WEAVER } from "../../c/slips/combine.ts";
import { C_SLIPS } from "../../c/slips/index.ts";
import { escapedIfFormat, PERCENT } from "../../shared/slips/candidates.ts";
import { combineWith, type Weaver } from "../../shared/slips/variants.ts";
import { CPP_FILE } from "../dialect.ts";
import { CPP_GRAMMAR } from "../grammar.ts";
import { breaksStream, streamCandidates, streamOf } from "./streams.ts";

const C_SYNTAX = C_SLIPS.syntax as Syntax;

function variablesOf(code: Code): Variable[] {
  const others = code.nodes.flatMap((declarator): Variable[] => {
    const { type, field, parent } = declarator;
    if (field !== "declarator" || (type !== "reference_declarator" && parent?.type !== "for_range_loop")) return [];
    const node = within(declarator).find(({ role }) => role === "name");
    const declaration = closest(parent, (outer) => part(outer, "type") !== undefined);
    const scope = closest(declaration, ({ role }) => role === "block" || role === "loop" || role === "function");
    if (!node || !scope || declaration?.role === "function") return [];
    const typeName = part(declaration, "type")?.text ?? "";
    const isConstant = declaration?.children[0]?.text === "const";
    return [
      {
        name: node.text,
        type: typeName,
        isNumber: /^(int|long|double|float|char)$/.test(typeName),
        isConstant,
        node,
        scope,
      },
    ];
  });
  return [...C_SYNTAX.variables(code), ...others].sort((a, b) => a.node.start - b.node.start);
}

/** A first value is chosen through a variable of the same type, which only a plain type allows. */
function canChoose(code: Code, node: CodeNode): boolean {
  if (closest(node, ({ role, text }) => role === "function" && /^[^(]*\bconstexpr\b/.test(text))) return false;
  if (node.type === "condition_clause" && (part(node, "initializer") || part(node, "value")?.role === "declaration"))
    return false;
  if (node.parent?.type !== "init_declarator") return C_WEAVER.canChoose(code, node);
  const declaration = node.parent.parent;
  const isPlain = /^(primitive_type|sized_type_specifier)$/.test(declaration?.children[0]?.type ?? "");
  return isPlain && node.type !== "argument_list" && C_WEAVER.canChoose(code, node);
}

const WEAVER: Weaver = {
  ...C_WEAVER,
  canChoose,
  refuses: (code, candidate) => C_WEAVER.refuses(code, candidate) || breaksStream(code, candidate),
  maxBytes: 80_000,
};

function candidates(code: Code, evidence: SlipEvidence): Candidate[] {
  return [...(C_SLIPS.candidates?.(code, evidence) ?? []), ...streamCandidates(code, evidence)];
}

export const CPP_SLIPS: SlipLanguage = {
  text: { ...C_SLIPS.text, placeholder: PERCENT, escape: escapedIfFormat },
  syntax: {
    ...C_SYNTAX,
    extensions: CPP_FILE,
    grammar: CPP_GRAMMAR,
    roles: {
      ...C_SYNTAX.roles,
      for_range_loop: "loop",
      try_statement: "branch",
      throw_statement: "return",
      condition_clause: "parentheses",
    },
    printers: /^((std::)?printf|fprintf|f?puts|putchar|f?putc)$/,
    readers: /^(std::)?(f?scanf|f?gets|getchar|f?getc|getline|cin\.\w+)$/,
    streams: streamOf,
    variables: variablesOf,
    print: (text) => `std::cout << "${USUAL_TEXT.escape(text, '"')}";`,
  },
  candidates,
  announcing: C_SLIPS.announcing,
  trace: C_SLIPS.trace,
  combine: (code, some, tester) => combineWith(WEAVER, code, some, tester),
  // A build costs three times this, but fewer than ten of them find little.
  costs: { build: 140, run: 1.5 },
};
