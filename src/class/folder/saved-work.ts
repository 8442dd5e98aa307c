// work/ID holds each version of a student's files that a run has marked, so that a tutor can read them with no download,
// and an appeal can see what was marked. Nothing is ever removed from it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { StyleReview } from "../../model/style-review.ts";
import { attempt } from "../../support/attempt.ts";
import { type NamedFile, writeAtomically } from "../../support/files.ts";
import type { MarkedWork } from "../rows/basis.ts";
import { readResult, type SavedResult, studentFolder } from "./saved-results.ts";

export interface SavedWork {
  files: readonly NamedFile[];
  review?: StyleReview;
  /** Kept here if the student has other work too, as their result.json can hold only one. */
  result?: SavedResult;
}

type Stored = Omit<SavedWork, "files"> & { files: { name: string; base64: string }[] };

export function workFolder(out: string, id: string): string {
  return join(out, "work", id);
}

function workFile(out: string, id: string, source: string): string {
  return join(workFolder(out, id), `${source.slice(0, 16)}.json`);
}

export function saveWork(out: string, id: string, source: string, { files, ...rest }: SavedWork): void {
  const stored: Stored = {
    files: files.map(({ name, content }) => ({ name, base64: content.toString("base64") })),
    ...rest,
  };
  const [path, text] = [workFile(out, id, source), JSON.stringify(stored)];
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeAtomically(path, text);
}

/** Undefined if it is absent or damaged. */
export function readWork(out: string, id: string, source: string): SavedWork | undefined {
  return attempt(() => {
    const { files, ...rest }: Stored = JSON.parse(readFileSync(workFile(out, id, source), "utf8"));
    return { files: files.map(({ name, base64 }) => ({ name, content: Buffer.from(base64, "base64") })), ...rest };
  });
}

/** The result that `work` summarises, unless a run has since replaced it. */
export function resultOf(out: string, id: string, { tests }: MarkedWork, saved?: SavedWork): SavedResult | undefined {
  if (!tests) return undefined;
  const isIts = (result: SavedResult | undefined): boolean => isDeepStrictEqual(result?.provenance, tests.provenance);
  return isIts(saved?.result) ? saved?.result : [readResult(studentFolder(out, id))].find(isIts);
}
