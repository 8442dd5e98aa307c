import { basename, extname } from "node:path";
import { extraFiles, type FileSettings, folderOf, isGlob } from "../languages/extra-files.ts";
import { cleanText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import type { SuiteReader } from "./reader.ts";

export function readSources(written: string, at: Position, reader: SuiteReader): NamedFile[] {
  const path = reader.locate(written, at);
  return path === undefined ? [] : reader.tree(path, at).map((file) => ({ ...file, content: cleanText(file.content) }));
}

export function readModel(written: string, suite: FileSettings, at: Position, reader: SuiteReader): NamedFile[] {
  const known = reader.problems.length;
  const found = readSources(written, at, reader);
  if (reader.problems.length > known) return [];
  const isOneFile = found.length === 1 && (extname(written) !== "" || found[0]?.name === basename(written));
  const wanted = suite.files.filter(({ name }) => !isGlob(name));
  const required = wanted.filter((file) => !file.optional);
  const named = wanted.flatMap(({ name, aliases, optional }) => {
    const stands = isOneFile && required.length === 1 && !optional;
    const file = stands ? found[0] : found.find((file) => [name, ...aliases].includes(file.name));
    if (!file && !optional)
      reader.complain(at, `the model solution has no ${name}`, 'Name a folder with every one of "files".');
    return file ? [{ name, content: file.content }] : [];
  });
  const spare = found.filter((file) => !named.some(({ content }) => content === file.content));
  const extras = extraFiles(suite, named, folderOf(spare)).files.map(({ name, content }) => ({ name, content }));
  if (named.length + extras.length === 0 && reader.problems.length === known)
    reader.complain(at, 'the model solution has none of "files"', "Name a file or a folder that they match.");
  return [...named, ...extras];
}
