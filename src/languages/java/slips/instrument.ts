// Builds a rewritten Java program, with Steps.java to count its steps. Java refuses code that cannot be reached, a
// variable that may be unset and a method that may not return, so the rewriting keeps all three out of its sight.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { SourceText } from "../../../model/correction.ts";
import type { Tester, Tracer } from "../../../model/slip-language.ts";
import { closest, part, statementsIn } from "../../../syntax/code.ts";
import { atPoint, Rewritten } from "../../shared/slips/rewritten.ts";
import { tracerOf } from "../../shared/slips/tracer.ts";
import { STEPS } from "./runner.ts";

const TEXT_OR_COMMENT = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//;
const LOOP = new RegExp(`${TEXT_OR_COMMENT.source}|\\b(while\\s*\\(|for\\s*\\([^;:]*;)(\\s*;)?`, "g");
const EXIT = new RegExp(`${TEXT_OR_COMMENT.source}|\\b(System\\s*\\.\\s*exit)\\b`, "g");

/** For a candidate's code, which has not been parsed. */
export function withLoopsCounted(text: string): string {
  return text.replace(LOOP, (found, head?: string, empty = " && ") =>
    head ? `${head} ${STEPS}.step()${empty}` : found,
  );
}

/** In a lambda, or a switch that gives a value, the compiler must still see that a block ends by leaving. */
export function givesValue(node: CodeNode): boolean {
  const isValue = ({ type, parent }: CodeNode): boolean =>
    type === "lambda_expression" || (type === "switch_expression" && !/block|case|statement/.test(parent?.role ?? ""));
  return closest(node.parent, isValue) !== undefined;
}

function zeroOf(declarator: CodeNode): string {
  const type = part(declarator, "dimensions") ? "" : part(declarator.parent, "type")?.text;
  return type === "boolean" ? "false" : /^(byte|short|int|long|char|float|double)$/.test(type ?? "") ? "0" : "null";
}

export function instrumentedFiles(source: Rewritten): SourceText[] {
  for (const node of source.code.nodes) {
    const { parent } = node;
    const isUnset = node.type === "variable_declarator" && parent?.role === "declaration" && !part(node, "value");
    if (
      isUnset &&
      !/^final\b/.test(parent.text) &&
      !/->/.test(parent.parent?.text.replace(/\b(case|default)\b.*/g, "") ?? "")
    )
      source.wrap(node, (text) => `${text} = ${zeroOf(node)}`);
    if (node.field === "body" && parent?.role === "loop") source.wrap(node, (text) => `{ ${STEPS}.step(); ${text} }`);
    if (node.field !== "body" || parent?.type !== "method_declaration") continue;
    const end = part(parent, "type")?.text === "void" ? "" : "throw new Error(); ";
    source.wrap(node, (text) => `{ ${STEPS}.step(); if (true) ${text} ${end}}`);
  }
  return source.files((text) => text.replace(EXIT, (found, exit) => (exit ? `${STEPS}.exit` : found)));
}

export async function traceJava(code: Code, tester: Tester): Promise<Tracer | undefined> {
  if (code.points.length === 0) return undefined;
  const source = new Rewritten(code);
  const calls = code.nodes.filter((node) => code.isPrint(node) && node.parent?.role === "statement");
  for (const [id, { parent }] of calls.entries()) {
    if (parent && (parent.parent?.type !== "switch_rule" || !givesValue(parent)))
      source.wrap(parent, (text) => `{ ${text} ${STEPS}.printed(${id}); }`);
  }
  for (const [id, point] of code.points.entries()) {
    const { node, side } = point;
    const mayNotEnd = side === "after" && node.role !== "declaration" && node.role !== "statement";
    const callsSuper = side === "inside" && node.type === "constructor_body" && statementsIn(node).length === 0;
    if (callsSuper || (side !== "before" && givesValue(node))) continue;
    if (mayNotEnd) source.wrap(node, (text) => `{ if (true) { ${text} } }`);
    source.wrap(node, atPoint(point, `${STEPS}.pass(${id});`));
  }
  return tracerOf(await tester.build(instrumentedFiles(source), "instrumented"), code, calls, tester);
}
