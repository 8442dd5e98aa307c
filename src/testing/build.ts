import type { Box } from "../model/job.ts";
import type { BuildReport, Program } from "../model/program.ts";
import { ownFiles, type Submission } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { BuildMode } from "../model/toolchain.ts";
import { kindsOf } from "../test-kinds/find.ts";
import type { Machine } from "./machine.ts";
import { mixedProgram } from "./mixed-program.ts";
import { watchingMemory } from "./requirements.ts";
import { inUtf8 } from "./source-encoding.ts";

const MAX_LOG_CHARACTERS = 32_768;

/** Builds a submission in a box. A failure is the submission's only on a machine that can build something else. */
export async function buildProgram(
  suite: Suite,
  submission: Submission,
  machine: Machine,
  box: Box,
  mode: BuildMode = "plain",
): Promise<Program> {
  const own = ownFiles(submission, suite).map((file) => inUtf8(file, suite));
  const programs = new Map<string, Program>();
  for (const kind of kindsOf(suite)) {
    const prepare = (box: Box): Promise<Program> => kind.prepare(suite, own, machine.toolchain, box, mode);
    const program = await (machine.toolchain.buildsNothing ? prepare(box) : watchingMemory(suite, box, mode, prepare));
    if (!program.build.ok && !machine.proved)
      await (await import("./try-toolchain.ts")).tryToolchain(suite, machine, box);
    // Nobody is shown an instrumented build's log, and each error in it names a candidate to leave out.
    programs.set(kind.id, mode === "instrumented" ? program : { ...program, build: shortened(program.build) });
  }
  return mixedProgram(programs);
}

function shortened({ ok, log }: BuildReport): BuildReport {
  if (log.length <= MAX_LOG_CHARACTERS) return { ok, log };
  // A flood of warnings must not push the first error out.
  const firstError = log.lastIndexOf("\n", log.search(/\berror\b/)) + 1;
  const half = MAX_LOG_CHARACTERS / 2;
  const second = Math.max(half, firstError);
  return {
    ok,
    log: `${log.slice(0, half)}${second > half ? "\n[cut]\n" : ""}${log.slice(second, second + half)}\n[cut]\n`,
  };
}
