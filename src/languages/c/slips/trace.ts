import type { Code, CodeNode } from "../../../model/code.ts";
import type { Tester, Tracer } from "../../../model/slip-language.ts";
import { argumentsOf, calleeOf } from "../../../syntax/code.ts";
import { atPoint, Rewritten, type Wrap } from "../../shared/slips/rewritten.ts";
import { tracerOf } from "../../shared/slips/tracer.ts";
import { buildInstrumented } from "./instrument.ts";

function counting(call: CodeNode, id: number): Wrap | undefined {
  if (call.role !== "call") return (text) => `(stagemark_counter(${id}), ${text})`;
  const name = calleeOf(call);
  if (/^(f|putc$)/.test(name) && !argumentsOf(call).some(({ text }) => text === "stdout")) return undefined;
  if (name.endsWith("puts")) return (text) => `stagemark_${text.replace("(", `(${id}, `)}`;
  return (text) => `stagemark_printed${name.endsWith("printf") ? "" : "_character"}(${id}, ${text})`;
}

export async function traceC(code: Code, tester: Tester): Promise<Tracer | undefined> {
  if (code.points.length === 0) return undefined;
  const source = new Rewritten(code);
  const calls = code.nodes.filter((node) => code.isPrint(node));
  for (const [id, call] of calls.entries()) {
    const wrap = counting(call, id);
    if (wrap) source.wrap(call, wrap);
  }
  for (const [id, point] of code.points.entries()) source.wrap(point.node, atPoint(point, `stagemark_pass(${id});`));
  return tracerOf(await buildInstrumented(source, tester), code, calls, tester);
}
