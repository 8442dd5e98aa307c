// Finds the locals that a submission reads before it sets them. They start at zero in the build that is marked, which
// hides the mistake, so the tests are run again on a build that watches for it. No verdict changes.
import { languageOf } from "../languages/find.ts";
import type { Box } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import { ownFiles, type Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import type { SeenRead, UnsetRead, UnsetWatch } from "../model/unset.ts";
import { StagemarkError } from "../support/errors.ts";
import { countLines } from "../support/lines.ts";
import { buildProgram } from "../testing/build.ts";
import type { Machine } from "../testing/machine.ts";

const MAX_READS = 10;
/** When the source gives no reason to look, only this many failed tests are run again. */
const MAX_UNLIKELY_RUNS = 8;
const MAX_HANGS = 2;
/** Long enough to get as far as an endless loop. */
const HANG_MS = 200;

interface Work {
  suite: Suite;
  submission: Submission;
  machine: Machine;
  box: Box;
}

type Seen = SeenRead & { run: TestRun };

/** The first look, which runs nothing. */
export async function watchForUnset(suite: Suite, submission: Submission): Promise<UnsetWatch | undefined> {
  return languageOf(suite)?.watchUnset?.(ownFiles(submission, suite), suite.provided);
}

function hung({ outcome }: TestRun): boolean {
  return outcome.ending.kind === "time-limit";
}

function trialOf(run: TestRun, env: Record<string, string>): Trial {
  const { test, text, outcome } = run;
  return {
    input: { ...test.input, text, require: undefined, env: { ...test.input.env, ...env } },
    limits: hung(run) ? { ...test.limits, cpuMs: Math.min(test.limits.cpuMs, HANG_MS) } : test.limits,
    hidden: test.hidden,
    ...(outcome.ending.kind === "stopped" && { flush: "lines", stopAfterLines: countLines(test.expected.output) }),
  };
}

async function see(program: Program, watch: UnsetWatch, runs: readonly TestRun[], round: 0 | 1): Promise<Seen[]> {
  const seen: Seen[] = [];
  for (let [left, hangs] = [runs, 0]; left.length > 0 && hangs < MAX_HANGS; hangs++) {
    const outcomes = await program.run(left.map((run) => trialOf(run, watch.environments[round])));
    for (const [index, outcome] of outcomes.entries()) {
      const run = left[index] as TestRun;
      // An open-ended test stops typing before a finished program stops asking, and what follows is not judged.
      const judged = watch
        .sightings(outcome)
        .filter(({ afterInput }) => !(afterInput && (run.form ?? run.test).expected.openEnded));
      seen.push(...judged.slice(0, MAX_READS).map((sighting) => ({ ...sighting, run })));
    }
    left = left.slice(outcomes.length);
  }
  return seen;
}

function firstOfEachVariable(seen: readonly Seen[]): Seen[] {
  const firsts = new Map<string, Seen>();
  for (const one of seen) {
    const key = `${one.read.variable} ${one.read.declaredLine} ${one.read.file}`;
    if (!firsts.has(key)) firsts.set(key, one);
  }
  return [...firsts.values()].slice(0, MAX_READS);
}

/** With `isThorough`, failed tests are run again even if the source gives no reason to. */
export async function findUnsetReads(
  watch: UnsetWatch,
  runs: readonly TestRun[],
  { suite, submission, machine, box }: Work,
  isThorough: boolean,
): Promise<UnsetRead[]> {
  const order = (run: TestRun): number => 2 * Number(hung(run)) + Number(run.test.hidden);
  const ran = runs
    .filter(({ verdict }) => !["not-run", "harness-error", "build-failed"].includes(verdict.kind))
    .sort((a, b) => order(a) - order(b));
  const failed = ran.filter(({ verdict }) => isThorough && verdict.kind !== "passed");
  const chosen = watch.isLikely ? ran : failed.slice(0, MAX_UNLIKELY_RUNS);
  if (chosen.length === 0) return [];
  try {
    const mode = machine.toolchain.modes.includes("instrumented") ? "instrumented" : "plain";
    // The work itself has built, so a failure here says nothing of the machine.
    const proved = { ...machine, proved: true };
    const program = await buildProgram(suite, { ...submission, files: watch.files() }, proved, box, mode);
    if (!program.build.ok) return [];
    const firsts = firstOfEachVariable(await see(program, watch, chosen, 0));
    const again = await see(program, watch, [...new Set(firsts.map(({ run }) => run))], 1);
    return firsts
      .filter(({ run, key }) => again.some((other) => other.run === run && other.key === key))
      .map(({ read, run }) => ({ ...read, ...(run.test.hidden && { hidden: true }) }));
  } catch (error) {
    // The marks stand without it.
    if (error instanceof StagemarkError) return [];
    throw error;
  }
}
