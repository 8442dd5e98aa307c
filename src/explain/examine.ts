import { readCrash, whyIdle } from "../languages/crashes.ts";
import type { Outcome } from "../model/job.ts";
import type { TestRun } from "../model/test-run.ts";
import type { Verdict } from "../model/verdict.ts";
import type { NamedFile } from "../support/files.ts";
import { lastLines, shown } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import { explainCrash } from "./crash.ts";
import type { Diagnosis } from "./diagnosis.ts";
import { withEarlierDifference } from "./earlier-difference.ts";
import { explainEnding } from "./ending.ts";
import type { KnownLines } from "./known-lines.ts";
import { explainLeak } from "./leak.ts";
import { stepsOf, type TraceStep } from "./steps.ts";
import { explainWrongOutput } from "./wrong-output.ts";

export const MAX_MESSAGE_LINES = 8;

/** The verdicts that a program earns by what it did. */
export type Fault = Exclude<Verdict, { kind: "passed" | "not-run" | "harness-error" | "build-failed" }>;

/** A failed run and what it shows. */
export interface Case {
  run: TestRun;
  steps: TraceStep[];
  diagnosis: Diagnosis;
  culprit?: number;
}

export interface ExamineOptions {
  /** The student's own files. */
  files: readonly NamedFile[];
  /** The course's, which may be what calls them. */
  provided?: readonly NamedFile[];
  known: KnownLines;
  /** A second outcome, with the output that a crash or a hang lost from the first. */
  replay?: Outcome;
  /** The line of input at fault, if that has been found. */
  culprit?: number;
}

export function examine(
  original: TestRun,
  fault: Fault,
  { files, provided = [], known, replay, culprit }: ExamineOptions,
): Case {
  const run = { ...original, outcome: replay ?? original.outcome };
  const { ending, output, stderr } = run.outcome;
  const steps = stepsOf(run.test).filter((step) => step.line <= (culprit ?? step.line));
  if (fault.kind === "leak") return { run: original, steps, diagnosis: explainLeak(run, fault.leak, files), culprit };
  // An exception, or dcc, ends a program with an exit status rather than a signal.
  const badExit = ending.kind === "exited" && ending.code !== 0 && ending.code !== run.test.expected.exitCode;
  const isIdle = fault.kind === "wrong-output" && ending.kind === "exited" && output.length + stderr.length === 0;
  const report = fault.kind === "crashed" || badExit ? readCrash(stderr, files) : undefined;
  const error = isIdle && kindOf(run.test).wording.startsUnprompted ? whyIdle([...files, ...provided]) : report;
  let diagnosis: Diagnosis;
  if (error || fault.kind === "crashed") diagnosis = explainCrash(run, error, steps, files);
  else if (fault.kind !== "wrong-output") diagnosis = explainEnding(run, fault, steps);
  else if (replay && ending.kind === "output-limit") diagnosis = explainEnding(run, ending, steps);
  else diagnosis = explainWrongOutput(run, fault, steps, known);
  if (diagnosis.kind !== "wrong-exit" && (error || fault.kind !== "wrong-output")) {
    diagnosis = withEarlierDifference(diagnosis, run, steps, known);
  }

  const killed = fault.kind === "crashed" || fault.kind === "time-limit" || fault.kind === "memory-limit";
  if (killed && !replay && !diagnosis.subject && !diagnosis.evidence.repeating && !diagnosis.evidence.difference) {
    // Without what was in its buffer, there is no telling how far it got.
    diagnosis = { ...diagnosis, offset: undefined, evidence: { ...diagnosis.evidence, transcript: [] } };
  }

  const alreadyShown = error ? !error.worthShowing : fault.kind === "wrong-output" && fault.stream.kind === "stderr";
  if (stderr.length > 0 && !alreadyShown) {
    const lines = lastLines(stderr, MAX_MESSAGE_LINES).map((line) => shown(line));
    diagnosis.evidence.messages = { from: "stderr", lines };
  }
  return { run: original, steps, diagnosis, culprit };
}
