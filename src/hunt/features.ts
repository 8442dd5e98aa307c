import type { Feature } from "./corpus.ts";
import type { Explored } from "./references.ts";

const MAX_OUTPUT_READ = 2 ** 14;

function levelsOf(items: Iterable<unknown>): Feature[] {
  const times = new Map<unknown, number>();
  for (const item of items) times.set(item, (times.get(item) ?? 0) + 1);
  return [...times].map(([item, count]) => [item, count < 4 ? count : Math.min(8, Math.floor(Math.log2(count)) + 2)]);
}

/** How each line starts, with its numbers made alike. */
function linesPrinted(output: Buffer): string[] {
  const lines = output.toString("latin1", 0, MAX_OUTPUT_READ).split("\n");
  return lines.map((line) => `\n${line.replace(/\d+/g, "0").slice(0, 16)}`);
}

/** The model's points and how often it passed them. Where it cannot be traced, its rules and its output stand in. */
export function featuresOf({ test, rules, covered }: Explored): Feature[] {
  if (covered) return [...covered.trace.hits];
  const steps = test.expected.trace?.map((segment) => segment.rules.join()) ?? [];
  return levelsOf(rules.length > 0 ? [...rules, ...steps] : linesPrinted(test.expected.output));
}
