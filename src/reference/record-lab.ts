// What `generate` records, for each of a suite's exercises in turn.

import { exercisesOf, labRules } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import type { UnitListing } from "../model/unit.ts";
import { problemOf, UsageError } from "../support/errors.ts";
import type { MachineOptions } from "../testing/machine.ts";
import { type Recorded, recordSuite } from "./record.ts";
import { listCases } from "./unit-cases.ts";

function forEach<T>(exercises: Suite[], work: (exercise: Suite) => Promise<T>): Promise<T[]> {
  const named = ({ exercise }: Suite, error: unknown): unknown =>
    exercise && error instanceof UsageError
      ? new UsageError(`exercise ${exercise.id}: ${problemOf(error)}`, error.remedy)
      : error;
  return Promise.allSettled(exercises.map(work)).then((all) =>
    all.map((each, index) => {
      if (each.status === "rejected") throw named(exercises[index] as Suite, each.reason);
      return each.value;
    }),
  );
}

export async function listLab(suite: Suite, options: MachineOptions): Promise<Map<string, UnitListing>> {
  const listings = await forEach(exercisesOf(suite), (exercise) => listCases(exercise, options));
  return new Map(listings.flatMap((each) => [...each]));
}

/** An exercise with neither a model solution nor an engine has its expected output written out. */
export async function recordLab(suite: Suite, options: MachineOptions): Promise<Recorded> {
  const sourced = exercisesOf(suite).filter(({ model, engine }) => model ?? engine);
  const all = await forEach(sourced.length > 0 ? sourced : [suite], async (each) => ({
    ...(await recordSuite(each, options)),
    exercise: each.exercise,
  }));
  return {
    recordings: new Map(all.flatMap(({ recordings }) => [...recordings])),
    rules: labRules(all),
    refused: all.flatMap(({ refused }) => refused),
    unfair: all.flatMap(({ unfair }) => unfair),
    notes: all.flatMap(({ notes }) => notes),
  };
}
