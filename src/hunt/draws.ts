import type { Suite } from "../model/suite.ts";
import { Random } from "../reference/random.ts";

export interface Draw {
  seed: number;
  stage: string;
}

/** Stage ids to draw from evenly: each appears once for each of its rules, since more rules hide more mistakes. */
export function weighted(suite: Suite, stages: readonly string[]): string[] {
  const rules = Object.values(suite.rules);
  return stages.flatMap((id) => Array<string>(1 + rules.filter((rule) => rule.stage === id).length).fill(id));
}

/** Games `from` up to `from + count` of the endless sequence that a seed stands for. Each picks a pool, then a stage. */
export function drawsOf(seed: number, pools: readonly (readonly string[])[], from: number, count: number): Draw[] {
  const base = new Random(seed).integer(0, 2 ** 32 - 1);
  return Array.from({ length: count }, (_, offset) => {
    const random = new Random(base + Math.imul(from + offset, 0x9e3779b1));
    return { stage: random.pick(random.pick(pools)), seed: random.integer(0, 2 ** 31 - 1) };
  });
}
