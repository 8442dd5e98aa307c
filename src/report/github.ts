// For GitHub Actions: workflow commands for the log, and Markdown for the job's summary.
import { posix } from "node:path";
import { groupFailures } from "../explain/groups.ts";
import { firstCompileError } from "../languages/diagnostics.ts";
import type { Location } from "../model/failure.ts";
import { hasScore, type Result, unbuilt } from "../model/result.ts";
import { hashOf } from "../support/hash.ts";
import { escapeMarkup } from "../support/markup.ts";
import { screenFor } from "../support/terminal-text.ts";
import { printable } from "../support/text.ts";
import { buildExcerpt, oneLine, stageHeading } from "./cases.ts";
import type { ReportContext } from "./context.ts";
import { editLines, plainSlipLines, slipsText } from "./slips-text.ts";
import { reasonOf, slipFacts, suspectsToShow } from "./slips-wording.ts";
import { failureText, renderText } from "./text.ts";
import { unsetNotices } from "./unset.ts";
import { buildHeading, groupHeading, missingLines, notices, scoreLine, stageMarks } from "./wording.ts";

/** GitHub shows no more errors than this for a step. */
const MAX_PROBLEMS = 10;
/** Keeps the summary under GitHub's 1 MiB, however much of it needs escaping. */
const MAX_CHARACTERS = 10_000;

interface Problem {
  level: "error" | "warning";
  title: string;
  text: string;
  location?: Partial<Location>;
}

/** One for each cause of failure. */
function problemsOf(result: Result, context: ReportContext): Problem[] {
  const broken = unbuilt(result).map((program): Problem => {
    const location = firstCompileError(program.build.log);
    return { level: "error", title: oneLine(buildHeading(program, result)), text: buildExcerpt(program), location };
  });
  const absent = missingLines(result).map(
    (text): Problem => ({ level: "error", title: "An exercise is missing", text }),
  );
  const failures = groupFailures(result)
    .slice(0, MAX_PROBLEMS)
    .map((group): Problem => {
      const { name, test, failure } = group.example;
      const text = printable(failureText(failure, { ...context, colour: false })).slice(0, MAX_CHARACTERS);
      if (test.verdict === "harness-error")
        return { level: "warning", title: oneLine(`stagemark could not run ${name}`), text };
      return { level: "error", title: oneLine(groupHeading(group)), text, location: failure.location };
    });
  return [...broken, ...failures, ...absent].slice(0, MAX_PROBLEMS);
}

/** They are warnings, so that they take no error's place. */
function slipProblems(result: Result, context: ReportContext): Problem[] {
  const screen = screenFor({ ...context, colour: false });
  const slips = (result.slips ?? []).map((slip): Problem => {
    const text = [oneLine(slip.summary), ...editLines(slip.edits, screen)].join("\n");
    return { level: "warning", title: `A slip (${slipFacts(slip, result)})`, text, location: slip.at };
  });
  const suspects = suspectsToShow(result).map((suspect, index): Problem => {
    const text = `The mistake may be on this line${suspect.reason ? `: ${reasonOf(suspect)}` : ""}.`;
    return { level: "warning", title: `Suspect line ${index + 1}`, text, location: suspect };
  });
  return [...slips, ...suspects];
}

function annotation({ level, title, text, location }: Problem, { paths = {} }: ReportContext): string {
  const path = location?.file && Object.hasOwn(paths, location.file) ? paths[location.file] : location?.file;
  const properties = Object.entries({ file: path && posix.normalize(path), line: location?.line, title })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  return `::${level} ${properties.join(",")}::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

/** Lines for the log, none of which can act as a workflow command. */
export function shielded(lines: string): string {
  // No text can contain its own hash.
  const token = hashOf(lines);
  return `::stop-commands::${token}\n${lines}::${token}::\n`;
}

/** The text report, and an annotation for each cause of failure, slip and suspect line. */
export function renderGithub(result: Result, context: ReportContext): string {
  const annotations = [...problemsOf(result, context), ...slipProblems(result, context)].map((problem) =>
    annotation(problem, context),
  );
  return shielded(renderText(result, context) + slipsText(result, context)) + annotations.join("");
}

function markdownText(text: string): string {
  return oneLine(text).replace(/[\\`*_~[\]<>&|$@#]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** On one line, because a blank line would end the HTML block and what followed would be Markdown. */
function details({ title, text }: Pick<Problem, "title" | "text">, index: number): string {
  const body = escapeMarkup(text).replaceAll("\n", "&#10;");
  return `<details${index === 0 ? " open" : ""}><summary>${escapeMarkup(title)}</summary><pre>${body}</pre></details>`;
}

/** Markdown to append to the file that $GITHUB_STEP_SUMMARY names. */
export function githubSummary(result: Result, context: ReportContext): string {
  const rows = result.stages.map((stage) => {
    const marks = hasScore(result) ? stageMarks(stage) : "";
    const sign = stage.passed === stage.total ? "✓" : "✗";
    return `| ${sign} | ${markdownText(stageHeading(stage))} | ${stage.passed}/${stage.total} | ${marks} |`;
  });
  const slips = plainSlipLines(result, context).join("\n").slice(0, MAX_CHARACTERS);
  const blocks = [
    `## ${markdownText(result.suite)}`,
    scoreLine(result),
    ...notices(result).map((notice) => `> ${notice}`),
    ...unsetNotices(result.unset).map((notice) => `> ${markdownText(notice)}`),
    ["| | stage | tests | marks |", "| --- | --- | ---: | ---: |", ...rows].join("\n"),
    ...(slips ? [details({ title: "Slips and suspect lines", text: slips }, 0)] : []),
    ...problemsOf(result, context).map(details),
  ];
  return `${blocks.join("\n\n")}\n\n`;
}
