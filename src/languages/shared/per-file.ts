import type { NamedFile } from "../../support/files.ts";
import { madeOnce, oncePer } from "../../support/once.ts";

/** Reads each file once, however often it is asked about. A file that is renamed is read again, as its language may differ. */
export function oncePerFile<T>(read: (file: NamedFile) => T): (file: NamedFile) => T {
  const byName = oncePer((_: Buffer) => new Map<string, T>());
  return (file): T => madeOnce(byName(file.content), file.name, () => read(file));
}
