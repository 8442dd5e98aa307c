import type { NamedFile } from "../../support/files.ts";
import { oncePerFile } from "./per-file.ts";

const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'(?:[^'\\\n]|\\.){1,6}'/g;

export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** A file of C, C++ or Java, with one character for each byte, and with comments and strings blanked out. */
export const codeOf: (file: NamedFile) => string = oncePerFile(({ content }) =>
  content.toString("latin1").replace(NOT_CODE, blank),
);
