// One student, and the class's slips, as a tutor sees them.
import { deadlineOf } from "../marks/lateness.ts";
import { asOf, slipSubject } from "../marks/record/decisions.ts";
import { type Entry, inOrder, ofKind } from "../marks/record/entry.ts";
import { deductionSubject, wordsFor } from "../marks/record/words.ts";
import type { Slip } from "../model/slip.ts";
import { decodeText, isBinary } from "../support/encoding.ts";
import { groupsOf } from "../support/group.ts";
import type { ClassMarks } from "./class-marks.ts";
import { type Basis, slipKeysOf } from "./rows/basis.ts";
import type { Row } from "./rows/row.ts";
import { withWaysToSettle } from "./rows/settling.ts";
import { acceptanceOf, asDecided, testMark, testMarksOf } from "./rows/slips.ts";
import { loadWork, placeOf, withNotesPlaced } from "./student-pages.ts";
import type { SlipGroup, SlipView, StudentView } from "./views.ts";

/** `whole` is the slips with their edits. */
function slipViews(marks: ClassMarks, basis: Basis, whole?: readonly Slip[]): SlipView[] {
  const { row, work } = marks.assessed(basis);
  const facts = work.slips;
  if (!facts?.slips?.length) return [];
  const decided = marks.decisionsFor(basis);
  const accepted = acceptanceOf(facts, decided, marks.found.outline);
  const markIf = (key: string, counts: boolean): number =>
    testMarksOf(facts, { ...row, slipsAccepted: { ...accepted, [key]: counts } }).fair ?? facts.score;
  const keys = [...new Set(facts.slips.map(({ key = "" }) => key))];
  const choices = facts.slipChoices?.flat() ?? [];
  const needs = (key: string, other: string): boolean => {
    const proved = choices.filter((it) => it.keys.includes(key));
    return key !== other && proved.length > 0 && proved.every((it) => it.keys.includes(other));
  };
  return (asDecided(facts, row).slips ?? []).map((slip, i): SlipView => {
    const { key = "" } = slip;
    const decision = decided.slips.get(key);
    return {
      ...slip,
      key,
      edits: whole?.[i]?.edits ?? [],
      accepted: accepted[key] ?? false,
      decidedBy: decision?.student || row.override?.allSlips ? "student" : decision ? "class" : "scheme",
      ifAccepted: markIf(key, true),
      ifRefused: markIf(key, false),
      neededBy: keys.filter((other) => needs(other, key)).length,
      blocked: keys.some((other) => needs(key, other) && !accepted[other]),
    };
  });
}

export function slipGroups(marks: ClassMarks): SlipGroup[] {
  const all = marks.found.students.flatMap((basis) => slipViews(marks, basis).map((slip) => ({ id: basis.id, slip })));
  return groupsOf(all, ({ slip }) => slip.key)
    .map((made): SlipGroup => {
      const { key, kind, summary } = made[0].slip;
      const students = groupsOf(made, ({ id }) => id).map(([{ id, slip }]) => {
        const { accepted, decidedBy, ifAccepted, ifRefused } = slip;
        return { id, accepted, decidedBy, ifAccepted, ifRefused };
      });
      return {
        key,
        kind,
        summary,
        decision: ofKind(marks.record.standingOn(slipSubject(key)), "slip").at(-1),
        students,
      };
    })
    .sort((a, b) => b.students.length - a.students.length);
}

/** The student's own entries, their team's time and file, and the class's on their deductions and slips. Oldest first. */
export function historyOf(marks: ClassMarks, basis: Basis): StudentView["history"] {
  const { record } = marks;
  const own = record.about(basis.id);
  const subjects = [
    ...ofKind(own, "deduct").map((it) => deductionSubject(it.deduction)),
    ...slipKeysOf(basis).map(slipSubject),
  ];
  const ofMates = marks.matesOf(basis).flatMap((mate) => ofKind(record.about(mate), "time", "file"));
  const shared = [...subjects.flatMap((subject) => record.on(subject)), ...ofKind(record.about(), "zeros-confirmed")];
  const bears = new Set<Entry>([...own, ...ofMates, ...shared]);
  const entries = record.entries.filter((entry) => bears.has(record.targetOf(entry)));
  return inOrder(entries).map((entry) => ({ ...entry, words: wordsFor(entry, marks.wording) }));
}

export function studentView(marks: ClassMarks, row: Row, basis: Basis, out: string): StudentView {
  const { work, handIn } = marks.assessed(basis);
  const { files, review, result } = loadWork(out, basis.id, work);
  const { outline } = marks.found;
  return {
    seen: marks.record.entries.length,
    row: withNotesPlaced(row, files),
    files: files.map(({ name, content }) => (isBinary(content) ? { name } : { name, text: decodeText(content) })),
    result,
    review,
    slips: slipViews(marks, basis, result?.slips),
    flags: row.flags.map((flag) => withWaysToSettle(flag, row)),
    candidates: (handIn?.choices ?? []).map(({ file, work: { slips } }) => ({
      file,
      mark: testMark(outline, testMarksOf(slips, {})) ?? slips?.score,
    })),
    standing: marks.record
      .standing(basis.id)
      .map((it) => asOf(deadlineOf(outline.scheme), it))
      .map((it) => ("at" in it ? { ...it, at: placeOf(it, files) ?? it.at } : it) as Entry),
    history: historyOf(marks, basis),
  };
}
