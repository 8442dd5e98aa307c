// Which exercise of a lab a file is for, going by its name and then by its folders.

import { globMatcher, globsOf, isGlob } from "../../languages/extra-files.ts";
import { exercisesOf } from "../../model/lab.ts";
import type { Suite, WantedFile } from "../../model/suite.ts";
import { isCalledAfter } from "../../testing/lab-work.ts";
import { closeness, distance, fitOf, isGeneralName } from "../names.ts";

export interface Owners {
  exercises: Suite[];
  /** The name says which they are, and is not merely of the right kind. */
  areNamed: boolean;
}

/** What follows the three ranks of `closeness`. */
const [COPY, LIKE, ONLY_KIND] = [3, 4, 5];

function rankOf(path: string, wanted: WantedFile): number | undefined {
  const fit = fitOf(path, wanted);
  if (fit === "named" || fit === "copy") return closeness(path, wanted) ?? COPY;
  if (!fit || wanted.optional) return undefined;
  // Less than a whole rank, so that it only tells near names apart.
  return fit === "like" && !isGeneralName(path) ? LIKE + distance(path, wanted) / 1000 : ONLY_KIND;
}

function ranksIn(path: string, exercise: Suite): { exercise: Suite; name: string; rank: number }[] {
  const named = exercise.files.flatMap((wanted) => {
    const rank = isGlob(wanted.name) ? undefined : rankOf(path, wanted);
    return rank === undefined ? [] : [{ exercise, name: wanted.name, rank }];
  });
  const globs = exercise.files.every(({ optional }) => optional) ? globsOf(exercise) : [];
  const glob = globs.find((glob) => globMatcher([`**/${glob}`])(path));
  return glob ? [...named, { exercise, name: glob, rank: glob.includes("/") ? COPY : ONLY_KIND }] : named;
}

export function ownersOf(path: string, lab: Suite): Owners {
  const all = exercisesOf(lab).flatMap((exercise) => ranksIn(path, exercise));
  const best = Math.min(...all.map(({ rank }) => rank));
  const fitting = all.filter(({ rank }) => rank === best);
  const isOneName = best < ONLY_KIND && fitting.every(({ name }) => name === fitting[0]?.name);
  const folders = path.split("/").slice(0, -1);
  const placed = fitting.filter(({ exercise }) => folders.some((folder) => isCalledAfter(folder, exercise)));
  const owners = isOneName || placed.length === 0 ? fitting : placed;
  const exercises = [...new Set(owners.map(({ exercise }) => exercise))];
  return { exercises, areNamed: isOneName || (placed.length > 0 && exercises.length === 1) };
}
