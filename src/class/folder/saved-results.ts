// students/ID/result.json is both an output and what lets a later run skip the student. It is written whole or not at
// all, and says what it was made from, so no separate journal can disagree with it.
import { existsSync, readdirSync, readFileSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Provenance, passesAll, RESULT_VERSION, type Result } from "../../model/result.ts";
import type { SlipRules } from "../../model/scheme.ts";
import type { Submission } from "../../model/submission.ts";
import { attempt } from "../../support/attempt.ts";
import { writeAtomically } from "../../support/files.ts";
import { hashOfFiles } from "../../support/hash.ts";
import { HANGS_PER_STAGE } from "../../testing/budget.ts";
import type { GradeSettings } from "../grader.ts";
import { removePartialFiles } from "./out-folder.ts";

export const RESULT_FILE = "result.json";
export const FEEDBACK_FILE = "feedback.html";

export interface SavedResult extends Result {
  settings: GradeSettings;
}

/** Everything but the source that a result depends on. */
export type Conditions = Omit<Provenance, "sourceHash"> & GradeSettings;

export function studentFolder(out: string, id: string): string {
  return join(out, "students", id);
}

export function studentFolderNames(out: string): string[] {
  const students = studentFolder(out, "");
  if (!existsSync(students)) return [];
  return readdirSync(students, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
}

/** Removes what runs wrote for everybody else: an old mark, and perhaps hidden tests. A tutor's own files stay. */
export function keepOnlyStudents(out: string, ids: readonly string[]): void {
  const kept = new Set(ids.map((id) => folderIdentity(studentFolder(out, id))));
  for (const name of studentFolderNames(out)) {
    const folder = studentFolder(out, name);
    if (kept.has(folderIdentity(folder))) continue;
    removePartialFiles(folder);
    for (const file of [FEEDBACK_FILE, RESULT_FILE]) rmSync(join(folder, file), { force: true });
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** Where the file system ignores letter case, a folder may be listed under another spelling of its id. */
function folderIdentity(folder: string): string {
  return existsSync(folder) ? realpathSync.native(folder) : folder;
}

/** Undefined if it is absent or damaged. */
export function readResult(folder: string): SavedResult | undefined {
  if (!existsSync(join(folder, RESULT_FILE))) return undefined;
  return attempt(() => {
    const saved: SavedResult = JSON.parse(readFileSync(join(folder, RESULT_FILE), "utf8"));
    const whole =
      saved.provenance && saved.settings && saved.build && saved.stages.every(({ tests }) => Array.isArray(tests));
    return whole && saved.version === RESULT_VERSION ? saved : undefined;
  });
}

/** A result that came as text is not written out again. */
const texts = new WeakMap<Result, Buffer>();

export function resultFromText(text: Buffer): SavedResult {
  const saved: SavedResult = JSON.parse(text.toString());
  texts.set(saved, text);
  return saved;
}

export function withSettings(result: Result, { releaseHidden, runAll }: GradeSettings): SavedResult {
  const settings = { releaseHidden, runAll };
  const saved: Result & Partial<SavedResult> = result;
  return isDeepStrictEqual(saved.settings, settings) ? (saved as SavedResult) : { ...result, settings };
}

/** What result.json holds. */
export function resultText(result: Result, settings: GradeSettings): Buffer {
  const saved = withSettings(result, settings);
  return texts.get(saved) ?? Buffer.from(`${JSON.stringify(saved, undefined, 2)}\n`);
}

export function saveResult(folder: string, result: Result, settings: GradeSettings): void {
  writeAtomically(join(folder, RESULT_FILE), resultText(result, settings));
}

/**
 * Whether a test may have failed for want of its full time. Only a stage's third test or later is ever cut, and a stored
 * result need not show it: one that was cut on one form of its input can have the other form's verdict.
 */
export function mayBeCut({ fullTime, settings, build, stages }: SavedResult): boolean {
  if (fullTime || settings.runAll || !build.ok) return false;
  return stages.some(({ tests }) => tests.slice(HANGS_PER_STAGE).some(({ verdict }) => verdict !== "passed"));
}

/** A search that has been made is kept, even by a run that would not make it. */
function hasCurrentSlips(saved: SavedResult, rules: SlipRules | undefined, { slips = true }: Conditions): boolean {
  if (passesAll(saved)) return saved.fair !== undefined;
  return isDeepStrictEqual(saved.slipRules, rules) && !saved.slipsError && (saved.fair !== undefined || !slips);
}

/** Whether grading the submission again would give this result. */
export function isCurrent(
  saved: SavedResult,
  submission: Submission,
  now: Conditions,
  rules: SlipRules | undefined,
): boolean {
  const { provenance, settings } = saved;
  return (
    !saved.incomplete &&
    !mayBeCut(saved) &&
    hasCurrentSlips(saved, rules, now) &&
    saved.submission === submission.label &&
    provenance.sourceHash === hashOfFiles(submission.files) &&
    (["suiteHash", "stagemark", "compiler", "sandboxed"] as const).every((key) => provenance[key] === now[key]) &&
    settings.releaseHidden === now.releaseHidden &&
    (settings.runAll || !now.runAll)
  );
}
