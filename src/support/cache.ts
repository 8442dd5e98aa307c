import { accessSync, constants, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atExit } from "./at-exit.ts";
import { attempt } from "./attempt.ts";
import { writeAtomically } from "./files.ts";
import { cacheFolder, distPath } from "./paths.ts";

let folder: string | undefined;

/** The user's cache holds hidden tests and programs that we run, so it must be theirs alone. */
function usableFolder(): string {
  try {
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(cacheFolder());
    accessSync(cacheFolder(), constants.W_OK);
    if (uid === process.getuid?.() && (mode & 0o022) === 0) return cacheFolder();
  } catch {
    // A read-only or missing home folder only costs time.
  }
  const temporary = mkdtempSync(join(tmpdir(), "stagemark-cache-"));
  atExit(() => rmSync(temporary, { recursive: true, force: true }));
  return temporary;
}

export function cachePath(name: string): string {
  folder ??= usableFolder();
  return join(folder, name);
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const status = attempt(() => statSync(path));
  return status ? `${status.ctimeMs}:${status.mtimeMs}:${status.size}:${status.ino}` : "absent";
}

/** When a stamp's file last changed, in milliseconds. */
export function changedAt(stamp: string): number {
  return Number.parseFloat(stamp) || 0;
}

/** Changes whenever stagemark itself does. */
export function buildStamp(): string {
  return readFileSync(distPath("build-id"), "utf8");
}

/** What was stored under a name, unless it is missing or damaged. */
export function readCache<T>(name: string, decode: (bytes: Buffer) => T): T | undefined {
  return attempt(() => decode(readFileSync(cachePath(name))));
}

export function writeCache(name: string, content: string | Uint8Array): void {
  // If this fails, it will be derived again next time.
  attempt(() => writeAtomically(cachePath(name), content, 0o600));
}
