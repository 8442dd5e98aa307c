// Python reports a syntax error and an uncaught exception in the same form.
import type { Crash, Diagnostic } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { logLines, MAX_EXCERPT_LINES } from "../shared/compiler-log.ts";
import { ownFrames, raised } from "../shared/stack.ts";

const FRAME = /^\s+File "(?<path>.+)", line (?<line>\d+)(?:, in (?<name>\S+))?/;
const LAST_EXCEPTION = /^ {2}File ".+", line \d+.*\n(?: .*\n)*([A-Za-z][\w.]*(?::.*)?)\n?(?![\s\S])/m;

export function syntaxErrors(log: string): Diagnostic[] {
  return logLines(log).flatMap((text, at, lines): Diagnostic[] => {
    const [, message, file, briefLine] = /^Sorry: (\w+Error: .*) \((.+), line (\d+)\)/.exec(text) ?? [];
    if (message) return [{ severity: "error", file, line: Number(briefLine), message, excerpt: text }];
    if (!/^\w+Error: /.test(text)) return [];
    const before = lines.slice(Math.max(0, at - MAX_EXCERPT_LINES + 1), at);
    const frame = before.findLastIndex((line) => FRAME.test(line));
    const { path, line } = FRAME.exec(before[frame] ?? "")?.groups ?? {};
    const excerpt = [...before.slice(frame), text].join("\n");
    return path ? [{ severity: "error", file: path, line: Number(line), message: text, excerpt }] : [];
  });
}

export function readTraceback(report: readonly string[], files: readonly NamedFile[]): Crash | undefined {
  const [, exception] = LAST_EXCEPTION.exec(report.join("\n")) ?? [];
  return exception === undefined ? undefined : raised(exception, ownFrames(report, FRAME, files).reverse());
}
