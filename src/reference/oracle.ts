// An oracle says what a correct program does on an input. It is the suite's engine or, failing that, its model solution.
import { diedOfException } from "../languages/crashes.ts";
import { firstCompileError } from "../languages/diagnostics.ts";
import type { Box, Ending, Outcome } from "../model/job.ts";
import type { Program, Trial } from "../model/program.ts";
import type { Suite, Test } from "../model/suite.ts";
import { notationOf } from "../suite/notation.ts";
import type { Recording } from "../suite/recordings.ts";
import { HarnessError, UsageError } from "../support/errors.ts";
import { kindOf } from "../test-kinds/find.ts";
import { buildProgram } from "../testing/build.ts";
import type { Machine } from "../testing/machine.ts";
import type { Engine } from "./engine.ts";
import { boxAsOf } from "./model/as-of.ts";
import { asOf, transcribe } from "./transcript.ts";

/** A recording, or why there can be none: the handout is silent, or the model solution fails. */
export type OracleAnswer = { recording: Recording; unread?: string } | { recording?: undefined; refusal: string };

export function engineAnswer(engine: Engine, test: Test): OracleAnswer {
  const stdin = test.input.text.toString();
  const { stdout, trace, unspecified, unread } = transcribe(engine, stdin, test.stage);
  if (unspecified !== undefined)
    return { refusal: `it reaches behaviour that is unspecified as of ${test.stage}: ${unspecified}` };
  if (test.expected.files.some((file) => file.content.length === 0))
    return { refusal: "an engine cannot record files" };
  const forms = engine.forms?.(stdin, asOf(engine, test.stage));
  const otherInputs = forms?.alternatives.map((input) => Buffer.from(input)) ?? [];
  const openEnded = forms?.openEnded ?? false;
  return { recording: { output: Buffer.from(stdout), exitCode: 0, files: [], otherInputs, openEnded, trace }, unread };
}

function detailOf(ending: Ending): string {
  if ("during" in ending && ending.during) return `${ending.during.subject} ${ending.during.did}`;
  return "reason" in ending ? ending.reason : "signal" in ending ? ending.signal : "";
}

/** How a run went wrong, if it did not end by its own choice. */
export function failureOfModel({ ending, stderr }: Outcome): string | undefined {
  if (ending.kind === "harness-error") throw new HarnessError(ending.reason);
  if (ending.kind !== "exited") return [ending.kind, detailOf(ending)].filter(Boolean).join(": ");
  if (ending.code === 0 || !diedOfException(stderr)) return undefined;
  const lines = stderr.toString().trim().split("\n");
  return lines.findLast((line) => /^\S.*(Error|Exception)|^Exception/.test(line)) ?? lines.at(-1);
}

export function modelAnswer(suite: Suite, test: Test, outcome: Outcome): OracleAnswer {
  const { ending, output, files } = outcome;
  const failure = failureOfModel(outcome);
  if (failure !== undefined || ending.kind !== "exited")
    return { refusal: `the model solution fails on it (${failure})` };
  const { checkRecording } = notationOf(suite, kindOf(test));
  const { refusal, trace } = checkRecording?.(test.input.text.toString(), output.toString()) ?? {};
  if (refusal) return { refusal: `the model solution fails on it (${refusal})` };
  const unwritten = test.expected.files.find(({ name }) => !files.some((file) => file.name === name));
  if (unwritten) return { refusal: `the model solution does not write ${unwritten.name}` };
  const judged = test.expected.anyOutput ? Buffer.alloc(0) : output;
  return { recording: { output: judged, exitCode: ending.code, files, otherInputs: [], openEnded: false, trace } };
}

/** Builds the suite's model solution, as of a stage or finished. The box must not be one that runs a student's program. */
export function buildModel(suite: Suite, machine: Machine, box: Box, stage?: string): Promise<Program> {
  return buildModelIn(suite, machine, boxAsOf(suite, box, stage));
}

/** The box decides the stage. */
export async function buildModelIn(suite: Suite, machine: Machine, box: Box): Promise<Program> {
  const program = await buildProgram(suite, { label: "the model solution", files: suite.model ?? [] }, machine, box);
  if (program.build.ok) return program;
  const error = firstCompileError(program.build.log);
  const where = error?.file ? `${error.file}${error.line ? `:${error.line}` : ""}: ` : "";
  throw new UsageError(`the model solution does not build: ${where}${error?.message ?? program.build.log}`, "Mend it.");
}

export function trialOf({ input, limits, expected }: Test): Trial {
  return { input, limits, collect: expected.files.map((file) => file.name) };
}
