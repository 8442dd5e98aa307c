// Turns a rewrite of what is printed into a correction of the source.

import type { CodeNode } from "../../model/code.ts";
import type { Correction, TextChange } from "../../model/correction.ts";
import { closest, isStatement, within } from "../../syntax/code.ts";
import type { ParsedCode } from "../parsed-code.ts";
import { classify, differingParts, isAnAnswer, squeezed, type TextContext } from "./classify.ts";
import { COLUMNS } from "./columns.ts";
import type { Fragment, Literal } from "./literals.ts";

const MAX_QUOTED = 60;

export function quoted(text: string): string {
  const shown = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED - 3)}...` : text;
  return `"${shown.replaceAll("\n", "\\n").replaceAll("\t", "\\t").replaceAll("\0", "\\0")}"`;
}

function named(text: string): string {
  if (/^\n+$/.test(text)) return text.length === 1 ? "A line break" : `A run of ${text.length} line breaks`;
  if (/^ +$/.test(text)) return text.length === 1 ? "A space" : `A run of ${text.length} spaces`;
  return text === "\t" ? "A tab" : quoted(text.trim() || text);
}

function describe(before: string, after: string): string {
  const [removed, added] = differingParts(before, after);
  if (removed !== "" && added !== "") return `${quoted(removed)} should be ${quoted(added)}.`;
  const where = before.trim() === "" || before.trim() === removed.trim() ? "" : ` in ${quoted(before)}`;
  return removed === "" ? `${named(added)} is missing${where}.` : `${named(removed)} should not be printed${where}.`;
}

function changesFor(code: ParsedCode, { text: before, place }: Fragment, after: string): TextChange[] | undefined {
  if ("point" in place) return code.syntax.insert(code, place.point, code.syntax.print(after));
  const { literal, offsets } = place;
  if (literal.node?.role === "character" && after.length !== 1) return undefined;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const text = code.language.text.escape(after.slice(head, after.length - tail), literal.source);
  return [{ file: literal.file, start: offsets[head] ?? 0, end: offsets[before.length - tail] ?? 0, text }];
}

/** Line breaks that are missing are one mistake wherever they belong, and so are spaces, and so is a table's padding. */
function mistakeOfSpacing(before: string, after: string): string {
  const more = (pattern: RegExp): number => after.split(pattern).length - before.split(pattern).length;
  if (more(/\n/) !== 0) return `line breaks ${Math.sign(more(/\n/))}`;
  return /\S(\t| {2,})\S/.test(after) ? COLUMNS : `spaces ${Math.sign(more(/\s/))}`;
}

/** The same slip of the pen has the same key wherever it was made. */
export function mistakeOf(before: string, after: string): string {
  const [removed, added] = differingParts(before, after);
  if (before.toLowerCase() === after.toLowerCase()) return "letter case";
  if (squeezed(before) === squeezed(after)) return mistakeOfSpacing(before, after);
  return added.trim() === "" && /\w\w/.test(removed)
    ? "surplus text"
    : `${removed.toLowerCase()}\0${added.toLowerCase()}`;
}

export function rewording(
  code: ParsedCode,
  fragment: Fragment,
  after: string,
  context: TextContext,
): Correction | undefined {
  const verdict = classify(fragment.text, after, context);
  const changes = verdict && changesFor(code, fragment, after);
  if (!verdict || !changes) return undefined;
  const [summary, mistake] = [describe(fragment.text, after), mistakeOf(fragment.text, after)];
  return { ...verdict, summary, changes, mistake, learnt: after };
}

/** Takes out a statement that does nothing but print. `literals` are those in it. */
export function silencing(
  code: ParsedCode,
  call: CodeNode,
  literals: readonly Literal[],
  context: TextContext,
): Correction | undefined {
  const statement = closest(call, isStatement);
  if (!statement || statement !== call.parent || statement.role !== "statement") return undefined;
  const doesWork = within(call).some(({ role }) => role === "assignment" || role === "update");
  if (doesWork) return undefined;
  const fragments = literals.flatMap((literal) => literal.fragments.map(({ text }) => text));
  const text = fragments.join("");
  const hasValues = fragments.length !== literals.length || literals.length === 0;
  const changes = code.syntax.remove(code, statement);
  const words = fragments.filter((fragment) => /[a-z]{2}/i.test(fragment));
  const isDecision = hasValues
    ? words.length > 0 && words.every((one) => isAnAnswer(one, context))
    : /\D/.test(text.trim()) && isAnAnswer(text, context);
  if (isDecision) return { kind: "logic", summary: `${quoted(text.trim())} should not be printed here.`, changes };
  if (hasValues || /debug|\bhere\b|^\W*\d+\W*$/i.test(text)) {
    return { kind: "layout", summary: "This print is not part of the output.", changes, mistake: "debug print" };
  }
  const kind = text.trim() === "" ? "layout" : "wording";
  return { kind, summary: `${named(text)} should not be printed.`, changes, mistake: mistakeOf(text, "") };
}
