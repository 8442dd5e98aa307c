import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isClutter } from "../support/clutter.ts";
import { UsageError } from "../support/errors.ts";

const MAX_ENTRIES = 20_000;
/** A student's hidden file or editor's backup may be all their work, but a tutor's is never part of a suite. */
const HIDDEN_OR_BACKUP = /^\.|~$/;

/** The paths of the files under a tutor's folder, in order, without what editors and systems leave behind. */
export function listFolder(folder: string, onFolder?: (path: string) => void): string[] {
  let entries = 0;
  function visit(name: string, parents: readonly string[]): string[] {
    if (++entries > MAX_ENTRIES) {
      throw new UsageError(`${folder} holds more than ${MAX_ENTRIES} files`, "Name a smaller folder.");
    }
    const path = join(folder, name);
    const status = statSync(path, { bigint: true });
    if (!status.isDirectory()) return [name];
    const identity = `${status.dev}:${status.ino}`;
    if (parents.includes(identity)) throw new UsageError(`${path} is a link to a folder that holds it`, "Remove it.");
    onFolder?.(path);
    return readdirSync(path)
      .filter((entry) => !isClutter(entry) && !HIDDEN_OR_BACKUP.test(entry))
      .sort()
      .flatMap((entry) => visit(name ? `${name}/${entry}` : entry, [...parents, identity]));
  }
  if (!statSync(folder).isDirectory()) throw new UsageError(`${folder} is not a folder`, "Name a folder.");
  return visit("", []);
}
