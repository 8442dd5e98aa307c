// Mistakes in #include and #define.
import type { BuildFix } from "../../../model/build-fix.ts";
import { editDistance, nearest } from "../../../support/text.ts";
import { fix, lineEnd, replace, type Site } from "../../shared/build-slips/site.ts";
import { resemblance } from "../../shared/build-slips/spelling.ts";
import type { Headers } from "./library.ts";

/** Those of other systems, which programs include from habit. If one is really used, the build still fails. */
const FOREIGN = /^(conio|windows|stdafx|pch|dos|process|tchar)\.h$/i;

/** Its header and the calls from it are one mistake. */
export const OTHER_SYSTEM = "written for another system";

function includeLineFixes({ text, here, above }: Site, headers: Headers): BuildFix[] {
  return [here[0], above[0]].flatMap((first) => {
    if (!first) return [];
    const line = { start: first.start, end: lineEnd(text, first.start) };
    const written = text.slice(line.start, line.end);
    const [, word = "", name = ""] =
      /^\W*([A-Za-z]+)\s*[<"'([{ ]\s*([\w./, +]+?)\s*(?:[>"')\]}<;]|$)/.exec(written) ?? [];
    if (editDistance(word.toLowerCase(), "include") > (written.includes("<") ? 3 : 2)) return [];
    if (FOREIGN.test(name))
      return [{ ...fix(0.9, `\`${name}\` is not a standard header.`, replace(line, "")), mistake: OTHER_SYSTEM }];
    const close = nearest(name, Object.keys(headers)) ?? name;
    const names = editDistance(close, name.toLowerCase()) <= 3 ? new Set([close, name]) : [name];
    return [...names].flatMap((header, rank) => {
      const meant = written.includes('"') && header !== close ? `#include "${header}"` : `#include <${header}>`;
      const isSame = written.replace(/\s|\/[/*].*/g, "") === meant.replace(" ", "");
      return isSame
        ? []
        : [fix((first === here[0] ? 0.95 : 0.5) / (1 + rank), `This should be \`${meant}\`.`, replace(line, meant))];
    });
  });
}

function defineFixes({ tokens, here, above, error }: Site): BuildFix[] {
  const near = [...above, ...here];
  return tokens.flatMap((token) => {
    if (token.kind === "word" && token.text === "define" && near.includes(token)) {
      return [fix(0.9, "A `#` is missing.", replace(token, "#define"))];
    }
    const [, word = "", name = "", value = ""] = /^#\s*(\w+)\s+(\w+)(.*)/.exec(token.text) ?? [];
    if (near.includes(token) && resemblance(word, "define") > 0) {
      return [fix(0.9, `\`${word}\` should be \`define\`.`, replace(token, token.text.replace(word, "define")))];
    }
    const isUsed = near.includes(token) || near.some(({ text }) => text === name) || error.text.includes(name);
    const plain = value.replace(/^\s*=\s*/, " ").replace(/\s*;(?=\s*(?:\/[/*].*)?$)/, "");
    if (word !== "define" || !isUsed || plain === value) return [];
    return [
      fix(0.95, "A `#define` has no `=` and no `;`.", {
        start: token.start + token.text.indexOf(value, token.text.indexOf(name) + name.length),
        end: token.end,
        text: plain,
      }),
    ];
  });
}

export function directiveFixes(site: Site, headers: Headers): BuildFix[] {
  return [...includeLineFixes(site, headers), ...defineFixes(site)];
}
