import { gunzipSync } from "node:zlib";
import { decodeText } from "../support/encoding.ts";
import { errorCode } from "../support/errors.ts";
import { type Archive, type ArchiveEntry, archiveOf } from "./archive-tree.ts";
import { LIMITS, megabytes } from "./limits.ts";

const BLOCK = 512;
const CORRUPT = "it is corrupt, cut short or not a tar archive";

/** Lists a tar archive, gzipped or not, in the ustar, pax or GNU form. */
export function openTar(bytes: Buffer): Archive {
  const tar = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes;
  const entries: ArchiveEntry[] = [];
  let longName: string | undefined;
  for (let at = 0; tar[at]; ) {
    const header = tar.subarray(at, at + BLOCK);
    const size = Number.parseInt(field(header, 124, 12), 8);
    const content = tar.subarray(at + BLOCK, at + BLOCK + size);
    if (!hasRightChecksum(header) || content.length !== size) throw new Error(CORRUPT);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    const type = field(header, 156, 1);
    // These three describe what follows them.
    if (type === "L") longName = field(content, 0, size);
    else if (type === "x") longName = /^\d+ path=(.*)$/m.exec(content.toString())?.[1];
    else if (type !== "g") {
      entries.push(describe(longName ?? shortName(header), type, content));
      longName = undefined;
    }
    if (entries.length > LIMITS.entries) throw new Error(`it has more than ${LIMITS.entries} entries`);
  }
  return { ...archiveOf(entries), expandedBytes: tar.length };
}

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.expandedBytes });
  } catch (error) {
    const tooLarge = errorCode(error) === "ERR_BUFFER_TOO_LARGE";
    throw new Error(tooLarge ? `it expands past the limit of ${megabytes(LIMITS.expandedBytes)}` : CORRUPT);
  }
}

function field(header: Buffer, start: number, length: number): string {
  const bytes = header.subarray(start, start + length);
  return decodeText(bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes);
}

/** The checksum counts its own eight bytes as spaces. */
function hasRightChecksum(header: Buffer): boolean {
  const sum = header.reduce((total, byte, i) => total + (i >= 148 && i < 156 ? 0x20 : byte), 0);
  return header.length === BLOCK && sum === Number.parseInt(field(header, 148, 8), 8);
}

function shortName(header: Buffer): string {
  const prefix = field(header, 257, 6) === "ustar" ? field(header, 345, 155) : "";
  return prefix ? `${prefix}/${field(header, 0, 100)}` : field(header, 0, 100);
}

function describe(name: string, type: string, content: Buffer): ArchiveEntry {
  if (type === "5") return { kind: "folder", name };
  if (type === "0" || type === "") {
    return { kind: "file", name, size: content.length, read: async (): Promise<Buffer> => content };
  }
  return { kind: "unsafe", name, what: type === "2" ? "a symbolic link" : "not an ordinary file" };
}
