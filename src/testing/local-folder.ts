import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { WorkFolder } from "../model/helper-files.ts";
import { MAX_SOURCE_BYTES } from "../model/submission.ts";
import { cleanText } from "../support/encoding.ts";

const MAX_FOLDERS = 500;
const CLUTTER = /^(\.|(node_modules|__pycache__|__MACOSX|venv)$)/;

/** What cannot be read is as if it were not there. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A folder on this disk, less the files that are `used` already. */
export function localFolder(root: string, used: readonly string[]): WorkFolder {
  const usedPaths = new Set(used.map((path) => resolve(path)));
  const isSpare = (path: string): boolean => !usedPaths.has(resolve(root, path));
  const contents = new Map<string, Buffer | undefined>();
  const read = (path: string): Buffer | undefined => {
    const status = statSync(join(root, path), { throwIfNoEntry: false });
    const isSource = status?.isFile() && status.size <= MAX_SOURCE_BYTES && isSpare(path);
    return isSource ? cleanText(readFileSync(join(root, path))) : undefined;
  };
  return {
    list(start, deep): string[] {
      const [folders, paths] = [[start], [] as string[]];
      for (const folder of folders) {
        for (const entry of orNothing(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
          if (CLUTTER.test(entry.name)) continue;
          if (!entry.isDirectory()) paths.push(posix.join(folder, entry.name));
          else if (deep && folders.length < MAX_FOLDERS) folders.push(posix.join(folder, entry.name));
        }
      }
      return paths.filter(isSpare).sort();
    },
    read(path): Buffer | undefined {
      if (!contents.has(path))
        contents.set(
          path,
          orNothing(() => read(path)),
        );
      return contents.get(path);
    },
  };
}
