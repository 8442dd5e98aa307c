// A student's archive is opened by what it holds, whatever its extension.
import { LIMITS, MAX_ARCHIVE_ENTRIES } from "./limits.ts";
import { type FileNode, type FolderNode, readAtMost } from "./tree.ts";
import { openZip } from "./zip.ts";

/** Zip, 7z, rar, gzip, bzip2, xz and tar. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the formats' signatures.
const SIGNATURE = /^(PK\x03\x04|7z\xbc\xaf|Rar!\x1a|\x1f\x8b|BZh\d1AY|\xfd7zXZ|.{257}ustar)/s;

const startOf = (bytes: Buffer): string => bytes.toString("latin1", 0, 262);

export async function startsAsArchive(file: FileNode): Promise<boolean> {
  return file.size <= LIMITS.archiveBytes && SIGNATURE.test(startOf(await file.read()));
}

export async function openArchive(file: FileNode): Promise<FolderNode> {
  const bytes = await readAtMost(file, LIMITS.archiveBytes);
  const start = startOf(bytes);
  if (start.startsWith("PK") || (/\.zip$/i.test(file.name) && !SIGNATURE.test(start)))
    return (await openZip(bytes, MAX_ARCHIVE_ENTRIES)).root;
  const { openWithLibarchive } = await import("./libarchive.ts");
  return openWithLibarchive(bytes);
}
