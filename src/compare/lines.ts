// Output is bytes. Here it is held as Latin-1 strings, in which each character is one byte, so nothing is lost.
import { isUtf8 } from "node:buffer";
import type { CompareOptions } from "../model/suite.ts";
import { countLines, lineEnd, withoutTrailingSpace } from "../support/lines.ts";

/** A line as it is compared, and its index in the text that it came from. */
export interface Line {
  text: string;
  index: number;
}

interface PlacedLine extends Line {
  /** An offset at which the same text can be read again. */
  start: number;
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

/** Output is decoded this much at a time, so that a long one is never held as text. */
const BLOCK_BYTES = 8192;

function isText(byte: number): boolean {
  return byte !== 0x20 && (byte < 0x09 || byte > 0x0d);
}

/** The lines of an output that count, each made only when it is reached. */
export class Lines implements Iterable<PlacedLine> {
  readonly #bytes: Buffer;
  readonly #options: CompareOptions;
  /** Trimmed lines keep the places that they have in the whole output. */
  readonly #skipped: number = 0;
  readonly #most: number;

  constructor(output: Buffer, options: CompareOptions, most = Number.POSITIVE_INFINITY) {
    this.#bytes = output;
    this.#options = options;
    this.#most = most;
    if (!options.trim) return;
    const start = Math.max(0, output.findIndex(isText));
    this.#bytes = output.subarray(start, output.findLastIndex(isText) + 1);
    this.#skipped = countLines(output.subarray(0, start + 1)) - 1;
  }

  /** The text of the line with this `start`. */
  textAt(start: number): string {
    const end = lineEnd(this.#bytes, start);
    return this.#textOf(this.#bytes.toString("latin1", start, end), end);
  }

  count(): number {
    let count = 0;
    for (const _ of this) count++;
    return count;
  }

  *[Symbol.iterator](): Generator<PlacedLine, undefined> {
    const bytes = this.#bytes;
    const { exact, strictEnding, ignoreBlankLines } = this.#options;
    let [index, left] = [this.#skipped, this.#most];
    // Blank lines at the end do not count, so they wait for text to follow them.
    let [blanks, firstBlank] = [0, 0];
    for (let start = 0; start < bytes.length; ) {
      const blockEnd = lineEnd(bytes, Math.min(start + BLOCK_BYTES, bytes.length - 1));
      for (const line of bytes.toString("latin1", start, blockEnd).split("\n")) {
        const text = this.#textOf(line, start + line.length);
        if (text === "") {
          if (!ignoreBlankLines && blanks++ === 0) firstBlank = start;
        } else if (exact || !(strictEnding && ignoreBlankLines && text === "\n")) {
          for (; blanks > 0 && left-- > 0; blanks--) yield { text: "", index: index - blanks, start: firstBlank };
          if (left-- <= 0) return;
          yield { text, index, start };
        }
        start += line.length + 1;
        index++;
      }
    }
  }

  #textOf(line: string, end: number): string {
    const { exact, strictEnding, trim } = this.#options;
    const text = exact ? line : comparable(line, this.#options);
    return (exact || strictEnding) && (trim || end < this.#bytes.length) ? `${text}\n` : text;
  }
}

export function comparableLines(output: Buffer, options: CompareOptions): Line[] {
  return [...new Lines(output, options)];
}
