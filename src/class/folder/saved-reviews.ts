// Checking style costs about as much as testing, so reviews are kept for the next run too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { StyleReview } from "../../model/style-review.ts";
import type { Suite } from "../../model/suite.ts";
import { reviewStyle } from "../../style/review.ts";
import { attempt } from "../../support/attempt.ts";
import { type NamedFile, writeAtomically } from "../../support/files.ts";
import { hashOf, hashOfFiles } from "../../support/hash.ts";
import { VERSION } from "../../support/version.ts";
import { privateFolder } from "./out-folder.ts";

interface SavedReview {
  inputsHash: string;
  review: StyleReview | undefined;
}

export async function currentReview(
  suite: Suite,
  files: readonly NamedFile[],
  out: string,
  id: string,
): Promise<StyleReview | undefined> {
  const path = join(privateFolder(out), `style-${id}.json`);
  const settings = JSON.stringify([VERSION, suite.hash, suite.files, suite.style]);
  const inputsHash = hashOf(settings, ...[suite.starter, suite.provided, files].map(hashOfFiles));
  const saved = attempt((): SavedReview => JSON.parse(readFileSync(path, "utf8")));
  if (saved?.inputsHash === inputsHash) return saved.review;
  const review = await reviewStyle(suite, files);
  writeAtomically(path, JSON.stringify({ inputsHash, review } satisfies SavedReview));
  return review;
}
