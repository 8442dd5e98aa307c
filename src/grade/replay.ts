// A program that crashes or hangs loses the output in its buffer, and a bare signal names no line. Running it again
// recovers both. A replay only explains: the verdict stays as it was, and a replay that goes differently is dropped.

import { byLength } from "../explain/groups.ts";
import { findRepetition } from "../explain/repetition.ts";
import { readCrash } from "../languages/crashes.ts";
import { startsQuickly } from "../languages/find.ts";
import type { Outcome } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Limits } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { StagemarkError } from "../support/errors.ts";
import { countLines, lineEnd, lineOffset } from "../support/lines.ts";
import { buildProgram } from "../testing/build.ts";
import type { FailureContext } from "./failures.ts";

const MAX_SANITIZED = 4;
/** Crashes are replayed until they have used this much of their tests' time. */
const CRASH_BUDGET_MS = 1000;
/** Long enough to get as far as the endless loop: an interpreter must start first. */
const HANG_MS = { compiled: 200, other: 1000 };
/** A program that prints this much of one thing is not going to stop. */
const LOOP_BYTES = 256 * 1024;

type Replays = [TestRun, Outcome][];

function canCheck({ machine }: FailureContext): boolean {
  return machine.toolchain.modes.includes("checked");
}

/** In the order in which a report would choose them to show. */
function shortestFirst(runs: readonly TestRun[], releaseHidden: boolean): TestRun[] {
  const secret = (run: TestRun): number => Number(run.test.hidden && !releaseHidden);
  const sized = runs.map((run) => ({ run, count: countLines(run.text), bytes: run.text.length }));
  return sized.sort((a, b) => secret(a.run) - secret(b.run) || byLength(a, b)).map(({ run }) => run);
}

async function runAgain(program: Program, runs: readonly TestRun[], limits: Partial<Limits> = {}): Promise<Replays> {
  if (runs.length === 0) return [];
  const trials = runs.map(
    ({ test, text }): Trial => ({
      input: { ...test.input, text },
      limits: { ...test.limits, ...limits },
      hidden: test.hidden,
      expectedStdout: test.expected.output,
      flush: "always",
    }),
  );
  const outcomes = await program.run(trials);
  return runs.flatMap((run, index): Replays => (outcomes[index] ? [[run, outcomes[index]]] : []));
}

async function replayHang(run: TestRun | undefined, { program, suite }: FailureContext): Promise<Replays> {
  if (!run) return [];
  const most = startsQuickly(suite) ? HANG_MS.compiled : HANG_MS.other;
  const { cpuMs, wallMs } = run.test.limits;
  const replays = await runAgain(program, [run], { cpuMs: Math.min(cpuMs, most), wallMs: Math.min(wallMs, most) });
  return replays.filter(
    ([, { ending, output }]) => ending.kind.endsWith("-limit") && output.length >= run.outcome.output.length,
  );
}

/** Whether the output repeats from the run's first wrong line on. */
function repeats({ verdict }: TestRun, { output }: Outcome): boolean {
  if (verdict.kind !== "wrong-output") return false;
  const wrongLine = lineOffset(output, verdict.difference.actualLine);
  const offset = findRepetition(output, wrongLine)?.offset;
  return offset !== undefined && offset <= lineEnd(output, wrongLine) + 1;
}

/** An open-ended test is stopped once it has enough lines, which hides whether a loop would ever have ended. */
async function replayLoops(failed: readonly TestRun[], { program }: FailureContext): Promise<Replays> {
  const suspects = failed.filter((run) => run.outcome.ending.kind !== "exited" && repeats(run, run.outcome));
  const replays = await runAgain(program, suspects, { outputBytes: LOOP_BYTES });
  return replays.filter(([run, outcome]) => outcome.ending.kind === "output-limit" && repeats(run, outcome));
}

async function replayCrashes(crashes: readonly TestRun[], { program, mode }: FailureContext): Promise<Replays> {
  if (mode === "checked") return crashes.map((run) => [run, run.outcome]);
  let spent = 0;
  const affordable = crashes.filter((run, index) => {
    spent += run.outcome.cpuMs;
    return index === 0 || spent <= CRASH_BUDGET_MS;
  });
  return (await runAgain(program, affordable)).filter(([run, { ending }]) => ending.kind === run.outcome.ending.kind);
}

/** The shortest crash of each stage, for a few stages: different bugs tend to show first in different stages. */
async function replaySanitized(crashes: readonly TestRun[], context: FailureContext): Promise<Replays> {
  const { submission, suite, machine, box, mode } = context;
  const firstStage = suite.stages.find(({ id }) => crashes.some(({ test }) => test.stage === id))?.id;
  const isExplained = ({ stderr }: Outcome): boolean => Boolean(readCrash(stderr, submission.files)?.frames.length);
  const unexplained = crashes.filter((run) => !isExplained(run.outcome));
  const firsts = unexplained.filter((run) => run === unexplained.find(({ test }) => test.stage === run.test.stage));
  const earliest = firsts.filter(({ test }) => test.stage === firstStage);
  const chosen = [...new Set([...earliest, ...firsts, ...unexplained])].slice(0, MAX_SANITIZED);
  if (!canCheck(context) || chosen.length === 0) return [];
  try {
    const program =
      mode === "checked" ? context.program : await buildProgram(suite, submission, machine, box, "checked");
    return program.build.ok ? (await runAgain(program, chosen)).filter(([, outcome]) => isExplained(outcome)) : [];
  } catch (error) {
    // Without sanitizers, the signal is still an explanation.
    if (error instanceof StagemarkError) return [];
    throw error;
  }
}

/** For some of the runs that crashed or hung, an outcome with all their output and, if it can be had, a report. */
export async function replay(runs: readonly TestRun[], context: FailureContext): Promise<Map<TestRun, Outcome>> {
  const { submission, releaseHidden } = context;
  const failed = shortestFirst(
    runs.filter((run) => run.verdict.kind !== "passed"),
    releaseHidden,
  );
  // A suite's own sanitizer flags, or dcc, end a C program with a report and an exit status rather than a signal.
  const reported = ({ outcome }: TestRun): boolean =>
    outcome.ending.kind === "exited" &&
    outcome.ending.code !== 0 &&
    readCrash(outcome.stderr, submission.files) !== undefined;
  const crashes = failed.filter((run) => run.verdict.kind === "crashed" || (canCheck(context) && reported(run)));
  // A function test loses no output, and a function that calls exit has not crashed in a way that sanitizers see.
  const lostOutput = ({ verdict }: TestRun): boolean => !("during" in verdict && verdict.during);
  const signalled = crashes.filter(({ verdict }) => verdict.kind === "crashed" && verdict.signal !== "exit");
  const replays = await Promise.all([
    replayHang(
      failed.find((run) => run.verdict.kind === "time-limit" && lostOutput(run)),
      context,
    ),
    replayLoops(failed, context),
    replayCrashes(crashes.filter(lostOutput), context),
    replaySanitized(signalled, context),
  ]);
  return new Map(replays.flat());
}
