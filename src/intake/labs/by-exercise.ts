// A course may take each exercise as an assignment of its own. The downloads, each in a folder or zip that is called
// after its exercise, are then one class.

import { exercisesOf } from "../../model/lab.ts";
import type { Suite } from "../../model/suite.ts";
import { UsageError } from "../../support/errors.ts";
import { groupsOf } from "../../support/group.ts";
import { isCalledAfter } from "../../testing/lab-work.ts";
import { cumulative, type ListedAttempt, type ListedStudent, type Listing, sentAlone } from "../listing.ts";
import type { TreeNode } from "../tree.ts";

/** Undefined unless every entry is called after an exercise. */
export function exercisesOfEntries(lab: Suite, nodes: readonly TreeNode[]): Suite[] | undefined {
  const found = nodes.flatMap(({ name }) => exercisesOf(lab).find((each) => isCalledAfter(name, each)) ?? []);
  return lab.exercises && found.length > 0 && found.length === nodes.length ? found : undefined;
}

/** The files stay in a folder that says which exercise they are for. */
function inFolder(name: string, attempt: ListedAttempt): ListedAttempt {
  const list = sentAlone(attempt).nodes;
  return { ...attempt, source: `${name}/${attempt.source}`, nodes: () => [{ kind: "folder", name, list }] };
}

/** `system` is the learning system that they came from, if any. */
export function joinDownloads(downloads: readonly { name: string; listing: Listing }[], system?: string): Listing {
  // That the system calls anything late shows that it would have said so of the other exercises.
  const saysLate = downloads.some(({ listing }) =>
    listing.students.some(({ attempts }) => attempts.some((it) => it.markedLate)),
  );
  const placed = (name: string, attempt: ListedAttempt): ListedAttempt =>
    inFolder(name, saysLate ? { ...attempt, markedLate: attempt.markedLate ?? false } : attempt);
  const all = downloads.flatMap(({ name, listing }) =>
    listing.students.map((student) => ({ ...student, attempts: student.attempts.map((each) => placed(name, each)) })),
  );
  const students = groupsOf(all, ({ id }) => id).map((same): ListedStudent => {
    const attempts = same.flatMap((student) => student.attempts);
    // Where no time is known, the late ones came last.
    const inOrder = attempts.toSorted((a, b) => Number(a.markedLate ?? false) - Number(b.markedLate ?? false));
    return { ...same[0], flags: same.flatMap(({ flags }) => flags), attempts: cumulative(inOrder) };
  });
  if (system && downloads.length > 1 && students.length === all.length) {
    throw new UsageError(
      `no student has the same id in two of ${downloads.map(({ name }) => name).join(", ")}, so their exercises cannot be matched`,
      `Take the whole lab as one ${system} assignment, or gather each student's files in a folder of their own.`,
    );
  }
  return {
    students,
    rest: downloads.flatMap(({ listing }) => listing.rest),
    notices: downloads.flatMap(({ listing }) => listing.notices ?? []),
  };
}
