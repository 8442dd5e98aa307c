// The files that come along with those that a suite names: what its globs match, and the helpers that the work needs.

import { posix } from "node:path";
import picomatch from "picomatch/posix.js";
import type { ExtraFile, OwnAndCourseFiles, WorkFolder } from "../model/helper-files.ts";
import type { Suite } from "../model/suite.ts";
import { isInsidePath, type NamedFile } from "../support/files.ts";
import { groupBy } from "../support/group.ts";
import { languageOf } from "./find.ts";

const MAX_EXTRA_FILES = 200;

export type FileSettings = Pick<Suite, "language" | "files" | "provided" | "build" | "stages" | "exercise">;

export interface Extras {
  files: ExtraFile[];
  /** Paths that a glob matches, but that repeat another file. */
  spareCopies: string[];
}

export function isGlob(name: string): boolean {
  return /[*?]/.test(name);
}

export function globsOf({ files }: Pick<Suite, "files">): string[] {
  return files.map(({ name }) => name).filter(isGlob);
}

export function globMatcher(globs: string[]): (path: string) => boolean {
  return globs.length > 0 ? picomatch(globs) : (): boolean => false;
}

/** A folder whose files are all at hand, by their paths from `root`'s own starting point. */
export function folderOf(files: readonly NamedFile[], root = "."): WorkFolder {
  const byPath = new Map(files.map(({ name, content }) => [posix.relative(`/${root}`, `/${name}`), content]));
  const paths = [...byPath.keys()].sort();
  const byFolder = groupBy(paths, posix.dirname);
  return {
    list: (folder, deep) => (deep ? paths.filter(isInsidePath) : (byFolder.get(folder) ?? [])),
    read: (path) => byPath.get(path),
  };
}

/** Of two copies, the one with the plainer name is likelier to be the work. */
function plainestFirst(a: string, b: string): number {
  const isMain = (path: string): number => Number(/^main\.\w+$/i.test(posix.basename(path)));
  return isMain(b) - isMain(a) || a.length - b.length;
}

/** `named` are the student's files that the suite names, which `folder` must not offer again. */
export function extraFiles(suite: FileSettings, named: readonly NamedFile[], folder: WorkFolder): Extras {
  const rules = languageOf(suite)?.helpers;
  const own = [...named];
  const has = (kind: string): boolean =>
    suite.stages.some(({ tests }) => tests.some(({ input }) => input.kind === kind));
  const work: OwnAndCourseFiles = { own, course: suite.provided, isProgram: has("io"), hasUnitTests: has("unit") };
  const extras: Extras = { files: [], spareCopies: [] };
  const taken = new Set([...named, ...suite.provided].map(({ name }) => name.toLowerCase()));
  const isFree = (file: NamedFile): boolean =>
    isInsidePath(file.name) &&
    !/^[-@]/.test(file.name) &&
    !taken.has(file.name.toLowerCase()) &&
    !rules?.shadows?.(file, work);
  const add = (file: ExtraFile): void => {
    own.push(file);
    extras.files.push(file);
    taken.add(file.name.toLowerCase());
  };

  const globs = globsOf(suite);
  const paths =
    globs.length > 0
      ? folder.list(
          ".",
          globs.some((glob) => /\/|\*\*/.test(glob)),
        )
      : [];
  // A makefile may well build several programs.
  const isOneProgram = suite.build === undefined || isGlob(suite.build);
  const others = new Set(suite.exercise?.othersFiles.map((name) => name.toLowerCase()));
  const matching = paths.filter(globMatcher(globs)).filter((path) => !others.has(path.toLowerCase()));
  for (const path of matching.sort(plainestFirst).slice(0, MAX_EXTRA_FILES)) {
    const content = folder.read(path);
    const file = content && { name: path, path, content };
    if (!file || !isFree(file)) continue;
    if (isOneProgram && rules?.repeats?.(file, work)) extras.spareCopies.push(path);
    else add(file);
  }

  const nextHelper = (): ExtraFile | undefined => {
    for (const file of rules?.wanted(work, folder) ?? [])
      if (isFree(file) && !rules?.repeats?.(file, work)) return file;
    return undefined;
  };
  for (let file = nextHelper(); file && extras.files.length < MAX_EXTRA_FILES; file = nextHelper()) add(file);
  return extras;
}
