// A result as the CI formats see it: a list of test cases, with every text safe to print.
import { firstCompileError } from "../languages/diagnostics.ts";
import { type Result, type StageResult, type TestResult, unbuilt } from "../model/result.ts";
import { printable } from "../support/text.ts";
import type { ReportContext } from "./context.ts";
import { failureText } from "./text.ts";
import { buildHeading, HIDDEN, missingLine } from "./wording.ts";

const MAX_LOG_CHARACTERS = 2000;

export interface ReportCase {
  /** "STAGE/ID", as `--only` takes it. */
  name: string;
  test: TestResult;
  /** "error" is the harness's failure, never the student's. */
  status: "passed" | "failed" | "skipped" | "error";
  /** One line; empty for a pass. */
  summary: string;
  details: string;
}

const STATUS: Partial<Record<TestResult["verdict"], ReportCase["status"]>> = {
  passed: "passed",
  "not-run": "skipped",
  "harness-error": "error",
};

export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]+/g, " ");
}

export function stageHeading({ id, title }: StageResult): string {
  return oneLine(title === id || title === "" ? id : `${id} ${title}`);
}

export function buildExcerpt({ build }: Result): string {
  return printable(firstCompileError(build.log)?.excerpt ?? build.log.trimEnd().slice(-MAX_LOG_CHARACTERS));
}

export function casesOf(result: Result, stage: StageResult, context: ReportContext): ReportCase[] {
  const broken = unbuilt(result).find(({ stages }) => stages.includes(stage));
  const absent = result.exercises?.find(({ missing, stages }) => missing && stages.includes(stage.id));
  const whyNotRun = broken ? buildHeading(broken, result) : absent && missingLine(absent);
  const excerpt = broken ? buildExcerpt(broken) : "";
  return stage.tests.map((test) => {
    const { id, verdict, hidden, failure } = test;
    const known = { name: oneLine(`${stage.id}/${id}`), test, status: STATUS[verdict] ?? "failed" };
    if (verdict === "passed") return { ...known, summary: "", details: "" };
    if (!failure) return { ...known, summary: oneLine(whyNotRun ?? verdict), details: excerpt };
    const text = failureText(failure, { ...context, colour: false });
    const details = hidden && !failure.evidence ? `${text}\n${HIDDEN}` : text;
    return { ...known, summary: oneLine(failure.summary), details: printable(details) };
  });
}
