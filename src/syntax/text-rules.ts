import type { TextRules } from "../model/slip-language.ts";

/** For the many languages that write text much as C does. */
export const USUAL_TEXT: TextRules = {
  literal: /(["'`])(?:\\[\s\S]|(?!\1)[^\\\n])*\1/g,
  placeholder: /%[-+0#]*\d*(?:\.\d+)?l{0,2}[diusfgexc]|[$#]?\{[^{}"]*\}|\$\w+/g,
  escape: (text, literal) =>
    text
      .replace(new RegExp(`[\\\\${literal.at(-1)}]`, "g"), "\\$&")
      .replaceAll("\n", "\\n")
      .replaceAll("\t", "\\t")
      .replaceAll("\r", "\\r"),
};
