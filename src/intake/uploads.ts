// A student who uploads again may send only what has changed, loose or in another archive.
import { posix } from "node:path";
import { depthOf } from "../support/files.ts";
import { groupsOf } from "../support/group.ts";
import type { FoundFile } from "./gather.ts";

/**
 * Lays every upload over the folder `root` of upload number `own`, and keeps the newest file at each path. `name` is
 * the suite's first file, whose place in an upload shows where that upload's work starts.
 */
export function laidOver(found: readonly FoundFile[], root: string, own?: number, name?: string): FoundFile[] {
  const uploads = groupsOf(found, ({ upload }) => upload);
  if (uploads.length < 2) return [...found];
  const moved = uploads.flatMap((files) => {
    if (files[0].upload === own) return files;
    const highestFirst = files.toSorted((a, b) => depthOf(a.path) - depthOf(b.path));
    const first = name === undefined ? undefined : highestFirst.find(({ path }) => `/${path}`.endsWith(`/${name}`));
    const home = first?.path.slice(0, -(name?.length ?? 0)) ?? posix.dirname(highestFirst[0]?.path ?? "");
    return files.map((file) => ({ ...file, path: posix.join(root, posix.relative(`/${home}`, `/${file.path}`)) }));
  });
  const newestFirst = moved.sort((a, b) => b.upload - a.upload);
  return groupsOf(newestFirst, ({ path }) => path).map(([newest]) => newest);
}
