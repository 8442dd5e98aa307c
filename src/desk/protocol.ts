// What the server and the app say to each other. It is all JSON.
import type { Row, RowFlag } from "../class/rows/row.ts";
import type { DeductionView, SlipGroup, StudentView } from "../class/views.ts";
import type { Change, Entry } from "../marks/record/entry.ts";
import type { Failure } from "../model/failure.ts";
import type { Result, StageResult } from "../model/result.ts";
import type { ManualPart, RubricRow } from "../model/scheme.ts";

export interface AssignmentView {
  title: string;
  autoMax: number;
  total: number;
  /** On the course's clock. */
  due?: string;
  timeZone?: string;
  parts: (ManualPart & { rows: RubricRow[] })[];
}

/** One line of the class list. */
export interface Listed
  extends Pick<Row, "id" | "name" | "identifiers" | "manual" | "final" | "marker" | "daysLate" | "team"> {
  /** Stands for the student while names are hidden. */
  alias: string;
  /** The tutor whose share they are in. */
  share: string;
  /** "nothing": there is no work that a person could mark. */
  state: "unmarked" | "marked" | "nothing";
  testMark?: number;
  /** All but manual-missing, which `state` tells. */
  flags: RowFlag["kind"][];
  /** Changes whenever anything about the student does. */
  revision: number;
}

/** What has changed since the `version` that the app gave. */
export interface News {
  version: string;
  /** If so, `students` is the whole class. */
  whole: boolean;
  students: Listed[];
  /** Absent if nothing has changed. */
  desk?: {
    you: string;
    tutors: string[];
    assignment: AssignmentView;
    deductions: DeductionView[];
    seen: number;
    mistakesToDecide: number;
  };
  /** Which students other tutors have open. */
  present: { tutor: string; student: string }[];
  /** Whether marks.csv, the gradebook and the feedback have caught up, and if they cannot, why. */
  files: { current: boolean; notices: string[]; downloads: string[] };
}

export interface FailureView {
  heading: string;
  failure: Failure;
}

export interface WorkView extends Omit<StudentView, "result"> {
  stages: Omit<StageResult, "tests">[];
  failures: FailureView[];
  suspects: NonNullable<Result["suspects"]>;
}

export interface Edit {
  /** Made by the app. An edit that is sent again is saved once. */
  id: string;
  changes: Change[];
  why?: string;
  /** Of what the tutor was looking at. */
  seen: number;
}

export type SaveOutcome = { saved: true } | { saved: false; seen: number; theirs: Entry[] };

export interface ErrorReply {
  problem: string;
  remedy?: string;
}

export interface Slips {
  seen: number;
  groups: SlipGroup[];
}

/** The scheme does not count it, and no tutor has said whether it should. */
export function awaitsDecision({ students }: SlipGroup): boolean {
  return students.some(({ accepted, decidedBy }) => !accepted && decidedBy === "scheme");
}

/** Whether it is a tutor's mark or word on one student's work, as opposed to a ruling. */
export function isHandMarking({ kind }: Entry): boolean {
  return ["mark", "rubric", "deduct", "finding", "line-comment", "comment"].includes(kind);
}
