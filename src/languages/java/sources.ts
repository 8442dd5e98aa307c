// What an IDE makes of a student's work, and that says nothing of whether it is right: its package, and the name of its
// public class. Both are blanked out where they get in the way, so that every line and column stays where it was.
import { posix } from "node:path";
import type { NamedFile } from "../../support/files.ts";

const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.){0,5000}"|'(?:[^'\\\n]|\\.){1,6}'/g;
const PACKAGE = /^\s*package\s+([\w.]+)\s*;/;
const PUBLIC_TYPE =
  /\bpublic(?=\s+(?:(?:final|abstract|sealed|strictfp)\s+)*(?:class|interface|enum|record)\s+([\w$]+))/g;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

export function isJava({ name }: { name: string }): boolean {
  return name.endsWith(".java");
}

/** One character for each byte, with comments and strings blanked out. */
export function codeOf({ content }: NamedFile): string {
  return content.toString("latin1").replace(NOT_CODE, blank);
}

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
  const code = codeOf(file);
  const first = code.indexOf("{");
  const misnamed = [...code.matchAll(PUBLIC_TYPE)].filter(({ 1: name, index }) => {
    const isOutermost =
      index < first || code.slice(0, index).split("{").length === code.slice(0, index).split("}").length;
    return name !== posix.basename(file.name, ".java") && isOutermost;
  });
  return blanked(file, misnamed);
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
