// A marks folder's views, cut down to what the app shows.
import { clockTime, forTutor } from "../class/pages/figures.ts";
import { rubricOf, type SuiteOutline } from "../class/rows/row.ts";
import type { DeductionView, MarksFolder, StudentView } from "../class/views.ts";
import { groupFailures } from "../explain/groups.ts";
import { firstCompileError } from "../languages/diagnostics.ts";
import { totalMarks } from "../marks/final.ts";
import { formatTime } from "../marks/lateness.ts";
import { ofKind } from "../marks/record/entry.ts";
import { type Result, unbuilt } from "../model/result.ts";
import { suspectsToShow } from "../report/slips-wording.ts";
import { groupHeading } from "../report/wording.ts";
import { inJoinedWork } from "../testing/lab-work.ts";
import type { AssignmentView, FailureView, WorkView } from "./protocol.ts";

const MAX_LOG_LINES = 60;

export function assignmentOf(outline: SuiteOutline): AssignmentView {
  const { title, autoMax, scheme } = outline;
  const { due, timeZone = "UTC", manual } = scheme;
  return {
    title,
    autoMax,
    total: totalMarks(outline),
    due: due === undefined ? undefined : clockTime(formatTime(due, timeZone)),
    timeZone,
    parts: manual.map((part) => ({ ...part, rows: rubricOf(outline, part) })),
  };
}

/** In the order that they were first made, so that changing one does not move any to another key. */
export function deductionsOf(folder: MarksFolder): DeductionView[] {
  const made = ofKind(folder.entriesSince(0), "deduction").map(({ deduction }) => deduction);
  return folder.deductions().sort((a, b) => made.indexOf(a.deduction) - made.indexOf(b.deduction));
}

function buildFailure({ build, submission }: Result): FailureView {
  const error = firstCompileError(build.log);
  const messages = { from: "compiler" as const, lines: build.log.trimEnd().split("\n").slice(0, MAX_LOG_LINES) };
  return {
    heading: `${submission} does not build`,
    failure: {
      summary: error?.message ?? "No test was run.",
      cause: "build",
      location: error?.file && error.line ? { file: error.file, line: error.line } : undefined,
      evidence: { input: { kind: "typed", lines: [], count: 0, bytes: 0 }, transcript: [], messages },
    },
  };
}

function failuresOf(result: Result, files: StudentView["files"]): FailureView[] {
  const placed = ({ heading, failure }: FailureView, stage = ""): FailureView => {
    const exercise = result.exercises?.find(({ stages }) => stages.includes(stage))?.id;
    const location = failure.location && inJoinedWork(failure.location, exercise, files);
    return { heading, failure: { ...failure, location } };
  };
  const failed = groupFailures(result).map((group) => {
    const { failure, stage } = group.example;
    return placed({ heading: groupHeading(group), failure: { ...failure, summary: forTutor(failure.summary) } }, stage);
  });
  return [...unbuilt(result).map((part) => placed(buildFailure(part), part.stages[0]?.id)), ...failed];
}

export function workOf({ result, ...view }: StudentView): WorkView {
  const { files } = view;
  return {
    ...view,
    slips: view.slips.map((slip) => ({ ...slip, at: slip.at && inJoinedWork(slip.at, slip.exercise, files) })),
    stages: result?.stages.map(({ tests: _, ...stage }) => stage) ?? [],
    failures: result ? failuresOf(result, files) : [],
    suspects: result ? suspectsToShow(result).map((line) => inJoinedWork(line, line.exercise, files)) : [],
  };
}
