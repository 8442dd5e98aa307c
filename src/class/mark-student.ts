import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Attempt, LoadedAttempt } from "../intake/model.ts";
import type { Decisions } from "../marks/record/decisions.ts";
import { hasScore, hasVerdict, type Result, unbuilt } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { errorMessage, plainFileError, StagemarkError } from "../support/errors.ts";
import { hashOfFiles } from "../support/hash.ts";
import { firstFew } from "../support/text.ts";
import type { KeptOutcomes } from "./folder/kept-outcomes.ts";
import { removePartialFiles } from "./folder/out-folder.ts";
import {
  type Conditions,
  isCurrent,
  RESULT_FILE,
  readResult,
  type SavedResult,
  saveResult,
  studentFolder,
  withSettings,
} from "./folder/saved-results.ts";
import { currentReview } from "./folder/saved-reviews.ts";
import { readWork, type SavedWork, saveWork, workFolder } from "./folder/saved-work.ts";
import type { Grader } from "./grader.ts";
import { exerciseWorks, settleWork } from "./lab-work.ts";
import { assess, type Rules } from "./rows/assess.ts";
import { type Basis, type HandIn, type MarkedWork, styleOf, summariesOf } from "./rows/basis.ts";
import type { ClassMember } from "./rows/class-list.ts";
import { countedOf } from "./rows/counted-work.ts";
import type { Row, RowFlag } from "./rows/row.ts";
import { testMark, testMarksOf } from "./rows/slips.ts";
import { whatItChanges, withoutBlankAttempts } from "./which-work.ts";

const MAX_NAMED = 10;

/** What is the same for every student of a run. */
export interface Marking extends Rules {
  suite: Suite;
  grader: Grader;
  conditions: Conditions;
  kept: KeptOutcomes;
  out: string;
  decisionsFor(basis: Basis): Decisions;
  writePage(row: Row, work: SavedWork, isNew: boolean): Promise<void>;
}

export interface Marked {
  basis: Basis;
  /** Only a complete result. */
  result?: Result;
  /** Its tests were run now, rather than taken from an earlier run. */
  tested: boolean;
}

/** A member of the class, before any of their files is read. */
export function basisOf(member: ClassMember): Basis {
  const { extendedTo, statedTime, manual, override, attempts, ...known } = member;
  const handIns = attempts.map(({ load, after, ...handIn }) => handIn);
  return { ...known, attempts: handIns, ...(statedTime !== undefined && { isTimeGiven: true }) };
}

/** Grades a student unless their saved result still holds, or that of one of their `mates` does, and writes their folder. */
export async function markStudent(
  member: ClassMember,
  marking: Marking,
  mates: readonly ClassMember[],
): Promise<Marked> {
  const { outline, out } = marking;
  const basis = basisOf(member);
  if (!member.inDownload) return { basis, tested: false };
  const folder = studentFolder(out, member.id);
  for (const each of [folder, workFolder(out, member.id)]) removePartialFiles(each);
  const handedIn = await withoutBlankAttempts(member.attempts);
  for (const [i, attempt] of handedIn.entries())
    Object.assign(basis.attempts[i] ?? {}, await whatItChanges(attempt, handedIn[i - 1]));
  const decided = marking.decisionsFor(basis);
  const graded = new Map<string, Graded>();
  const gradeOnce = async (submission: Submission): Promise<Graded> => {
    const source = hashOfFiles(submission.files);
    const its = graded.get(source) ?? (await grade(submission, source, marking, [member, ...mates]));
    graded.set(source, its);
    return its;
  };
  const markOf = async (submission: Submission): Promise<number | undefined> => {
    const { result } = await gradeOnce(submission);
    if (!result || !hasScore(result)) return undefined;
    const { override } = decided;
    return testMark(outline, { ...testMarksOf(result, { override }), override }) ?? result.score;
  };
  const saved = new Map<string | undefined, SavedWork>();
  const workFrom = async (loaded: LoadedAttempt, attempts: readonly Attempt[]): Promise<MarkedWork> => {
    if (!loaded.submission) return { flags: loaded.flags };
    const { work, ...its } = await reviewed(
      loaded,
      loaded.submission,
      await gradeOnce(loaded.submission),
      marking,
      member.id,
    );
    saved.set(work.source, its);
    return { ...work, exercises: its.result && (await exerciseWorks(loaded, its.result, attempts)) };
  };
  for (const handIn of mayCount(basis, decided, marking)) {
    const attempts = handedIn.slice(0, basis.attempts.indexOf(handIn) + 1);
    const attempt = attempts.at(-1);
    if (!attempt) continue;
    const trial = { markOf, outOf: outline.autoMax };
    const loaded = await settleWork(marking.suite, attempt, trial);
    handIn.work = await workFrom(loaded, attempts);
    for (const file of new Set([loaded.candidates ?? [], decided.chosenFile ?? []].flat())) {
      const work = await workFrom(await settleWork(marking.suite, attempt, trial, file), attempts);
      handIn.choices = [...(handIn.choices ?? []), { file, work }];
    }
  }

  const { row, work } = assess(basis, marking.decisionsFor(basis), marking);
  const [counted = { files: [] }, its] = [saved.get(work.source), graded.get(work.source ?? "")];
  for (const [source = "", each] of saved) {
    saveWork(out, member.id, source, each === counted && saved.size === 1 ? { ...each, result: undefined } : each);
  }
  if (!its?.result) rmSync(join(folder, RESULT_FILE), { force: true });
  else if (!its.inFolder) saveResult(folder, its.result, its.result.settings);
  await marking.writePage(row, counted, its !== undefined && its.from !== "saved");
  return { basis, result: counted.result, tested: its?.from === "tests" };
}

/** The hand-in that counts, and those that would if a doubt were settled, or an extension given or withdrawn. */
function mayCount(basis: Basis, decided: Decisions, { outline, assumeOnTime = false }: Rules): Set<HandIn> {
  const counted = [decided, {}].map((times) => countedOf(basis, times, outline.scheme, assumeOnTime));
  const rivals = counted.flatMap(({ timing: { attempt, atWorst } }) =>
    atWorst?.lateness?.refused || atWorst?.attempt === attempt ? [] : atWorst?.attempt,
  );
  return new Set([...counted.map(({ read }) => read), ...rivals, basis.attempts.at(-1)].flatMap((it) => it ?? []));
}

async function reviewed(
  { flags: found, marked = [], leftOut = [] }: LoadedAttempt,
  { files }: Submission,
  graded: Graded,
  { suite, outline, grader, out }: Marking,
  id: string,
): Promise<SavedWork & { work: MarkedWork }> {
  const [flags, source] = [[...found, ...graded.flags], hashOfFiles(files)];
  const result = graded.result && hasScore(graded.result) ? graded.result : undefined;
  const review =
    outline.rubric &&
    (await currentReview(suite, { files, source }, out, id, grader).catch(
      (error) => void flags.push(flagOrStop("style-unchecked", error)),
    ));
  for (const { submission } of result ? unbuilt(result) : [])
    flags.push({ kind: "build-failed", reason: `${result?.exercises ? submission : "it"} does not build` });
  const work = {
    flags,
    source,
    files: { marked: firstFew(marked, MAX_NAMED), leftOut: firstFew(leftOut, MAX_NAMED) },
    ...(result && summariesOf(result)),
    style: review && styleOf(review),
  };
  return { work, files, review, result };
}

interface Graded {
  result?: SavedResult;
  flags: RowFlag[];
  /** An earlier run's result, its findings at today's prices, or tests that this run judged. */
  from: "saved" | "findings" | "tests";
  /** The result is the one in the student's folder. */
  inFolder?: boolean;
}

/** `team` starts with the student. */
async function grade(
  submission: Submission,
  source: string,
  { suite, grader, conditions, kept, out }: Marking,
  team: readonly ClassMember[],
): Promise<Graded> {
  const holds = (saved: SavedResult | undefined): boolean =>
    saved !== undefined && isCurrent(saved, submission, conditions, suite.marking?.slips);
  kept.want(submission);
  let afresh = true;
  for (const [i, { id }] of team.entries()) {
    const saved = readResult(studentFolder(out, id));
    afresh &&= !saved;
    if (holds(saved)) return { result: saved, flags: [], from: "saved", inFolder: i === 0 };
    // A result.json that was removed is tested again.
    const other = saved && readWork(out, id, source)?.result;
    if (holds(other)) return { result: other, flags: [], from: "saved" };
  }
  try {
    const result = await kept.lend(submission, afresh, (shelf) => grader.grade(submission, shelf));
    return {
      result: withSettings(result, conditions),
      flags: hasScore(result) ? [] : [{ kind: "harness-error", reason: fault(result) }],
      from: !result.incomplete && !result.slipsError && kept.wasEnoughFor(submission) ? "findings" : "tests",
    };
  } catch (error) {
    return { flags: [flagOrStop("harness-error", error)], from: "tests" };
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
