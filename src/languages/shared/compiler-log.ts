// Reads messages in the form that gcc made common, and that clang, javac and many others keep to.
import type { Diagnostic } from "../../model/language.ts";

export interface SourcePlace {
  file: string;
  /** Both counted from 1. */
  line: number;
  column: number;
}

export interface CompilerMessage extends Diagnostic {
  file: string;
  line: number;
  /** Where it is, then where each macro that led to it was used. */
  places: SourcePlace[];
  /** The whole of it, with its notes, as printed. */
  text: string;
}

/** The usual reasons for errors, by their messages. */
export type AdviceTable = readonly (readonly [message: RegExp, advice: string])[];

export const MAX_EXCERPT_LINES = 10;
const MAX_LINE_LENGTH = 300;

const MESSAGE = /^(\S[^:]*):(\d+):(?:(\d+):)? (?:fatal )?(error|warning|note): (.*)$/;
const INCLUDED_FROM = /^(In file included| +) from /;
const BETWEEN_MESSAGES =
  /^(?:\S.*: (?:In function|At top level)|\d+ (?:errors?|warnings?)\b|compilation terminated|cc1|make\b|\S*\bld\S*: |\S+: error: |\S+\.o:)/;

export function logLines(log: string): string[] {
  return log.split(/\r?\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
}

function excerptOf(text: string): string {
  const lines = logLines(text).slice(0, MAX_EXCERPT_LINES);
  const end = lines.findIndex((line) => line.includes(" note: each undeclared identifier"));
  return (end > 0 ? lines.slice(0, end) : lines).join("\n").trimEnd();
}

/** Every error and warning that names a line. */
export function compilerMessages(log: string): CompilerMessage[] {
  const messages: Omit<CompilerMessage, "excerpt">[] = [];
  let current: (typeof messages)[number] | undefined;
  for (const text of log.split(/\r?\n/)) {
    const start = text.slice(0, MAX_LINE_LENGTH);
    const [, file = "", line, column = "1", severity, message = ""] = MESSAGE.exec(start) ?? [];
    if (severity === "error" || severity === "warning") {
      current = { severity, file, line: Number(line), message, places: [], text: "" };
      messages.push(current);
    } else if (!severity && BETWEEN_MESSAGES.test(start)) current = undefined;
    if (!current || INCLUDED_FROM.test(start)) continue;
    if (current.text === "" || message.startsWith("in expansion of macro")) {
      current.places.push({ file: file.replace(/^\.\//, ""), line: Number(line), column: Number(column) });
    }
    current.text += `${text}\n`;
  }
  return messages.map((message) => ({ ...message, excerpt: excerptOf(message.text) }));
}

export function compilerErrors(log: string): CompilerMessage[] {
  return compilerMessages(log).filter(({ severity }) => severity === "error");
}

export function withAdvice(diagnostics: readonly Diagnostic[], table: AdviceTable): Diagnostic[] {
  return diagnostics.map(({ severity, file, line, message, excerpt }) => {
    const [, advice] = table.find(([pattern]) => pattern.test(message)) ?? [];
    return { severity, file, line, message, excerpt, advice };
  });
}
