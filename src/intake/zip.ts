import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { constants, crc32, inflateRawSync } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { errorCode } from "../support/errors.ts";
import { type ArchiveEntry, archiveOf, isInClutter } from "./archive-tree.ts";
import { SKIPPED_PER_KEPT } from "./limits.ts";
import type { FolderNode } from "./tree.ts";

// yauzl gives up on a whole archive at the first bad name or size. Checking those here confines the harm to one entry.
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: false };

const [STORED, DEFLATED, DEFLATE64] = [0, 8, 9];
const UTF8_NAME = 0x800;
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];

/** Lists a zip, given its path or its bytes. Entries are expanded one at a time, when they are read. */
export async function openZip(
  source: string | Buffer,
  mostEntries: number,
): Promise<{ root: FolderNode; close(): void }> {
  const opening =
    typeof source === "string"
      ? yauzl.openPromise(source, { ...OPTIONS })
      : yauzl.fromBufferPromise(source, { ...OPTIONS });
  const zip = await opening.catch(corrupt);
  try {
    const entries =
      zip.entryCount <= mostEntries * SKIPPED_PER_KEPT && (await listEntries(zip, mostEntries).catch(corrupt));
    if (!entries) throw new Error(`it has ${zip.entryCount} entries, and the limit is ${mostEntries}`);
    return { root: archiveOf(entries), close: (): void => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function corrupt(error: unknown): never {
  if (errorCode(error)?.startsWith("E") && !errorCode(error)?.startsWith("ERR_")) throw error;
  throw new Error(/encrypt/.test(String(error)) ? "it is encrypted" : "it is corrupt, cut short or not a zip");
}

async function listEntries(zip: ZipFile, most: number): Promise<ArchiveEntry[] | undefined> {
  const entries: ArchiveEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const described = describe(zip, entry);
    if (!isInClutter(described.name) && entries.push(described) > most) return undefined;
  }
  return entries;
}

function describe(zip: ZipFile, entry: Entry): ArchiveEntry {
  // macOS and Info-ZIP write UTF-8 names without saying so.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAME : 0;
  const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK) {
    return { kind: "unsafe", name, what: "a symbolic link" };
  }
  if (name.endsWith("/")) return { kind: "folder", name };
  return { kind: "file", name, size: entry.uncompressedSize, read: (): Promise<Buffer> => readEntry(zip, entry) };
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("it is encrypted");
  if (![STORED, DEFLATED, DEFLATE64].includes(entry.compressionMethod)) {
    throw new Error(`it is compressed by method ${entry.compressionMethod}, not by deflate`);
  }
  const content = await expand(zip, entry).catch(() => undefined);
  if (content?.length !== entry.uncompressedSize || crc32(content) !== entry.crc32) {
    throw new Error("it is corrupt: its size or checksum is not what the archive says");
  }
  return content;
}

async function expand(zip: ZipFile, entry: Entry): Promise<Buffer | undefined> {
  // Deflate never doubles data, so a false size cannot make this read more than the caller allowed for.
  if (entry.compressedSize > 2 * entry.uncompressedSize + 1024) return undefined;
  const raw = await buffer(await zip.openReadStreamPromise(entry, { decodeFileData: false }));
  if (entry.compressionMethod === STORED) return raw;
  if (entry.compressionMethod === DEFLATE64)
    return (await import("./deflate64.ts")).inflate64(raw, entry.uncompressedSize, entry.crc32);
  // One chunk, so that a large file is not held twice.
  const most = entry.uncompressedSize + constants.Z_MIN_CHUNK;
  return inflateRawSync(raw, { maxOutputLength: most, chunkSize: most });
}
