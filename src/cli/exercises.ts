import { idOf, narrowed } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { type Selection, selectTests } from "../suite/select.ts";
import { exercisesAt } from "../testing/read-submission.ts";

/** A lab with only the exercises that a command names, by their stages or tests and then by a file. */
export function chosenExercises(suite: Suite, path: string, selection: Selection): Suite {
  const stages = selectTests(suite, selection).map(({ stage }) => stage);
  const selected = narrowed(suite, (exercise) => exercise.stages.some((stage) => stages.includes(stage)));
  const named = exercisesAt(selected, path).map(idOf);
  return narrowed(selected, (exercise) => named.includes(idOf(exercise)));
}
