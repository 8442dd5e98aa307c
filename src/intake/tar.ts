import { gunzipSync } from "node:zlib";
import { type ParsedTarEntryWithData, unpackTar } from "modern-tar";
import { errorCode } from "../support/errors.ts";
import { type Archive, type ArchiveEntry, archiveOf } from "./archive-tree.ts";
import { LIMITS, megabytes } from "./limits.ts";

/** Lists a tar archive, gzipped or not, in the ustar, pax or GNU form. */
export async function openTar(bytes: Buffer): Promise<Archive> {
  let count = 0;
  try {
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    const tar = isGzip ? gunzipSync(bytes, { maxOutputLength: LIMITS.expandedBytes }) : bytes;
    const entries = await unpackTar(tar, { strict: true, filter: (): boolean => ++count <= LIMITS.entries });
    if (count <= LIMITS.entries) return { ...archiveOf(entries.map(describe)), expandedBytes: tar.length };
  } catch (error) {
    if (errorCode(error) !== "ERR_BUFFER_TOO_LARGE") throw new Error("it is corrupt, cut short or not a tar archive");
    throw new Error(`it expands past the limit of ${megabytes(LIMITS.expandedBytes)}`);
  }
  throw new Error(`it has more than ${LIMITS.entries} entries`);
}

function describe({ header: { name, type, size }, data }: ParsedTarEntryWithData): ArchiveEntry {
  if (type === "directory") return { kind: "folder", name };
  if (type === "file") return { kind: "file", name, size, read: async (): Promise<Buffer> => Buffer.from(data ?? []) };
  return { kind: "unsafe", name, what: type === "symlink" ? "a symbolic link" : "not an ordinary file" };
}
