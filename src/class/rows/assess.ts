// Everything known about one student, as their row.

import { finalMark, scaled } from "../../marks/final.ts";
import type { Result } from "../../model/result.ts";
import type { ManualPart } from "../../model/scheme.ts";
import type { StyleReview } from "../../model/style-review.ts";
import type { ClassMember } from "./class-list.ts";
import { isRoutine, manualMissing, type Row, type RowFlag, type SuiteOutline, type TestSummary } from "./row.ts";
import { slipFlags, slipsOf, testMark, testMarksOf } from "./slips.ts";
import type { Timing } from "./timing.ts";

export interface GradedWork {
  timing: Timing;
  /** From reading and grading the files. */
  flags: RowFlag[];
  /** Only a complete result. */
  result?: Result;
  review?: StyleReview;
  /** That of the hand-in that counts in `timing.atWorst`. */
  resultAtWorst?: Result;
}

/** With `zeroMissing`, a student who handed in no file of the assignment gets 0 rather than no mark. */
export function assess(member: ClassMember, work: GradedWork, outline: SuiteOutline, zeroMissing: boolean): Row {
  const { timing, result, review } = work;
  const { override } = member;
  const flags = [...memberFlags(member), ...work.flags];
  if (result?.build.ok === false) flags.push({ kind: "build-failed", reason: "it does not build" });
  flags.push(...timing.flags, ...(timing.lateness?.refused ? [] : slipFlags(result, override, outline)));
  const { auto, fair } = testMarksOf(result, override);
  const manual = outline.scheme.manual.map((part, i) => manualMark(part, member.manual?.marks[i], review));
  const marks = manual.map((it) => it?.mark);
  const mark = finalMark(outline, {
    auto: testMark(outline, { auto, fair, override }),
    manual: marks,
    lateness: timing.lateness,
  });
  const autoAtWorst = testMark(outline, { ...testMarksOf(work.resultAtWorst, override), override });
  const worst = timing.atWorst?.attempt
    ? finalMark(outline, { auto: autoAtWorst, manual: marks, lateness: timing.atWorst.lateness })
    : { ceiling: 0, deduction: 0, final: 0 };
  const inDoubt = timing.atWorst !== undefined && (mark.final === undefined || mark.final !== worst.final);
  // Work that came after the cut-off earns 0, whatever it holds.
  const wrongWork =
    flags.some(({ withholds }) => withholds) && override?.auto === undefined && !timing.lateness?.refused;
  const missing = auto === undefined && flags.some(({ kind }) => kind === "no-submission" || kind === "no-file");
  const doubtful = flags.some(
    ({ kind, withholds }) =>
      ["unreadable", "unsafe-entry", "unclear-file", "harness-error", "team-unknown"].includes(kind) ||
      (kind === "identity" && withholds),
  );
  const earned = inDoubt || wrongWork ? undefined : mark.final;
  const final = override?.final ?? (missing && !doubtful && zeroMissing ? 0 : earned);
  const withheld = inDoubt && final === undefined;

  if (withheld) flags.push(doubtFlag(timing));
  if (override) flags.push({ kind: "overridden", reason: override.reason });
  flags.push(...manualMissing(outline, auto, marks));
  return {
    id: member.id,
    name: member.name,
    identifiers: member.identifiers,
    team: member.team,
    nameInDownload: member.nameInDownload,
    hasPage: member.inDownload,
    ...timing.shown,
    ...(withheld && { daysLate: undefined }),
    tests: result && summarise(result),
    auto,
    fair,
    ...slipsOf(result, override),
    manual,
    comment: member.manual?.comment,
    style: review && {
      total: review.suggested,
      rows: Object.fromEntries(review.rows.map(({ id, suggested }) => [id, suggested])),
    },
    override,
    ...(timing.attempt && !withheld ? mark : {}),
    doubt: timing.atWorst && {
      flag: doubtFlag(timing),
      claimed: { daysLate: timing.shown.daysLate, ceiling: mark.ceiling, deduction: mark.deduction },
      worst: { auto: autoAtWorst, ceiling: worst.ceiling, deduction: worst.deduction },
    },
    final,
    // Once there is a final mark, nothing is awaited.
    flags: final === undefined ? flags : flags.filter((flag) => !isRoutine(flag)),
  };
}

/** Each kind is settled in its own way. */
function doubtFlag({ attempt }: Timing): RowFlag {
  return attempt?.doubt?.changedAlone
    ? { kind: "time-disputed", reason: `the mark depends on when ${attempt.source} was really handed in` }
    : { kind: "receipt-unconfirmed", reason: `the mark depends on the receipt of ${attempt?.source}` };
}

function manualMark(part: ManualPart, given: number | undefined, review: StyleReview | undefined): Row["manual"][0] {
  if (given !== undefined) return { mark: given, suggested: false };
  if (!part.useStyleSuggestion || review?.suggested === undefined) return null;
  return { mark: scaled(review.suggested, review.max, part.outOf), suggested: true };
}

function memberFlags({ flags, inDownload, missingFrom }: ClassMember): RowFlag[] {
  const all: RowFlag[] = [...flags];
  if (!inDownload) all.push({ kind: "no-submission", reason: "nothing in the download is theirs" });
  if (missingFrom.length > 0) all.push({ kind: "not-on-roster", reason: `not found in ${missingFrom.join(" or ")}` });
  return all;
}

function summarise({ score, stages, provenance }: Result): TestSummary {
  const passed = stages.flatMap(({ tests }) => tests.map(({ verdict }) => (verdict === "passed" ? 1 : 0))).join("");
  return { score, stages: stages.map((stage) => stage.score), passed, provenance };
}
