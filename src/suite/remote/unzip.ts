import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { isClutter } from "../../support/clutter.ts";
import { errorMessage } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { FETCH_LIMITS, Refusal, refuseUnfit } from "./fetched.ts";

const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];

export function isZip(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "PK\x03\x04";
}

/** yauzl stops at an entry that is larger than it says. */
async function entriesOf(bytes: Buffer): Promise<NamedFile[]> {
  const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true });
  if (zip.entryCount > 2 * FETCH_LIMITS.files) throw new Refusal(`it has more than ${FETCH_LIMITS.files} files`);
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith("/") && !entry.fileName.split("/").some((part) => isClutter(part)))
      entries.push(entry);
  }
  refuseUnfit(
    entries.map(({ fileName, uncompressedSize, externalFileAttributes }) => ({
      name: fileName,
      size: uncompressedSize,
      isFile: ((externalFileAttributes >>> 16) & FILE_TYPE) !== SYMBOLIC_LINK,
    })),
  );
  const files: NamedFile[] = [];
  for (const entry of entries) {
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
    files.push({ name: entry.fileName, content });
  }
  return files;
}

export function filesWithin(folder: string, files: readonly NamedFile[]): NamedFile[] {
  const start = folder === "" ? "" : `${folder}/`;
  return files.flatMap((file) => (file.name.startsWith(start) ? { ...file, name: file.name.slice(start.length) } : []));
}

/** Without the one folder that holds everything, if there is one. */
export async function unzip(bytes: Buffer, folder = ""): Promise<NamedFile[]> {
  const files = await entriesOf(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(`its zip cannot be read: ${errorMessage(error)}`);
  });
  const [top = ""] = files[0]?.name.split("/") ?? [];
  const inner = filesWithin(top, files);
  return filesWithin(folder, inner.length === files.length && top !== folder.split("/")[0] ? inner : files);
}
