import { cleanText, isBinary } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";

const MAX_KILOBYTES = 256;

/** Why a file is not worth parsing, if it is not. */
export function whyUnreadable({ name, content }: NamedFile): string | undefined {
  if (content.length > MAX_KILOBYTES * 1024) return `${name} is larger than ${MAX_KILOBYTES} KB`;
  return isBinary(cleanText(content)) ? `${name} is not a text file` : undefined;
}
