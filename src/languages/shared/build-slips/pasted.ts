// Characters that were pasted from a document, and only look like those of code.
import type { BuildFix, Splice } from "../../../model/build-fix.ts";
import { fix, lineEnd, lineStart, replace, type Site, type Token } from "./site.ts";

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "“”„″«»": '"',
  "‘’′´": "'",
  "–—−‐‑": "-",
  "×∗": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "\u037e": ";",
  "\u200b\u200c\u200d\ufeff\u00ad": "",
};
/** A character of UTF-8, or else one byte. */
const WIDE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\x80-\xff]/g;
const WINDOWS_1252: Readonly<Record<string, string>> = {
  "\x91": "‘",
  "\x92": "’",
  "\x93": "“",
  "\x94": "”",
  "\x96": "–",
};

function plain(bytes: string): string {
  const char = bytes.length === 1 ? (WINDOWS_1252[bytes] ?? bytes) : Buffer.from(bytes, "latin1").toString();
  const typed = Object.entries(LOOK_ALIKES).find(([chars]) => chars.includes(char))?.[1];
  const bare = typed ?? char.normalize("NFKD").replace(/\p{M}/gu, "");
  return /^[ -~]*$/.test(bare) ? bare : bytes;
}

/** All at once, since text is pasted by the page. What stands between two curly quotes is the student's to keep. */
export function pastedFixes({ text, tokens, here }: Site): BuildFix[] {
  const isWide = ({ kind, text }: Token): boolean => kind === "symbol" && text >= "\x80";
  if (!here.some(isWide)) return [];
  const lines = new Set(tokens.filter(isWide).map(({ start }) => lineStart(text, start)));
  const splices: Splice[] = [];
  for (const start of lines) {
    const end = lineEnd(text, start);
    const codeEnd = tokens.findLast((token) => token.start < end)?.end ?? end;
    let open: { quote: string; isCurly: boolean } | undefined;
    for (const match of text.slice(start, codeEnd).matchAll(new RegExp(`\\\\.|["']|${WIDE.source}`, "g"))) {
      const [typed, isCurly] = [plain(match[0]), match[0] >= "\x80"];
      const rest = text.slice(start + match.index + 1, codeEnd);
      const closes = typed === open?.quote && (!isCurly || open.isCurly || !rest.includes(typed));
      if (typed !== match[0] && (!open || closes)) {
        splices.push({ start: start + match.index, end: start + match.index + match[0].length, text: typed });
      }
      if (closes) open = undefined;
      else if (!open && /^["']$/.test(typed)) open = { quote: typed, isCurly };
    }
  }
  const summary = splices.some(({ text }) => /["']/.test(text))
    ? "Curly quotes should be straight ones."
    : "A character here is not the plain one that the language needs.";
  const strays = here.filter(isWide).map((token) => fix(0.2, "A stray character is here.", replace(token, "")));
  return [...(splices.length > 0 ? [fix(1, summary, ...splices)] : []), ...strays];
}
