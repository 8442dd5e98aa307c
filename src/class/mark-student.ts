import { rmSync } from "node:fs";
import { join } from "node:path";
import { hasScore, hasVerdict, type Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { errorMessage, plainFileError, StagemarkError } from "../support/errors.ts";
import { firstFew } from "../support/first-few.ts";
import { hashOfFiles } from "../support/hash.ts";
import { writePage } from "./folder/edited-pages.ts";
import { removePartialFiles } from "./folder/out-folder.ts";
import {
  type Conditions,
  isCurrent,
  RESULT_FILE,
  readResult,
  saveResult,
  studentFolder,
} from "./folder/saved-results.ts";
import { currentReview } from "./folder/saved-reviews.ts";
import type { Grader, GradeSettings } from "./grader.ts";
import { renderFeedback } from "./pages/feedback.ts";
import { assess } from "./rows/assess.ts";
import type { ClassMember } from "./rows/class-list.ts";
import type { Row, RowFlag, SuiteOutline } from "./rows/row.ts";
import { testMark, testMarksOf } from "./rows/slips.ts";
import type { Timing } from "./rows/timing.ts";
import { timingOfWork, whichWork } from "./which-work.ts";

const MAX_NAMED = 10;

/** What is the same for every student of a run. */
export interface Marking {
  suite: Suite;
  outline: SuiteOutline;
  grader: Grader;
  conditions: Conditions;
  out: string;
  assumeOnTime: boolean;
  zeroMissing: boolean;
  /** The row as the student's page may show it, before the rest of the class is marked. */
  forPage(row: Row): Row;
}

export interface Marked {
  row: Row;
  /** Only a complete result. */
  result?: Result;
  /** Its tests were run now, rather than taken from an earlier run. */
  tested: boolean;
}

/** Grades a student unless their saved result still holds, or that of one of their `mates` does, and writes their folder. */
export async function markStudent(
  member: ClassMember,
  marking: Marking,
  mates: readonly ClassMember[],
): Promise<Marked> {
  const { suite, outline } = marking;
  const folder = studentFolder(marking.out, member.id);
  const timing = await timingOfWork(member, outline.scheme, marking.assumeOnTime);
  if (!member.inDownload) {
    return { row: assess(member, { timing, flags: [] }, outline, marking.zeroMissing), tested: false };
  }
  removePartialFiles(folder);
  const gradeOnce = onceEach((files: Submission) => grade(files, folder, marking, mates));
  const markOf = async (files: Submission): Promise<number | undefined> => {
    const { result } = await gradeOnce(files);
    if (!result || !hasScore(result)) return undefined;
    const { override } = member;
    return testMark(outline, { ...testMarksOf(result, override), override }) ?? result.score;
  };
  const loaded =
    timing.attempt && (await whichWork(timing.attempt, member.chosenFile, { markOf, outOf: outline.autoMax }));
  const { submission, flags = [], marked = [], leftOut = [] } = loaded ?? {};
  const graded = submission && (await gradeOnce(submission));
  if (graded?.result && graded.settings) saveResult(folder, graded.result, graded.settings);
  if (!graded?.result) rmSync(join(folder, RESULT_FILE), { force: true });
  const result = graded?.result && hasScore(graded.result) ? graded.result : undefined;
  const styleFlags: RowFlag[] = [];
  const review =
    submission &&
    outline.rubric &&
    (await currentReview(suite, submission.files, marking.out, member.id).catch((error) => {
      styleFlags.push(flagOrStop("style-unchecked", error));
      return undefined;
    }));
  const rival = timing.atWorst?.attempt;
  const resultAtWorst = rival === timing.attempt ? result : await rivalResult(timing.atWorst, marking.grader);
  const work = { timing, flags: [...flags, ...(graded?.flags ?? []), ...styleFlags], result, review, resultAtWorst };
  const files = submission && { marked: firstFew(marked, MAX_NAMED), leftOut: firstFew(leftOut, MAX_NAMED) };
  const row = { ...assess(member, work, outline, marking.zeroMissing), files };
  const shown = submission && { review, files: submission.files };
  writePage(marking.out, member.id, renderFeedback(outline, marking.forPage(row), result, shown));
  return { row, result, tested: graded?.tested ?? false };
}

/** The result of another hand-in, which counts if the last one's receipt is false. It is not saved. */
async function rivalResult(timing: Timing | undefined, grader: Grader): Promise<Result | undefined> {
  if (!timing?.attempt || timing.lateness?.refused) return undefined;
  const { submission } = await timing.attempt.load();
  const result =
    submission && (await grader.grade(submission).catch((error) => void flagOrStop("harness-error", error)));
  return result && hasScore(result) ? result : undefined;
}

interface Graded {
  result?: Result;
  flags: RowFlag[];
  tested: boolean;
  /** Present if the result is not yet in the student's folder. */
  settings?: GradeSettings;
}

function onceEach(grade: (submission: Submission) => Promise<Graded>): (submission: Submission) => Promise<Graded> {
  const known = new Map<string, Promise<Graded>>();
  return (submission: Submission): Promise<Graded> => {
    const key = hashOfFiles(submission.files);
    const graded = known.get(key) ?? grade(submission);
    known.set(key, graded);
    return graded;
  };
}

async function grade(
  submission: Submission,
  folder: string,
  { suite, grader, conditions, out }: Marking,
  mates: readonly ClassMember[],
): Promise<Graded> {
  for (const from of [folder, ...mates.map(({ id }) => studentFolder(out, id))]) {
    const saved = readResult(from);
    if (!saved || !isCurrent(saved, submission, conditions, suite.marking?.slips)) continue;
    return { result: saved, flags: [], tested: false, settings: from === folder ? undefined : saved.settings };
  }
  try {
    const result = await grader.grade(submission);
    return {
      result,
      flags: hasScore(result) ? [] : [{ kind: "harness-error", reason: fault(result) }],
      tested: true,
      settings: conditions,
    };
  } catch (error) {
    return { flags: [flagOrStop("harness-error", error)], tested: true };
  }
}

/** Trouble that we can name, such as a full disk, stops the run. The unforeseen must not hold up the whole class. */
function flagOrStop(kind: RowFlag["kind"], thrown: unknown): RowFlag {
  const error = plainFileError(thrown);
  if (error instanceof StagemarkError) throw error;
  return { kind, reason: errorMessage(error) };
}

function fault({ stages, build }: Result): string {
  const test = stages.flatMap(({ tests }) => tests).find((test) => !hasVerdict(test));
  return test?.failure?.summary ?? (build.log.split("\n")[0] || "a test could not be run");
}
