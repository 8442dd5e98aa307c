// The sentences that the text report and the HTML page share.
import { type FailureGroup, UNBEGUN } from "../explain/groups.ts";
import type { Evidence, Failure, ShownInput, Span } from "../model/failure.ts";
import type { Diagnostic } from "../model/language.ts";
import { type ExerciseResult, hasScore, hasVerdict, type Result, type StageResult } from "../model/result.ts";
import { sumBy } from "../support/sum.ts";
import { formatMark, inWords, plural, shellWord } from "../support/text.ts";
import type { ReportContext } from "./context.ts";

export const SIDES = { expected: "expected", actual: "yours" } as const;
export type Side = keyof typeof SIDES;

export const NO_LINE = { expected: "(no such line)", actual: "(missing)" } as const;
export const FOLDED_BOARD = "(a board)";
export const REPEATS = "and that again and again";
export const HIDDEN = "This test is hidden, so its input and output are not shown.";

/** A span's text, with dots for marked spaces that could not otherwise be seen. */
export function markedText({ text, marked }: Span): string {
  return marked ? text.replace(/^ +| +$/g, (spaces) => "·".repeat(spaces.length)) : text;
}

export function scoreLine(result: Result): string {
  const { stages, score, max } = result;
  const total = (key: "passed" | "total"): number => sumBy(stages, (stage) => stage[key]);
  const tests = `${total("passed")} of ${plural(total("total"), "test")} passed.`;
  return hasScore(result) ? `${tests} Score: ${formatMark(score)}/${formatMark(max)}` : tests;
}

/** "5/7.5" and the unit or, where the stage has no score, how many of its tests have no verdict. */
export function stageMarks(stage: StageResult, unit = ""): string {
  const unknown = stage.tests.filter((test) => !hasVerdict(test)).length;
  if (unknown > 0) return `${unknown} not run`;
  const why = stage.allOrNothing && stage.score < stage.max ? " (all or nothing)" : "";
  return `${formatMark(stage.score)}/${formatMark(stage.max)}${unit}${why}`;
}

/** What a reader must know before trusting the score. */
export function notices({ incomplete, notRun }: Result): string[] {
  const cut = `${plural(notRun, "test was", "tests were")} not run, because others used up their stage's time`;
  return [
    ...(incomplete ? ["Incomplete: stagemark itself failed on some tests, so there is no score. Run it again."] : []),
    ...(notRun > 0 ? [`${cut}, so there is no score. --run-all runs them.`] : []),
  ];
}

/** `program` is one of the result's `unbuilt`. */
export function buildHeading({ submission }: Result, { exercises }: Result): string {
  return `${submission} does not build, so ${exercises ? "none of its tests" : "no test"} was run.`;
}

export function missingLine({ id, files }: ExerciseResult): string {
  return `${id} was not tested: it needs ${inWords(files)}.`;
}

export function missingLines({ exercises = [] }: Result): string[] {
  return exercises.filter(({ missing }) => missing).map(missingLine);
}

export function buildAdvice(error: Diagnostic | undefined): string[] {
  if (!error) return [];
  return [error.advice ?? [], "Fix this error first: it may be the cause of any others."].flat();
}

/** For the failures of a stage that seems not to be written yet, which are not bugs to count. */
export function unbegunHeading({ example: { failure, name }, tests }: FailureGroup): string | undefined {
  if (!failure.cause.startsWith(UNBEGUN)) return undefined;
  const stage = failure.cause.slice(UNBEGUN.length);
  const later = new Set(tests.filter((test) => !test.begun && test.stage !== stage).map((test) => test.stage)).size;
  return `No test of ${stage} passes yet${later > 0 ? `, nor of ${plural(later, "later stage")}` : ""}: start with ${name}`;
}

export function groupHeading(group: FailureGroup): string {
  const { example, tests } = group;
  const unbegun = unbegunHeading(group);
  if (unbegun) return unbegun;
  const others = tests.length - 1;
  return others === 0 ? `${example.name} fails` : `${example.name} fails, and ${plural(others, "more test")} like it`;
}

/** The command that runs one of a group's tests again, if its reader has any of them. */
export function againCommand(
  { command, forStudent }: ReportContext,
  { example, tests }: FailureGroup,
): string | undefined {
  const failed = [example, ...tests].find(({ test }) => !(forStudent && test.hidden));
  return failed && `${command} --only ${shellWord(failed.name)}${failed.test.hidden ? " --hidden" : ""}`;
}

/** "Rule from 02_03", with the input that it applied to if that was not the last. */
export function ruleLabel({ rule, evidence }: Failure): string {
  const { kind, lines = [], ruleAt = 0, failedAt } = evidence?.input ?? {};
  const earlier = ruleAt === failedAt ? undefined : lines[ruleAt - 1];
  if (!earlier) return `Rule from ${rule?.stage}`;
  return `Rule from ${rule?.stage}, for ${kind === "calls" ? earlier.replace(/;$/, "").replace(/\((?:.{50,}|.*[^)])$/, "") : `"${earlier}" (input line ${ruleAt})`}`;
}

/** What a test gives a program besides its input. */
export function extrasOf({ args, files }: ShownInput): [label: string, text: string][] {
  const extras: [string, string][] = [];
  if (args) extras.push(["Arguments", args.map(shellWord).join(" ")]);
  if (files) extras.push(["Files", files.join(", ")]);
  return extras;
}

/** "In put_tile, called from main on line 90."; empty if no function is known. */
export function callChain({ calls = [] }: Evidence): string {
  if (!calls[0]?.function) return "";
  return `In ${calls.map((call, i) => (i === 0 ? call.function : `${call.function} on line ${call.line}`)).join(", called from ")}.`;
}
