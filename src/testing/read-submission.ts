import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { extraFiles, globMatcher, isGlob } from "../languages/extra-files.ts";
import { languageOfSource } from "../languages/find.ts";
import { sourceText } from "../languages/source-text.ts";
import { exercisesOf, idOf } from "../model/lab.ts";
import { MAX_SOURCE_BYTES, type Submission } from "../model/submission.ts";
import type { Suite, WantedFile } from "../model/suite.ts";
import { attempt } from "../support/attempt.ts";
import { plainFileError, UsageError } from "../support/errors.ts";
import { inWords, shellWord } from "../support/text.ts";
import { isBegun, isCalledAfter, joinWork, neededFiles } from "./lab-work.ts";
import { localFolder } from "./local-folder.ts";

export interface LocalSubmission extends Submission {
  /** Where each file was found, by the suite's name for it. */
  paths: Record<string, string>;
}

function namesIn(folder: string): string[] {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? readdirSync(folder).sort() : [];
}

function find(folder: string, wanted: WantedFile): string | undefined {
  for (const name of [wanted.name, ...wanted.aliases]) {
    const [parent, base] = [join(folder, dirname(name)), basename(name)];
    const present = namesIn(parent);
    const found = present.includes(base) ? base : present.find((other) => other.toLowerCase() === base.toLowerCase());
    if (found) return join(parent, found);
  }
  return undefined;
}

/** Which of the suite's files a file named on the command line stands for. */
function roleOf(path: string, suite: Suite): WantedFile {
  const typed = basename(path).toLowerCase();
  const role =
    suite.files.find(({ name, aliases }) =>
      [name, ...aliases].some((known) => basename(known).toLowerCase() === typed),
    ) ??
    suite.files.find(({ name }) => isGlob(name) && globMatcher([name])(basename(path))) ??
    suite.files.find(({ name }) => extname(name).toLowerCase() === extname(typed));
  if (role) return role;
  const names = suite.files.map((file) => file.name).join(", ");
  throw new UsageError(`${path} is not a file that ${suite.name} takes`, `Give ${names}, or the folder that holds it.`);
}

/** The folder that the suite's names start from, given the file that stands for one of them. */
function startOf(path: string, { name }: WantedFile): string {
  const inner = dirname(name);
  const isInPlace = inner !== "." && resolve(dirname(path)).endsWith(`/${inner}`);
  return isInPlace ? join(dirname(path), ...inner.split("/").map(() => "..")) : dirname(path);
}

export class MissingFile extends UsageError {}

function missing(suite: Suite, wanted: WantedFile, folder: string): UsageError {
  const alike = namesIn(folder).filter(
    (name) => extname(name) === extname(wanted.name) && !suite.exercise?.othersFiles.includes(name),
  );
  const starts = (name: string): boolean | undefined =>
    languageOfSource(name)?.entry?.test(`${attempt(() => readSource(join(folder, name)))}`);
  const other = alike.find(starts) ?? alike[0];
  let remedy = "Go to the folder that holds it, or give its path.";
  if (other && suite.files.length === 1)
    remedy = `To use ${other} instead, give its path: ${shellWord(join(folder, other))}`;
  else if (suite.starter.length > 0) remedy += ` "stagemark start" writes the starter code.`;
  return new MissingFile(`there is no ${wanted.name} in ${folder === "." ? "this folder" : folder}`, remedy);
}

function readSource(path: string): Buffer {
  const status = statSync(path);
  if (!status.isFile()) throw new UsageError(`${path} is not an ordinary file`, "Give a source file.");
  if (status.size > MAX_SOURCE_BYTES) {
    throw new UsageError(
      `${path} is larger than ${MAX_SOURCE_BYTES / 2 ** 20} MB`,
      "Check that it is the source file.",
    );
  }
  return sourceText(path, readFileSync(path));
}

/** The exercises that a path is for. A folder is for all of them, and a file for those that it could be part of. */
export function exercisesAt(lab: Suite, path: string): Suite[] {
  const all = exercisesOf(lab);
  if (all.length === 1 || !statSync(path, { throwIfNoEntry: false })?.isFile()) return all;
  const typed = resolve(path).toLowerCase();
  const having = (fits: (name: string) => boolean): Suite[] =>
    all.filter(({ files }) => files.some(({ name, aliases }) => [name, ...aliases].some(fits)));
  const named = [
    having((name) => typed.endsWith(`/${name.toLowerCase()}`)),
    having((name) => basename(name).toLowerCase() === basename(typed)),
    having((name) => isGlob(name) && globMatcher([`**/${name}`])(resolve(path).slice(1))),
  ].find(({ length }) => length > 0);
  const alike = having((name) => extname(name).toLowerCase() === extname(typed));
  if (named || alike.length === 1) return named ?? alike;
  const names = lab.files.map(({ name }) => name).join(", ");
  const stage = alike[0] ? `, or say which it stands for with --stage, such as --stage ${idOf(alike[0])}` : "";
  throw new UsageError(`${path} is not named like a file of ${lab.name}`, `Give one of ${names}${stage}.`);
}

/** Its files may be in a folder that is called after it. */
function readExercise(exercise: Suite, path: string): LocalSubmission {
  try {
    return readSubmission(exercise, path);
  } catch (error) {
    const own =
      error instanceof MissingFile &&
      namesIn(path).find((name) => isCalledAfter(name, exercise) && namesIn(join(path, name)).length > 0);
    if (!own) throw error;
    return readSubmission(exercise, join(path, own));
  }
}

/** The exercises that are there. It is an error if none is. */
function readLab(lab: Suite, path: string): LocalSubmission {
  const [asked, found] = [exercisesAt(lab, path), {} as Record<string, LocalSubmission>];
  for (const exercise of asked) {
    try {
      const work = readExercise(exercise, path);
      if (isBegun(exercise, lab, work.files)) found[idOf(exercise)] = work;
    } catch (error) {
      if (!(error instanceof MissingFile) || asked.length === 1) throw error;
    }
  }
  const [first, ...others] = Object.values(found);
  if (!first) {
    const each = asked.map((exercise) => neededFiles(exercise).join(" with "));
    const name = inWords(new Set(each), "or");
    throw missing(lab, { name, aliases: [], optional: false }, path);
  }
  const paths = Object.assign({}, ...Object.values(found).map((work) => work.paths));
  return { ...joinWork(found), label: others.length === 0 ? first.label : path, paths };
}

/** A submission from a folder, or from one file (under any name) and those beside it. */
export function readSubmission(suite: Suite, path = "."): LocalSubmission {
  try {
    if (suite.exercises) return readLab(suite, path);
    const named = statSync(path).isDirectory() ? undefined : roleOf(path, suite);
    const folder = named ? startOf(path, named) : path;
    const paths: Record<string, string> = {};
    if (named && isGlob(named.name)) paths[relative(folder, path)] = path;
    for (const wanted of suite.files.filter(({ name }) => !isGlob(name))) {
      const found = wanted === named ? path : find(folder, wanted);
      if (found) paths[wanted.name] = found;
      else if (!wanted.optional) throw missing(suite, wanted, folder);
    }
    const files = Object.entries(paths).map(([name, found]) => ({ name, content: readSource(found) }));
    for (const { name, content, path } of extraFiles(suite, files, localFolder(folder, Object.values(paths))).files) {
      files.push({ name, content });
      paths[name] = join(folder, path);
    }
    const glob = suite.files.find(({ name }) => isGlob(name));
    if (glob && files.length === 0) throw missing(suite, glob, folder);
    const [only, ...others] = Object.values(paths);
    return { label: only !== undefined && others.length === 0 ? only : folder, files, paths };
  } catch (error) {
    throw plainFileError(error);
  }
}
