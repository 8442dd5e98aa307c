// What the record holds. Each change is about one subject, such as one student's mark for one part, and replaces the
// entries on that subject that its author knew of. So two that stand side by side are a conflict, in whatever order they
// were written, and the records of two copies of a folder are merged by putting them together.
import type { SourceLine } from "../../model/slip.ts";
import type { Length } from "../lateness.ts";

/** Marks are on the part's own scale, or the rubric row's. Times are milliseconds since 1970. */
export type Change =
  | { kind: "mark"; student: string; part: string; mark: number }
  | { kind: "rubric"; student: string; part: string; row: string; mark: number }
  | { kind: "comment"; student: string; text: string }
  // To edit one, give its `note` again. A new one is given one if it has none.
  | { kind: "line-comment"; student: string; note?: string; at: SourceLine; text: string }
  // To change one for everybody who has it, give its `deduction` again. A new one is given one if it has none.
  | { kind: "deduction"; deduction?: string; part: string; title: string; marks: number }
  | { kind: "deduct"; student: string; deduction: string; at?: SourceLine }
  | { kind: "finding"; student: string; at: SourceLine; rule: string; text: string }
  // With no student, it is for all who made the mistake. A student's own decision outranks that.
  | { kind: "slip"; student?: string; key: string; accepted: boolean }
  // With a `length`, it moves when the class's due time does, and `due` is only what it came to when it was given.
  | { kind: "extension"; student: string; due: number; length?: Length }
  | { kind: "time"; student: string; handedIn: number }
  // Several are separated by semicolons.
  | { kind: "file"; student: string; file: string }
  | { kind: "override"; student: string; final?: number; auto?: number; allSlips?: true }
  | { kind: "settle"; student: string; flag: string }
  | { kind: "withdraw"; entry: string };

/** What stagemark itself writes down. */
export type Event =
  // A student's marks after a run, or after the changes that it was written with. `earned` is below a released `final`.
  | { kind: "marked"; student: string; auto?: number; final?: number; earned?: number }
  | { kind: "released"; student: string; final: number; outOf: number; release: number }
  // A tutor lets a released mark fall this far.
  | { kind: "lowered"; student: string; final: number; outOf: number }
  | { kind: "zeros-confirmed"; results: string };

export interface Author {
  who: string;
  /** Needed for an extension, a time, a file, an override and a settled flag. The student sees an override's. */
  why?: string;
}

export interface Stamp extends Author {
  id: string;
  /** ISO 8601, in UTC. */
  when: string;
  /** The ids of the entries that it ends. */
  replaces?: string[];
  /** The sheet that said it, as a path from the marks folder. */
  sheet?: string;
  /** The hash of the student's source at the time. */
  source?: string;
  /** The text of the line `at`, by which it is found again if the source changes. For a slip, its summary. */
  quote?: string;
  /** What its mark was out of. It does not count on another scale. */
  outOf?: number;
}

export type Entry = (Change | Event) & Stamp;
export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;

export function studentOf(change: Change | Event): string | undefined {
  return "student" in change ? change.student : undefined;
}

/** Undefined for what does not stand, but only happens. */
export function subjectOf(change: Change | Event): string | undefined {
  const about = (...parts: unknown[]): string => JSON.stringify([change.kind, studentOf(change), ...parts]);
  switch (change.kind) {
    case "withdraw":
    case "marked":
      return undefined;
    case "mark":
      return about(change.part);
    case "rubric":
      return about(change.part, change.row);
    case "line-comment":
      return about(change.note);
    case "deduction":
      return about(change.deduction);
    case "deduct":
      return about(change.deduction, change.at?.file, change.at?.line);
    case "finding":
      return about(change.rule, change.at.file, change.at.line, change.text);
    case "slip":
      return about(change.key);
    case "settle":
      return about(change.flag);
    case "lowered":
      return JSON.stringify(["released", change.student]);
    default:
      return about();
  }
}

/** Equal for two changes on one subject that come to the same thing. */
export function contentOf(change: (Change | Event) & Partial<Stamp>): string {
  const { id, who, why, when, replaces, sheet, source, quote, ...value } = change;
  const said = value.kind === "extension" && value.length ? { ...value, due: undefined } : value;
  const fields = Object.entries(said).filter(([, field]) => field !== undefined);
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function ofKind<Kind extends Entry["kind"]>(entries: readonly Entry[], ...kinds: Kind[]): EntryOf<Kind>[] {
  return entries.filter((entry): entry is EntryOf<Kind> => kinds.includes(entry.kind as Kind));
}

/** Whether any of them was made when the student's source was not what it is `now`. */
export function isAboutOther(entries: readonly Entry[], now: string | undefined): boolean {
  return now !== undefined && entries.some((entry) => (entry.source ?? now) !== now);
}

/** Oldest first, and otherwise as they were written. */
export function inOrder<Some extends Entry>(entries: readonly Some[]): Some[] {
  return entries.toSorted((a, b) => (a.when < b.when ? -1 : a.when > b.when ? 1 : 0));
}
