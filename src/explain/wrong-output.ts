import { isSought } from "../compare/difference.ts";
import type { LineDifference, TranscriptLine } from "../model/failure.ts";
import type { Test } from "../model/suite.ts";
import type { TestRun } from "../model/test-run.ts";
import { lastLines, lineEnd, linesAt, quoted, shown, withoutTrailingSpace } from "../support/lines.ts";
import { madeOnce, oncePer } from "../support/once.ts";
import { kindOf } from "../test-kinds/find.ts";
import { MISMATCHES } from "./advice.ts";
import { spansOf } from "./alignment.ts";
import { type Diagnosis, sessionUpTo } from "./diagnosis.ts";
import { type FirstWrongLine, firstWrongLine, textsOf, type WrongOutput } from "./first-wrong-line.ts";
import type { KnownLines } from "./known-lines.ts";
import { type Mismatch, newlineMismatch } from "./mismatch.ts";
import { nameMismatch } from "./name-mismatch.ts";
import { explainUnfound } from "./not-found.ts";
import { stepAt, stepsOf, type TraceStep, typingOffsets } from "./steps.ts";
import { transcriptOf } from "./transcript.ts";
import { boardSymptom, describeBoard, wrongBoard } from "./wrong-board.ts";
import { withStream } from "./wrong-stream.ts";

/** Lines of output before the first input, or before the difference if there is none. */
const LEAD_IN = 3;
const MAX_LINES_COMPARED = 150;
const OWN_PROMPTS = 'A prompt may be left out, or be in your own words if it ends in ":" or "?" and holds no number.';

function mismatchAt(wrongLine: FirstWrongLine, test: Test, known: KnownLines): Mismatch {
  const options = test.compare;
  const { expected, actual, expectedStart, actualStart, to } = wrongLine;
  const tidy = (line: string): string => (options.exact ? line : withoutTrailingSpace(line));
  const { wrongResult, noNewline } = kindOf(test).wording;
  const [isOpen, wasLeftOpen] = [linesAt(expected, expectedStart, 1), linesAt(actual, actualStart, 1)].map(
    ([line]) => line !== undefined && line === noNewline,
  );
  const above = lastLines(actual.subarray(0, actualStart), 1).join("");
  if (wasLeftOpen) return newlineMismatch("missing-newline", above);
  if (isOpen) return newlineMismatch("extra-newline", above);
  const printedLines = (text: Buffer, start: number): string[] =>
    linesAt(text, start, MAX_LINES_COMPARED)
      .filter((line) => line !== noNewline)
      .map(tidy);
  const [wanted, got] = [printedLines(expected, expectedStart), printedLines(actual, actualStart)];
  if (wanted[0] !== undefined && wanted[0] === got[0]) {
    return newlineMismatch(
      lineEnd(actual, actualStart) === actual.length ? "missing-newline" : "extra-newline",
      wanted[0],
    );
  }
  // After a prompt, the same line goes on with the answer to the input. That is beside the point.
  const answer = to < lineEnd(expected, expectedStart) ? tidy(linesAt(expected, to, 1)[0] ?? "") : "";
  const prompt = wanted[0]?.slice(0, -answer.length) ?? "";
  if (answer !== "" && got[0] === tidy(prompt) && got[1] === answer) return newlineMismatch("extra-newline", prompt);
  if (answer !== "" && wanted[0]?.endsWith(answer) && got[0]?.endsWith(answer)) {
    for (const lines of [wanted, got]) lines[0] = lines[0]?.slice(0, -answer.length) ?? "";
  }
  const openEnded = Boolean(test.expected.openEnded);
  const last = stepsOf(test).findLast(({ start, end }) => end > start);
  return nameMismatch({
    expected: wanted,
    actual: got,
    options,
    wrongResult,
    isKnown: (line) => known.has(line),
    isDueLater: (line) => (openEnded || expected.includes(line, expectedStart)) && known.has(line),
    comesAfterEnd: (line) =>
      openEnded && last !== undefined && last.start <= expectedStart && known.follows(last.rules, line),
  });
}

function lineDifference({ alignment, only }: Mismatch): LineDifference {
  return {
    kind: "line",
    ...(only !== "actual" && { expected: spansOf(alignment, "expected") }),
    ...(only !== "expected" && { actual: spansOf(alignment, "actual") }),
  };
}

const transcriptsOf = oncePer((_: Test) => new Map<string, TranscriptLine[]>());

/** It is the same for all who go wrong there. `steps` are the first of the test's. */
function correctTranscript(run: TestRun, steps: readonly TraceStep[], end: number): TranscriptLine[] {
  const make = (): TranscriptLine[] => transcriptOf(sessionUpTo(run, steps, end), LEAD_IN);
  return madeOnce(transcriptsOf(run.test), `${steps.length} ${end}`, make);
}

function explainParting(
  run: TestRun,
  wrongLine: FirstWrongLine,
  steps: readonly TraceStep[],
  known: KnownLines,
): Diagnosis {
  const { actual, actualStart, expectedStart } = wrongLine;
  const transcriptTo = (end: number): TranscriptLine[] => {
    if (steps.length > 0) return correctTranscript(run, steps, end);
    const output = actual.subarray(0, Math.max(0, end + actualStart - expectedStart));
    return transcriptOf({ output, typed: [] }, LEAD_IN);
  };
  const offset = steps.length > 0 ? wrongLine.offset : undefined;
  const board = wrongBoard(wrongLine);
  if (board?.difference) {
    const { difference, start } = board;
    const words = { does: describeBoard(difference), concealed: "prints a wrong board" };
    const evidence = { transcript: transcriptTo(start), difference };
    return { kind: "board", ...words, symptom: boardSymptom(difference), offset, evidence };
  }

  const mismatch = mismatchAt(wrongLine, run.test, known);
  const { kind, key, symptom = "", only } = mismatch;
  const does = actual.length === 0 ? "stops early, having printed nothing" : mismatch.does;
  const printer = steps[stepAt(steps, wrongLine.offset)]?.rules.at(-1) ?? "";
  // The steps end early once the fault has been pinned on an earlier line of input.
  const last = steps.at(-1);
  const pinned = last && last.end <= expectedStart ? (kind === "missing-line" ? last.start : last.end) : undefined;
  const end = pinned ?? board?.start ?? expectedStart;
  return {
    kind,
    does:
      board?.row !== undefined && (board.row > 0 || (key && kind !== "debug-line"))
        ? `${does}, in row ${board.row} of the board`
        : does,
    ...MISMATCHES[kind],
    key,
    local: key !== undefined,
    swap: mismatch.swap,
    // A mismatch in one printf looks different on each input, if the line holds data or is part of a board.
    symptom: key === undefined ? mismatch.symptom : `${only === "actual" || board ? "" : printer}:${symptom}`,
    offset,
    doubt: only === "actual" ? "silent" : kind === "missing-line" ? "missing" : undefined,
    misplaced: only === "actual" || kind === "wrong-line" ? linesAt(actual, actualStart, 1)[0] : undefined,
    evidence: { transcript: transcriptTo(end), difference: lineDifference(mismatch) },
  };
}

export function explainWrongOutput(
  run: TestRun,
  verdict: WrongOutput,
  steps: TraceStep[],
  known: KnownLines,
): Diagnosis {
  const { stream, message } = verdict;
  if (stream.kind === "file" && stream.missing) {
    const words = { does: `does not write the file ${quoted(stream.name)}`, concealed: "does not write a file" };
    return { kind: "missing-file", ...words, key: stream.name, local: true, evidence: { transcript: [] } };
  }
  if (message !== undefined) {
    const concealed = "prints an answer that is not accepted";
    const reason = shown(message.trim().replace(/\s+/g, " ").replace(/\.$/, ""), 300);
    const transcript = transcriptOf({ output: run.outcome.output, typed: [] });
    return {
      kind: "checker",
      does: reason ? `${concealed}: ${reason}` : concealed,
      concealed,
      evidence: { transcript },
    };
  }
  if (isSought(textsOf(run, verdict)[0], run.test.compare)) return explainUnfound(run, verdict);
  const traced = stream.kind === "stdout" && !run.test.compare.anyOrder ? steps : [];
  const wrongLine = firstWrongLine(run, verdict, typingOffsets(traced));
  const diagnosis = withStream(explainParting(run, wrongLine, traced, known), run, stream, wrongLine);
  const { afterPrompts } = verdict.difference;
  const mayBePrompt = afterPrompts && afterPrompts.expected > 0 && afterPrompts.actual === 0;
  return mayBePrompt ? { ...diagnosis, advice: [diagnosis.advice ?? [], OWN_PROMPTS].flat().join(" ") } : diagnosis;
}
