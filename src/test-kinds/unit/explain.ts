import type { Failure } from "../../model/failure.ts";
import type { TestRun } from "../../model/test-run.ts";
import type { NamedFile } from "../../support/files.ts";
import { countLines, lastLines, lineOf, shown } from "../../support/lines.ts";
import type { CaseReport } from "./protocol.ts";

const MAX_MESSAGE_LINES = 8;
const MAX_PRINTED_LINES = 6;
const MAX_FRAMES = 4;
const CHECK_NAMES = "Check that each name, parameter and result is just as the task gives it.";

interface Words {
  /** Says nothing of the case, which may be hidden. */
  what: string;
  detail?: string;
  advice?: string;
}

function wordsFor({ verdict, test: { limits } }: TestRun, report: CaseReport, place: string): Words {
  const detail = report.message?.trim().split("\n")[0];
  if (verdict.kind === "time-limit") {
    return verdict.asleep
      ? { what: "your code waits for something that never comes", advice: "Take out any call that sleeps or pauses." }
      : { what: `your code is still running${place} after ${limits.cpuMs / 1000} s, most likely in an endless loop` };
  }
  if (verdict.kind === "memory-limit") return { what: `your code uses too much memory${place}` };
  if (verdict.kind === "output-limit") return { what: "your code writes too much, most likely in an endless loop" };
  switch (report.status) {
    case "raised":
      return place
        ? { what: `your code raises an exception${place}`, detail }
        : { what: "the test cannot use your code", detail, advice: CHECK_NAMES };
    case "uncompiled":
      return { what: "the test does not compile with your code", detail, advice: CHECK_NAMES };
    case "exited":
      return { what: `your code ends the program${place} before the test is over`, advice: "Return instead." };
    case "signal":
      return { what: "your code crashes", detail };
    case "skipped":
      return { what: "the test is skipped, which does not pass", detail };
    case "missing":
      return { what: "the test cannot be found with your code", detail, advice: CHECK_NAMES };
    default:
      return { what: `an assertion fails${place}`, detail };
  }
}

/** The line of the test that was running. */
function failingLine({ test }: TestRun, { frames = [] }: CaseReport): string {
  for (const { file, line } of frames) {
    const source = test.input.files.find(({ name }) => name === file);
    if (source && line >= 1) return lineOf(source.content, line).trim();
  }
  return "";
}

/** Tells a failed case in its framework's own words. Unless it is `open`, nothing that came from the case is told. */
export function explainCase(run: TestRun, files: readonly NamedFile[], open: boolean): Failure {
  const { test, outcome } = run;
  const report: CaseReport = JSON.parse(outcome.output.toString() || "{}");
  const frames = (report.frames ?? []).flatMap((frame) => {
    const own = files.find(({ name }) => name === frame.file || name.endsWith(`/${frame.file}`));
    const isOwn = own && frame.line >= 1 && frame.line <= countLines(own.content);
    return isOwn ? [{ file: own.name, line: frame.line, function: shown(frame.function, 60) }] : [];
  });
  const location = frames[0] && { file: frames[0].file, line: frames[0].line };
  const place = location ? ` on line ${location.line} of ${location.file}` : "";
  const { what, detail, advice } = wordsFor(run, report, place);
  if (!open) return { summary: `On a hidden test, ${what}.`, cause: `unit:${test.stage}:${what}`, location };

  const ownCause = report.status === "failed" || !detail ? `${test.stage}/${test.id.replace(/\.\d+$/, "")}` : detail;
  const lines = [failingLine(run, report), ...(report.message ?? "").split("\n")].filter((line) => line.trim());
  const summary = `In ${shown(report.label ?? test.id, 80)}, ${what}${detail ? `: ${shown(detail, 200)}` : "."}`;
  const saysMore = lines.length > 1 || (lines[0] ?? "").length > 200;
  return {
    summary,
    cause: `unit:${report.status}:${location ? `${location.file}:${location.line}` : shown(ownCause)}`,
    location,
    advice,
    evidence: {
      input: { kind: "calls", lines: [], count: 0, bytes: 0 },
      transcript: lastLines(outcome.stderr, MAX_PRINTED_LINES).map((line) => ({ kind: "output", text: shown(line) })),
      calls: location && frames.filter((frame, i) => frame.line !== frames[i - 1]?.line).slice(0, MAX_FRAMES),
      messages: saysMore
        ? { from: "test", lines: lines.slice(0, MAX_MESSAGE_LINES).map((line) => shown(line)) }
        : undefined,
    },
  };
}
