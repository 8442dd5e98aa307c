// What a marks folder gives to those who read it and mark in it. All but `MarksFolder` is plain JSON.
import type { Author, Change, Entry, EntryOf } from "../marks/record/entry.ts";
import type { Result } from "../model/result.ts";
import type { Slip } from "../model/slip.ts";
import type { StyleReview } from "../model/style-review.ts";
import type { Row, RowFlag, SuiteOutline } from "./rows/row.ts";

export interface SlipView extends Slip {
  /** The same for all who made the same mistake. */
  key: string;
  /** Whether it counts now, and who says so. */
  accepted: boolean;
  decidedBy: "scheme" | "class" | "student";
  /** The student's test mark with it accepted and with it refused, their other slips staying as they are. */
  ifAccepted: number;
  ifRefused: number;
  /** How many other slips earn nothing without it, as none does while the work does not build. */
  neededBy: number;
  /** It needs another slip, which is not accepted. */
  blocked: boolean;
}

/** One mistake, and all who made it. */
export interface SlipGroup {
  key: string;
  kind: Slip["kind"];
  summary: string;
  /** The decision for all of them, if there is one. */
  decision?: EntryOf<"slip">;
  students: ({ id: string } & Pick<SlipView, "accepted" | "decidedBy" | "ifAccepted" | "ifRefused">)[];
}

export interface FlagView extends RowFlag {
  /** What a `settle` change would mean, in words for a button. Absent if it cannot be settled so. */
  settle?: string;
  /** The other kinds of change that deal with it. */
  changes: Change["kind"][];
}

export interface StudentView {
  /** For `append`. */
  seen: number;
  row: Row;
  /** Empty if there is no source. A file that is not text has no `text`. */
  files: { name: string; text?: string }[];
  result?: Result;
  review?: StyleReview;
  slips: SlipView[];
  flags: FlagView[];
  /** If it is not clear which file counts: what a `file` change may name, and the test mark of each. */
  candidates: { file: string; mark?: number }[];
  /** The student's entries that stand. Two on one subject are a conflict, which a new change on that subject ends. */
  standing: Entry[];
  /** Every entry that bears on the student, oldest first. */
  history: (Entry & { words: string })[];
}

export interface DeductionView {
  deduction: string;
  /** The id of the entry, to withdraw it by. */
  entry: string;
  part: string;
  title: string;
  marks: number;
  students: number;
}

/** `theirs` is what others wrote since `seen` about the same students. If it is on the same subject, nothing is saved. */
export type Appended =
  | { saved: true; seen: number; entries: Entry[]; students: string[]; theirs: Entry[] }
  | { saved: false; seen: number; theirs: Entry[] };

export interface Save extends Author {
  /** That of the view that the changes were made in. A tutor's own later entries never stand in their way. */
  seen?: number;
  /** Any unique text. A save that is sent again with the same one is made only once. */
  id?: string;
}

export interface MarksFolder {
  readonly path: string;
  readonly outline: SuiteOutline;
  /** Grows with every entry. It is the `seen` of whatever is read now. */
  readonly seen: number;
  /** Takes in what other processes have written, a run of `mark` included. Returns whose rows changed. It is cheap. */
  refresh(): string[];
  /** In order of id. */
  rows(): readonly Row[];
  student(id: string): StudentView | undefined;
  deductions(): DeductionView[];
  /** The commonest first. */
  slipGroups(): SlipGroup[];
  /** Oldest first. */
  entriesSince(seen: number): Entry[];
  /** A time as a tutor types it, in the course's zone. It throws a `UsageError`. */
  readTime(text: string): number;
  /**
   * Saves all of the changes or none, and returns once they are on the disk. It throws a `UsageError` for a change that
   * makes no sense, whatever its shape, and for a full disk. Without `seen`, the changes replace whatever stands.
   */
  append(changes: readonly Change[], by: Save): Appended;
  /**
   * Brings every page, marks.csv, the gradebook, the zips and index.html up to date, letting other work go on meanwhile.
   * Returns notices, or undefined if a run has the folder: try again later.
   */
  update(): Promise<string[] | undefined>;
}
