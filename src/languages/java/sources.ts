// What an IDE makes of a student's work, and that says nothing of whether it is right: its package, and the name of its
// public class. Both are blanked out where they get in the way, so that every line and column stays where it was.

import { posix } from "node:path";
import type { NamedFile } from "../../support/files.ts";
import { blank, codeOf } from "../shared/code.ts";
import { oncePerFile } from "../shared/per-file.ts";

const MAX_TYPES = 500;
const TYPE = /(?<!\.)\b(?:class|interface|enum|record(?=\s+[\w$]+\s*[(<]))\s+([\w$]+)/g;
const PACKAGE = /^\s*package\s+([\w.]+)\s*;/;
const PUBLIC_TYPE =
  /\bpublic(?=\s+(?:(?:final|abstract|sealed|strictfp)\s+)*(?:class|interface|enum|record)\s+([\w$]+))/g;

export function isJava({ name }: { name: string }): boolean {
  return name.endsWith(".java");
}

export const hasMain: (file: NamedFile) => boolean = oncePerFile((file) => /\bvoid\s+main\s*\(/.test(codeOf(file)));

function typesIn(code: string): string[] {
  return [...code.matchAll(TYPE)].slice(0, MAX_TYPES).map(([, name = ""]) => name);
}

/** The classes, interfaces, enums and records that it declares. */
export const typesOf: (file: NamedFile) => string[] = oncePerFile((file) => typesIn(codeOf(file)));

/** Its code, with all that is inside braces blanked out. */
const outlineOf: (file: NamedFile) => string = oncePerFile((file) => {
  let depth = 0;
  return codeOf(file).replace(/[{}]|[^{}]+/g, (text) => {
    depth += Number(text === "{") - Number(text === "}");
    return depth > 0 ? blank(text) : text;
  });
});

export const outerTypesOf: (file: NamedFile) => string[] = oncePerFile((file) => typesIn(outlineOf(file)));

export function packageOf(file: NamedFile): string {
  return PACKAGE.exec(codeOf(file))?.[1] ?? "";
}

function blanked(file: NamedFile, matches: readonly RegExpExecArray[]): NamedFile {
  if (matches.length === 0) return file;
  const content = Buffer.from(file.content);
  for (const { 0: text, index } of matches) content.write(blank(text), index, "latin1");
  return { ...file, content };
}

/** javac refuses `public class Main` in Twice.java, but takes `class Main`. */
export function underAnyName(file: NamedFile): NamedFile {
  const types = [...outlineOf(file).matchAll(PUBLIC_TYPE)];
  return blanked(
    file,
    types.filter(([, name]) => name !== posix.basename(file.name, ".java")),
  );
}

/** The student's files, out of any package that the course's files know nothing of. */
export function withoutOwnPackages(own: readonly NamedFile[], course: readonly NamedFile[]): NamedFile[] {
  const courseCode = course.filter(isJava).map(codeOf).join("\n");
  const packages = [...new Set(own.filter(isJava).map(packageOf))]
    .filter(Boolean)
    .map((name) => name.replaceAll(".", "\\."));
  const unknown = packages.filter(
    (name) => !new RegExp(`\\b(package|import)\\s+(static\\s+)?${name}\\b`).test(courseCode),
  );
  if (unknown.length === 0) return [...own];
  const names = unknown.join("|");
  const mention = new RegExp(`\\b(?:package\\s+(?:${names})|import\\s+(?:${names})\\.(?:\\*|[\\w$]+))\\s*;`, "g");
  return own.map((file) => (isJava(file) ? blanked(file, [...codeOf(file).matchAll(mention)]) : file));
}

/** Whether work that has been taken out of its packages still names one, as `import static lab1.Util.*` does. */
export function stillNamesPackage(unpackaged: readonly NamedFile[], own: readonly NamedFile[]): boolean {
  const moved = own.filter((file, index) => isJava(file) && packageOf(file) !== packageOf(unpackaged[index] ?? file));
  const names = moved.flatMap((file) => outerTypesOf(file).map((type) => `${packageOf(file)}.${type}`));
  return unpackaged.filter(isJava).some((file) => names.some((name) => codeOf(file).includes(name)));
}

/** The course's files that are in no package, with the student's public classes imported at the start of the first line. */
export function importingWork(course: readonly NamedFile[], own: readonly NamedFile[]): NamedFile[] {
  const packaged = own.filter((file) => isJava(file) && packageOf(file));
  const imports = packaged.flatMap((file) =>
    [...outlineOf(file).matchAll(PUBLIC_TYPE)].map(([, type]) => `import ${packageOf(file)}.${type}; `),
  );
  const start = Buffer.from(imports.join(""));
  return course.map((file) =>
    isJava(file) && !packageOf(file) ? { ...file, content: Buffer.concat([start, file.content]) } : file,
  );
}
