// What C, C++ and Java share.
import type { BuildError, BuildFix } from "../../../model/build-fix.ts";
import type { Grammar } from "../../../model/syntax.ts";
import { compilerErrors } from "../compiler-log.ts";
import { braceFixes } from "./braces.ts";
import { PUNCTUATION } from "./c-punctuation.ts";
import { characterFixes, commentFixes } from "./characters.ts";
import { punctuationFixes, tokensNear } from "./punctuation.ts";
import { type Excerpt, screened } from "./screen.ts";
import { endsLine, is, type Site, siteOf, type Token } from "./site.ts";
import { keywordFixes } from "./spelling.ts";
import { statementFixes } from "./statements.ts";

/** The statements near the error, inside the headers of the blocks that they are in. */
function excerptOf({ tokens }: Site, near: readonly Token[]): Excerpt {
  const [first, last] = [near[0] as Token, near.at(-1) as Token];
  const blocks: Token[][] = [[]];
  for (const token of tokens.slice(0, first.index)) {
    if (token.kind === "directive") continue;
    if (token.text === "}" && blocks.length > 1) blocks.pop();
    const kept = blocks.at(-1) ?? [];
    kept.push(token);
    if (token.text === "{") blocks.push([]);
    else if (token.text === ";" && !is(token.inside, "(") && !is(token.next, "else while")) {
      kept.length = is(kept[0], "case default") ? kept.findIndex(({ text }) => text === ":") + 1 : 0;
    }
  }
  const following = tokens.slice(last.index, last.index + 200);
  const end =
    following.find((token) => token.text === ";" && endsLine(token) && !is(token.inside, "(")) ??
    following.at(-1) ??
    last;
  let tail = "";
  for (let open = end.inside; open; open = open.inside) {
    if (open.text === "{")
      tail += is(open.previous, "do")
        ? "} while (0);"
        : is(open.previous, "try")
          ? "} catch (E e) {}"
          : is(open.previous, ") else")
            ? "}"
            : "};";
  }
  const head = blocks.flat().map(({ text }) => `${text} `);
  return { head: head.join(""), start: first.start, end: end.end, tail: () => `\n${tail}` };
}

export async function cFamilyFixes(site: Site, grammar: Grammar): Promise<BuildFix[]> {
  const characters = [...characterFixes(site), ...commentFixes(site)];
  // Until its quotes pair off, a line's other tokens mean nothing.
  if (characters.some(({ likelihood }) => likelihood >= 0.8)) return characters;
  // A bracket that is left open can carry the compiler a long way before it objects.
  const open = site.tokens.find(
    (token) => is(token, "( [") && !token.partner && token.line < (site.above[0]?.line ?? 0),
  );
  const place = open ? siteOf(site.text, { ...site.error, line: open.line, column: undefined }, site.lexicon) : site;
  const marks: BuildFix[] = [];
  for (const one of new Set([place, site])) {
    const near = tokensNear(one);
    if (near.length > 0)
      marks.push(...(await screened(site.text, excerptOf(one, near), punctuationFixes(one, PUNCTUATION), grammar)));
  }
  return [...characters, ...braceFixes(site), ...keywordFixes(site), ...statementFixes(site), ...marks];
}

/** An error inside a macro is placed where the macro is used. */
export function placedErrors(log: string): BuildError[] {
  return compilerErrors(log).map(({ places, message, text }) => ({ ...places.at(-1), message, text }));
}
