// Besides stdout, a test may judge stderr and the files that are written. The search treats each as the stdout of a like
// test, so that what it knows of fixed text serves them too.
import type { Outcome } from "../model/job.ts";
import type { Expected, Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { oncePer } from "../support/once.ts";

export interface SideStream {
  /** Undefined if the test does not judge this stream, or expects more of it than the search reads. */
  testOf(test: Test): Test | undefined;
  textOf(run: TestRun): string;
}

const MAX_BYTES = 2 ** 16;

function sideStream(
  wanted: (expected: Expected) => Buffer | undefined,
  got: (outcome: Outcome, expected: Expected) => Buffer,
): SideStream {
  const testOf = oncePer((test: Test): Test | undefined => {
    const output = test.expected.openEnded ? undefined : wanted(test.expected);
    if (!output || output.length > MAX_BYTES) return undefined;
    const expected = { output, exitCode: test.expected.exitCode, files: [], otherInputs: [], openEnded: false };
    return { ...test, expected, compare: { ...test.compare, ignorePrompts: undefined, checker: undefined } };
  });
  return { testOf, textOf: ({ outcome, test }) => got(outcome, test.expected).toString("latin1", 0, 4 * MAX_BYTES) };
}

export const SIDE_STREAMS: readonly SideStream[] = [
  sideStream(
    ({ stderr }) => stderr,
    ({ stderr }) => stderr,
  ),
  sideStream(
    ({ files }) => (files.length > 0 ? Buffer.concat(files.map(({ content }) => content)) : undefined),
    (outcome, { files }) =>
      Buffer.concat(files.flatMap(({ name }) => outcome.files.find((file) => file.name === name)?.content ?? [])),
  ),
];

export function sideTestsOf(test: Test): Test[] {
  return SIDE_STREAMS.flatMap(({ testOf }) => testOf(test) ?? []);
}

/** What the run put on each side stream that is judged, with the test that judges it. */
export function sideTextsOf(run: TestRun): { test: Test; text: string }[] {
  return SIDE_STREAMS.flatMap(({ testOf, textOf }) => {
    const test = testOf(run.test);
    return test ? { test, text: textOf(run) } : [];
  });
}
