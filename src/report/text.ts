import { type FailureGroup, groupFailures } from "../explain/groups.ts";
import { compileWarnings, firstCompileError } from "../languages/diagnostics.ts";
import type { Failure } from "../model/failure.ts";
import { type Result, ranTests, resultsOf, unbuilt } from "../model/result.ts";
import { sumBy } from "../support/sum.ts";
import { clip, type Screen, screenFor, widthOf, wrap } from "../support/terminal-text.ts";
import { formatMark, plural, printable } from "../support/text.ts";
import type { ReportContext } from "./context.ts";
import { type Detail, FULL_DETAIL, failureLines } from "./text-failure.ts";
import { unsetNotices } from "./unset.ts";
import {
  againCommand,
  buildAdvice,
  buildHeading,
  groupHeading,
  HIDDEN,
  missingLines,
  notices,
  scoreLine,
  stageMarks,
  unbegunHeading,
} from "./wording.ts";

/** A report is cut down to one screen, unless its stages alone leave too little of that for a failure. */
const SCREEN_LINES = 40;
const MIN_LINES_AFTER_STAGES = 24;
const MAX_LOG_LINES = 12;

interface Layout extends Detail {
  warnings: number;
  others: number;
}

/** From the most that is worth showing to the least that still explains. */
const LAYOUTS: [Layout, ...Layout[]] = [
  { ...FULL_DETAIL, warnings: 3, others: 5 },
  { input: 3, transcript: 8, rows: 40, messages: 6, warnings: 2, others: 3 },
  { input: 2, transcript: 5, rows: 14, messages: 4, warnings: 2, others: 2 },
  { input: 2, transcript: 3, rows: 14, messages: 3, warnings: 1, others: 0 },
  { input: 2, transcript: 1, rows: 12, messages: 2, warnings: 1, others: 0 },
  { input: 2, transcript: 2, rows: 7, messages: 2, warnings: 1, others: 0 },
  { input: 2, transcript: 1, rows: 5, messages: 2, warnings: 1, others: 0 },
  { input: 1, transcript: 1, rows: 3, messages: 2, warnings: 1, others: 0 },
  { input: 1, transcript: 1, rows: 2, messages: 2, warnings: 1, others: 0 },
];

function stageLines({ stages }: Result, { paint }: Screen): string[] {
  const rows = stages.map((stage) => ({
    name: clip(printable(stage.title === stage.id ? stage.id : `${stage.id} ${stage.title}`).trim(), 50),
    tests: `${stage.passed}/${stage.total}`,
    marks: stage.max > 0 ? stageMarks(stage, " marks") : "",
    ok: stage.passed === stage.total,
  }));
  const widest = (key: "name" | "tests" | "marks"): number => Math.max(...rows.map((row) => widthOf(row[key])));
  return rows.map(({ name, tests, marks, ok }) => {
    const padding = " ".repeat(widest("name") - widthOf(name));
    const figures = `${tests.padStart(widest("tests"))} tests  ${paint("dim", marks.padStart(widest("marks")))}`;
    return `${ok ? paint("good", "✓") : paint("bad", "✗")} ${name}${padding}  ${figures}`.trimEnd();
  });
}

function warningLines(log: string, most: number, { paint, columns }: Screen): string[] {
  const warnings = compileWarnings(log);
  return warnings.slice(0, most).map(({ file, line, message }, index) => {
    const more = index === most - 1 && warnings.length > most ? ` (and ${warnings.length - most} more)` : "";
    return paint("warn", clip(printable(`${file}:${line}: warning: ${message}`), columns - more.length) + more);
  });
}

function buildFailureLines(program: Result, result: Result, { paint, columns }: Screen): string[] {
  const error = firstCompileError(program.build.log);
  const excerpt = (error?.excerpt ?? program.build.log).trimEnd().split("\n").slice(-MAX_LOG_LINES);
  return [
    `${paint("bad", "✗")} ${paint("bold", printable(buildHeading(program, result)))}`,
    ...excerpt.map((line) => `  ${printable(line.slice(0, 300))}`),
    ...buildAdvice(error).flatMap((sentence) => wrap(sentence, columns)),
  ];
}

/** A line for each group, as far as `most` allows, and one for the rest. */
function briefLines(groups: readonly FailureGroup[], most: number, { paint, columns }: Screen): string[] {
  const lines = groups.slice(0, most).map((group) => {
    const { example, tests } = group;
    const name = printable(example.name) + (tests.length > 1 ? ` and ${tests.length - 1} more` : "");
    return `${paint("bad", "✗")} ${clip(printable(unbegunHeading(group) ?? "") || `${name}: ${example.failure.summary}`, columns - 2)}`;
  });
  const rest = groups.slice(most);
  const count = sumBy(rest, (group) => group.tests.length);
  const more = `${plural(count, "more test fails", "more tests fail")} in ${rest.length === 1 ? "another way" : "other ways"}`;
  return rest.length === 0
    ? lines
    : [...lines, clip(`${more}, such as ${printable(rest[0]?.example.name ?? "")}.`, columns)];
}

function groupLines(group: FailureGroup, layout: Layout, screen: Screen, context: ReportContext): string[] {
  const { failure, test } = group.example;
  const again = againCommand(context, group);
  const inner = { ...screen, columns: screen.columns - 2 };
  const body = [
    ...failureLines(failure, layout, inner, context.paths),
    ...(test.hidden && !failure.evidence ? wrap(HIDDEN, inner.columns) : []),
    ...(again ? [`Run it again: ${printable(again)}`] : []),
  ];
  return [
    `${screen.paint("bad", "✗")} ${screen.paint("bold", printable(groupHeading(group)))}`,
    ...body.map((line) => `  ${line}`),
  ];
}

const joined = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

/** A line for each stage, the score, and the first failure in full. */
export function renderText(result: Result, context: ReportContext): string {
  const screen = screenFor(context);
  const broken = unbuilt(result).map((program) => buildFailureLines(program, result, screen));
  if (!ranTests(result))
    return joined([...broken.flat(), `Score: ${formatMark(result.score)}/${formatMark(result.max)}`]);
  const logs = resultsOf(result).flatMap(({ build }) => (build.ok ? build.log : []));
  const [first, ...others] = groupFailures(result);
  const linesFor = (layout: Layout): string[] => [
    screen.paint("bold", scoreLine(result)),
    ...[...notices(result), ...missingLines(result), ...unsetNotices(result.unset?.slice(0, layout.warnings))].flatMap(
      (notice) => wrap(notice, screen.columns).map((line) => screen.paint("warn", line)),
    ),
    ...warningLines(logs.join("\n"), layout.warnings, screen),
    ...broken.flatMap((lines) => ["", ...lines]),
    ...(first ? ["", ...groupLines(first, layout, screen, context), ...briefLines(others, layout.others, screen)] : []),
  ];
  const room = Math.max(SCREEN_LINES - result.stages.length, MIN_LINES_AFTER_STAGES);
  let lines: string[] = [];
  for (const layout of LAYOUTS) {
    lines = linesFor(layout);
    if (lines.length <= room) break;
  }
  return joined([...stageLines(result, screen), ...lines]);
}

/** One failure in full, as the text report shows it. */
export function failureText(failure: Failure, context: Pick<ReportContext, "colour" | "columns" | "paths">): string {
  return failureLines(failure, FULL_DETAIL, screenFor(context), context.paths).join("\n");
}

/** A result's failures, a line for each cause. */
export function briefText(result: Result, context: ReportContext): string {
  return briefLines(groupFailures(result), LAYOUTS[0].others, screenFor(context))
    .map((line) => `${line}\n`)
    .join("");
}
