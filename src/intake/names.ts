// How well a file's name fits the one that the suite asks for.
import { posix } from "node:path";
import type { Suite, WantedFile } from "../model/suite.ts";
import { editDistance } from "../support/text.ts";

/** "copy" is the name as a browser or a desktop changes it, "like" is near it, and "other" has only its extension. */
export type Fit = "named" | "copy" | "like" | "other";

const COPY_MARK = /(?: ?\(\d{1,3}\)| \d{1,2}|(?: -)? copy(?: \d{1,2})?){1,4}$/i;
/** Names that say nothing of which exercise a file is for. */
const GENERAL = /^(main|solution|answer|submission|untitled|program|code|final|(ass|assignment|hw|homework)\d*)$/;
const SPARE_WORD = /^(old|backups?|bak|orig|original|draft|starter|template|tests?|examples?|samples?|build|dist)$/;

/** A name without the differences that students do not notice: letter case, accents, and spaces for underscores. */
export function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\s_-]/gu, "");
}

/** How well a path fits a wanted file: 0 is exactly, and undefined is not at all. */
export function closeness(path: string, { name, aliases }: WantedFile): number | undefined {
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

export function isWantedName(suite: Pick<Suite, "files">, name: string): boolean {
  return suite.files.some((wanted) => closeness(name, wanted) !== undefined);
}

/** Whether a file is of the wanted kind. Windows hides extensions, so main.c often arrives as main.c.txt. */
export function hasExtensionOf(wanted: WantedFile, path: string): boolean {
  const extension = posix.extname(wanted.name).toLowerCase();
  const name = path.toLowerCase().trimEnd();
  return extension !== "" && (name.endsWith(extension) || name.endsWith(`${extension}.txt`));
}

export function stemOf(path: string): string {
  return posix.parse(path.trimEnd().replace(/(\.\w{1,4})\.txt$/i, "$1")).name;
}

/** "main (1).c" and "main - Copy.c" as "main.c". */
export function withoutCopyMark(name: string): string {
  const extension = posix.extname(name);
  return name.slice(0, name.length - extension.length).replace(COPY_MARK, "") + extension;
}

export function distance(path: string, wanted: WantedFile): number {
  return editDistance(fold(stemOf(path)).slice(0, 100), fold(stemOf(wanted.name)));
}

export function isGeneralName(path: string): boolean {
  return GENERAL.test(fold(stemOf(path).replace(COPY_MARK, "")));
}

export function fitOf(path: string, wanted: WantedFile): Fit | undefined {
  if (closeness(path, wanted) !== undefined) return "named";
  if (!hasExtensionOf(wanted, path)) return undefined;
  const stem = fold(stemOf(path).replace(COPY_MARK, ""));
  const stems = [wanted.name, ...wanted.aliases].map((name) => fold(stemOf(name)));
  if (stems.includes(stem)) return "copy";
  const [own = ""] = stems;
  // ex2.c is one letter from ex1.c, and is another exercise's.
  const numberOf = (text: string): string | undefined => /\d+/.exec(text)?.[0];
  const rest = stem.slice(Math.max(0, stem.indexOf(own)));
  if (numberOf(own) !== undefined && numberOf(rest) !== numberOf(own) && !GENERAL.test(stem)) return "other";
  const isNear = (own.length > 2 && stem.includes(own)) || distance(path, wanted) <= own.length / 4;
  return isNear || GENERAL.test(stem) ? "like" : "other";
}

/** Whether its path says that a file is not the work: "backup/main.c", "test_main.c". */
export function isSpare(path: string, wanted: WantedFile): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().split(/[^\p{L}]+/u);
  const own = [wanted.name, ...wanted.aliases].flatMap(wordsOf);
  return wordsOf(path).some((word) => SPARE_WORD.test(word) && !own.includes(word));
}
