import type { TestRun } from "../model/test-run.ts";
import { commonPrefix, lineEnd, shown, withoutTrailingSpace } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import { isRuleLine } from "./board.ts";
import { type Diagnosis, sessionUpTo } from "./diagnosis.ts";
import { findRepetition } from "./repetition.ts";
import type { TraceStep } from "./steps.ts";
import { transcriptOf } from "./transcript.ts";

const MAX_REPEATING_LINES = 30;
const MAX_LINES_WITH_RULES = 10;

/** How far the output is right, as an offset in what was expected and one in what was printed. */
function agreement(expected: Buffer, actual: Buffer): [number, number] {
  let [wanted, got] = [0, 0];
  for (;;) {
    const shared = commonPrefix(expected.subarray(wanted), actual.subarray(got));
    [wanted, got] = [wanted + shared, got + shared];
    const [wantedEnd, gotEnd] = [lineEnd(expected, wanted), lineEnd(actual, got)];
    if (wantedEnd === expected.length || gotEnd === actual.length) return [wanted, got];
    const rest = expected.toString("latin1", wanted, wantedEnd) + actual.toString("latin1", got, gotEnd);
    if (withoutTrailingSpace(rest) !== "") return [wanted, got];
    [wanted, got] = [wantedEnd, gotEnd];
  }
}

/** The output of a run that was cut short: as far as it got, or up to and with one round of an endless loop. */
export function outputSoFar(
  run: TestRun,
  steps: readonly TraceStep[],
  looping: boolean,
): Pick<Diagnosis, "offset" | "doubt" | "evidence"> {
  const stdout = kindOf(run.test).wording.ownOutput?.(run.outcome.output) ?? run.outcome.output;
  const [wanted, got] = agreement(run.test.expected.output, stdout);
  const lineStart = got === 0 ? 0 : stdout.lastIndexOf("\n", got - 1) + 1;
  const repetition = looping ? findRepetition(stdout, lineStart) : undefined;
  const end = repetition?.offset ?? stdout.length;
  const right = sessionUpTo(run, steps, wanted - Math.max(0, got - end));
  const output = Buffer.concat([right.output, stdout.subarray(got, end)]);
  const round = repetition?.lines.filter((line, _, all) => all.length <= MAX_LINES_WITH_RULES || !isRuleLine(line));
  return {
    offset: steps.length > 0 ? wanted : undefined,
    doubt: got < end && !repetition ? "onward" : "silent",
    evidence: {
      transcript: transcriptOf({ ...right, output }, right.typed.length > 0 ? 1 : undefined),
      repeating: round?.slice(0, MAX_REPEATING_LINES).map((line) => shown(line)),
    },
  };
}
