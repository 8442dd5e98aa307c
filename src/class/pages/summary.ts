// What the tutor reads in the terminal when a run ends.

import { formatMark, plural } from "../../support/text.ts";
import { describeMove } from "../changes.ts";
import { OUTPUTS } from "../folder/out-folder.ts";
import type { ClassReport } from "../publish.ts";
import { hasFlag, isRoutine, isUnsettled, missingKind, nameAndId, type Row, type RowFlag } from "../rows/row.ts";
import { testMark } from "../rows/slips.ts";
import { LATE_BUT_UNTIMED } from "../rows/timing.ts";
import { mean, median } from "./figures.ts";

const MAX_LISTED = 20;

type Obstacle = RowFlag["kind"] | "late-but-untimed";

const NEXT_STEPS: [Obstacle, string][] = [
  [
    "harness-error",
    "could not be tested, through no fault of theirs: mend the cause above, and run the same command again",
  ],
  [
    "all-zero",
    "held because nobody earned anything: check the suite, the due time and a student's feedback, and if it is right, run again with --confirm-zeros",
  ],
  ["conflict", "on whom the record disagrees: give the mark or decision again, at the desk or in a sheet"],
  ["untested", "whose work that now counts has not been tested: run mark again"],
  ["slips-skipped", "whose mark depends on their slips: run again without --no-slips"],
  [
    "team-unknown",
    "held until it is known who is in which team: give --groups FILE, or Moodle's worksheet as --gradebook",
  ],
  [
    "unclear-file",
    "whose mark depends on which file counts: name it in --overrides FILE, with the columns student,chosen_file,reason",
  ],
  [
    "time-unknown",
    "with no known hand-in time: give --times FILE, Moodle's grading worksheet as --gradebook, or --assume-on-time",
  ],
  ["late-but-untimed", "whom the download calls late, without a time: give --times FILE"],
  ["receipt-unconfirmed", "whose receipt cannot be checked: if the notice above explains it, give --trust-receipts"],
  [
    "time-outdated",
    "who have handed in again since their time was given: give the new one, in --times FILE or a new worksheet",
  ],
  ["time-disputed", "whose hand-in was changed apart from the class's: give the true time with --times FILE"],
  ["unreadable", "with work that cannot be read: mend the cause above, or give the mark with --overrides FILE"],
  [
    "manual-missing",
    `awaiting a manual mark: give it with stagemark desk, or fill in ${OUTPUTS.manual} and run the same command again`,
  ],
  ["identity", "whose work may be under another name: mend the roster, or give the mark with --overrides FILE"],
  ["no-submission", "with no submission: --zero-missing gives them 0"],
  [
    "no-file",
    "with none of the suite's files: --zero-missing gives them 0, or name one in --overrides FILE, with the columns student,chosen_file,reason",
  ],
];

/** The other steps need options or tests that only `mark` has. */
const SETTLED_BY_MERGE: Obstacle[] = ["all-zero", "manual-missing", "conflict"];

function obstaclesOf(row: Row): Obstacle[] {
  const isHeld = row.flags.some(({ withholds }) => withholds);
  return row.flags.flatMap(({ kind, reason, withholds }): Obstacle[] => {
    // --zero-missing would not settle a row that is held for another reason.
    if ((isHeld && kind === missingKind(row)) || (kind === "identity" && !withholds)) return [];
    return [reason === LATE_BUT_UNTIMED ? "late-but-untimed" : kind];
  });
}

export function renderSummary(report: ClassReport, command: "mark" | "merge" = "mark"): string {
  const { outline, rows, changes, statistics, notices, columnsUsed, files } = report;
  const autos = rows.flatMap((row) => testMark(outline, row) ?? []);
  const waiting = rows.filter((row) => row.final === undefined);
  const unsettled = rows.filter((row) => isUnsettled(row) && !hasFlag(row, "excused"));
  const average = `Test marks: mean ${formatMark(mean(autos))}, median ${formatMark(median(autos))}, out of ${formatMark(outline.autoMax)}.`;
  const flagged = rows.flatMap((row) => {
    const reasons = row.flags.filter((flag) => !isRoutine(flag)).map(({ kind, reason }) => `${kind}: ${reason}`);
    return reasons.length > 0 ? [`${nameAndId(row)}: ${reasons.join("; ")}`] : [];
  });
  const steps = NEXT_STEPS.flatMap(([kind, step]) => {
    const { length } = unsettled.filter((row) => obstaclesOf(row).includes(kind));
    const where =
      command === "merge" && !SETTLED_BY_MERGE.includes(kind) ? " (with mark, on every shard; then merge again)" : "";
    return length > 0 ? [`${length} ${step}${where}`] : [];
  });
  return [
    `${plural(rows.length, "student")}, ${rows.length - waiting.length} with a final mark.${autos.length > 0 ? ` ${average}` : ""}\n`,
    list("Columns used", columnsUsed),
    list("To look at", flagged, OUTPUTS.overview),
    list(
      "Marks that moved since the last run",
      changes.map((it) => `${nameAndId(it)}: ${describeMove(it)} (${it.why})`),
      OUTPUTS.changes,
    ),
    list(
      "Tests that may be wrong",
      statistics.suspects.map(
        ({ test, strong, alike }) => `${test}: ${alike} of the ${strong} strongest submissions fail it alike`,
      ),
      OUTPUTS.overview,
    ),
    list("Notices", notices, OUTPUTS.overview),
    list("No final mark yet", steps, OUTPUTS.marks),
    list("Written", files),
  ]
    .join("")
    .trimEnd();
}

/** Each item is one line that starts with a dash, so that a student's text cannot begin a CI system's command. */
export function list(heading: string, items: readonly string[], restIn?: string): string {
  const shown = items
    .slice(0, restIn ? MAX_LISTED : undefined)
    .map((item) => item.replaceAll("\n", " ").replaceAll("##[", "## ["));
  if (items.length > shown.length) shown.push(`and ${items.length - shown.length} more, in ${restIn}`);
  return items.length === 0 ? "" : `\n${heading}:\n${shown.map((item) => `  - ${item}\n`).join("")}`;
}
