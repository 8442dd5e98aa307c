import { hasScore, type Result, type StageResult, unbuilt } from "../model/result.ts";
import { buildExcerpt, casesOf, oneLine, stageHeading } from "./cases.ts";
import type { ReportContext } from "./context.ts";
import { plainSlipLines } from "./slips-text.ts";
import { fairLine } from "./slips-wording.ts";
import { unsetNotices } from "./unset.ts";
import { buildHeading, missingLines, notices } from "./wording.ts";

const NO_FAIR_MARK = "There is no score: the marking scheme counts slips, and the search for them did not finish.";

/** Gradescope prints marks as it is given them. The total is given separately, so this rounding changes no mark. */
function share(mark: number): number {
  return Number(mark.toFixed(4));
}

interface Row {
  name: string;
  passed: boolean;
  marks: number;
  output: string;
  hidden: boolean;
}

/** An all-or-nothing stage's marks stand in a row of their own. On a visible test they would tell how a hidden one went. */
function wholeStage(stage: StageResult): Row {
  return {
    name: `${stageHeading(stage)}: all or nothing`,
    passed: stage.max > 0 ? stage.score > 0 : stage.passed === stage.total,
    marks: stage.max,
    output: "This stage earns its marks only if all of its tests pass.",
    hidden: stage.tests.some((test) => test.hidden),
  };
}

/** Gradescope's results.json. Unless every test has its verdict there are no scores at all, so that it cannot be taken for a mark. */
export function renderGradescope(result: Result, context: ReportContext): string {
  const tests = result.stages.flatMap((stage, stageIndex) => {
    const rows = casesOf(result, stage, context).map(({ name, test, status, details }) => ({
      name,
      passed: status === "passed",
      marks: stage.allOrNothing ? 0 : test.max,
      output: test.failure ? details : "",
      hidden: Boolean(test.hidden),
    }));
    return [...rows, ...(stage.allOrNothing ? [wholeStage(stage)] : [])].map((row, index) => ({
      name: row.name,
      name_format: "text",
      number: `${stageIndex + 1}.${index + 1}`,
      score: row.passed ? share(row.marks) : 0,
      max_score: share(row.marks),
      status: row.passed ? "passed" : "failed",
      output: row.output,
      output_format: "text",
      visibility: row.hidden ? "after_published" : "visible",
    }));
  });
  // The total is left out of `output`, where it would tell students how the hidden tests went.
  const build = unbuilt(result).flatMap((program) => [oneLine(buildHeading(program, result)), buildExcerpt(program)]);
  const mark = hasScore(result) ? (result.slipRules ? result.fair : result.score) : undefined;
  const slips = plainSlipLines(result, context);
  // Slips would tell how the hidden tests went, so with any they wait in the last one's output.
  const hidden = tests.findLast(({ visibility }) => visibility !== "visible");
  if (hidden) hidden.output = [hidden.output, ...slips].join("\n").trim();
  const regained = (mark ?? result.score) - result.score;
  const slipsTest = {
    name: "Marks that slips earn back",
    name_format: "text",
    number: `${result.stages.length + 1}`,
    score: share(regained),
    max_score: 0,
    status: "passed",
    output: fairLine(result),
    output_format: "text",
    visibility: hidden?.visibility ?? "visible",
  };
  const all = regained > 0 ? [...tests, slipsTest] : tests;
  const unsearched = hasScore(result) && mark === undefined ? [NO_FAIR_MARK] : [];
  const unset = unsetNotices(result.unset?.filter((read) => !read.hidden));
  const report = {
    output: [
      ...notices(result),
      ...missingLines(result),
      ...unset,
      ...unsearched,
      ...build,
      ...(hidden ? [] : slips),
    ].join("\n"),
    output_format: "text",
    visibility: "visible",
    ...(mark === undefined ? {} : { score: mark, tests: all }),
  };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
