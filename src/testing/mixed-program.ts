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
    async run(trials): Promise<Outcome[]> {
      const outcomes: Outcome[] = [];
      while (outcomes.length < trials.length && outcomes.at(-1)?.ending.kind !== "time-limit") {
        const rest = trials.slice(outcomes.length);
        const kind = rest[0]?.input.kind ?? "";
        const end = rest.findIndex(({ input }) => input.kind !== kind);
        const program = programs.get(kind) as Program;
        outcomes.push(...(await runOn(program, end === -1 ? rest : rest.slice(0, end))));
      }
      return outcomes;
    },
  };
}
