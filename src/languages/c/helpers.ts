import { posix } from "node:path";
import type { ExtraFile, HelperRules, OwnAndCourseFiles, WorkFolder } from "../../model/helper-files.ts";
import type { NamedFile } from "../../support/files.ts";
import { type Dialect, isCodeIn, isSourceIn } from "./dialect.ts";
import { includesOf, linkageOf } from "./linkage.ts";

const MAX_SOURCES_SEARCHED = 100;

function includedPaths(file: NamedFile): string[] {
  return includesOf(file).map((path) => posix.join(posix.dirname(file.name), path));
}

/** The files to give the compiler. A source file that another includes is compiled as a part of that one. */
export function separateSources(dialect: Dialect, files: readonly NamedFile[]): string[] {
  const sources = files.map(({ name }) => name).filter((name) => isSourceIn(dialect, name));
  if (sources.length < 2) return sources;
  const code = files.filter(({ name }) => isCodeIn(dialect, name));
  const included = code.flatMap((file) => includedPaths(file).filter((path) => path !== file.name));
  return sources.filter((name) => !included.includes(name));
}

function* wanted(dialect: Dialect, { own, course }: OwnAndCourseFiles, folder: WorkFolder): Generator<ExtraFile> {
  const code = [...own, ...course].filter(({ name }) => isCodeIn(dialect, name));
  const lacks = (path: string): boolean => !code.some(({ name }) => name === path);
  function* opened(path: string | undefined, name = path): Generator<ExtraFile> {
    const content = path && folder.read(path);
    if (name && path && content) yield { name, path, content };
  }

  for (const name of own.flatMap(includedPaths).filter((path) => isCodeIn(dialect, path) && lacks(path))) {
    // Windows and macOS find a header in any letter case.
    const beside = folder.list(posix.dirname(name));
    yield* opened(
      beside.includes(name) ? name : beside.find((path) => path.toLowerCase() === name.toLowerCase()),
      name,
    );
  }

  const sources = [...new Set(own.map(({ name }) => posix.dirname(name)))]
    .flatMap((each) => folder.list(each))
    .filter((path) => isSourceIn(dialect, path) && lacks(path));
  if (sources.length === 0) return;
  const stemOf = (path: string): string => path.replace(/\.\w+$/, "").toLowerCase();
  const headers = own.filter(({ name }) => !isSourceIn(dialect, name)).map(({ name }) => stemOf(name));
  for (const path of sources) if (headers.includes(stemOf(path))) yield* opened(path);

  const linkages = code.map(linkageOf);
  const declared = linkages.flatMap((linkage) => [...linkage.declared]);
  const missing = declared.filter((name) => !linkages.some(({ defined }) => defined.has(name)));
  if (missing.length === 0) return;
  for (const path of sources.sort((a, b) => a.length - b.length).slice(0, MAX_SOURCES_SEARCHED)) {
    for (const file of opened(path)) {
      const { defined } = linkageOf(file);
      if (!defined.has("main") && missing.some((name) => defined.has(name))) yield file;
    }
  }
}

export function helperRules(dialect: Dialect): HelperRules {
  return {
    wanted: (work, folder) => wanted(dialect, work, folder),
    repeats(file, { own, course }): boolean {
      if (!isSourceIn(dialect, file.name)) return false;
      const others = [...own, ...course].filter(({ name }) => isSourceIn(dialect, name));
      return others.some((other) => [...linkageOf(file).exported].some((name) => linkageOf(other).exported.has(name)));
    },
  };
}
