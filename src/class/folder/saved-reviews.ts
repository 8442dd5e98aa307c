// Checking style costs about as much as testing, so reviews are kept for the next run too.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withoutPrices } from "../../grade/kept/unpriced.ts";
import { exercisesOf } from "../../model/lab.ts";
import type { StyleReview } from "../../model/style-review.ts";
import type { Suite } from "../../model/suite.ts";
import { reviewStyle } from "../../style/review.ts";
import { hashOfData } from "../../suite/hash.ts";
import { attempt } from "../../support/attempt.ts";
import { buildStamp } from "../../support/cache.ts";
import { type NamedFile, writeAtomically } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { oncePer } from "../../support/once.ts";
import { kindsOf } from "../../test-kinds/find.ts";
import type { Grader } from "../grader.ts";
import { privateFolder } from "./out-folder.ts";

interface SavedReview {
  inputsHash: string;
  review: StyleReview | undefined;
}

/** All of a suite but its prices and its tests, of which style goes only by the kinds. */
const hashForStyle = oncePer((suite: Suite): string => {
  const withoutTests = (exercise: Suite): object => ({
    ...withoutPrices(exercise),
    stages: kindsOf(exercise).map(({ id }) => id),
  });
  return hashOfData([buildStamp(), suite.style, exercisesOf(suite).map(withoutTests)]);
});

/** `source` is the hash of `files`. */
export async function currentReview(
  suite: Suite,
  { files, source }: { files: readonly NamedFile[]; source: string },
  out: string,
  id: string,
  grader: Grader,
): Promise<StyleReview | undefined> {
  const path = join(privateFolder(out), `style-${id}.json`);
  const inputsHash = hashOf(hashForStyle(suite), source);
  const saved = existsSync(path) && attempt((): SavedReview => JSON.parse(readFileSync(path, "utf8")));
  if (saved && saved.inputsHash === inputsHash) return saved.review;
  const review = await (grader.reviewStyle?.(files) ?? reviewStyle(suite, files));
  writeAtomically(path, JSON.stringify({ inputsHash, review } satisfies SavedReview));
  return review;
}
