import { statSync } from "node:fs";
import { exercisesOf, idOf, narrowed } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { type Selection, selectTests } from "../suite/select.ts";
import { isCalledAfter } from "../testing/lab-work.ts";
import { exercisesAt } from "../testing/read-submission.ts";

/** A bare word that is no folder, though it may be the program that a student has compiled. */
function exercisesCalled(word: string, lab: Suite): Suite[] {
  if (!lab.exercises || /[./]/.test(word) || statSync(word, { throwIfNoEntry: false })?.isDirectory()) return [];
  return exercisesOf(lab).filter((exercise) => isCalledAfter(word, exercise));
}

/** A lab with only the exercises that a command names, by their stages or tests and then by a file or their own name. */
export function chosenExercises(whole: Suite, typed: string, selection: Selection): { suite: Suite; path: string } {
  const stages = selectTests(whole, selection).map(({ stage }) => stage);
  const selected = narrowed(whole, (exercise) => exercise.stages.some((stage) => stages.includes(stage)));
  const called = exercisesCalled(typed, selected);
  const named = (called.length > 0 ? called : exercisesAt(selected, typed)).map(idOf);
  const suite = narrowed(selected, (exercise) => named.includes(idOf(exercise)));
  return { suite, path: called.length > 0 ? "." : typed };
}
