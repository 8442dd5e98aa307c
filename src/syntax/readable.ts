import { cleanText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";

const MAX_KILOBYTES = 256;

/** Why a file is not worth parsing, if it is not. */
export function whyUnreadable({ name, content }: NamedFile): string | undefined {
  if (content.length > MAX_KILOBYTES * 1024) return `${name} is larger than ${MAX_KILOBYTES} KB`;
  // A compiler lets a stray NUL pass, so one must not keep a file from being checked.
  const text = cleanText(content);
  const isBinary = text.includes(0) && text.filter((byte) => byte === 0).length > text.length / 100;
  return isBinary ? `${name} is not a text file` : undefined;
}
