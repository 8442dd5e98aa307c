import type { NamedFile } from "../../support/files.ts";
import { madeOnce } from "../../support/once.ts";

/** Reads each file's content once, however often it is asked about. */
export function oncePerFile<T>(read: (file: NamedFile) => T): (file: NamedFile) => T {
  const known = new WeakMap<Buffer, T>();
  return (file): T => madeOnce(known, file.content, () => read(file));
}
