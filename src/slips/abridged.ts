// One run of a test that prints a great deal can cost more than a whole search may. So the search looks only at the start of
// such a test's output, and the test itself is kept for the proofs.
import { completeLines, isAlreadyWrong } from "../compare/already-wrong.ts";
import { judge } from "../compare/judge.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { kindOf } from "../test-kinds/find.ts";

const LONG_BYTES = 2 ** 18;
const START_BYTES = 2 ** 12;
const MAX_PRINTED_BYTES = 4 * START_BYTES;

function isLong(test: Test): boolean {
  return test.expected.output.length > LONG_BYTES && Boolean(kindOf(test).outputOnlyGrows);
}

/** The part of an output of this test that the search reads. */
export function readPart(test: Test, output: Buffer): Buffer {
  return isLong(test) ? output.subarray(0, MAX_PRINTED_BYTES) : output;
}

/** The test that stands in for this run's. Unless the run goes wrong near its start, anything passes it. */
export function abridgedTest({ test, outcome, verdict }: TestRun): Test {
  if (!isLong(test)) return test;
  const { output, otherInputs } = test.expected;
  const start = completeLines(output.subarray(0, START_BYTES));
  const expected = { output: start, otherInputs, files: [], exitCode: "any" as const, openEnded: true };
  const printed = readPart(test, outcome.output);
  const stopsShort = outcome.output.length < start.length && !test.compare.checker;
  const isTelling = verdict.kind !== "passed" && (stopsShort || isAlreadyWrong(expected, printed, test.compare));
  const limits = { ...test.limits, outputBytes: MAX_PRINTED_BYTES };
  return isTelling
    ? { ...test, limits, expected }
    : { ...test, limits, expected: { ...expected, anyOutput: true }, compare: {} };
}

/** The run, as if it had been of the test that stands in for its own. */
export function asRunOf(test: Test, run: TestRun): TestRun {
  if (!isLong(run.test)) return run;
  const outcome = { ...run.outcome, output: readPart(run.test, run.outcome.output) };
  const verdict = run.verdict.kind === "passed" ? run.verdict : judge(test.expected, outcome, test.compare);
  return { test, text: run.text, outcome, verdict };
}
