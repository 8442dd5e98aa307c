import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { NamedFile } from "./files.ts";

/** SHA-256, in hex, of a sequence of parts. Lengths are included, so that parts cannot run together. */
export function hashOfAll(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  // Most parts are a few characters, and each call of `update` costs more than hashing those.
  let text = "";
  for (const part of parts) {
    text += `${Buffer.byteLength(part)}:`;
    if (typeof part === "string") text += part;
    else {
      hash.update(text).update(part);
      text = "";
    }
  }
  return hash.update(text).digest("hex");
}

export function hashOf(...parts: (string | Uint8Array)[]): string {
  return hashOfAll(parts);
}

export function hashOfFiles(files: readonly NamedFile[]): string {
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return hashOfAll(sorted.flatMap((file) => [file.name, file.content]));
}

/** What `hashOf` gives for the file's content, which is read a piece at a time. */
export function hashOfFileAt(path: string): string {
  const [hash, piece, file] = [createHash("sha256"), Buffer.alloc(2 ** 16), openSync(path, "r")];
  try {
    hash.update(`${fstatSync(file).size}:`);
    for (let size = readSync(file, piece); size > 0; size = readSync(file, piece)) hash.update(piece.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}
