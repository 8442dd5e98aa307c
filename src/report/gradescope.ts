import { hasScore, type Result } from "../model/result.ts";
import { buildExcerpt, casesOf, oneLine } from "./cases.ts";
import type { ReportContext } from "./context.ts";
import { buildHeading, notices } from "./wording.ts";

/** Gradescope prints marks as it is given them. The total is given separately, so this rounding changes no mark. */
function share(mark: number): number {
  return Number(mark.toFixed(4));
}

/** Gradescope's results.json. Unless every test has its verdict there are no scores at all, so that it cannot be taken for a mark. */
export function renderGradescope(result: Result, context: ReportContext): string {
  const tests = result.stages.flatMap((stage, stageIndex) =>
    casesOf(result, stage, context).map(({ name, test, status, details }, index) => ({
      name,
      name_format: "text",
      number: `${stageIndex + 1}.${index + 1}`,
      score: status === "passed" ? share(test.max) : 0,
      max_score: share(test.max),
      status: status === "passed" ? "passed" : "failed",
      output: result.build.ok ? details : "",
      output_format: "text",
      visibility: test.hidden ? "after_published" : "visible",
    })),
  );
  // The total is left out of `output`, where it would tell students how the hidden tests went.
  const build = result.build.ok ? [] : [oneLine(buildHeading(result)), buildExcerpt(result)];
  const report = {
    output: [...notices(result), ...build].join("\n"),
    output_format: "text",
    visibility: "visible",
    ...(hasScore(result) ? { score: result.score, tests } : {}),
  };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
