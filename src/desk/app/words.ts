import type { Change, Entry } from "../../marks/record/entry.ts";
import { MarkRecord } from "../../marks/record/record.ts";
import { wordsFor } from "../../marks/record/words.ts";
import { formatMark } from "../../support/text.ts";
import { desk } from "./store.ts";

/** Changes in the words that the history uses. */
export function inWords(changes: readonly (Change | Entry)[]): string {
  const { deductions, assignment } = desk.value;
  const stamp = { id: "", who: "", when: "" };
  const record = new MarkRecord(deductions.map((it) => ({ ...stamp, ...it, id: it.entry, kind: "deduction" })));
  const wording = { record, timeZone: assignment.timeZone, slip: (): string => "see the slips screen" };
  const words = (change: Change | Entry): string =>
    change.kind === "withdraw" ? "removed it" : wordsFor({ ...stamp, ...change }, wording);
  return changes.map(words).join("; ");
}

export function markOr(mark: number | undefined, none = "–"): string {
  return mark === undefined ? none : formatMark(mark);
}

export function signed(difference: number): string {
  const size = formatMark(Math.abs(difference));
  return size === "0" ? "0" : `${difference < 0 ? "−" : "+"}${size}`;
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** "2026-03-30 18:00", from a time that is already on the course's clock. Seconds are given if there are any. */
export function clockOf(time: string): string {
  return time.slice(0, 19).replace("T", " ").replace(/:00$/, "");
}
