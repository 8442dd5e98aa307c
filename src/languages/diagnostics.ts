// A stored result does not say what language it is in, and a Makefile can build any, so every language is asked.

import type { Location } from "../model/failure.ts";
import type { Diagnostic, Language } from "../model/language.ts";
import { LANGUAGES } from "./find.ts";
import { compilerMessages, logLines, withAdvice } from "./shared/compiler-log.ts";

function diagnosticsIn(log: string): Diagnostic[] {
  // C and C++ share their headers and their linker, so the language whose source files the log names comes first.
  const isNamed = ({ extensions }: Language): number =>
    Number(extensions.some((extension) => log.includes(`${extension}:`)));
  const known = LANGUAGES.toSorted((a, b) => isNamed(b) - isNamed(a)).map(
    (language) => language.diagnostics?.(log) ?? [],
  );
  const failed = known.find((found) => found.some(({ severity }) => severity === "error"));
  return failed ?? withAdvice(compilerMessages(log), []);
}

function anyError(log: string): Diagnostic | undefined {
  for (const excerpt of logLines(log)) {
    const message = /\berror(?:\[\w+\]| \w+\d)?: (.+)/i.exec(excerpt)?.[1];
    if (message && !excerpt.includes("warning:")) return { severity: "error", message, excerpt };
  }
  return undefined;
}

/** Later errors are mostly echoes of the first, so reports show only that one. */
export function firstCompileError(log: string): Diagnostic | undefined {
  return diagnosticsIn(log).find(({ severity }) => severity === "error") ?? anyError(log);
}

/** Each distinct warning that names a line. */
export function compileWarnings(log: string): (Location & { message: string })[] {
  const warnings = compilerMessages(log).filter(({ severity }) => severity === "warning");
  const distinct = new Map(warnings.map((warning) => [warning.excerpt.split("\n")[0], warning]));
  return [...distinct.values()].map(({ file, line, message }) => ({ file, line, message }));
}
