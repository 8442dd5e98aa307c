import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { Combined, Tester } from "../../../model/slip-language.ts";
import { groupBy } from "../../../support/group.ts";
import { closest, enclosing, isStatement, part } from "../../../syntax/code.ts";
import { atPoint, Rewritten } from "../../shared/slips/rewritten.ts";
import { combineWith, type Variant, type Weaver } from "../../shared/slips/variants.ts";
import { buildInstrumented, TRUE_LINE } from "./instrument.ts";
import { mixesTypes } from "./types.ts";

function isFixedAtCompileTime(node: CodeNode): boolean {
  const isFixed = ({ type, field, parent, text, role }: CodeNode): boolean =>
    type === "array_declarator" ||
    (field === "value" && parent?.role === "case") ||
    (role === "declaration" && /^static\b/.test(text));
  return !enclosing(node, "function") || closest(node, isFixed) !== undefined;
}

/** How a piece of code is chosen among its variants, if it can be. */
function formOf(code: Code, node: CodeNode): "statement" | "condition" | "effect" | "value" | "macro" | undefined {
  const { field, parent, role } = node;
  if (node.type === "preproc_arg") {
    const name = part(parent, "name");
    const uses = code.nodes.filter(
      (use) =>
        use !== name &&
        use.children.length === 0 &&
        use.text.match(/\w+/g)?.includes(name?.text ?? "") &&
        use.role !== "comment" &&
        use.role !== "string",
    );
    return parent?.type === "preproc_def" &&
      /^[-\d.]+\s*$/.test(node.text) &&
      !enclosing(node, "function") &&
      !uses.some(isFixedAtCompileTime)
      ? "macro"
      : undefined;
  }
  if (!enclosing(node, "function")) return undefined;
  if (role === "block" ? parent?.role !== "switch" : isStatement(node) && role !== "declaration") return "statement";
  if (field === "condition" && (parent?.role === "loop" || parent?.role === "branch")) return "condition";
  if (parent?.role === "loop" && role !== "declaration" && (field === "initializer" || field === "update"))
    return "effect";
  const isScalar = parent?.type === "init_declarator" && part(parent, "declarator")?.role === "name";
  return isScalar && field === "value" && node.type !== "initializer_list" && !isFixedAtCompileTime(node)
    ? "value"
    : undefined;
}

function woven(code: Code, variants: readonly Variant[]): Rewritten {
  const source = new Rewritten(code);
  // The compiler's errors then name the candidate that caused them.
  const labelled = ({ id, text }: Variant): string => `\n#line 1 "candidate-${id}"\n${text}\n${TRUE_LINE}\n`;
  // A chain of statements compiles far faster than one of conditional expressions.
  const chain = (own: readonly Variant[], original: string, use = (text: string): string => text): string =>
    `${own.map((one) => `if (stagemark_candidate == ${one.id}) {${use(labelled(one))}} else `).join("")}{ ${use(original)} }`;
  const places = [...groupBy(variants, ({ place }) => place)];
  for (const [place, own] of places) {
    if ("side" in place) continue;
    const form = formOf(code, place);
    const declared = part(place.parent, "declarator")?.text;
    const type = form === "condition" ? "_Bool" : `stagemark_type(${declared})`;
    const choice = (text: string): string =>
      chain(own, text, (value) => `stagemark_value = ${form === "condition" ? "!!" : ""}(${value});`);
    if (form === "statement") source.wrap(place, (text) => `{ ${chain(own, text)} }`);
    else if (form === "effect") source.wrap(place, (text) => `({ ${chain(own, text, (value) => `${value};`)} })`);
    else if (form === "macro" && place.parent) {
      const name = `stagemark_macro_${own[0].id}_${place.start}`;
      const body = chain(own, place.text, (value) => `return ${value};`);
      source.wrap(place, () => `${name}()`);
      source.wrap(place.parent, (text) => `static __typeof__(${place.text}) ${name}(void) { ${body} }\n${text}`);
    } else source.wrap(place, (text) => `(({ ${type} stagemark_value; ${choice(text)} stagemark_value; }))`);
  }
  for (const [place, own] of places) if ("side" in place) source.wrap(place.node, atPoint(place, chain(own, "")));

  return source;
}

/** The candidates that a log blames. A compiler names an undeclared variable once, so all that bring it in are blamed. */
function blamed(log: string, variants: readonly Variant[]): number[] {
  const named = [...log.matchAll(/^candidate-(\d+):[\d:]+ \s*(?:error|note: in expansion|required from)/gm)].map(
    ([, id]) => Number(id),
  );
  const undeclared = [...log.matchAll(/error: \W(\w+)\W undeclared/g)].map(([, name]) => new RegExp(`\\b${name}\\b`));
  const bringsIn = ({ text, place }: Variant): boolean =>
    undeclared.some((name) => name.test(text) && ("side" in place || !name.test(place.text)));
  return [...named, ...variants.filter(bringsIn).map(({ id }) => id)];
}

export const C_WEAVER: Weaver = {
  canChoose: (code, node) => formOf(code, node) !== undefined,
  refuses: mixesTypes,
  async build(code, variants, tester): ReturnType<Weaver["build"]> {
    const program = await buildInstrumented(woven(code, variants), tester);
    return { program, blamed: blamed(program.build.log, variants) };
  },
  maxBytes: 120_000,
};

export function combineC(code: Code, candidates: readonly Candidate[], tester: Tester): Promise<Combined | undefined> {
  return combineWith(C_WEAVER, code, candidates, tester);
}
