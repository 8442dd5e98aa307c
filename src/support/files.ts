import { mkdirSync, renameSync, rmSync, type WriteFileOptions, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { plainFileError } from "./errors.ts";

/** A file held in memory. Its name is a relative path with forward slashes. */
export interface NamedFile {
  name: string;
  content: Buffer;
  executable?: boolean;
}

/** Whether a name stays inside the folder that it is joined to. */
export function isInsidePath(name: string): boolean {
  return !name.includes("\0") && name.split("/").every((part) => part !== "" && part !== "." && part !== "..");
}

export function depthOf(path: string): number {
  return path.split("/").length;
}

/**
 * Writes a whole file or, if interrupted or out of space, leaves the old one as it was. write-file-atomic and atomically
 * both overlook a short write, so on a full disk they put a cut file in its place and report nothing.
 */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  const partial = partialOf(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(partial, content, { mode });
      renameSync(partial, path);
    } catch (error) {
      rmSync(partial, { force: true });
      throw error;
    }
  } catch (error) {
    throw plainFileError(error, path);
  }
}

/**
 * As `writeAtomically`, for a file that is not held in memory. Other work goes on between its chunks.
 * `beforeMoving` is given the whole file while it still has another name.
 */
export async function writeChunksAtomically(
  path: string,
  chunks: Iterable<Uint8Array>,
  beforeMoving: (written: string) => void,
): Promise<void> {
  const partial = partialOf(path);
  try {
    await writeFile(partial, chunks);
    beforeMoving(partial);
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw plainFileError(error, path);
  }
}

/** Node's error for a write that fails midway names no file. */
export function writeNamedFile(path: string, content: string | Uint8Array, options?: WriteFileOptions): void {
  try {
    writeFileSync(path, content, options);
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

function partialOf(path: string): string {
  return `${path}.${process.pid}.partial`;
}
