// A lab's submission, to and from the work for each of its exercises.

import { posix } from "node:path";
import { extraFiles, folderOf, isGlob } from "../languages/extra-files.ts";
import { idOf, tellingFiles } from "../model/lab.ts";
import type { Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { NamedFile } from "../support/files.ts";

/** Two exercises may each have a helper of one name. The second is then listed under its exercise's id. */
export function joinWork(exercises: Record<string, Submission>): Submission {
  const files: NamedFile[] = [];
  for (const [id, work] of Object.entries(exercises)) {
    for (const file of work.files) {
      const namesake = files.find(({ name }) => name === file.name);
      if (!namesake) files.push(file);
      else if (!namesake.content.equals(file.content)) files.push({ ...file, name: `${id}/${file.name}` });
    }
  }
  return { label: files.map(({ name }) => name).join(", "), files, exercises };
}

/** A place in one exercise's file, under the name that `joinWork` gave that file. */
export function inJoinedWork<Place extends { file: string }>(
  place: Place,
  exercise: string | undefined,
  files: readonly Pick<NamedFile, "name">[],
): Place {
  const file = `${exercise}/${place.file}`;
  return exercise !== undefined && files.some(({ name }) => name === file) ? { ...place, file } : place;
}

/** A header that several exercises share does not make each of them begun. */
export function isBegun(exercise: Suite, lab: Suite, files: readonly Pick<NamedFile, "name">[]): boolean {
  const needed = tellingFiles(exercise, lab).filter(({ optional }) => !optional);
  return files.some((file) => needed.length === 0 || needed.some(({ name }) => name === file.name));
}

/** Undefined if the exercise is missing. */
export function workFor(exercise: Suite, lab: Suite, submission: Submission): Submission | undefined {
  if (!lab.exercises) return submission;
  const { exercises } = submission;
  if (exercises) return Object.hasOwn(exercises, idOf(exercise)) ? exercises[idOf(exercise)] : undefined;
  const named = submission.files.filter((file) => exercise.files.some(({ name }) => name === file.name));
  const rest = submission.files.filter((file) => !named.includes(file));
  const extras = extraFiles(exercise, named, folderOf(rest)).files;
  const files = [...named, ...extras.map(({ name, content }) => ({ name, content }))];
  return isBegun(exercise, lab, files) ? { label: submission.label, files } : undefined;
}

/** What a missing exercise is said to lack. */
export function neededFiles({ files }: Suite): string[] {
  const needed = files.filter(({ optional }) => !optional);
  return (needed.length > 0 ? needed : files.filter(({ name }, index) => index === 0 || isGlob(name))).map(
    ({ name }) => name,
  );
}

/** Whether a folder or an archive is called after an exercise: "words", or "Exercise 2" for ex2. */
export function isCalledAfter(name: string, exercise: Suite): boolean {
  const files = exercise.files
    .filter((file) => !file.optional || isGlob(file.name))
    .map(({ name }) => posix.parse(name));
  const [first = "", ...later] = exercise.stages.map(({ id }) => id);
  // The stages list_1 and list_2 are the exercise "list".
  const stem = later.length > 0 ? first.replace(/_[^_]*$/, "") : first;
  const keyOf = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[\s_-]/g, "")
      .replace(/^(e|ex|exercise|q|question|p|part|problem|task)0*(?=\d+$)/, "#");
  const own = [first, stem, ...files.flatMap(({ name, dir }) => [name, dir])].filter((each) => each && !isGlob(each));
  return own.map(keyOf).includes(keyOf(posix.parse(name).name));
}
