import { isUtf8 } from "node:buffer";

/** A file that holds NULs may be either. */
export const NOT_TEXT = "not a text file, or is UTF-16 without a byte order mark";

/** Loaded when first needed, which it never is when `test` passes a file in UTF-8. */
function library(): typeof import("@exodus/bytes/encoding-lite.js") {
  return require("@exodus/bytes/encoding-lite.js");
}

function withUnixLines(text: string): string {
  // A lone CR ends a line only in a file that has no LF at all.
  return text.replace(text.includes("\n") ? /\r+\n/g : /\r/g, "\n");
}

/** A saved text file as a string, with LF. A byte order mark names its encoding; Excel's Windows-1252 has none. */
export function decodeText(bytes: Buffer): string {
  const text = library().legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  return withUnixLines(text).replace(/^\ufeff+/, "");
}

/**
 * A text file as a Unix editor would have saved it: UTF-16 becomes UTF-8, a byte order mark goes, and lines end
 * with LF. Other bytes stay as they are, since a C program prints those of its strings, and so does a binary file.
 */
export function cleanText(bytes: Buffer): Buffer {
  const isUtf16 = !isUtf8(bytes) && library().getBOMEncoding(bytes)?.startsWith("utf-16");
  const text = isUtf16 ? Buffer.from(library().legacyHookDecode(bytes)) : bytes;
  if (text.includes(0)) return bytes;
  if (!text.includes(0x0d) && text[0] !== 0xef) return text;
  return Buffer.from(withUnixLines(text.toString("latin1").replace(/^(\xef\xbb\xbf)+/, "")), "latin1");
}

/** Of what `cleanText` gave. A compiler lets a stray NUL pass, so one is not enough. */
export function isBinary(text: Buffer): boolean {
  return text.includes(0) && text.filter((byte) => byte === 0).length > Math.max(1, text.length / 100);
}

export const UNMARKED_UTF16 = "seems to be UTF-16 without a byte order mark";

/** For a refusal only. Such text is mostly ASCII with a NUL beside each character, and has no control characters. */
export function isUnmarkedUtf16(bytes: Buffer): boolean {
  if (!bytes.includes(0) || bytes.length % 2 !== 0) return false;
  return [bytes, Buffer.from(bytes).swap16()].some((order) => {
    const text = order.toString("utf16le");
    return !/[^\P{Cc}\s]|^\ufeff/u.test(text) && text.replace(/[^\s!-~]+/g, "").length * 2 > text.length;
  });
}
