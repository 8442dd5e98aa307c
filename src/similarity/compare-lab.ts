// Each exercise of a lab is compared by itself, or one that was copied would be lost among three that were not.
import { exercisesOf, idOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { type ComparedWork, type Comparison, type ComparisonOptions, compareWork, type Pair } from "./compare.ts";

export async function compareLab(
  lab: Suite,
  given: AsyncIterable<ComparedWork>,
  options: ComparisonOptions,
): Promise<Comparison> {
  const works: ComparedWork[] = [];
  for await (const work of given) works.push(work);
  const parts = new Map<string | undefined, Comparison>();
  // Those with no exercise at all come first, to be listed as not compared.
  for (const [id, suite] of [
    [undefined, lab] as const,
    ...exercisesOf(lab).map((each) => [idOf(each), each] as const),
  ]) {
    const own = works.filter(({ exercise }) => exercise === id);
    if (own.length > 0) parts.set(id, await compareWork(suite, own, options));
  }
  const count = (earlier: boolean): number =>
    new Set(works.flatMap((work) => (work.exercise && Boolean(work.earlier) === earlier ? work.id : []))).size;
  return {
    compared: count(false),
    earlier: count(true),
    pairs: [...parts.values()].flatMap(({ pairs }) => pairs).sort((a, b) => b.similarity - a.similarity),
    doubts: [...parts.values()].flatMap(({ doubts }) => doubts),
    regionsOf: (pair: Pair) => parts.get(pair.a.exercise)?.regionsOf(pair) ?? [],
  };
}
