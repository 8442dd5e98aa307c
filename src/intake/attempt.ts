import type { Suite } from "../model/suite.ts";
import { gather } from "./gather.ts";
import { loadLab } from "./labs/load.ts";
import type { AttemptOptions, LoadedAttempt } from "./model.ts";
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
