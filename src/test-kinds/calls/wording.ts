import type { FailureWording } from "../../model/test-kind.ts";
import { lineOf, linesAt, shown } from "../../support/lines.ts";
import { NO_NEWLINE, RESULT_LINES, RESULT_MARK } from "./transcript.ts";

/** The last line of a test that was cut short. */
const NO_RETURN = new RegExp(`(?<=^|\\n)${RESULT_MARK}\\w+ did not return\\n$`);

/** A call can run over several lines. */
function startOfStep(calls: Buffer, line: number): number {
  return linesAt(calls, 0, line).findLastIndex((text) => !/^\s/.test(text)) + 1;
}

function when(calls: Buffer, first: number, last: number, subject = ""): string | undefined {
  const start = startOfStep(calls, last);
  const call = lineOf(calls, start).trim();
  // A call that prints nothing shares its step with the statement that judges it.
  if (first < last || !call.includes(subject)) return undefined;
  return `At ${shown(start < last ? call.replace(/\(.*/, "(…)") : call.replace(/;$/, ""), 70)}`;
}

/** For lines such as "=> Area returned 6". */
function wrongResult(expected: string, actual: string): string | undefined {
  if (!expected.startsWith(RESULT_MARK) || !actual.startsWith(RESULT_MARK)) return undefined;
  const [wanted = "", got = ""] = [expected, actual].map((line) => line.slice(RESULT_MARK.length));
  const [subject = "", verb] = /^.*? (returned|is|raised) /.exec(wanted) ?? [];
  const rest = shown(wanted.slice(subject.length), 100);
  const other = verb === "raised" ? `but should raise ${rest}` : `not ${shown(wanted, 100)}`;
  const instead = got.startsWith(subject) ? `not ${rest}` : other;
  const measured = /^assert\(.*\) fails(.*)/.exec(got)?.[1];
  return measured === undefined
    ? `gets a wrong result: ${shown(got, 100)}, ${instead}`
    : `fails the check${shown(measured, 100)}`;
}

export const CALLS_WORDING: FailureWording = {
  shownAs: "calls",
  subject: "code",
  startsUnprompted: false,
  startOfStep,
  when,
  wrongResult,
  noNewline: NO_NEWLINE,
  notPrinted: RESULT_LINES,
  ownOutput: (output) =>
    output.subarray(0, output.length - (NO_RETURN.exec(output.subarray(-200).toString())?.[0].length ?? 0)),
};
