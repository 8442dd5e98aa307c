// Fixes the final marks and the feedback as they stand.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { totalMarks } from "../marks/final.ts";
import { type Author, type Change, type Entry, ofKind } from "../marks/record/entry.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import { stamp } from "../marks/record/stamp.ts";
import { UsageError } from "../support/errors.ts";
import { openMarks } from "./marks-folder.ts";
import { hasFlag, type Row } from "./rows/row.ts";

export interface Release {
  /** Counted from 1. */
  number: number;
  /** Where the files that go out are kept. */
  folder: string;
  files: string[];
  /** The rows as they were released. Those with no final mark are not fixed. */
  rows: Row[];
  notices: string[];
}

const RELEASED = "released";

export function releaseFolder(marks: string, release: number | "partial"): string {
  return join(marks, RELEASED, String(release));
}

export function nextRelease(marks: string, record: MarkRecord): number {
  const all = join(marks, RELEASED);
  const folders = (existsSync(all) ? readdirSync(all) : []).map(Number).filter(Number.isInteger);
  const recorded = ofKind(record.entries, "released").map(({ release }) => release);
  return [...folders, ...recorded].reduce((last, each) => Math.max(each, last), 0) + 1;
}

/** `lower` is the students, or "all" of them, whose marks may fall below those that went out. */
export async function releaseMarks(path: string, by: Author, lower: readonly string[] | "all" = []): Promise<Release> {
  const folder = openMarks(path);
  if (folder.run.shard)
    throw new UsageError(`${path} is only a shard of the class`, "Merge the shards, and release that.");
  return folder.withLock(async (pages) => {
    if (folder.rows().every(({ final }) => final === undefined)) {
      throw new UsageError(`${path}: nobody has a final mark yet`, "See the flags in marks.csv. Nothing was released.");
    }
    const isHeldUp = (row: Row): boolean => hasFlag(row, "below-released") && row.earned !== undefined;
    const falling = lower === "all" ? folder.rows().flatMap((row) => (isHeldUp(row) ? row.id : [])) : lower;
    const falls = [...new Set(falling)].map((student): Change => ({ kind: "settle", student, flag: "below-released" }));
    if (falls.length > 0) folder.append(falls, by);
    const { outline, rows, files, notices } = await folder.writeFiles(pages);
    const { record } = folder.marks;
    const number = nextRelease(path, record);
    const [kept, partial] = [releaseFolder(path, number), releaseFolder(path, "partial")];
    const sent = files.filter((file) => !file.endsWith(".html"));
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { recursive: true });
    try {
      for (const file of sent) await copyFile(file, join(partial, basename(file)));
      const entries = rows.flatMap(({ id: student, final }): Entry[] => {
        if (final === undefined) return [];
        const replaces = ofKind(record.standing(student), "released", "lowered").map(({ id }) => id);
        const source = folder.marks.sourceOf(student);
        return [
          {
            kind: "released",
            student,
            final,
            ...stamp(by),
            outOf: totalMarks(outline),
            release: number,
            source,
            replaces,
          },
        ];
      });
      folder.write({ who: by.who }, () => record.add(entries));
      // Files are only ever there if their marks are fixed.
      renameSync(partial, kept);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
    await folder.writeFiles(pages);
    return { number, folder: kept, files: sent.map((file) => join(kept, basename(file))), rows, notices };
  });
}
