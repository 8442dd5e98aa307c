// Which of a student's files is the one that the suite asks for. Pure: it looks only at names.
import { posix } from "node:path";
import type { Suite, WantedFile } from "../model/suite.ts";
import { editDistance } from "../support/text.ts";

type Names = Pick<Suite, "files" | "provided">;

export interface Choice<File> {
  wanted: WantedFile;
  /** The likeliest first. */
  candidates: File[];
  /** False when no file has the wanted name, and the candidates only have the right extension. */
  named: boolean;
}

/** A name without the differences that students do not notice: letter case, accents, and spaces for underscores. */
function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\s_-]/gu, "");
}

/** How well a path fits a wanted file: 0 is exactly, and undefined is not at all. */
function closeness(path: string, { name, aliases }: WantedFile): number | undefined {
  const names = [name, ...aliases];
  const tests = [
    (wanted: string): boolean => `/${path}`.endsWith(`/${wanted}`),
    (wanted: string): boolean => fold(`/${path}`).endsWith(fold(`/${wanted}`)),
    // An LMS keeps no folders.
    (wanted: string): boolean => fold(posix.basename(path)) === fold(posix.basename(wanted)),
  ];
  const index = tests.findIndex((test) => names.some(test));
  return index === -1 ? undefined : index;
}

export function isWantedName(suite: Names, name: string): boolean {
  return suite.files.some((wanted) => closeness(name, wanted) !== undefined);
}

/** Whether a file is of the wanted kind. Windows hides extensions, so main.c often arrives as main.c.txt. */
export function hasExtensionOf(wanted: WantedFile, path: string): boolean {
  const extension = posix.extname(wanted.name).toLowerCase();
  const name = path.toLowerCase().trimEnd();
  return extension !== "" && (name.endsWith(extension) || name.endsWith(`${extension}.txt`));
}

function depth(path: string): number {
  return path.split("/").length;
}

/** The candidates for each wanted file. Among equals, the order of `files` decides. */
export function chooseFiles<File extends { path: string }>(suite: Names, files: readonly File[]): Choice<File>[] {
  const fits = files.map((file) => {
    const each = suite.files.map((wanted) => closeness(file.path, wanted) ?? Number.POSITIVE_INFINITY);
    const best = Math.min(...each);
    return { file, best, wanted: Number.isFinite(best) ? suite.files[each.indexOf(best)] : undefined };
  });
  const provided = new Set(suite.provided.map(({ name }) => fold(posix.basename(name))));
  let spare = fits
    .filter(({ file, wanted }) => !wanted && !provided.has(fold(posix.basename(file.path))))
    .map(({ file }) => file);

  return suite.files.map((wanted) => {
    const named = fits
      .filter((each) => each.wanted === wanted)
      .sort((a, b) => depth(a.file.path) - depth(b.file.path) || a.best - b.best)
      .map(({ file }) => file);
    if (named.length > 0 || wanted.optional) return { wanted, candidates: named, named: true };
    const candidates = spare
      .filter(({ path }) => hasExtensionOf(wanted, path))
      .map((file) => ({
        file,
        distance: editDistance(fold(posix.basename(file.path)).slice(0, 100), fold(wanted.name)),
      }))
      .sort((a, b) => a.distance - b.distance || depth(a.file.path) - depth(b.file.path))
      .map(({ file }) => file);
    spare = spare.filter((file) => file !== candidates[0]);
    return { wanted, candidates, named: false };
  });
}
