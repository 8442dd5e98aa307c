// A parser reads a statement a thousand times faster than a compiler builds a file, so it picks what is worth a build.
import type { BuildFix, Splice } from "../../../model/build-fix.ts";
import type { Grammar } from "../../../model/syntax.ts";
import { type SyntaxNode, withSyntaxTree } from "../../../syntax/parser.ts";

/** A stretch of the source, with what must go around it to make a whole program. */
export interface Excerpt {
  head: string;
  start: number;
  end: number;
  tail(edited: string): string;
}

const MAX_PARSES = 250;
const MAX_KEPT = 12;
const MAX_EXCERPT_BYTES = 8000;
/** A grammar is not the compiler, so the likeliest few are kept whatever it says. */
const KEPT_ANYWAY = 3;

function damageOf(node: SyntaxNode): number {
  if (!node.hasError) return 0;
  const own = node.isMissing ? 1 : node.isError ? 1 + (node.endIndex - node.startIndex) / 200 : 0;
  return node.children.reduce((sum, child) => sum + (child ? damageOf(child) : 0), own);
}

function edited(text: string, { start, end }: Excerpt, splices: readonly Splice[]): string {
  let result = text.slice(start, end);
  for (const splice of splices.toSorted((a, b) => b.start - a.start)) {
    result = result.slice(0, splice.start - start) + splice.text + result.slice(splice.end - start);
  }
  return result;
}

/** How far the round and square brackets are from pairing off. */
function imbalance(code: string): number {
  const bare = code.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, "");
  const count = (mark: string): number => bare.split(mark).length;
  return Math.abs(count("(") - count(")")) + Math.abs(count("[") - count("]"));
}

/** The likeliest of `fixes` that leave the excerpt easier to parse. */
export async function screened(
  text: string,
  excerpt: Excerpt,
  fixes: readonly BuildFix[],
  grammar: Grammar,
): Promise<BuildFix[]> {
  const original = edited(text, excerpt, []);
  const damage = async (code: string): Promise<number> =>
    excerpt.head.length + code.length < MAX_EXCERPT_BYTES
      ? withSyntaxTree(grammar, excerpt.head + code + excerpt.tail(code), damageOf)
      : 1 + imbalance(code);
  const [damageBefore, imbalanceBefore] = [await damage(original), imbalance(original)];
  const seen = new Set<string>();
  const kept: BuildFix[] = [];
  let doubtful = 0;
  for (const fix of fixes.toSorted((a, b) => b.likelihood - a.likelihood)) {
    if (fix.splices.some(({ start, end }) => start < excerpt.start || end > excerpt.end)) continue;
    const code = edited(text, excerpt, fix.splices);
    const key = code.replaceAll(" ", "");
    if (seen.has(key) || imbalance(code) > imbalanceBefore) continue;
    if (seen.add(key).size > MAX_PARSES) break;
    const left = await damage(code);
    // Where the parser saw nothing wrong, the error is probably not one of punctuation.
    let weight =
      left === 0 ? (damageBefore > 0 ? 1 : fix.likelihood > 0.2 ? 0.25 : 0) : left <= damageBefore - 0.9 ? 0.4 : 0;
    if (weight === 0 && damageBefore > 0 && doubtful++ < KEPT_ANYWAY) weight = 0.15;
    if (weight > 0) kept.push({ ...fix, likelihood: fix.likelihood * weight });
  }
  return kept.sort((a, b) => b.likelihood - a.likelihood).slice(0, damageBefore > 0 ? MAX_KEPT : MAX_KEPT / 2);
}
