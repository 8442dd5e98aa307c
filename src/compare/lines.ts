// Output is bytes. Here it is held as Latin-1 strings, in which each character is one byte, so nothing is lost.
import { isUtf8 } from "node:buffer";
import type { CompareOptions } from "../model/suite.ts";
import { withoutTrailingSpace } from "../support/lines.ts";

/** A line as it is compared, and its index in the text that it came from. */
export interface Line {
  text: string;
  index: number;
}

function foldCase(line: string): string {
  const bytes = Buffer.from(line, "latin1");
  if (isUtf8(bytes)) return Buffer.from(bytes.toString().toLowerCase()).toString("latin1");
  return line.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export function withoutSpacing(text: string): string {
  return text.replace(/[ \t\r\f\v]+/g, "");
}

function countedCharacters(line: string, options: CompareOptions): string {
  const [ignored, only] = [options.ignoreCharacters, options.onlyCharacters].map((characters) =>
    options.ignoreCase ? characters?.toLowerCase() : characters,
  );
  const bytes = Buffer.from(line, "latin1");
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  // Without its point, 9.99 would be far from 10.0.
  const isDecimalPoint = (char: string, next = ""): boolean =>
    options.tolerance !== undefined && char === "." && /\d/.test(next);
  const counts = (char: string, index: number, all: string[]): boolean =>
    (!ignored?.includes(char) && (only?.includes(char) ?? true)) || isDecimalPoint(char, all[index + 1]);
  return Buffer.from([...bytes.toString(encoding)].filter(counts).join(""), encoding).toString("latin1");
}

function comparable(line: string, options: CompareOptions): string {
  const folded = options.ignoreCase ? foldCase(line) : line;
  const counted = options.ignoreCharacters || options.onlyCharacters ? countedCharacters(folded, options) : folded;
  // With a tolerance, spacing has to stay until the numbers are found, or "1 2" would become twelve.
  return options.ignoreSpacing && options.tolerance === undefined
    ? withoutSpacing(counted)
    : withoutTrailingSpace(counted);
}

/** The lines keep the places that they have in the whole output. */
function trimmedLines(output: Buffer, options: CompareOptions): Line[] {
  const isText = (byte: number): boolean => byte !== 0x20 && (byte < 0x09 || byte > 0x0d);
  const start = Math.max(0, output.findIndex(isText));
  const skipped = output.toString("latin1", 0, start).split("\n").length - 1;
  const text = output.subarray(start, output.findLastIndex(isText) + 1);
  const ended = text.length > 0 ? Buffer.concat([text, Buffer.from("\n")]) : text;
  const lines = comparableLines(ended, { ...options, trim: false });
  return lines.map(({ text, index }) => ({ text, index: index + skipped }));
}

export function comparableLines(output: Buffer, options: CompareOptions): Line[] {
  if (options.trim) return trimmedLines(output, options);
  const text = output.toString("latin1");
  if (options.exact) return (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((text, index) => ({ text, index }));
  const lines = text.split("\n").map((line, index) => ({ text: comparable(line, options), index }));
  const last = lines.length - 1;
  if (!options.strictEnding) while (lines.at(-1)?.text === "") lines.pop();
  const kept = lines.filter(({ text, index }) => text !== "" || !(options.ignoreBlankLines || index === last));
  return options.strictEnding
    ? kept.map(({ text, index }) => ({ text: index < last ? `${text}\n` : text, index }))
    : kept;
}
