// What is kept of each student once their pages are written. It is small, and plain JSON.

import type { Flag } from "../../intake/model.ts";
import type { FinalMark, Override, Scale } from "../../marks/final.ts";
import type { PartMark } from "../../marks/manual-part.ts";
import type { Provenance } from "../../model/result.ts";
import type { ManualPart, RubricRow } from "../../model/scheme.ts";
import type { Slip, SourceLine } from "../../model/slip.ts";

export interface RowFlag extends Pick<Flag, "withholds"> {
  kind:
    | Flag["kind"]
    | "harness-error"
    | "no-submission"
    | "not-on-roster"
    | "refused"
    | "later-hand-in"
    | "build-failed"
    | "near-miss"
    | "slips-skipped"
    | "slips-unchecked"
    | "style-unchecked"
    | "overridden"
    | "all-zero"
    | "time-unknown"
    | "time-disputed"
    | "time-outdated"
    | "receipt-unconfirmed"
    | "untested"
    | "conflict"
    | "source-changed"
    | "below-released"
    | "manual-missing";
  reason: string;
}

export interface TestSummary {
  score: number;
  stages: number[];
  /** "1" or "0" for each test, in the suite's order. */
  passed: string;
  provenance: Provenance;
}

/** What a tutor tells a student about their source. */
export interface Note {
  kind: "line-comment" | "deduct" | "finding";
  text: string;
  at?: SourceLine;
  /** The line as it was when the note was made. */
  quote?: string;
  /** What a deduction takes off which manual part, on that part's scale. */
  part?: string;
  marks?: number;
}

export interface Row extends FinalMark {
  id: string;
  name: string;
  identifiers: string[];
  team?: string;
  /** Present if it could be a team's, and no gradebook has shown that it is not. */
  nameInDownload?: string;
  /** Whether there is a folder students/ID. */
  hasPage: boolean;
  /** The first few of each, as a list in words. */
  files?: { marked: string; leftOut: string };
  submittedAt?: string;
  /** The student's own due time, if they have an extension. */
  extendedTo?: string;
  daysLate?: number;
  /** Absent if there was nothing to test, or the harness failed. */
  tests?: TestSummary;
  auto?: number;
  /** `auto` with the counted slips corrected, less their prices. Absent if they are not known. */
  fair?: number;
  /** The counted ones, in words that the student may read. */
  slips?: Pick<Slip, "kind" | "summary" | "cost">[];
  /** What a tutor would give by counting every slip. */
  fairIfAllCount?: number;
  /** One for each manual part, or null where there is no mark yet. */
  manual: (PartMark | null)[];
  /** The rubrics' rows, for each part whose mark comes from them. `given` is on the row's scale, out of `marks`. */
  rubric?: (RubricRow & { part: string; given?: number; suggested: boolean })[];
  notes?: Note[];
  comment?: string;
  /** Who last gave a manual mark, a rubric row's mark or a deduction. */
  marker?: string;
  /** The mark that went out, which `final` does not fall below. */
  released?: number;
  /** What `final` would be, if it is held up by `released`. */
  earned?: number;
  /** Whether each slip counts, by key. Present if a tutor has decided on any. */
  slipsAccepted?: Record<string, boolean>;
  /** The style check's suggestions: the total, and one for each row of the rubric. */
  style?: { total?: number; rows: Record<string, number | undefined> };
  override?: Override;
  flags: RowFlag[];
}

/** What reports need of a suite, so that shards can be merged without it. */
export interface SuiteOutline extends Scale {
  name: string;
  title: string;
  hash: string;
  stages: { id: string; title: string; marks: number; tests: string[] }[];
  /** Present if style is checked. */
  rubric?: { id: string; title?: string; marks: number }[];
}

/** The rows that a manual part may be marked by. The style check's rubric serves the part that is for style. */
export function rubricOf({ rubric = [] }: SuiteOutline, part: ManualPart): RubricRow[] {
  if (part.rubric) return part.rubric;
  const isStyle = part.useStyleSuggestion || /style/i.test(part.id);
  return isStyle ? rubric.map(({ id, title = id, marks }) => ({ id, title, marks })) : [];
}

/** Every row has these until the tutor's sheets are in, so they say nothing about one student. */
export function isRoutine({ kind }: RowFlag): boolean {
  return kind === "time-unknown" || kind === "manual-missing" || kind === "all-zero" || kind === "slips-skipped";
}

const MISSING = ["no-submission", "no-file"] as const;
export type MissingKind = (typeof MISSING)[number];

/** Why there is nothing to mark, if there is not. */
export function missingKind({ auto, flags }: Pick<Row, "auto" | "flags">): MissingKind | undefined {
  return auto === undefined ? MISSING.find((kind) => flags.some((flag) => flag.kind === kind)) : undefined;
}

/** An id alone, such as Moodle's 103, tells a tutor nothing. */
export function nameAndId({ id, name }: Pick<Row, "id" | "name">): string {
  return name ? `${name} (${id})` : id;
}

export function manualMissing(
  { scheme }: SuiteOutline,
  auto: number | undefined,
  marks: (number | undefined)[],
): RowFlag[] {
  const awaited = scheme.manual.filter((_, i) => marks[i] === undefined).map(({ id }) => id);
  if (awaited.length === 0 || auto === undefined) return [];
  return [{ kind: "manual-missing", reason: `no mark yet for ${awaited.join(", ")}` }];
}

/** It has no final mark, or only one that went out before, for work that has none now. */
export function isUnsettled(row: Row): boolean {
  return row.final === undefined || (row.hasPage && hasFlag(row, "below-released") && row.earned === undefined);
}

export function hasFlag(row: Row, kind: RowFlag["kind"]): boolean {
  return row.flags.some((flag) => flag.kind === kind);
}

/** An order that is the same on every machine, whatever its locale. */
export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : a.id > b.id ? 1 : 0;
}
