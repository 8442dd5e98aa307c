import { languageOfSource } from "../languages/find.ts";
import type { Evidence, Location } from "../model/failure.ts";
import type { Crash } from "../model/language.ts";
import type { TestRun } from "../model/test-run.ts";
import type { NamedFile } from "../support/files.ts";
import { lineOffset, linesAt, shown, withoutTrailingSpace } from "../support/lines.ts";
import type { Diagnosis } from "./diagnosis.ts";
import { outputSoFar } from "./output-so-far.ts";
import type { TraceStep } from "./steps.ts";

const SIGNALS: Record<string, string> = {
  SIGSEGV: "a segmentation fault",
  SIGBUS: "a bus error",
  SIGFPE: "an arithmetic error",
  SIGABRT: "an abort",
};

export function codeAround({ file, line }: Location, files: readonly NamedFile[]): Evidence["code"] {
  const source = files.find(({ name }) => name === file)?.content ?? Buffer.alloc(0);
  const first = Math.max(1, line - 2);
  return linesAt(source, lineOffset(source, first - 1), line - first + 2).map((text, index) => ({
    line: first + index,
    text: shown(withoutTrailingSpace(text).replaceAll("\t", "    ")),
  }));
}

/** What a crash was, from the best of three accounts: the harness's own, a report on stderr, or the bare signal. */
function wordsFor(
  { verdict }: TestRun,
  error: Crash | undefined,
  files: readonly NamedFile[],
): Omit<Diagnosis, "evidence"> {
  const { signal = "", during } = verdict.kind === "crashed" ? verdict : {};
  const { subject, did } = during ?? {};
  const frame = error?.frames[0];
  const place = frame ? ` on line ${frame.line} of ${frame.file}` : "";
  const key = frame ? `${frame.file}:${frame.line}` : [subject ?? [], signal].flat().join(":");
  if (did && !did.startsWith("crashed")) {
    const [what = "", ...detail] = did.split(":");
    const advice = did.startsWith("wrote") ? "Check each index, at both ends, before you use it." : error?.advice;
    const does = shown([what + place, ...detail].join(":"), 300);
    // One missing check lets through a stray write on each line that it should have guarded.
    const symptom = did.startsWith("wrote") ? subject : undefined;
    return { kind: "crash", key, symptom, subject, does, concealed: what.replace(/\(.*\)/, "") + place, advice };
  }
  if (error) {
    const { does, concealed = does, advice } = error;
    const start = error.neverStarted ? "never starts:" : `crashes${place}: it`;
    return {
      kind: "crash",
      key,
      subject,
      does: `${start} ${does}`,
      concealed: `${start} ${concealed}`,
      advice,
    };
  }
  const name = SIGNALS[signal] ?? `the signal ${signal}`;
  const advice = files.map((file) => languageOfSource(file.name)?.signalAdvice?.[signal]).find(Boolean);
  return { kind: "crash", key, subject, does: `crashes with ${name}`, concealed: `crashes with ${name}`, advice };
}

export function explainCrash(
  run: TestRun,
  error: Crash | undefined,
  steps: readonly TraceStep[],
  files: readonly NamedFile[],
): Diagnosis {
  const diagnosis = { ...outputSoFar(run, steps, false), ...wordsFor(run, error, files) };
  const frame = error?.frames[0];
  if (!frame) return diagnosis;
  const location = { file: frame.file, line: frame.line };
  return {
    ...diagnosis,
    location,
    evidence: { ...diagnosis.evidence, code: codeAround(location, files), calls: error.frames },
  };
}
