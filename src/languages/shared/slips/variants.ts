// Compiling a candidate takes fifty times as long as running it, so all go into one program and the environment picks
// one. Each change is made in a copy of the smallest piece of code that can be chosen while the program runs.

import type { Code, CodeNode, Point } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import type { Program } from "../../../model/program.ts";
import type { Combined, Tester } from "../../../model/slip-language.ts";
import { groupBy } from "../../../support/group.ts";
import { applyChanges, inOrder } from "../../../syntax/changes.ts";
import { closest, enclosing, holds } from "../../../syntax/code.ts";
import { selecting } from "./tracer.ts";

/** Other text for a node, or a statement to add at a point. */
export interface Variant {
  id: number;
  place: CodeNode | Point;
  text: string;
}

/** How a language with braces puts variants into one program. */
export interface Weaver {
  canChoose(code: Code, node: CodeNode): boolean;
  /** Whether a candidate plainly does not compile. Leaving it out saves compiling the rest again. */
  refuses(code: Code, candidate: Candidate): boolean;
  /** `blamed` are the ids of the variants that the compiler complains of. */
  build(code: Code, variants: readonly Variant[], tester: Tester): Promise<{ program: Program; blamed: number[] }>;
  maxBytes: number;
}

const MAX_BUILDS = 5;
const MAX_COPIED_BYTES = 2500;

function variantsOf(
  weaver: Weaver,
  code: Code,
  { changes }: Candidate,
  id: number,
  points: Map<string, Point>,
): Variant[] | undefined {
  const [first, last] = [inOrder(changes)[0] as TextChange, inOrder(changes).at(-1) as TextChange];
  const isBalanced = changes.every(({ text }) => text.split("{").length === text.split("}").length);
  const added: Variant[] = [];
  const pieces = new Map<TextChange, CodeNode>();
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
    const piece = point ? undefined : closest(from, (node) => weaver.canChoose(code, node));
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

export async function combineWith(
  weaver: Weaver,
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
    if (weaver.refuses(code, candidate)) refused.add(id);
    const own = (bytes < weaver.maxBytes && !refused.has(id) && variantsOf(weaver, code, candidate, id, points)) || [];
    for (const { text } of own) bytes += text.length;
    return own;
  });

  for (let builds = 0; builds < MAX_BUILDS && variants.length > 0; builds++) {
    const { program, blamed } = await weaver.build(code, variants, tester);
    const held = new Set(variants.map(({ id }) => id));
    if (program.build.ok) {
      return {
        program,
        holds: (candidate) => held.has(ids.get(candidate) ?? 0),
        refuses: (candidate) => refused.has(ids.get(candidate) ?? 0),
        select: (candidate, steps) => selecting(ids.get(candidate), steps),
      };
    }
    for (const id of blamed) refused.add(id);
    variants = variants.filter(({ id }) => !refused.has(id));
    if (new Set(variants.map(({ id }) => id)).size === held.size) break;
  }
  return undefined;
}
