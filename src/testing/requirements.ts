import { languageOf } from "../languages/find.ts";
import { type Box, type Outcome, withoutRunning } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Requirement, Suite } from "../model/suite.ts";
import type { BuildMode } from "../model/toolchain.ts";
import { runInGroups } from "./mixed-program.ts";

function keyOf({ input }: Trial): string {
  return input.require?.join() ?? "";
}

/** The plain program, but a trial that requires something runs on a build that checks it, made when first needed. */
function meetingRequirements(
  plain: Program,
  buildChecking: (requirements: readonly Requirement[]) => Promise<Program>,
): Program {
  const builds = new Map<string, Promise<Program>>([["", Promise.resolve(plain)]]);
  const runAlike = async (first: Trial, trials: readonly Trial[]): Promise<Outcome[]> => {
    const built = builds.get(keyOf(first)) ?? buildChecking(first.input.require ?? []);
    builds.set(keyOf(first), built);
    const program = await built;
    if (program === plain || program.build.ok) return program.run(trials);
    const why = program.build.log.split("\n").find((line) => /error|cannot/i.test(line)) ?? "";
    const reason = `memory could not be checked: the work builds, but not with AddressSanitizer (${why.slice(0, 200)})`;
    return trials.map(() => withoutRunning({ kind: "harness-error", reason }));
  };
  return { ...plain, run: (trials) => runInGroups(trials, keyOf, runAlike) };
}

/** What `build` gives, with the checks of memory that its mode or its trials ask for. */
export async function watchingMemory(
  suite: Suite,
  box: Box,
  mode: BuildMode,
  build: (box: Box) => Promise<Program>,
): Promise<Program> {
  const check = languageOf(suite)?.checkMemory;
  if (!check) return build(box);
  if (mode === "checked") return build(await check(box, []));
  return meetingRequirements(await build(box), async (requirements) => build(await check(box, requirements)));
}
