import type { TestRun } from "../../model/test-run.ts";
import type { Draft } from "../draft.ts";
import type { Suspect } from "../findings.ts";
import { type BuildAttempt, type BuildTools, errorsOfLog, errorsOfRun, placeOf } from "./attempt.ts";
import { leadingError } from "./candidates.ts";
import { BuildSearch } from "./search.ts";

export interface BuildSlipSearch extends BuildTools {
  /** As it was handed in. */
  draft: Draft;
  build: { ok: boolean; log: string };
  /** How it fared on the tests, if it built. */
  runs: readonly TestRun[];
}

/** The work with its `build` slips corrected, or as it was if none was found. */
export interface Mended {
  draft: Draft;
  build: { ok: boolean; log: string };
  runs: readonly TestRun[];
  /** Where the errors are that remain. */
  suspects: Suspect[];
}

/** Makes the work build, and then each function that did not. It builds nothing if nothing kept a test from running. */
export async function findBuildSlips(given: BuildSlipSearch): Promise<Mended> {
  const { fixer, draft, build, runs } = given;
  const search = new BuildSearch(given);
  let current: BuildAttempt = { draft, log: build.log, runs, errors: [] };
  if (!build.ok) {
    const start = { ...current, errors: errorsOfLog(build.log, fixer) };
    const built = await search.clear(start);
    if (!built) return { draft, build, runs, suspects: suspectsIn([start]) };
    current = built;
  }
  const [seen, stuck] = [new Set<string>(), [] as BuildAttempt[]];
  for (const test of given.tests) {
    const run = current.runs.find((one) => one.test === test);
    const start = { ...current, errors: run ? errorsOfRun(run, fixer) : [] };
    const error = leadingError(start);
    const key = error && JSON.stringify([placeOf(error, current.draft), error.message]);
    if (key === undefined || seen.has(key)) continue;
    seen.add(key);
    const cleared = await search.clear(start, test);
    if (cleared) current = cleared;
    else stuck.push(start);
  }
  return {
    draft: current.draft,
    build: { ok: true, log: current.log },
    runs: current.runs,
    suspects: suspectsIn(stuck),
  };
}

function suspectsIn(stuck: readonly BuildAttempt[]): Suspect[] {
  const places = stuck.flatMap(({ errors, draft }) =>
    errors.slice(0, 20).flatMap((error) => placeOf(error, draft) ?? []),
  );
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()].slice(0, 3);
}
