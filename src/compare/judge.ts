import type { Outcome } from "../model/job.ts";
import type { CompareOptions, Expected } from "../model/suite.ts";
import type { Stream, Verdict } from "../model/verdict.ts";
import { firstDifference } from "./difference.ts";

/** What a checker program said of stdout. */
export interface Ruling {
  accepted: boolean;
  message: string;
}

const PASSED: Verdict = { kind: "passed" };

function judgeStdout(
  expected: Expected,
  stdout: Buffer,
  options: CompareOptions,
  ruling?: Ruling,
): Verdict | undefined {
  if (ruling?.accepted || expected.anyOutput) return undefined;
  const difference = firstDifference(expected.output, stdout, options, expected.openEnded);
  const stream: Stream = { kind: "stdout" };
  if (!ruling) return difference && { kind: "wrong-output", stream, difference };
  return {
    kind: "wrong-output",
    stream,
    difference: difference ?? { expectedLine: 0, actualLine: 0 },
    message: ruling.message,
  };
}

function judgeOtherOutput(expected: Expected, outcome: Outcome, compare: CompareOptions): Verdict | undefined {
  const options = { ...compare, ignorePrompts: undefined };
  const onStderr = expected.stderr && firstDifference(expected.stderr, outcome.stderr, options);
  if (onStderr) return { kind: "wrong-output", stream: { kind: "stderr" }, difference: onStderr };
  for (const { name, content } of expected.files) {
    const written = outcome.files.find((file) => file.name === name);
    const difference = written
      ? firstDifference(content, written.content, options)
      : { expectedLine: 0, actualLine: undefined };
    if (difference) return { kind: "wrong-output", stream: { kind: "file", name, missing: !written }, difference };
  }
  return undefined;
}

export function judge(expected: Expected, outcome: Outcome, options: CompareOptions, ruling?: Ruling): Verdict {
  const { ending } = outcome;
  if (ending.kind === "harness-error" || ending.kind === "build-failed") return ending;
  if (ending.kind === "exited" && !expected.openEnded) {
    const wrong =
      judgeStdout(expected, outcome.output, options, ruling) ?? judgeOtherOutput(expected, outcome, options);
    const right: Verdict = outcome.leak ? { kind: "leak", leak: outcome.leak } : PASSED;
    if (wrong || expected.exitCode === "any" || expected.exitCode === ending.code) return wrong ?? right;
    return { kind: "wrong-exit", expected: expected.exitCode, actual: ending.code };
  }
  if (ending.kind !== "exited" && ending.kind !== "stopped" && !expected.openEnded) return ending;

  // How the program ended matters only if that is why its output is incomplete.
  const wrong = judgeStdout(expected, outcome.output, options, ruling);
  if (!wrong || ending.kind === "exited" || ending.kind === "stopped") return wrong ?? PASSED;
  const stoppedShort =
    wrong.kind === "wrong-output" && (wrong.difference.actualLine ?? Infinity) >= countCompleteLines(outcome.output);
  return stoppedShort ? ending : wrong;
}

export function countCompleteLines(output: Buffer): number {
  let lines = 0;
  for (let at = output.indexOf(0x0a); at !== -1; at = output.indexOf(0x0a, at + 1)) lines++;
  return lines;
}
