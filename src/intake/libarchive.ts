// 7z, rar, and tar in any compression. These can only be read from the start, so one pass lists, and a second expands.
import { ArchiveReader, libarchiveWasm } from "libarchive-wasm";
import { assetPath } from "../support/paths.ts";
import { type ArchiveEntry, archiveOf, filesIn, isInClutter } from "./archive-tree.ts";
import { LIMITS, MAX_ARCHIVE_ENTRIES, megabytes, SKIPPED_PER_KEPT } from "./limits.ts";
import type { FileNode, FolderNode } from "./tree.ts";

type ArchiveReaderEntry = NonNullable<ReturnType<ArchiveReader["nextEntry"]>>;

/** Calls `visit` on each entry until it returns false. Each pass has its own instance, whose memory is then freed. */
async function scan(bytes: Buffer, visit: (entry: ArchiveReaderEntry, index: number) => boolean): Promise<void> {
  const library = await libarchiveWasm({ locateFile: (): string => assetPath("libarchive.wasm") });
  try {
    const reader = new ArchiveReader(library, new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
    let index = 0;
    for (const entry of reader.entries()) if (!visit(entry, index++)) return;
    // The entries end at an error just as they do at the archive's end.
    const problem = library.error_string(reader.archive);
    if (problem || index === 0) throw new Error(problem);
  } catch (error) {
    const isEncrypted = /encrypt/i.test(String(error));
    throw new Error(isEncrypted ? "it is encrypted" : "it is corrupt, cut short or not a zip, tar, 7z or rar archive");
  }
}

export async function openWithLibarchive(bytes: Buffer): Promise<FolderNode> {
  const entries: ArchiveEntry[] = [];
  const indexes = new Map<FileNode["read"], number>();
  let contents: Promise<Map<number, Buffer>> | undefined;
  let total = 0;
  let excess: string | undefined;
  await scan(bytes, (entry, index) => {
    const [name, type, size] = [entry.getPathname(), entry.getFiletype(), Number(entry.getSize())];
    const read = async (): Promise<Buffer> => {
      contents ??= expand(bytes, new Set(filesIn(root).map((file) => indexes.get(file.read))));
      const content = (await contents).get(index);
      if (content?.length !== size) throw new Error("it is corrupt: its size is not what the archive says");
      return content;
    };
    // The size comes in 32 bits, so a huge one can be negative.
    total += size < 0 ? Number.POSITIVE_INFINITY : size;
    if (total > LIMITS.expandedBytes * SKIPPED_PER_KEPT)
      excess = `it expands past the limit of ${megabytes(LIMITS.expandedBytes)}`;
    if (entries.length > MAX_ARCHIVE_ENTRIES || index > MAX_ARCHIVE_ENTRIES * SKIPPED_PER_KEPT)
      excess = `it has more than ${MAX_ARCHIVE_ENTRIES} entries`;
    if (isInClutter(name)) return !excess;
    indexes.set(read, index);
    if (type === "Directory") entries.push({ kind: "folder", name });
    else if (type === "File") entries.push({ kind: "file", name, size, read });
    else
      entries.push({
        kind: "unsafe",
        name,
        what: type === "SymbolicLink" ? "a symbolic link" : "not an ordinary file",
      });
    return !excess;
  });
  if (excess) throw new Error(excess);
  const root = archiveOf(entries);
  return root;
}

async function expand(bytes: Buffer, wanted: ReadonlySet<number | undefined>): Promise<Map<number, Buffer>> {
  const contents = new Map<number, Buffer>();
  await scan(bytes, (entry, index) => {
    if (!wanted.has(index)) return true;
    // A checksum is compared only when a read reaches the entry's end.
    const data = entry.reader.readData(Number(entry.getSize()) + 1);
    contents.set(index, Buffer.from(data.buffer, data.byteOffset, data.length));
    return contents.size < wanted.size;
  });
  return contents;
}
