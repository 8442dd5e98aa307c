// Text that is right, but went to the other of stdout and stderr.
import type { TestRun } from "../model/test-run.ts";
import type { Stream } from "../model/verdict.ts";
import { linesAt, quoted } from "../support/lines.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { FirstWrongLine } from "./first-wrong-line.ts";

const MAX_LINES_READ = 400;

const ADVICE = {
  stdout: "Print it like the rest of your output, not as an error message.",
  stderr: "Print it as an error message, not like the rest of your output.",
};

function firstLine(text: Buffer, offset: number): string {
  return linesAt(text, offset, 1).join("").trim();
}

function holds(text: Buffer | undefined, line: string): boolean {
  // A prompt shares its line with what follows it, but a number may be part of any line.
  const matches = (other: string): boolean =>
    other.trim() === line || (/\p{L}{3}/u.test(line) && other.trim().startsWith(line));
  return line !== "" && linesAt(text ?? Buffer.alloc(0), 0, MAX_LINES_READ).some(matches);
}

/** `diagnosis` is of the first difference in `stream`. It is reworded if the other stream accounts for that. */
export function withStream(
  diagnosis: Diagnosis,
  { test, outcome }: TestRun,
  stream: Stream,
  at: FirstWrongLine,
): Diagnosis {
  const { difference } = diagnosis.evidence;
  const lacks = difference?.kind === "line" && difference.expected !== undefined;
  const adds = difference?.kind === "line" && difference.actual !== undefined;
  const [wanted, got] = [
    firstLine(at.expected.subarray(0, at.to), at.expectedStart),
    firstLine(at.actual, at.actualStart),
  ];
  const misdirected = (line: string, to: keyof typeof ADVICE): Diagnosis => {
    const how = `on ${to === "stdout" ? "stderr" : "stdout"} instead of ${to}`;
    const words = { does: `prints ${quoted(line)} ${how}`, concealed: `prints a line ${how}`, advice: ADVICE[to] };
    return { ...diagnosis, ...words, kind: "wrong-stream", key: to, symptom: undefined, local: true };
  };
  if (stream.kind === "stdout") {
    if (lacks && holds(outcome.stderr, wanted) && !holds(test.expected.stderr, wanted))
      return misdirected(wanted, "stdout");
    const belongs = adds && holds(test.expected.stderr, got) && !holds(outcome.stderr, got);
    if (belongs) return misdirected(got, "stderr");
  }
  // Moving a line to stderr helps only if it is on stdout now, and stderr is not judged.
  const canMove = stream.kind === "stdout" && test.expected.stderr === undefined;
  const advice = diagnosis.kind === "debug-line" && !canMove ? "Remove it." : diagnosis.advice;
  if (stream.kind === "stdout") return { ...diagnosis, advice };
  const where = stream.kind === "file" ? `in the file ${quoted(stream.name)}` : "on stderr";
  return { ...diagnosis, advice, does: `${diagnosis.does}, ${where}` };
}
