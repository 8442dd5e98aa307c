import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { plainFileError, UsageError } from "../support/errors.ts";
import { isInsidePath, writeAtomically } from "../support/files.ts";
import { hearSignals } from "../support/signals.ts";
import type { SheetOptions } from "./class-list.ts";
import { mergeSeen } from "./intake/hand-ins/store.ts";
import { isSameFile, withOutFolder } from "./out-folder.ts";
import { type ClassReport, publish } from "./publish.ts";
import { type ClassRecord, readRecord, type Shard } from "./record.ts";
import { byId, type Row } from "./row.ts";
import { FEEDBACK_FILE, RESULT_FILE, readResult, studentFolder } from "./saved-results.ts";
import { describeGradebook, readGradebooks } from "./sheets/gradebook.ts";
import { pathsOf } from "./sheets/paths.ts";
import { Tally } from "./tally.ts";

export interface MergeOptions extends Pick<SheetOptions, "gradebook" | "column"> {
  out: string;
}

type Part = ClassRecord & { folder: string; shard: Shard };

/** Joins the folders of `mark --shard` into what one run over the whole class would have written. */
export async function mergeShards(folders: readonly string[], options: MergeOptions): Promise<ClassReport> {
  const { out } = options;
  try {
    const parts = folders.map(readPart);
    const { outline, conditions, classHash, version, notices } = checkWhole(parts);
    if (folders.some((folder) => isSameFile(folder, out))) {
      throw new UsageError(`${out} is one of the shards`, "Give --out a folder of its own.");
    }
    const gradebooks = readGradebooks(options.gradebook, options.column, [outline.name, outline.title]);
    return await withOutFolder(out, pathsOf(options.gradebook), async () => {
      const previous = readRecord(out);
      await mergeSeen(folders, out);
      const tally = new Tally();
      for (const { folder, rows } of parts) {
        for (const row of rows.filter(({ hasPage }) => hasPage)) {
          copyStudent(row, folder, out, tally);
          await hearSignals();
        }
      }
      const rows = parts.flatMap((part) => part.rows).sort(byId);
      const record = { version, outline, conditions, classHash, rows, notices };
      return publish(out, { record, previous, tally, gradebooks, columnsUsed: gradebooks.map(describeGradebook) });
    });
  } catch (error) {
    throw plainFileError(error);
  }
}

function readPart(folder: string): Part {
  const record = readRecord(folder);
  if (!record) throw new UsageError(`${folder}: no finished run is there`, "Give the --out folders of mark --shard.");
  if (!record.shard) throw new UsageError(`${folder} is a whole class, not a shard`, "It needs no merging.");
  return { ...record, folder, shard: record.shard };
}

const MUST_AGREE: [what: string, of: (part: Part) => unknown][] = [
  ["different suites", ({ outline }: Part): unknown => [outline.name, outline.hash]],
  ["different numbers of shards", ({ shard }: Part): unknown => shard.count],
  ["different marking schemes", ({ outline }: Part): unknown => outline],
  ["different versions of stagemark", ({ conditions }: Part): unknown => conditions.stagemark],
  ["different compilers", ({ conditions }: Part): unknown => conditions.compiler],
  ["different options", ({ conditions }: Part): unknown => conditions],
  ["different classes, sheets or options", ({ classHash }: Part): unknown => classHash],
];

/** Returns one of the parts, once it is known that they are all of one run and that none is missing. */
function checkWhole(parts: readonly Part[]): Part {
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

function copyStudent({ id, tests }: Row, from: string, to: string, tally: Tally): void {
  const [source, target] = [studentFolder(from, id), studentFolder(to, id)];
  const result = isInsidePath(id) && tests ? readResult(source) : undefined;
  if (!isInsidePath(id) || !isDeepStrictEqual(result?.provenance, tests?.provenance)) {
    throw new UsageError(
      `${source}: the result is missing, or is not the one that the shard recorded`,
      "Mark that shard again.",
    );
  }
  const copy = (name: string): void => writeAtomically(join(target, name), readFileSync(join(source, name)));
  copy(FEEDBACK_FILE);
  if (result) {
    copy(RESULT_FILE);
    tally.add(id, result);
  } else {
    rmSync(join(target, RESULT_FILE), { force: true });
  }
}
