import type { Listed, WorkView } from "../../protocol.ts";
import { hiderOf } from "../names.ts";
import { type HighlightedText, highlight } from "./highlight.ts";

const MAX_KEPT = 8;
let kept: { name: string; text: string; hiddenFor?: string; lines: HighlightedText[][] }[] = [];

/** A student's work is fetched again after every edit, and the next student's ahead of time, so these are kept. */
export function linesOf(student: Listed, { name, text = "" }: WorkView["files"][number]): HighlightedText[][] {
  const hider = hiderOf(student);
  const hiddenFor = hider && student.id;
  const known = kept.find((it) => it.name === name && it.hiddenFor === hiddenFor && it.text === text);
  if (known) return known.lines;
  const plain = highlight(name, text);
  const lines = hider?.source(plain) ?? plain;
  kept = [{ name, text, hiddenFor, lines }, ...kept.slice(0, MAX_KEPT)];
  return lines;
}
