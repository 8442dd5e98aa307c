import { cleanText, isBinary, NOT_TEXT } from "../support/encoding.ts";
import { UsageError } from "../support/errors.ts";
import { languageOfSource } from "./find.ts";

/** A student's file as it is built. Source code that is not text is refused: no compiler would say what is wrong. */
export function sourceText(name: string, bytes: Buffer): Buffer {
  const text = cleanText(bytes);
  if (isBinary(text) && languageOfSource(name)) throw new UsageError(`${name} is ${NOT_TEXT}`, "Save it as UTF-8.");
  return text;
}
