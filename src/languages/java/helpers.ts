import { posix } from "node:path";
import type { ExtraFile, HelperRules, OwnAndCourseFiles, WorkFolder } from "../../model/helper-files.ts";
import type { NamedFile } from "../../support/files.ts";
import { codeOf } from "../shared/code.ts";
import { oncePerFile } from "../shared/per-file.ts";
import { hasMain, isJava, outerTypesOf, packageOf, typesOf } from "./sources.ts";

const MAX_FILES_SEARCHED = 200;
const MAX_IMPORTS = 200;
const IMPORT = /\bimport\s+(?:static\s+)?([\w.]+)\.(\w+|\*)\s*;/g;

const wordsOf: (file: NamedFile) => Set<string> = oncePerFile((file) => new Set(codeOf(file).match(/[\w$]+/g)));

const importsOf: (file: NamedFile) => RegExpExecArray[] = oncePerFile((file) =>
  [...codeOf(file).matchAll(IMPORT)].slice(0, MAX_IMPORTS),
);

/** The .java files beside the work, and in the packages that it imports, whether it lies in its own package's folder or not. */
function candidatesFor(own: readonly NamedFile[], folder: WorkFolder): ExtraFile[] {
  const [first] = own;
  const depth = first && !first.name.includes("/") ? (packageOf(first).match(/\w+/g)?.length ?? 0) : 0;
  const imported = own.flatMap((file) => [packageOf(file), ...importsOf(file).map(([, name = ""]) => name)]);
  const packages = imported
    .filter((name) => name && !/^javax?\./.test(name))
    .map((name) => name.replace(/(\.[A-Z].*)?$/, "").replaceAll(".", "/"));
  const beside = own.map(({ name }) => posix.dirname(name));
  const folders = new Set([...beside, ...packages, ...packages.map((path) => "../".repeat(depth) + path)]);
  const paths = [...folders].flatMap((each) => folder.list(each)).filter((name) => isJava({ name }));
  return paths.slice(0, MAX_FILES_SEARCHED).flatMap((path) => {
    const content = folder.read(path);
    return content ? [{ name: path.replace(/^(\.\.\/)+/, ""), path, content }] : [];
  });
}

function* wanted({ own: all, course, isProgram }: OwnAndCourseFiles, folder: WorkFolder): Generator<ExtraFile> {
  const own = all.filter(isJava);
  const code = [...own, ...course.filter(isJava)];
  const fromLibrary = own.flatMap((file) => importsOf(file).filter(([, from = ""]) => /^javax?\./.test(from)));
  const settled = new Set([...code.flatMap(typesOf), ...fromLibrary.map(([, , name]) => name)]);
  const isMissing = (type: string): boolean => !settled.has(type) && own.some((file) => wordsOf(file).has(type));
  const candidates = candidatesFor(own, folder);
  yield* candidates.filter(({ name }) => isMissing(posix.basename(name, ".java")));
  yield* candidates.filter((file) => !hasMain(file) && outerTypesOf(file).some(isMissing));
  if (!isProgram || code.some(hasMain)) return;
  yield* candidates.filter(
    (file) => hasMain(file) && own.flatMap(outerTypesOf).some((type) => wordsOf(file).has(type)),
  );
}

function redefines(file: NamedFile, others: readonly NamedFile[]): boolean {
  const types = isJava(file) ? outerTypesOf(file) : [];
  return others.filter(isJava).some((other) => outerTypesOf(other).some((type) => types.includes(type)));
}

export const JAVA_HELPERS: HelperRules = {
  wanted,
  shadows: (file, { course }) =>
    isJava(file) &&
    (/^(org\.(junit|opentest4j)|junit)\b/.test(packageOf(file)) ||
      /\borg\.junit\b/.test(codeOf(file)) ||
      redefines(file, course)),
  repeats: (file, { own }) =>
    redefines(
      file,
      own.filter((other) => packageOf(other) === packageOf(file)),
    ),
};
