// The plain text that a pattern needs, as far as can be told without running it. It only guides the search for slips.
import { patternText } from "./pattern.ts";

export interface PlainPart {
  /** As Latin-1. */
  text: string;
  /** Present if only white space may come before it: the least that must. */
  spaceBefore?: string;
  /** Nothing may come before it, or after it. */
  isFirst?: boolean;
  isLast?: boolean;
}

/** An escape, a class, a group with no other inside it, or one character; then how often. */
const ATOM = /(\\[pP]\{\w+\}|\\.|\[(?:\\.|[^\]])*\]|\((?:\\.|[^()])*\)|[\s\S])([*+?]\??|\{[\d,]*\}\??)?/g;
const SPACE = /^(\\[snt]|[ \n\t])$/;
const PLAIN = /^(\\[^\w]|[^\\[(.^$)|])$/;

/** In order. Of several alternatives, only the first is read. */
export function plainPartsOf(pattern: Buffer): PlainPart[] {
  const parts: PlainPart[] = [];
  let [open, spaceBefore]: [PlainPart?, string?] = [];
  const text = Buffer.from(patternText(pattern)).toString("latin1");
  const isAnchored = !hasFlag(pattern, "m");
  for (const { 1: atom = "", 2: times, index } of text.matchAll(ATOM)) {
    if (atom === "|") break;
    if (atom === "$" && open && isAnchored) open.isLast = true;
    if (PLAIN.test(atom) && !times) {
      if (!open) parts.push({ text: "", spaceBefore, isFirst: isAnchored && text[index - 1] === "^" });
      open = parts.at(-1) as PlainPart;
      open.text += atom.at(-1);
      continue;
    }
    const least = /^[*?]|^\{0/.test(times ?? "") ? "" : ({ "\\n": "\n", "\\t": "\t" }[atom] ?? " ");
    const gap: string | undefined = open ? "" : spaceBefore;
    [open, spaceBefore] = [undefined, gap !== undefined && SPACE.test(atom) ? gap + least : undefined];
  }
  return parts;
}

/** As in `(?i)`, at the pattern's start. */
export function hasFlag(pattern: Buffer, flag: "i" | "m"): boolean {
  return /^\(\?([a-z]*)\)/.exec(patternText(pattern))?.[1]?.includes(flag) ?? false;
}
