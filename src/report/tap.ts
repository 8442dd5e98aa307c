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
  // Perl's prove reads only a part of YAML: no "|-", and no line of a block without its indent.
  const block = details.trim()
    ? [
        "details: |",
        ...details
          .trim()
          .split("\n")
          .map((line) => `  ${line}`),
      ]
    : [];
  const yaml = ["---", `message: ${JSON.stringify(summary)}`, `verdict: ${test.verdict}`, ...block, "..."];
  return [`not ${point}`, ...yaml.map((line) => `  ${line}`)];
}

/** TAP 13, which readers of 14 take too. A test on which the harness failed is skipped, and the report then bails out. */
export function renderTap(result: Result, context: ReportContext): string {
  const cases = result.stages.flatMap((stage) => casesOf(result, stage, context));
  return [
    "TAP version 13",
    `1..${cases.length}`,
    ...cases.flatMap(testPoint),
    result.incomplete ? "Bail out! stagemark itself failed, so there is no score." : `# ${scoreLine(result)}`,
    ...plainSlipLines(result, context).map((line) => `# ${line}`),
    "",
  ].join("\n");
}
