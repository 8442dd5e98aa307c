// The files of an attempt that come along with those that the suite names.
import { posix } from "node:path";
import { extraFiles, folderOf, globMatcher, globsOf } from "../languages/extra-files.ts";
import { languageOf } from "../languages/find.ts";
import { MAX_SOURCE_BYTES } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { cleanText } from "../support/encoding.ts";
import { depthOf, type NamedFile } from "../support/files.ts";
import type { CandidateFile } from "./choose.ts";
import { type FoundFile, unreadable } from "./gather.ts";
import type { Flag } from "./model.ts";
import { readAtMost } from "./tree.ts";
import { laidOver } from "./uploads.ts";

const MAX_FILES_READ = 1000;
const MAX_BYTES_READ = 8 * MAX_SOURCE_BYTES;

/** One of the suite's files, and where it was found. */
export interface Chosen extends NamedFile, CandidateFile {}

/** The folder that the suite's names start from: that of its first file or, with only globs, the highest that they fit. */
function rootOf(suite: Suite, [first]: readonly Chosen[], found: readonly FoundFile[]): string | undefined {
  if (first)
    return first.path.endsWith(`/${first.name}`)
      ? first.path.slice(0, -first.name.length - 1)
      : first.path === first.name
        ? "."
        : posix.dirname(first.path);
  const matches = globMatcher(globsOf(suite));
  const roots = found.flatMap(({ path }) => {
    const parts = path.split("/");
    const depth = parts.findIndex((_, index) => matches(parts.slice(index).join("/")));
    return depth === -1 ? [] : [posix.join(".", ...parts.slice(0, depth))];
  });
  return roots.includes(".") ? "." : roots.sort((a, b) => depthOf(a) - depthOf(b))[0];
}

export async function loadExtras(
  suite: Suite,
  chosen: readonly Chosen[],
  found: readonly FoundFile[],
): Promise<{ files: (NamedFile & FoundFile)[]; flags: Flag[] }> {
  const root = found.length > chosen.length ? rootOf(suite, chosen, found) : undefined;
  if (root === undefined) return { files: [], flags: [] };
  const { extensions = [], headers = [] } = languageOf(suite) ?? {};
  const matches = globMatcher(globsOf(suite));
  const within = (path: string): string => posix.relative(`/${root}`, `/${path}`);
  const isSource = ({ path }: FoundFile): boolean =>
    [...extensions, ...headers].includes(posix.extname(path)) || matches(within(path));
  const all = laidOver(found, root, chosen[0]?.upload, chosen[0]?.name).filter(isSource);
  // An attempt with a new source file is a whole version, whose globs must not bring back a file that was renamed.
  const before = new Set(found.flatMap(({ earlier, path }) => (earlier ? posix.basename(path) : [])));
  const isWhole = all.some(({ earlier, path }) => !earlier && !before.has(posix.basename(path)));
  const spare = all
    .filter(({ label }) => !chosen.some((file) => file.label === label))
    .filter(({ earlier, path }) => !(earlier && isWhole && matches(within(path))))
    .sort((a, b) => depthOf(within(a.path)) - depthOf(within(b.path)));

  const [readable, troubles] = [[] as NamedFile[], new Map<string, Flag>()];
  let bytes = 0;
  for (const [index, { path, file }] of spare.entries()) {
    try {
      if (index >= MAX_FILES_READ || bytes > MAX_BYTES_READ) throw new Error("there are too many files beside it");
      readable.push({ name: path, content: cleanText(await readAtMost(file, MAX_SOURCE_BYTES)) });
      bytes += file.size;
    } catch (error) {
      // It stands in as an empty file, to find out whether the work needs it.
      readable.push({ name: path, content: Buffer.alloc(0) });
      troubles.set(within(path), { ...unreadable(path, error), withholds: true });
    }
  }
  const { files, spareCopies } = extraFiles(suite, chosen, folderOf(readable, root));
  const flags = files.flatMap(({ path }) => troubles.get(path) ?? []).slice(0, 1);
  const [copy] = spareCopies;
  if (copy)
    flags.push({ kind: "guessed-file", reason: `left out ${posix.join(root, copy)}, which repeats another file` });
  const byPath = new Map(spare.map((file) => [within(file.path), file]));
  const taken = files.flatMap(({ name, path, content }) => {
    const file = byPath.get(path);
    return file ? { ...file, name, content } : [];
  });
  return { files: taken, flags };
}
