import { stringify } from "yaml";
import type { Result } from "../model/result.ts";
import { casesOf, type ReportCase } from "./cases.ts";
import type { ReportContext } from "./context.ts";
import { plainSlipLines } from "./slips-text.ts";
import { scoreLine } from "./wording.ts";

function escaped(text: string): string {
  return text.replace(/[\\#]/g, "\\$&");
}

function testPoint({ name, test, status, summary, details }: ReportCase, index: number): string[] {
  const point = `ok ${index + 1} - ${escaped(name)}`;
  if (status === "passed") return [point];
  if (status !== "failed") return [`${point} # SKIP ${escaped(summary)}`];
  const yaml = stringify({ message: summary, verdict: test.verdict, details: details.trimEnd() }, { lineWidth: 0 });
  return [`not ${point}`, ...`---\n${yaml}...`.split("\n").map((line) => `  ${line}`)];
}

/** TAP 14. A test on which the harness failed is skipped, and the report then ends by bailing out. */
export function renderTap(result: Result, context: ReportContext): string {
  const cases = result.stages.flatMap((stage) => casesOf(result, stage, context));
  return [
    "TAP version 14",
    `1..${cases.length}`,
    ...cases.flatMap(testPoint),
    result.incomplete ? "Bail out! stagemark itself failed, so there is no score." : `# ${scoreLine(result)}`,
    ...plainSlipLines(result, context).map((line) => `# ${line}`),
    "",
  ].join("\n");
}
