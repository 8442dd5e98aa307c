// The lines of a transcript that say what a statement gave.
import { RESULT_MARK } from "../../../test-kinds/calls/transcript.ts";
import type { PythonStatement } from "./script.ts";
import { type PythonValue, show } from "./value.ts";

function oneLine({ code }: PythonStatement): string {
  return code.replace(/\s*\n\s*/g, " ").replace(/;$/, "");
}

/** What comes before the value. */
export function returnedWords(statement: PythonStatement): string {
  return statement.callee ? `${statement.callee} returned ` : `${oneLine(statement)} is `;
}

export function raisedWords(statement: PythonStatement): string {
  return `${statement.callee ?? oneLine(statement)} raised `;
}

export function returnedLine(statement: PythonStatement, value: PythonValue): string {
  return returnedWords(statement) + show(value);
}

export function raisedLine(statement: PythonStatement, name: string, message?: string): string {
  return `${raisedWords(statement)}${name}${message === undefined ? "" : `(${show({ kind: "str", value: message })})`}`;
}

export function assertedLine(statement: PythonStatement, holds: boolean): string {
  return `assert(${oneLine(statement)}) ${holds ? "holds" : "fails"}`;
}

export function resultLinesOf(transcript: string): string[] {
  return transcript.split("\n").flatMap((line) => (line.startsWith(RESULT_MARK) ? line.slice(RESULT_MARK.length) : []));
}

/** What the next result of a transcript says after these words, if it starts with them. */
export function after(words: string, line: string | undefined): string | undefined {
  return line?.startsWith(words) ? line.slice(words.length) : undefined;
}
