// Output is bytes: it may be huge, or not text at all. These read a bounded part of it, and lose nothing in that part.
import { isUtf8 } from "node:buffer";
import { printable } from "./text.ts";

const NEWLINE = 0x0a;
export const MAX_LINE_BYTES = 2000;
const MAX_SHOWN = 160;
const PLAIN = /^[ -~]*$/;
/** Bytes that are shaped like one UTF-8 character, or else one byte that is not ASCII. */
const SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** A byte that is not UTF-8 becomes a lone surrogate, which valid text never has, and `visible` turns it back. */
export function decode(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(SEQUENCE, (sequence) => {
    const whole = sequence.length > 1 && Buffer.from(sequence, "latin1");
    if (whole && isUtf8(whole)) return whole.toString();
    return String.fromCharCode(...[...sequence].map((byte) => 0xdc00 + byte.charCodeAt(0)));
  });
}

/** One line in which every character can be seen: tabs, controls and stray bytes are written as in C. */
export function visible(text: string): string {
  if (PLAIN.test(text)) return text;
  const bytesShown = text.replace(/[\udc80-\udcff]/gu, (byte) => `\\x${(byte.charCodeAt(0) - 0xdc00).toString(16)}`);
  return printable(bytesShown).replaceAll("\t", "\\t").replaceAll("\n", "\\n");
}

/** Visible, and cut short if it is long. */
export function shown(text: string, most = MAX_SHOWN): string {
  if (text.length <= most && PLAIN.test(text)) return text;
  const chars = [...visible(text.slice(0, 2 * most + 2))];
  return chars.length > most ? `${chars.slice(0, most - 1).join("")}…` : chars.join("");
}

/** For use inside a sentence. */
export function quoted(text: string): string {
  return `"${shown(text, 70)}"`;
}

export function withoutTrailingSpace(line: string): string {
  let end = line.length;
  while (end > 0 && " \t\r".includes(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

/** A line without the parts that change from test to test. */
export function skeleton(line: string): string {
  return line
    .replace(/-?\d+(?:\.\d+)?/g, "#")
    .replace(/\s+/g, " ")
    .trim();
}

export function lineEnd(bytes: Buffer, offset: number): number {
  const end = bytes.indexOf(NEWLINE, offset);
  return end === -1 ? bytes.length : end;
}

/** Where a line, counted from 0, starts; the end of the text if there is no such line. */
export function lineOffset(bytes: Buffer, line: number | undefined): number {
  if (line === undefined) return bytes.length;
  let offset = 0;
  for (let n = 0; n < line && offset < bytes.length; n++) offset = lineEnd(bytes, offset) + 1;
  return Math.min(offset, bytes.length);
}

/** Up to `count` lines from an offset on, each cut short if it is huge. */
export function linesAt(bytes: Buffer, offset: number, count: number): string[] {
  const starts: number[] = [];
  let [end, longest] = [offset, 0];
  while (end < bytes.length && starts.length < count) {
    starts.push(end);
    const next = lineEnd(bytes, end) + 1;
    [end, longest] = [next, Math.max(longest, next - end)];
  }
  // Decoding them all at once is much the faster.
  if (longest <= MAX_LINE_BYTES) return decode(bytes.subarray(offset, end)).split("\n", starts.length);
  return starts.map((start) => decode(bytes.subarray(start, Math.min(lineEnd(bytes, start), start + MAX_LINE_BYTES))));
}

/** The last `count` lines, the unfinished one included. */
export function lastLines(bytes: Buffer, count: number): string[] {
  let start = bytes.length;
  for (let n = 0; n < count && start > 0; n++) start = start < 2 ? 0 : bytes.lastIndexOf(NEWLINE, start - 2) + 1;
  return linesAt(bytes, start, count);
}

export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let start = 0; start < bytes.length; start = lineEnd(bytes, start) + 1) count++;
  return count;
}

/** How far two sequences agree. */
export function commonPrefix(a: ArrayLike<unknown>, b: ArrayLike<unknown>): number {
  let length = 0;
  while (length < a.length && length < b.length && a[length] === b[length]) length++;
  return length;
}

/** One line, counted from 1. */
export function lineOf(text: Buffer, line: number): string {
  return linesAt(text, lineOffset(text, line - 1), 1).join("");
}
