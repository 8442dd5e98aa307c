// The one value that every report renders. It is also the `json` report, so it holds only JSON.

import type { Failure } from "./failure.ts";
import type { BuildReport } from "./program.ts";
import type { SlipRules } from "./scheme.ts";
import type { Slip, SlipChoice, SuspectLine } from "./slip.ts";
import type { UnsetRead } from "./unset.ts";
import type { VerdictKind } from "./verdict.ts";

export const RESULT_VERSION = 1;

export interface TestResult {
  id: string;
  verdict: VerdictKind;
  /** The test's share of its stage's marks, earned only by passing. */
  max: number;
  hidden?: true;
  /** Present unless the test passed or the whole build failed. */
  failure?: Failure;
}

export type Judgement = Pick<TestResult, "verdict" | "failure">;

export interface StageResult {
  id: string;
  title: string;
  passed: number;
  total: number;
  score: number;
  max: number;
  /** It scores nothing unless every test that has a share of its marks passes. */
  allOrNothing?: true;
  tests: TestResult[];
}

/** What produced a mark, for appeals. */
export interface Provenance {
  stagemark: string;
  suiteHash: string;
  sourceHash: string;
  /** The first line of the compiler's or interpreter's --version. */
  compiler: string;
  sandboxed: boolean;
}

export interface ExerciseResult
  extends Pick<Result, "build" | "score" | "max" | "fair" | "fairIfAllCount" | "slipsError"> {
  id: string;
  /** Those that were tested or, if it is missing, those that it needs. */
  files: string[];
  /** The ids of its stages. */
  stages: string[];
  missing?: true;
}

export interface Result {
  version: typeof RESULT_VERSION;
  suite: string;
  submission: string;
  /** In a lab it fails if any exercise's does, though the others are still tested. */
  build: BuildReport;
  /** Present in a lab. */
  exercises?: ExerciseResult[];
  score: number;
  max: number;
  /** The harness failed on some test, so `score` is not a mark. */
  incomplete: boolean;
  /** Tests that were cut because others in their stage had used up its time. With any, `score` is not a mark. */
  notRun: number;
  /** Every test could take its full time. A stored result may lack this field. */
  fullTime?: boolean;
  /** The score with the counted slips corrected, less their prices. Absent if a test failed and no search finished. */
  fair?: number;
  /** The same with every slip counted, logic included, if that is more. */
  fairIfAllCount?: number;
  slips?: Slip[];
  /** For each program that has slips, every choice among them that was proved. Only tutors are given these. */
  slipChoices?: SlipChoice[][];
  /** The likeliest first. */
  suspects?: SuspectLine[];
  /** The marking scheme's, if it has any and a test failed. The mark is then `fair`, and never `score`. */
  slipRules?: SlipRules;
  /** Why the search for slips could not finish. */
  slipsError?: string;
  /** Locals that a test showed to be read before they are set, if any. They change no mark. */
  unset?: UnsetRead[];
  stages: StageResult[];
  provenance: Provenance;
}

/** Whether every test has its verdict. No report shows a score without that. */
export function hasScore({ incomplete, notRun }: Result): boolean {
  return !incomplete && notRun === 0;
}

export function passesAll({ build, stages }: Result): boolean {
  return build.ok && stages.every(({ passed, total }) => passed === total);
}

/** Whether the search for slips has anything to report. */
export function hasFindings({ slips = [], suspects = [], slipsError }: Result): boolean {
  return slips.length + suspects.length > 0 || slipsError !== undefined;
}

export function hasVerdict({ verdict }: TestResult): boolean {
  return verdict !== "not-run" && verdict !== "harness-error";
}

/** A result for each exercise, labelled with its files. One that is not a lab's is its own only part. */
export function resultsOf(result: Result): Result[] {
  const { exercises, slipChoices: _, ...lab } = result;
  if (!exercises) return [result];
  return exercises.map(({ id, files, stages, missing, fair, fairIfAllCount, slipsError, ...own }) => {
    const isOwn = ({ exercise }: { exercise?: string }): boolean => exercise === id;
    return {
      ...lab,
      ...own,
      submission: files.join(", "),
      fair,
      fairIfAllCount,
      slipsError,
      slips: lab.slips?.filter(isOwn),
      suspects: lab.suspects?.filter(isOwn),
      unset: lab.unset?.filter(isOwn),
      stages: lab.stages.filter((stage) => stages.includes(stage.id)),
    };
  });
}

/** The programs that do not build. */
export function unbuilt(result: Result): Result[] {
  return resultsOf(result).filter(({ build }) => !build.ok);
}

/** Whether any test was run, as some are in a lab that has one broken exercise. */
export function ranTests({ build, exercises }: Result): boolean {
  return build.ok || exercises !== undefined;
}
