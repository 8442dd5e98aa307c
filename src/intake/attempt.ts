import type { Suite } from "../model/suite.ts";
import { gather, unreadable } from "./gather.ts";
import { loadLab } from "./labs/load.ts";
import { cumulative, type ListedAttempt, sentAlone } from "./listing.ts";
import type { Attempt, AttemptOptions, LoadedAttempt } from "./model.ts";
import { loadProgram } from "./program-files.ts";
import type { TreeNode } from "./tree.ts";

function programsIn(loaded: LoadedAttempt): { found: number; wanted: number } {
  const all = Object.values(loaded.exercises ?? [loaded]);
  return { found: all.filter(({ submission }) => submission).length, wanted: all.length };
}

/** Finds the suite's files among whatever one student handed in. */
export async function loadAttempt(
  suite: Suite,
  nodes: readonly TreeNode[],
  options: AttemptOptions = {},
): Promise<LoadedAttempt> {
  const load = suite.exercises ? loadLab : loadProgram;
  const gathered = await gather(nodes);
  const loaded = await load(suite, gathered, options);
  const { found, wanted } = programsIn(loaded);
  if (found === wanted || gathered.files.length === 0) return loaded;
  // The work may be in an archive that is not named like one.
  const closer = await load(suite, await gather(nodes, { byContent: true }), options);
  return programsIn(closer).found > found ? closer : loaded;
}

/** Its attempts load one at a time, however many are asked for, so that only one student's archives are in memory. */
export function attemptMaker(suite: Suite, system: string | undefined): (listed: ListedAttempt) => Attempt {
  let last: Promise<unknown> = Promise.resolve();
  const listings = new WeakMap<Attempt, ListedAttempt>();
  return function attemptOf(listed: ListedAttempt): Attempt {
    const { source, time, doubt, markedLate, addsToEarlier, nodes } = listed;
    const attempt: Attempt = {
      ...{ source, time, doubt, system, markedLate, addsToEarlier },
      after(earlier): Attempt {
        const all = [...earlier.flatMap((it) => listings.get(it) ?? []), listed];
        return attemptOf(cumulative(all.map(sentAlone)).at(-1) ?? listed);
      },
      load(options): Promise<LoadedAttempt> {
        const loaded = last
          .then(() => loadAttempt(suite, nodes(), options))
          .catch((error) => ({ flags: [unreadable(source, error)] }));
        last = loaded;
        return loaded;
      },
    };
    listings.set(attempt, listed);
    return attempt;
  };
}
