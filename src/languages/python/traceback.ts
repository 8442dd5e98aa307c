// Python reports a syntax error and an uncaught exception in the same form.
import type { Crash, Diagnostic } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { logLines, MAX_EXCERPT_LINES, withAdvice } from "../shared/compiler-log.ts";
import { explainException, neverStarted } from "../shared/exceptions.ts";
import { ownFrames } from "../shared/stack.ts";
import { SYNTAX_ADVICE } from "./advice.ts";
import { EXCEPTIONS } from "./exceptions.ts";
import { isPython } from "./modules.ts";

const FRAME = /^\s+File "(?<path>.+)", line (?<line>\d+)(?:, in (?<name>\S+))?/;
const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error$/;

export function syntaxErrors(log: string): Diagnostic[] {
  const errors = logLines(log).flatMap((text, at, lines): Diagnostic[] => {
    const [, message, file, briefLine] = /^Sorry: (\w+Error: .*) \((.+), line (\d+)\)/.exec(text) ?? [];
    if (message) return [{ severity: "error", file, line: Number(briefLine), message, excerpt: text }];
    if (!/^\w+Error: /.test(text)) return [];
    const before = lines.slice(Math.max(0, at - MAX_EXCERPT_LINES + 1), at);
    const frame = before.findLastIndex((line) => FRAME.test(line));
    const { path, line } = FRAME.exec(before[frame] ?? "")?.groups ?? {};
    const excerpt = [...before.slice(frame), text].join("\n");
    return path ? [{ severity: "error", file: path, line: Number(line), message: text, excerpt }] : [];
  });
  return withAdvice(errors, SYNTAX_ADVICE);
}

export function readTraceback(report: readonly string[], files: readonly NamedFile[]): Crash | undefined {
  if (report.some((line) => /^\S*python\S*: can't open file/.test(line))) {
    return neverStarted("Python cannot find the file to run", "Check the names of your files.");
  }
  const lastFrame = report.findLastIndex((line) => FRAME.test(line));
  const exception = lastFrame === -1 ? undefined : report.slice(lastFrame).find((line) => !line.startsWith(" "));
  const [, name, message = ""] = /^([A-Za-z_][\w.]*)(?:: ?(.*))?$/.exec(exception ?? "") ?? [];
  if (name === undefined) return undefined;
  const frames = ownFrames(report, FRAME, files).reverse();
  const crash = explainException(EXCEPTIONS, name, message, frames);
  if (!SYNTAX_ERROR.test(name)) return crash;
  const advice = SYNTAX_ADVICE.find(([pattern]) => pattern.test(`${name}: ${message}`))?.[1];
  // With a traceback, the program was already running, and came to an import or an eval.
  if (report.some((line) => line.includes("Traceback (most recent"))) return { ...crash, advice };
  const does = crash.does.replace("raises", "Python cannot read it:");
  return { does, concealed: "it has a syntax error", advice, frames, neverStarted: true };
}

/** A main function that nothing calls, or a misspelt test for being the main program. */
export function whyIdle(files: readonly NamedFile[]): Crash | undefined {
  const sources = files
    .filter(isPython)
    .map(({ name, content }) => ({ name, lines: content.toString().replace(/#.*/g, "").split("\n") }));
  const mentions = sources.flatMap(({ lines }) => lines).filter((line) => /\bmain\s*\(/.test(line));
  for (const { name, lines } of sources) {
    const at = (index: number): Crash["frames"] => [{ file: name, line: index + 1, function: "" }];
    const guard = lines.findIndex((line) => /^if\s+__name__\s*==\s*["'](?!__main__["'])/.test(line));
    if (guard !== -1)
      return neverStarted(
        "__name__ is compared with the wrong text",
        'Write "__main__", with two underscores at each end.',
        at(guard),
      );
    const main = lines.findIndex((line) => /^def\s+main\s*\(/.test(line));
    if (main !== -1 && mentions.length === 1)
      return neverStarted(
        "main is defined, but nothing calls it",
        "Add main() as the last line, not indented.",
        at(main),
      );
  }
  return undefined;
}
