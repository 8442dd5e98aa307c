import { rmSync } from "node:fs";
import { join } from "node:path";
import { hasScore, hasVerdict, type Result } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { errorMessage, plainFileError, StagemarkError } from "../support/errors.ts";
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
import type { Grader } from "./grader.ts";
import { renderFeedback } from "./pages/feedback.ts";
import { assess } from "./rows/assess.ts";
import type { ClassMember } from "./rows/class-list.ts";
import type { Row, RowFlag, SuiteOutline } from "./rows/row.ts";
import { type Timing, timingOf } from "./rows/timing.ts";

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
  const timing = timingOf(member, outline.scheme, marking.assumeOnTime);
  if (!member.inDownload) {
    return { row: assess(member, { timing, flags: [] }, outline, marking.zeroMissing), tested: false };
  }
  removePartialFiles(folder);
  const { submission, flags = [] } = (await timing.attempt?.load()) ?? {};
  const graded = submission && (await grade(submission, folder, marking, mates));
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
  const row = assess(member, work, outline, marking.zeroMissing);
  const style = review && submission && { review, files: submission.files };
  writePage(marking.out, member.id, renderFeedback(outline, marking.forPage(row), result, style));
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
    if (from !== folder) saveResult(folder, saved, saved.settings);
    return { result: saved, flags: [], tested: false };
  }
  try {
    const result = await grader.grade(submission);
    saveResult(folder, result, conditions);
    return { result, flags: hasScore(result) ? [] : [{ kind: "harness-error", reason: fault(result) }], tested: true };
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
