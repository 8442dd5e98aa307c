// What a run finds out about a student. With the record, it is all that their row is worked out from. It is plain JSON.
import type { Attempt } from "../../intake/model.ts";
import type { Member } from "../../marks/sheets/roster.ts";
import type { ExerciseResult, Result } from "../../model/result.ts";
import type { StyleReview } from "../../model/style-review.ts";
import { hashOf } from "../../support/hash.ts";
import type { MissingKind, Row, RowFlag, TestSummary } from "./row.ts";

export type SlipFacts = Pick<
  Result,
  "score" | "fair" | "fairIfAllCount" | "slips" | "slipChoices" | "slipRules" | "slipsError"
>;

/** One exercise of a lab that has been handed in. */
export interface ExerciseWork extends Pick<ExerciseResult, "id" | "score" | "max" | "fair" | "fairIfAllCount"> {
  /** The index of the hand-in that last changed it. */
  since: number;
}

/** Some of a student's files, and what they earn. */
export interface MarkedWork {
  flags: RowFlag[];
  /** The hash of the files, if there are any. */
  source?: string;
  files?: Row["files"];
  /** Only of a complete result. */
  tests?: TestSummary;
  slips?: SlipFacts;
  exercises?: ExerciseWork[];
  style?: NonNullable<Row["style"]> & { max: number };
}

export interface HandIn extends Omit<Attempt, "load" | "after"> {
  /** It holds nothing that is marked, beyond the hand-in before it. */
  changesNothing?: boolean;
  /** It brings files that could count, but changes nothing while the work that does count is this. */
  leavesSource?: string;
  /** Absent if no decision was in sight that would make this hand-in count. */
  work?: MarkedWork;
  /** The work with each file that a tutor has chosen, or may choose. */
  choices?: { file: string; work: MarkedWork }[];
}

/** What an earlier run's options were given for. */
export interface Covered {
  /** The `lastSource` for --assume-on-time, for a row of --times, and for a worksheet's time. */
  onTime?: string;
  time?: string;
  worksheet?: string;
  /** The `absenceOf`, for --zero-missing. */
  zero?: string;
}

export interface Basis extends Omit<Member, "attempts"> {
  attempts: HandIn[];
  covered?: Covered;
  /** This run's --times has a row for the student or a team-mate. */
  isTimeGiven?: true;
  /** A learning system's own due time for this student, and its time for their hand-in. */
  ownDue?: number;
  gradebookTime?: number;
}

export function summariesOf(result: Result): Pick<MarkedWork, "tests" | "slips"> {
  const { score, stages, provenance, fair, fairIfAllCount, slipChoices, slipRules, slipsError } = result;
  const passed = stages.flatMap(({ tests }) => tests.map(({ verdict }) => (verdict === "passed" ? 1 : 0))).join("");
  const slips = result.slips?.map((slip) => ({ ...slip, edits: [] }));
  return {
    tests: { score, stages: stages.map((stage) => stage.score), passed, provenance },
    slips: { score, fair, fairIfAllCount, slips, slipChoices, slipRules, slipsError },
  };
}

export function styleOf({ suggested, max, rows }: StyleReview): MarkedWork["style"] {
  return { total: suggested, max, rows: Object.fromEntries(rows.map(({ id, suggested }) => [id, suggested])) };
}

/** Empty if the last hand-in has none of the suite's files. */
export function lastSource({ attempts }: Basis): string {
  return attempts.at(-1)?.work?.source ?? "";
}

/** Equal for as long as there are the same files to choose among. Undefined until they have been read. */
export function choiceAmong({ attempts }: Basis): string | undefined {
  const { source, files, flags } = attempts.at(-1)?.work ?? {};
  return flags && hashOf(JSON.stringify([source, files ?? flags.find(({ kind }) => kind === "no-file")]));
}

/** With no source to go by, a hand-in is told from the next by its time and by the files that its flag names. */
export function absenceOf({ attempts }: Basis, missing: MissingKind): string {
  const { time, work } = attempts.at(-1) ?? {};
  return JSON.stringify([missing, attempts.length, time, work?.flags.find(({ kind }) => kind === missing)?.reason]);
}

export function worksOf({ attempts }: Pick<Basis, "attempts">): MarkedWork[] {
  return attempts.flatMap(({ work, choices = [] }) => [...(work ? [work] : []), ...choices.map((it) => it.work)]);
}

export function slipKeysOf(basis: Basis): string[] {
  return worksOf(basis).flatMap(({ slips }) => slips?.slips?.flatMap(({ key }) => key ?? []) ?? []);
}
