import { formatTime } from "../../marks/lateness.ts";
import type { MarkingScheme } from "../../model/scheme.ts";
import { sum } from "../../support/sum.ts";

/** "2026-03-30 18:00:00", from an ISO time that is already on the course's clock. */
export function clockTime(iso: string): string {
  return iso.slice(0, 19).replace("T", " ");
}

export function dueTime({ due, timeZone = "UTC" }: MarkingScheme): string | undefined {
  return due === undefined ? undefined : `${clockTime(formatTime(due, timeZone))} (${timeZone})`;
}

/** A sentence that was written to a student, as it reads to their tutor. What it quotes stays as it is. */
export function forTutor(told: string): string {
  return told.replace(
    /"[^"]*"|`[^`]*`|\b([Yy])our(?= (?:program|code|functions?|output|files?)\b)/g,
    (quoted, initial) => (initial ? (initial === "Y" ? "The" : "the") : quoted),
  );
}

/** A reason as a sentence. One that starts with a file's name keeps its case. */
export function sentence(reason: string): string {
  return `${reason.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase())}${reason.endsWith(".") ? "" : "."}`;
}

/** Never 0% for some, nor 100% for nearly all. */
export function percent(part: number, whole: number): string {
  if (part === 0 || part === whole) return part === 0 ? "0%" : "100%";
  return `${Math.min(99, Math.max(1, Math.round((100 * part) / whole)))}%`;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return mean([...sorted.subarray((sorted.length - 1) >> 1, (sorted.length >> 1) + 1)]);
}
