import type { Student } from "../../intake/model.ts";
import { hashOfFiles } from "../../support/hash.ts";
import { yieldToSignals } from "../../support/signals.ts";

/** The hash of each hand-in's files, in the students' order, or "" where there are none. */
export async function sourceHashesOf(students: readonly Student[]): Promise<string[]> {
  const hashes: string[] = [];
  for (const attempt of students.flatMap(({ attempts }) => attempts)) {
    const { submission } = await attempt.load();
    hashes.push(submission ? hashOfFiles(submission.files) : "");
    await yieldToSignals();
  }
  return hashes;
}
