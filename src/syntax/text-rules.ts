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

/** What a shell works out inside text, with brackets up to three deep: $(date), $((n * 2)), $(((n + 1) / 2)). */
const EXPANSION = /\$\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)/.source;
/** The words after `echo` need no quotation marks: the space before them and the end of the command stand in. */
const BARE_WORDS = `(?<=\\becho) (?:${EXPANSION}|[^"'\`\\n;|&<>#()])+[\\n;]`;

/** For a language that stagemark does not know, which may be a shell's. */
export const ANY_TEXT: TextRules = {
  ...USUAL_TEXT,
  literal: new RegExp(`${USUAL_TEXT.literal.source}|${BARE_WORDS}`, "g"),
  placeholder: new RegExp(`${EXPANSION}|(?<!^)\`[^\`]*\`|\\$[#?@*](?!\\{)|${USUAL_TEXT.placeholder.source}`, "g"),
};
