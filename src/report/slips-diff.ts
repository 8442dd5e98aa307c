import type { LineEdit } from "../model/slip.ts";

export interface DiffLine {
  sign: "-" | "+";
  /** What comes before the change, the change, and what follows it. */
  parts: [string, string, string];
}

/** Of a very long line, only this much is shown on each side of the change, and of the change. */
const MAX_PART = 100;

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((char, i) => char !== b[i]);
  return index === -1 ? a.length : index;
}

function marked(sign: DiffLine["sign"], text: string, other: string): DiffLine {
  const [own, theirs] = [[...text], [...other]];
  const start = sharedLength(own, theirs);
  const end = own.length - sharedLength(own.slice(start).reverse(), theirs.slice(start).reverse());
  const first = (chars: string[]): string => chars.slice(0, MAX_PART).join("") + (chars.length > MAX_PART ? "…" : "");
  const before = (start > MAX_PART ? "…" : "") + own.slice(Math.max(0, start - MAX_PART), start).join("");
  return { sign, parts: [before, first(own.slice(start, end)), first(own.slice(end))] };
}

/** An edit as lines of a diff, without their indentation. */
export function diffOf(edit: LineEdit): DiffLine[] {
  const lines = [edit.before, ...edit.after.split("\n")];
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const [before = "", ...rest] = lines.map((line) => line.slice(indent).trimEnd());
  const after = rest.filter(Boolean);
  const other = after.length === 1 ? (after[0] ?? "") : before;
  return [...(before ? [marked("-", before, other)] : []), ...after.map((line) => marked("+", line, before))];
}
