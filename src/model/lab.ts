// A lab is a suite of several programs. Each exercise can be had as a suite of its own, so that whatever builds, runs or
// searches one program knows nothing of labs.

import type { Exercise, LabKey, Suite, WantedFile } from "./suite.ts";

const views = new WeakMap<Suite, Suite[]>();

function sharedBy({ name, title, folder, origin, backups, marking, style }: Pick<Suite, LabKey>): Pick<Suite, LabKey> {
  return { name, title, folder, origin, backups, marking, style };
}

/** A suite for each exercise, with the lab's own stages and tests. A suite that is no lab is its own only exercise. */
export function exercisesOf(suite: Suite): Suite[] {
  if (!suite.exercises) return [suite];
  const known = views.get(suite);
  if (known) return known;
  const exercises = suite.exercises
    .map(({ stageIds, ...own }) => ({
      ...sharedBy(suite),
      ...own,
      stages: suite.stages.filter(({ id }) => stageIds.includes(id)),
    }))
    .filter(({ stages }) => stages.length > 0);
  views.set(suite, exercises);
  return exercises;
}

/** The exercise that has a stage, which is given by its exact id. */
export function exerciseOfStage(suite: Suite, stageId: string): Suite {
  const found = exercisesOf(suite).find(({ stages }) => stages.some(({ id }) => id === stageId));
  if (!found) throw new RangeError(`${suite.name} has no stage ${stageId}`);
  return found;
}

function distinct<Named extends { name: string }>(items: Named[]): Named[] {
  return items.filter(({ name }, index) => items.findIndex((item) => item.name === name) === index);
}

/**
 * The lab of some exercises, with their stages in the order of `lab`. Its own `files`, `provided` and `starter` are all
 * of theirs together, and no file is needed.
 */
export function labOf(lab: Pick<Suite, LabKey | "stages" | "hash">, exercises: readonly Suite[]): Suite {
  const [first] = exercises;
  if (!first) throw new RangeError("a lab needs an exercise");
  const own = exercises.map((each): Exercise => {
    const { name, title, folder, origin, backups, marking, style, stages, ...rest } = each;
    const stageIds = stages.map(({ id }) => id);
    return { ...rest, exercise: each.exercise ?? { id: stageIds[0] ?? "", othersFiles: [] }, stageIds };
  });
  const stages = exercises.flatMap((each) => each.stages);
  const states = exercises.map(({ recordings }) => recordings);
  return {
    ...sharedBy(lab),
    hash: lab.hash,
    language: exercises.every(({ language }) => language === first.language) ? first.language : undefined,
    files: distinct(exercises.flatMap(({ files }) => files)).map((file) => ({ ...file, optional: true })),
    provided: distinct(exercises.flatMap(({ provided }) => provided)),
    starter: distinct(exercises.flatMap(({ starter }) => starter)),
    flags: [],
    limits: first.limits,
    compare: first.compare,
    rules: labRules(exercises),
    recordings: (["stale", "unchecked"] as const).find((state) => states.includes(state)) ?? "current",
    stages: lab.stages.flatMap(({ id }) => stages.filter((stage) => stage.id === id)),
    exercises: own,
  };
}

/** Two exercises may give a rule the same name, so the lab knows each as EXERCISE/RULE. */
export function labRules(exercises: readonly Pick<Suite, "exercise" | "rules">[]): Suite["rules"] {
  return Object.fromEntries(
    exercises.flatMap(({ exercise, rules }) =>
      Object.entries(rules).map(([name, rule]) => [exercise ? `${exercise.id}/${name}` : name, rule]),
    ),
  );
}

/** One exercise's part of `labRules`. */
export function ownRules(rules: Suite["rules"], exercise: Suite["exercise"]): Suite["rules"] {
  if (!exercise) return rules;
  const start = `${exercise.id}/`;
  const own = Object.entries(rules).filter(([name]) => name.startsWith(start));
  return Object.fromEntries(own.map(([name, rule]) => [name.slice(start.length), rule]));
}

/** What a lab knows an exercise by. */
export function idOf({ exercise }: Pick<Suite, "exercise">): string {
  return exercise?.id ?? "";
}

/** The lab with only the exercises that are wanted. With none of them, or if it is no lab, the suite is as it was. */
export function narrowed(suite: Suite, isWanted: (exercise: Suite) => boolean): Suite {
  const wanted = suite.exercises ? exercisesOf(suite).filter(isWanted) : [];
  return wanted.length > 0 && wanted.length !== suite.exercises?.length ? labOf(suite, wanted) : suite;
}

/** The files by which an exercise is known to be there: those that no other names or, if there are none, all of its own. */
export function tellingFiles(exercise: Suite, lab: Suite): WantedFile[] {
  const others = exercisesOf(lab).flatMap((each) => (idOf(each) === idOf(exercise) ? [] : each.files));
  const own = exercise.files.filter(({ name }) => !others.some((other) => other.name === name));
  return own.some(({ optional }) => !optional) ? own : exercise.files;
}
