import { posix } from "node:path";
import type { Crash, Diagnostic } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { compilerMessages, withAdvice } from "../shared/compiler-log.ts";
import { explainException, neverStarted } from "../shared/exceptions.ts";
import { ownFrames } from "../shared/stack.ts";
import { ADVICE, MAIN_ADVICE } from "./advice.ts";
import { EXCEPTIONS } from "./exceptions.ts";

const FRAME = /^\s+at [\w$.]*?(?<name>[\w$<>]+)\((?<path>[^():]+):(?<line>\d+)\)/;
const EXCEPTION = /(?:Exception in thread "[^"]*"|^Caused by:) (?:java\.(?:[a-z]\w*\.)+)?([\w$.]+)(?:: (.*))?/;

export function javacDiagnostics(log: string): Diagnostic[] {
  const [excerpt, message] = /^error: (no class has a main method)/m.exec(log) ?? [];
  const noMain = excerpt && message ? [{ severity: "error", message, excerpt } as const] : [];
  return withAdvice([...compilerMessages(log).filter(({ file }) => file.endsWith(".java")), ...noMain], ADVICE);
}

function whyNotStarted(text: string): Crash | undefined {
  if (/^[Ee]rror: (Main method |can't find main|'main' method)/m.test(text))
    return neverStarted("Java finds no main method", MAIN_ADVICE);
  if (/^Error: (Could not find or load main class|Unable to access jarfile)/m.test(text)) {
    return neverStarted(
      "Java cannot find the class to run",
      `Check the names of the class and its package. ${MAIN_ADVICE}`,
    );
  }
  // `java Main.java` compiles as it starts.
  const error = /^error: compilation failed/m.test(text) ? javacDiagnostics(text)[0] : undefined;
  return error && { ...neverStarted("it does not compile", error.advice ?? ""), worthShowing: true };
}

export function readStackTrace(report: readonly string[], files: readonly NamedFile[]): Crash | undefined {
  const first = report.findIndex((line) => line.includes("Exception in thread"));
  if (first === -1) return whyNotStarted(report.join("\n"));
  // What goes wrong in a static field's initialiser comes wrapped in an error that says nothing.
  const cause = report[first]?.includes("ExceptionInInitializerError")
    ? report.findIndex((line) => line.startsWith("Caused by:"))
    : -1;
  const trace = report.slice(Math.max(first, cause));
  const [, name, message = ""] = EXCEPTION.exec(trace[0] ?? "") ?? [];
  if (name === undefined) return undefined;
  // A frame names its file without the folder.
  const flat = files.map((file) => ({ ...file, name: posix.basename(file.name) }));
  const frames = ownFrames(trace, FRAME, flat).map((frame) => ({
    ...frame,
    file: files.find((file) => posix.basename(file.name) === frame.file)?.name ?? frame.file,
  }));
  return explainException(EXCEPTIONS, name, message, frames);
}
