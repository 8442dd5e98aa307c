// Compiling a candidate takes fifty times as long as running it, so all go into one program and the environment picks
// one. Each change is made in a copy of the smallest piece of code that can be chosen while the program runs.

import type { Code, CodeNode, Point } from "../../../model/code.ts";
import type { Candidate, Change } from "../../../model/correction.ts";
import type { Combined, Tester } from "../../../model/slip-language.ts";
import { groupBy } from "../../../support/group.ts";
import { applyChanges, inOrder } from "../../../syntax/changes.ts";
import { closest, enclosing, holds, isStatement, part } from "../../../syntax/code.ts";
import { Instrumented, TRUE_LINE } from "./instrument.ts";
import { atPoint } from "./trace.ts";
import { mixesTypes } from "./types.ts";

/** Other text for a node, or a statement to add at a point. */
interface Variant {
  id: number;
  place: CodeNode | Point;
  text: string;
}

const MAX_BUILDS = 4;
const MAX_COPIED_BYTES = 2500;
const MAX_TOTAL_BYTES = 120_000;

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

function variantsOf(code: Code, { changes }: Candidate, id: number, points: Map<string, Point>): Variant[] | undefined {
  const [first, last] = [inOrder(changes)[0] as Change, inOrder(changes).at(-1) as Change];
  const isBalanced = changes.every(({ text }) => text.split("{").length === text.split("}").length);
  const added: Variant[] = [];
  const pieces = new Map<Change, CodeNode>();
  for (const change of changes) {
    const point =
      isBalanced &&
      change.start === change.end &&
      /;\s*$/.test(change.text) &&
      points.get(`${change.file} ${change.start}`);
    const span = isBalanced ? change : { ...first, end: last.end };
    // A word such as `else` in front of a statement joins it to the one before.
    const from = /^else\b/.test(change.text)
      ? enclosing(code.nodeAt({ ...span, end: span.end + 1 }), "block")
      : code.nodeAt(span);
    const piece = point ? undefined : closest(from, (node) => formOf(code, node) !== undefined);
    if (point) added.push({ id, place: point, text: change.text });
    else if (!piece || piece.text.length > MAX_COPIED_BYTES) return undefined;
    else pieces.set(change, piece);
  }
  const outermost = (piece: CodeNode): CodeNode => [...pieces.values()].reduce((a, b) => (holds(b, a) ? b : a), piece);
  const copies = [...groupBy(pieces, ([, piece]) => outermost(piece))].map(([piece, entries]) => {
    const own = inOrder(entries.map(([change]) => change));
    return { id, place: piece, text: applyChanges(code.textOf(piece.file), own, piece.start, piece.end) };
  });
  return [...added, ...copies];
}

function woven(code: Code, variants: readonly Variant[]): Instrumented {
  const source = new Instrumented(code);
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
    const type = form === "condition" ? "_Bool" : `__typeof__((void)0, ${declared})`;
    const choice = (text: string): string => chain(own, text, (value) => `stagemark_value = (${value});`);
    if (form === "statement") source.wrap(place, (text) => `{ ${chain(own, text)} }`);
    else if (form === "effect") source.wrap(place, (text) => `({ ${chain(own, text, (value) => `${value};`)} })`);
    else if (form === "macro" && place.parent) {
      const name = `stagemark_macro_${own[0].id}`;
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
  const named = [...log.matchAll(/^candidate-(\d+):[\d:]+ (?:error|note: in expansion)/gm)].map(([, id]) => Number(id));
  const undeclared = [...log.matchAll(/error: \W(\w+)\W undeclared/g)].map(([, name]) => new RegExp(`\\b${name}\\b`));
  const bringsIn = ({ text, place }: Variant): boolean =>
    undeclared.some((name) => name.test(text) && ("side" in place || !name.test(place.text)));
  return [...named, ...variants.filter(bringsIn).map(({ id }) => id)];
}

export async function combineC(
  code: Code,
  candidates: readonly Candidate[],
  tester: Tester,
): Promise<Combined | undefined> {
  const offsetOf = ({ node, side }: Point): number =>
    ({ before: node.start, after: node.end, inside: node.start + 1 })[side];
  const inBlocks = code.points.filter(
    ({ node, side }) => side === "inside" || /block|case/.test(node.parent?.role ?? ""),
  );
  const points = new Map(inBlocks.map((point) => [`${point.node.file} ${offsetOf(point)}`, point]));
  const ids = new Map(candidates.map((candidate, index) => [candidate, index + 1]));
  const refused = new Set<number>();
  let bytes = 0;
  let variants = [...ids].flatMap(([candidate, id]) => {
    if (mixesTypes(code, candidate)) refused.add(id);
    const own = (bytes < MAX_TOTAL_BYTES && !refused.has(id) && variantsOf(code, candidate, id, points)) || [];
    for (const { text } of own) bytes += text.length;
    return own;
  });

  for (let builds = 0; builds < MAX_BUILDS && variants.length > 0; builds++) {
    const program = await woven(code, variants).build(tester);
    const held = new Set(variants.map(({ id }) => id));
    if (program.build.ok) {
      return {
        program,
        holds: (candidate) => held.has(ids.get(candidate) ?? 0),
        refuses: (candidate) => refused.has(ids.get(candidate) ?? 0),
        select: (candidate, steps) => ({ STAGEMARK_CANDIDATE: `${ids.get(candidate)}`, STAGEMARK_STEPS: `${steps}` }),
      };
    }
    for (const id of blamed(program.build.log, variants)) refused.add(id);
    variants = variants.filter(({ id }) => !refused.has(id));
    if (new Set(variants.map(({ id }) => id)).size === held.size) break;
  }
  return undefined;
}
