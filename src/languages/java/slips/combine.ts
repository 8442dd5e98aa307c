import { posix } from "node:path";
import type { Code, CodeNode } from "../../../model/code.ts";
import type { SourceText } from "../../../model/correction.ts";
import { groupBy } from "../../../support/group.ts";
import { enclosing, isStatement, part, within } from "../../../syntax/code.ts";
import { atPoint, Rewritten } from "../../shared/slips/rewritten.ts";
import type { Variant, Weaver } from "../../shared/slips/variants.ts";
import { givesValue, instrumentedFiles, withLoopsCounted } from "./instrument.ts";
import { STEPS } from "./runner.ts";

const LABEL = /^\/\/ candidate (\d+)$/;

/** The type of the variable whose first value this is, if it can be chosen as the program runs. */
function typeFor(code: Code, { field, parent, type }: CodeNode): string | undefined {
  if (field !== "value" || parent?.type !== "variable_declarator" || type === "array_initializer") return undefined;
  const [name, declared] = [part(parent, "name")?.text, part(parent.parent, "type")?.text];
  const isLabel = code.nodes.some(
    (label) => label.type === "switch_label" && label.text.match(/\w+/g)?.includes(name ?? ""),
  );
  return isLabel || declared === "var" || part(parent, "dimensions") ? undefined : declared;
}

/** A constructor must be seen to set each final field once. */
function setsFinal(code: Code, node: CodeNode | undefined): boolean {
  if (!node || enclosing(node, "function")?.type !== "constructor_declaration") return false;
  const finals = code.variables.filter(({ isConstant, scope }) => isConstant && !scope).map(({ name }) => name);
  return within(node).some(({ field, text }) => field === "left" && finals.includes(text.replace("this.", "")));
}

function formOf(code: Code, node: CodeNode): "statement" | "condition" | "value" | undefined {
  const { role, field, parent } = node;
  if (typeFor(code, node)) return "value";
  if (!enclosing(node, "function")) return undefined;
  if (field === "condition" && (parent?.role === "loop" || parent?.role === "branch")) return "condition";
  if (givesValue(node) || setsFinal(code, node)) return undefined;
  return (role === "block" ? node.type === "block" : isStatement(node) && role !== "declaration")
    ? "statement"
    : undefined;
}

function woven(code: Code, variants: readonly Variant[]): SourceText[] {
  const source = new Rewritten(code);
  const each = (own: readonly Variant[], write: (isOn: string, text: string) => string): string =>
    `${own.map(({ id, text }) => `\n// candidate ${id}\n${write(`${STEPS}.candidate == ${id}`, withLoopsCounted(text))}`).join("")}\n// candidate 0\n`;
  const chain = (own: readonly Variant[]): string => each(own, (isOn, text) => `if (${isOn}) { ${text}\n} else `);
  const places = [...groupBy(variants, ({ place }) => place)];
  for (const [place, own] of places) {
    if ("side" in place) continue;
    const form = formOf(code, place);
    const cast = `(${form === "value" ? typeFor(code, place) : "boolean"})`;
    if (form === "statement") source.wrap(place, (text) => `{ ${chain(own)}{ ${text} } }`);
    else
      source.wrap(
        place,
        (original) => `(${each(own, (isOn, text) => `${isOn} ? ${cast}(${text}) : `)}${cast}(${original}))`,
      );
  }
  for (const [place, own] of places) {
    if (!("side" in place) || givesValue(place.node)) continue;
    // What follows a statement that never ends could not be reached.
    if (place.side === "after" && place.node.role !== "declaration")
      source.wrap(place.node, (text) => `{ if (true) { ${text} } }`);
    source.wrap(place.node, atPoint(place, `${chain(own)}{}`));
  }
  return instrumentedFiles(source);
}

function blamed(log: string, files: readonly SourceText[]): number[] {
  const owners = new Map(
    files.map(({ name, text }) => {
      let id = 0;
      const ids = text.split("\n").map((line) => {
        id = Number(LABEL.exec(line)?.[1] ?? id);
        return id;
      });
      return [posix.basename(name), ids];
    }),
  );
  const errors = [...log.matchAll(/^(.+\.java):(\d+):\d+: compiler\.err\./gm)];
  return errors.flatMap(([, file = "", line]) => owners.get(posix.basename(file))?.[Number(line) - 1] || []);
}

export const JAVA_WEAVER: Weaver = {
  canChoose: (code, node) => formOf(code, node) !== undefined,
  refuses: (code, { changes }) => changes.some((change) => setsFinal(code, code.pointOf(code.nodeAt(change))?.node)),
  async build(code, variants, tester): ReturnType<Weaver["build"]> {
    const files = woven(code, variants);
    const program = await tester.build(files, "instrumented");
    return { program, blamed: blamed(program.build.log, files) };
  },
  // A method has room for 64 KB of code.
  maxBytes: 45_000,
};
