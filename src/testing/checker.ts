import { judge } from "../compare/judge.ts";
import { diedOfException } from "../languages/crashes.ts";
import { type Box, type Outcome, runOne } from "../model/job.ts";
import type { Limits, Test } from "../model/suite.ts";
import type { Verdict } from "../model/verdict.ts";
import { commandLine } from "../sandbox/command.ts";

/** For the tutor's own programs: checkers and input generators. */
export const HELPER_LIMITS: Limits = { cpuMs: 10_000, wallMs: 10_000, memoryBytes: 2 ** 30, outputBytes: 2 ** 20 };

/** Judges an outcome, through the test's checker if it has one. `checkerBox` must never run a student's program. */
export async function judgeTest(test: Test, stdin: Buffer, outcome: Outcome, checkerBox: () => Box): Promise<Verdict> {
  const { checker } = test.compare;
  if (!checker || outcome.ending.kind !== "exited") return judge(test.expected, outcome, test.compare);
  const texts = { input: stdin, expected: test.expected.output, actual: outcome.output };
  const { ending, output, stderr } = await runOne(checkerBox(), {
    argv: commandLine(checker.command, Object.keys(texts)),
    files: [
      ...test.input.files,
      ...checker.files,
      ...Object.entries(texts).map(([name, content]) => ({ name, content })),
    ],
    limits: HELPER_LIMITS,
  });
  // An uncaught exception also exits with 1, and must not be taken for the student's failure.
  if (ending.kind === "exited" && (ending.code === 0 || (ending.code === 1 && !diedOfException(stderr)))) {
    const message = (output.toString().trim() || stderr.toString().trim()).slice(0, 2000);
    return judge(test.expected, outcome, test.compare, { accepted: ending.code === 0, message });
  }
  const how = ending.kind === "exited" ? `status ${ending.code}` : ending.kind;
  const lastWords = test.hidden ? "" : stderr.toString().trim().split("\n").at(-1)?.slice(0, 200);
  return {
    kind: "harness-error",
    reason: `the checker "${checker.command}" failed (${how})${lastWords ? `: ${lastWords}` : ""}`,
  };
}
