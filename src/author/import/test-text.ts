import { cleanText, isUnmarkedUtf16, UNMARKED_UTF16 } from "../../support/encoding.ts";
import { UsageError } from "../../support/errors.ts";

/** The input or the output of a test, from another system's file. */
export function testText(path: string, bytes: Buffer): Buffer {
  if (isUnmarkedUtf16(bytes)) throw new UsageError(`${path} ${UNMARKED_UTF16}`, "Save it as UTF-8.");
  return cleanText(bytes);
}
