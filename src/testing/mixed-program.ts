// A suite's stages may have different kinds of test, and each kind builds a submission in its own way.
import { type Outcome, withoutRunning } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";

function runOn({ build, run }: Program, trials: readonly Trial[]): Promise<Outcome[]> | Outcome[] {
  if (build.ok) return run(trials);
  const reason = "the code that it needs does not compile";
  return trials.map(() => withoutRunning({ kind: "build-failed", reason, log: build.log }));
}

/** One program out of one for each kind, by the kind's id. A build that fails costs only the tests of its kind. */
export function mixedProgram(programs: ReadonlyMap<string, Program>): Program {
  const all = [...programs.values()];
  if (all.length === 1) return all[0] as Program;
  const built = all.filter(({ build }) => build.ok);
  const logs = (built.length > 0 ? built : all.slice(0, 1)).map(({ build }) => build.log);
  return {
    build: { ok: built.length > 0, log: [...new Set(logs)].join("") },
    run: (trials) =>
      runInGroups(
        trials,
        ({ input }) => input.kind,
        ({ input }, group) => runOn(programs.get(input.kind) as Program, group),
      ),
  };
}

/** Like `Program.run`, with each stretch of trials that have the same key given to `run` together. */
export async function runInGroups(
  trials: readonly Trial[],
  keyOf: (trial: Trial) => string,
  run: (first: Trial, group: readonly Trial[]) => Promise<Outcome[]> | Outcome[],
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  while (outcomes.length < trials.length && outcomes.at(-1)?.ending.kind !== "time-limit") {
    const rest = trials.slice(outcomes.length);
    const first = rest[0] as Trial;
    const end = rest.findIndex((trial) => keyOf(trial) !== keyOf(first));
    outcomes.push(...(await run(first, end === -1 ? rest : rest.slice(0, end))));
  }
  return outcomes;
}
