// hand-ins/ in a marks folder: seen.json, and each file that it lists under its SHA-256. It is not hidden, because CI
// systems leave hidden files out of artifacts.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { checksum } from "../receipt.ts";
import type { FileNode } from "../tree.ts";
import { joined, keyOf, NOTHING_SEEN, type Seen, type SeenHandIn, seenSchema } from "./seen.ts";

const SEEN_VERSION = 1;
/** Students' source is for tutors, on a host that students share. */
const MODE = 0o640;

export type WithFiles = SeenHandIn & { files: FileNode[] };

function storePath(out: string, ...parts: string[]): string {
  return join(out, "hand-ins", ...parts);
}

/** A receipt is a student's text, so its checksum is not yet safe as a name. */
function filePath(out: string, sum: string | undefined): string {
  return storePath(out, "files", String(sum).replace(/[^0-9a-f]/g, "_"));
}

export function readSeen(out: string): Seen {
  const file = storePath(out, "seen.json");
  if (!existsSync(file)) return NOTHING_SEEN;
  const text = readFileSync(file, "utf8");
  const stored = attempt(() => JSON.parse(text));
  const seen = stored?.version === SEEN_VERSION && seenSchema.safeParse(stored).data;
  if (seen) return seen;
  if (stored?.version > SEEN_VERSION)
    throw new UsageError(`${file} was written by a newer stagemark`, "Upgrade stagemark.");
  throw new UsageError(`${file} is damaged`, "Restore it, or remove it to go by the hand-ins as they are now.");
}

/** A hand-in's files as they were when it was first seen. */
export function keptFiles(out: string, { receipt }: SeenHandIn): FileNode[] {
  return Object.entries(receipt.files).map(([name, sum]) => {
    const path = filePath(out, sum);
    const read = async (): Promise<Buffer> => {
      const content = existsSync(path) ? readFileSync(path) : undefined;
      if (content && checksum(content) === sum) return content;
      throw new Error("its copy in the marks folder is missing or damaged");
    };
    return { kind: "file", name, size: statSync(path, { throwIfNoEntry: false })?.size ?? 0, read };
  });
}

/** Adds to what the folder remembers. The files go first, so that a run can be killed at any point. */
export async function remember(out: string, handIns: readonly WithFiles[], unread: string[]): Promise<void> {
  const kept: SeenHandIn[] = [];
  for (const { files, ...handIn } of handIns) if (await keep(out, handIn, files)) kept.push(handIn);
  const seen = seenSchema.parse(joined(readSeen(out), { handIns: kept, unread }));
  writeAtomically(storePath(out, "seen.json"), `${JSON.stringify({ version: SEEN_VERSION, ...seen })}\n`, MODE);
}

/** False if a file has changed since it was listed. */
async function keep(out: string, { receipt }: SeenHandIn, files: readonly FileNode[]): Promise<boolean> {
  for (const file of files) {
    const path = filePath(out, receipt.files[file.name]);
    if (statSync(path, { throwIfNoEntry: false })?.size === file.size) continue;
    const content = await file.read().catch(() => undefined);
    if (!content) return false;
    writeAtomically(path, content, MODE);
  }
  return true;
}

/** Gives `out` what the shards have seen. Their marks are refused if they were made without something that it has. */
export async function mergeSeen(shards: readonly string[], out: string): Promise<void> {
  const before = readSeen(out).handIns;
  const parts = shards.map((shard) => ({ shard, ...readSeen(shard) })).filter(({ handIns }) => handIns.length > 0);
  for (const { shard, handIns } of parts) {
    const students = new Map(handIns.map((each) => [keyOf(each), each.student]));
    const lost = before.find(
      (each) => !students.has(keyOf(each)) || (!each.ownerInDoubt && students.get(keyOf(each)) !== each.student),
    );
    if (!lost) continue;
    throw new UsageError(
      `${out} remembers the hand-in ${lost.name}, which had changed or gone when ${shard} was marked`,
      `Copy ${storePath(out)} into each shard's folder, and mark the shards again.`,
    );
  }
  for (const { shard, handIns, unread } of parts) {
    await remember(
      out,
      handIns.map((each) => ({ ...each, files: keptFiles(shard, each) })),
      unread,
    );
  }
}
