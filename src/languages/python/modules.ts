// Which Python files import which, judging by their text.
import { posix } from "node:path";
import type { BuildSettings } from "../../model/toolchain.ts";
import type { NamedFile } from "../../support/files.ts";
import { oncePerFile } from "../shared/per-file.ts";

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^()]{0,2000}\)|[^\n;]*)/gm;
const IMPORT_BY_NAME = /\b(?:import_module|__import__)\(\s*["']([\w.]+)["']/g;
const MAX_IMPORTS = 500;

export function isPython({ name }: { name: string }): boolean {
  return name.endsWith(".py");
}

export function isTestFile(name: string): boolean {
  return /^(test_.*|.*_test|tests?|conftest)\.py$/.test(posix.basename(name));
}

/** Every module that the file may import, with the packages above it: `from a import b` gives a and a.b. */
const importedModules: (file: NamedFile) => string[] = oncePerFile(({ content }) => {
  const text = content.toString().replace(/#.*/g, "").replaceAll("\\\n", " ");
  const written = [...text.matchAll(IMPORT)].flatMap(([, from, list = ""]) => {
    const names = list.split(",").map((item) => /[\w.]+/.exec(item)?.[0] ?? "");
    return from === undefined ? names : [from, ...names.map((name) => from.replace(/(?<=\w)$/, ".") + name)];
  });
  const byName = [...text.matchAll(IMPORT_BY_NAME)].map(([, name = ""]) => name);
  const withParents = (name: string): string[] =>
    [...name.matchAll(/\w+/g)].slice(0, 20).map(({ 0: part, index }) => name.slice(0, index + part.length));
  return [...new Set([...new Set([...written, ...byName])].slice(0, MAX_IMPORTS).flatMap(withParents))];
});

/** The paths at which the file's imports would be found. */
export function importedPaths(file: NamedFile): string[] {
  const folder = posix.dirname(file.name);
  return importedModules(file).flatMap((module) => {
    const dots = module.search(/\w/);
    const path = module.slice(dots).replaceAll(".", "/");
    const starts = dots > 0 ? [posix.join(folder, "../".repeat(dots - 1))] : [folder, "."];
    return starts.flatMap((start) => [posix.join(start, `${path}.py`), posix.join(start, path, "__init__.py")]);
  });
}

/** The file, and all that it imports however indirectly. */
export function reachedFrom(start: NamedFile, files: readonly NamedFile[]): NamedFile[] {
  const reached = new Set([start]);
  for (const file of reached) {
    const paths = new Set(importedPaths(file));
    for (const other of files) if (paths.has(other.name)) reached.add(other);
  }
  return [...reached];
}

function isCalledMain({ name }: NamedFile): boolean {
  return /^(__)?main(__)?\.py$/.test(posix.basename(name));
}

/** A file that the suite does not name is a helper or a stray, such as an IDE's main.py, unless it starts the named work. */
function mayStart(own: readonly NamedFile[], listed: readonly { name: string }[]): readonly NamedFile[] {
  const named = own.filter((file) => isPython(file) && listed.some(({ name }) => name === file.name));
  if (named.length === 0) return own;
  const startsNamed = (file: NamedFile): boolean => reachedFrom(file, own).some((other) => named.includes(other));
  const used = named.flatMap((file) => reachedFrom(file, own));
  return own.filter((file) => named.includes(file) || (!used.includes(file) && startsNamed(file)));
}

/** Where a program starts: in a driver of the course's, in main.py, or in a file that no other imports. */
export function mainFile(
  own: readonly NamedFile[],
  { files, provided }: Pick<BuildSettings, "files" | "provided">,
): NamedFile | undefined {
  const isProgram = (file: NamedFile): boolean => isPython(file) && !isTestFile(file.name);
  const driver = provided
    .filter(isProgram)
    .filter((file) => importedPaths(file).some((path) => own.some(({ name }) => name === path)));
  const starts = mayStart(own, files);
  const candidates = [driver, starts.filter(isProgram), starts.filter(isPython)].find(({ length }) => length > 0) ?? [];
  if (candidates.length < 2) return candidates[0];
  const imported = new Set(candidates.flatMap(importedPaths));
  const unimported = candidates.filter(({ name }) => !imported.has(name));
  return (
    candidates.find(isCalledMain) ??
    unimported.find(({ content }) => content.includes("__main__")) ??
    unimported[0] ??
    candidates[0]
  );
}
