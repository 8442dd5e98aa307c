// The programs in a folder of model solutions.
import { posix } from "node:path";
import { folderOf } from "../../languages/extra-files.ts";
import { languageOfFile, languageOfSource } from "../../languages/find.ts";
import type { Language } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { groupsOf } from "../../support/group.ts";
import { importsOf } from "../commands.ts";

export interface ModelProgram {
  /** Its file's stem or, where it has a folder to itself, the folder's name. */
  name: string;
  /** The one that it starts in comes first. */
  files: [NamedFile, ...NamedFile[]];
}

export const UNIT_TEST = /^test_|_test$|[a-z]Tests?$/;
const MAX_HELPERS = 200;

export const stemOf = ({ name }: NamedFile): string => posix.parse(name).name;

/** The files that one needs beside it, as far as its language can tell. */
function withHelpers(start: NamedFile, sources: readonly NamedFile[]): ModelProgram["files"] {
  const language = languageOfSource(start.name);
  const own: ModelProgram["files"] = [start];
  const rules = language?.helpers;
  const work = { own, course: [], isProgram: true, hasUnitTests: false };
  const next = (): NamedFile | undefined => {
    const spare = sources.filter((file) => !own.includes(file) && languageOfFile(file.name));
    const isImported = (file: NamedFile): boolean =>
      languageOfSource(file.name) === language && own.some((each) => importsOf(each).includes(stemOf(file)));
    if (!rules) return spare.find(isImported);
    for (const { path } of rules.wanted(work, folderOf(spare))) {
      const file = spare.find(({ name }) => name === path);
      if (file && !rules.repeats?.(file, work)) return file;
    }
    return undefined;
  };
  for (let file = next(); file && own.length < MAX_HELPERS; file = next()) own.push(file);
  return own;
}

/** A script runs whether or not it has the mark of a start. */
function canStart({ name, content }: NamedFile): boolean {
  const { entry, entryIsOptional } = languageOfSource(name) as Language;
  return !UNIT_TEST.test(posix.parse(name).name) && (entryIsOptional || (entry?.test(content.toString()) ?? true));
}

/** Every source file that can start a program, and is no helper of another. */
export function programsAmong(sources: readonly NamedFile[]): ModelProgram[] {
  const all = sources
    .filter((file) => languageOfSource(file.name) && canStart(file))
    .map((it) => withHelpers(it, sources));
  const programs = all.filter(([start]) => !all.some(([, ...helpers]) => helpers.includes(start)));
  return groupsOf(programs, ([start]) => posix.dirname(start.name)).flatMap((together) =>
    together.map((files) => {
      const folder = posix.dirname(files[0].name);
      return { name: folder !== "." && together.length === 1 ? posix.basename(folder) : stemOf(files[0]), files };
    }),
  );
}

/** Whether these could not be one program with some spare files, as a script called main is. */
export function areSurelySeveral(programs: readonly ModelProgram[]): boolean {
  const starts = programs.map(({ files }) => files[0]);
  const mains = starts.filter((file) => /^main$/i.test(stemOf(file)));
  const isMarked = ({ name, content }: NamedFile): unknown => languageOfSource(name)?.entry?.test(content.toString());
  const marked = starts.filter(isMarked);
  if (marked.filter(({ name }) => languageOfSource(name)?.startsQuickly).length > 1) return true;
  const isMixed = new Set(starts.map(({ name }) => languageOfSource(name))).size > 1;
  return starts.length > 1 && mains.length !== 1 && (isMixed || marked.length !== 1);
}
