// Explains a run that reached a limit, or ended with the wrong exit status.

import type { TestRun } from "../model/test-run.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Diagnosis } from "./diagnosis.ts";
import { outputSoFar } from "./output-so-far.ts";
import { stepAt, type TraceStep } from "./steps.ts";

type BadEnding = Extract<Verdict, { kind: "time-limit" | "memory-limit" | "output-limit" | "wrong-exit" }>;
type Words = Pick<Diagnosis, "kind" | "does" | "advice"> & { concealed?: string };

const LOOP = "endless-loop";
const LOOP_ADVICE = "Find the loop that is running there, and check that something in it makes its condition false.";
const INPUT_LOOP_ADVICE = "If it reads input, check that it stops when the input ends.";

function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} KB` : `${Number((bytes / 2 ** 20).toPrecision(4))} MB`;
}

function wordsFor(verdict: BadEnding, { test: { limits } }: TestRun): Words {
  switch (verdict.kind) {
    case "time-limit":
      return verdict.asleep
        ? {
            kind: "asleep",
            does: "waits for something that never comes",
            advice: "Take out any call that sleeps or pauses.",
          }
        : { kind: LOOP, does: `is still running after ${limits.cpuMs / 1000} s, most likely in an endless loop` };
    case "memory-limit":
      return {
        kind: verdict.kind,
        does: `uses more than ${size(limits.memoryBytes)} of memory`,
        advice: "Look for memory that is allocated in a loop and never freed.",
      };
    case "output-limit": {
      const does =
        verdict.where === "files"
          ? "writes too much to files"
          : `prints more than ${size(limits.outputBytes)} on ${verdict.where}`;
      return { kind: LOOP, does: `${does}, most likely in an endless loop` };
    }
    case "wrong-exit":
      return {
        kind: verdict.kind,
        does: `prints the right output, but exits with status ${verdict.actual} instead of ${verdict.expected}`,
        concealed: "prints the right output, but exits with the wrong status",
        advice: "The exit status is what main returns, or what is passed to exit.",
      };
  }
}

export function explainEnding(run: TestRun, verdict: BadEnding, steps: readonly TraceStep[]): Diagnosis {
  const output = outputSoFar(run, steps, verdict.kind === "time-limit" || verdict.kind === "output-limit");
  const words = output.evidence.repeating
    ? { kind: LOOP, does: "is stuck in an endless loop, printing the same thing over and over" }
    : wordsFor(verdict, run);
  const subject = "during" in verdict ? verdict.during?.subject : undefined;
  const atEndOfInput = !subject && steps[stepAt(steps, output.offset ?? 0)]?.line === steps.at(-1)?.line;
  const advice = atEndOfInput ? `${LOOP_ADVICE} ${INPUT_LOOP_ADVICE}` : LOOP_ADVICE;
  return { ...output, subject, key: subject ?? "", concealed: words.does, advice, ...words };
}
