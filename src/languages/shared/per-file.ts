import type { NamedFile } from "../../support/files.ts";

/** Reads each file's content once, however often it is asked about. */
export function oncePerFile<T>(read: (file: NamedFile) => T): (file: NamedFile) => T {
  const known = new WeakMap<Buffer, T>();
  return (file): T => {
    const value = known.get(file.content) ?? read(file);
    known.set(file.content, value);
    return value;
  };
}
