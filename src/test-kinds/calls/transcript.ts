// The one form in which results are compared, whether they come from a submission, an engine or the suite: what the
// calls printed, with a line that starts "=> " for each result. Printed text can never pass for such a line.
import { isUtf8 } from "node:buffer";

export const RESULT_MARK = "=> ";
export const NO_NEWLINE = "(the line above has no newline)";
/** What a transcript holds besides printed text. */
export const RESULT_LINES: RegExp = new RegExp(
  `(?:\\n${NO_NEWLINE.replace(/[()]/g, "\\$&")}\\n)?^${RESULT_MARK}.*\\n`,
  "gm",
);

/** Each method returns the text that comes next. */
export class Transcriber {
  #atLineStart = true;

  printed(bytes: Buffer | string): string {
    const text = typeof bytes === "string" ? bytes : asText(bytes);
    if (text === "") return "";
    // A mark could also be printed in two parts, by two calls.
    const escaped = text.replace(this.#atLineStart ? /(?<=^|[\r\n])(?==>|=$)/g : /(?<=[\r\n])(?==>|=$)/g, "\\");
    this.#atLineStart = text.endsWith("\n");
    return escaped;
  }

  result(line: string): string {
    const before = this.#atLineStart ? "" : `\n${NO_NEWLINE}\n`;
    this.#atLineStart = true;
    return `${before}${RESULT_MARK}${line}\n`;
  }
}

/** The first assertion that a transcript shows to be false. Such a transcript must never become the expected one. */
export function failedAssertion(transcript: string): string | undefined {
  return /^=> (assert\(.*\) fails.*)$/m.exec(transcript)?.[1];
}

function asText(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]/g, (char) => `\\x${char.charCodeAt(0).toString(16)}`);
}
