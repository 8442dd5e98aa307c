// Whether folders are all the shards of one run.
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../support/errors.ts";
import { type Run, requireRun, type Shard } from "../folder/last-run.ts";

export type ShardRun = Run & { folder: string; shard: Shard };

export function readShard(folder: string): ShardRun {
  const run = requireRun(folder);
  if (!run.shard)
    throw new UsageError(
      `${folder} is a whole class, not a shard`,
      "Merge shards, or copies of one folder, but not both.",
    );
  return { ...run, folder, shard: run.shard };
}

const MUST_AGREE: [what: string, of: (part: ShardRun) => unknown][] = [
  ["different suites", ({ outline }: ShardRun): unknown => [outline.name, outline.hash]],
  ["different numbers of shards", ({ shard }: ShardRun): unknown => shard.count],
  ["different marking schemes", ({ outline }: ShardRun): unknown => outline],
  ["different versions of stagemark", ({ conditions }: ShardRun): unknown => conditions.stagemark],
  ["different compilers", ({ conditions }: ShardRun): unknown => conditions.compiler],
  ["different options", ({ conditions }: ShardRun): unknown => conditions],
  ["different downloads", ({ downloadHash }: ShardRun): unknown => downloadHash],
  ["different classes, sheets or options", ({ classHash }: ShardRun): unknown => classHash],
];

/** Returns one of the parts, once it is known that they are all of one run and that none is missing. */
export function checkWhole(parts: readonly ShardRun[]): ShardRun {
  const [first] = parts;
  if (!first) throw new UsageError("there are no shards to merge", "Give the --out folders of mark --shard.");
  const seen = new Map<number, string>();
  for (const part of parts) {
    const [what] = MUST_AGREE.find(([, of]) => !isDeepStrictEqual(of(first), of(part))) ?? [];
    if (what) {
      throw new UsageError(
        `${first.folder} and ${part.folder} were marked with ${what}`,
        "Mark every shard with the same command and inputs.",
      );
    }
    const { index, count } = part.shard;
    if (seen.has(index)) {
      throw new UsageError(
        `shard ${index}/${count} is repeated: ${seen.get(index)} and ${part.folder}`,
        "Give each shard once.",
      );
    }
    seen.set(index, part.folder);
  }
  const { count } = first.shard;
  const missing = Array.from({ length: count }, (_, i) => i + 1).filter((index) => !seen.has(index));
  if (missing.length === 0) return first;
  const named = missing.map((index) => `${index}/${count}`).join(", ");
  throw new UsageError(
    `${missing.length === 1 ? `shard ${named} is` : `shards ${named} are`} missing`,
    "Give every shard's folder.",
  );
}
