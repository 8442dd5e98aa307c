// A program that has gone wrong often goes on to hang or crash because of it. The first difference is then told first.
import { expectsWholeOutput, firstDifference } from "../compare/difference.ts";
import type { TestRun } from "../model/test-run.ts";
import { lineEnd, lineOffset } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { WrongOutput } from "./first-wrong-line.ts";
import type { KnownLines } from "./known-lines.ts";
import { findRepetition } from "./repetition.ts";
import type { TraceStep } from "./steps.ts";
import { explainWrongOutput } from "./wrong-output.ts";

/** The right line with something wrong in it, rather than the first round of a loop. */
const NEARLY_RIGHT = ["board", "number", "result", "spelling", "case", "spacing", "punctuation"];

function earlierDifference(
  run: TestRun,
  looping: boolean,
  steps: TraceStep[],
  known: KnownLines,
): Diagnosis | undefined {
  const { test, outcome } = run;
  if (!expectsWholeOutput(test) || test.compare.checker || test.compare.anyOrder) return undefined;
  const own = kindOf(test).wording.ownOutput?.(outcome.output) ?? outcome.output;
  // The last line may have been cut off, and no more than this is needed to see where the output parts.
  const output = own.subarray(0, own.lastIndexOf("\n", 2 * test.expected.output.length + 4096) + 1);
  const difference = firstDifference(test.expected.output, output, test.compare, true);
  if (difference?.actualLine === undefined || difference.expectedLine === undefined) return undefined;
  const verdict: WrongOutput = { kind: "wrong-output", stream: { kind: "stdout" }, difference };
  const diagnosis = explainWrongOutput({ ...run, outcome: { ...outcome, output } }, verdict, steps, known);
  const start = lineOffset(own, difference.actualLine);
  const loop = looping ? findRepetition(own, start)?.offset : undefined;
  const startsLoop = loop !== undefined && loop <= lineEnd(own, start) + 1;
  return startsLoop && !NEARLY_RIGHT.includes(diagnosis.kind) ? undefined : diagnosis;
}

/** `ending` is the diagnosis of a run that was cut short. It is kept as it is if the output was right until then. */
export function withEarlierDifference(
  ending: Diagnosis,
  run: TestRun,
  steps: TraceStep[],
  known: KnownLines,
): Diagnosis {
  const first = earlierDifference(run, ending.evidence.repeating !== undefined, steps, known);
  if (!first) return ending;
  const later = `; later ${ending.subject ?? "it"}`;
  const { code, calls } = ending.evidence;
  return {
    ...first,
    does: `${first.does}${later} ${ending.does}`,
    concealed: `${first.concealed}${later} ${ending.concealed}`,
    advice: [first.advice ?? [], "Start with this difference: it may be the cause of what happens later."]
      .flat()
      .join(" "),
    location: ending.location,
    evidence: { ...first.evidence, code, calls },
  };
}
