import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { extraFiles, globMatcher, isGlob } from "../languages/extra-files.ts";
import { sourceText } from "../languages/source-text.ts";
import { MAX_SOURCE_BYTES, type Submission } from "../model/submission.ts";
import type { Suite, WantedFile } from "../model/suite.ts";
import { plainFileError, UsageError } from "../support/errors.ts";
import { shellWord } from "../support/text.ts";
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

function missing(suite: Suite, wanted: WantedFile, folder: string): UsageError {
  const other = namesIn(folder).find((name) => extname(name) === extname(wanted.name));
  let remedy = "Go to the folder that holds it, or give its path.";
  if (other && suite.files.length === 1)
    remedy = `To use ${other} instead, give its path: ${shellWord(join(folder, other))}`;
  else if (suite.starter.length > 0) remedy += ` "stagemark start" writes the starter code.`;
  return new UsageError(`there is no ${wanted.name} in ${folder === "." ? "this folder" : folder}`, remedy);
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

/** A submission from a folder, or from one file (under any name) and those beside it. */
export function readSubmission(suite: Suite, path = "."): LocalSubmission {
  try {
    const named = statSync(path).isDirectory() ? undefined : roleOf(path, suite);
    const folder = named ? dirname(path) : path;
    const paths: Record<string, string> = {};
    if (named && isGlob(named.name)) paths[basename(path)] = path;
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
