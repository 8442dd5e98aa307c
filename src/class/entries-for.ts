// From a tutor's change to its entry, if it makes sense for this class.
import { randomUUID } from "node:crypto";
import { totalMarks } from "../marks/final.ts";
import {
  type Change,
  contentOf,
  type Entry,
  type Event,
  type Stamp,
  studentOf,
  subjectOf,
} from "../marks/record/entry.ts";
import { deductionSubject } from "../marks/record/words.ts";
import { UsageError } from "../support/errors.ts";
import { formatMark } from "../support/text.ts";
import { type ClassMarks, scaleOf } from "./class-marks.ts";
import { slipKeysOf } from "./rows/basis.ts";
import { withWaysToSettle } from "./rows/settling.ts";
import { linesOf, MAX_QUOTED, savedWork } from "./student-pages.ts";

const NEED_A_REASON: Entry["kind"][] = ["extension", "time", "file", "override", "settle"];

function refuse(problem: string, remedy = "Nothing was saved."): never {
  throw new UsageError(problem, remedy);
}

function checkMark(mark: number | undefined, most: number): void {
  if (mark !== undefined && mark > most) refuse(`${formatMark(mark)} is not a mark from 0 to ${formatMark(most)}`);
}

/** What is written down for a change. Settling two of the flags is more than a note that they were seen. */
function meaningOf(change: Change, marks: ClassMarks): Change | Event {
  const { outline, students } = marks.found;
  const basis = marks.basisOf(studentOf(change) ?? "");
  const scale = scaleOf(outline, change);
  if ("part" in change && scale === undefined) {
    refuse(`the marking scheme has no ${change.part}${change.kind === "rubric" ? ` with a row ${change.row}` : ""}`);
  }
  switch (change.kind) {
    case "mark":
    case "rubric":
      checkMark(change.mark, scale ?? 0);
      return change;
    case "deduction":
      checkMark(change.marks, scale ?? 0);
      return { ...change, deduction: change.deduction ?? randomUUID() };
    case "line-comment":
      return { ...change, note: change.note ?? randomUUID() };
    case "deduct":
      if (marks.record.standingOn(deductionSubject(change.deduction)).length === 0)
        refuse("there is no such deduction");
      return change;
    case "slip":
      if (!(basis ? [basis] : students).some((it) => slipKeysOf(it).includes(change.key)))
        refuse("there is no such slip");
      return change;
    case "extension":
      if (outline.scheme.due === undefined) refuse("there is no due time to extend", "Mark again with --due.");
      if (change.due < outline.scheme.due) refuse("that is before the due time", "An extension must be later.");
      return change;
    case "time":
      if (basis?.attempts.length === 0) refuse(`${change.student} handed in nothing`);
      return change;
    case "file":
      if (!basis || !marks.assessed(basis).handIn?.choices?.some(({ file }) => file === change.file)) {
        refuse(`${change.file} has not been tested`, "Name it under chosen_file in --overrides, and mark again.");
      }
      return change;
    case "override":
      if (scale === undefined && !change.allSlips) refuse("the override sets nothing");
      checkMark(change.final, totalMarks(outline));
      checkMark(change.auto, outline.autoMax);
      return change;
    case "settle":
      return settling(change, marks);
    case "withdraw": {
      const target = marks.record.get(change.entry);
      if (!target || !marks.record.stands(target)) refuse("that entry does not stand, so it cannot be withdrawn");
      if (target.kind === "released" || target.kind === "lowered") {
        refuse("a released mark cannot be withdrawn", "Override it, or let it fall.");
      }
      return change;
    }
    default:
      return change;
  }
}

function settling(change: Extract<Change, { kind: "settle" }>, marks: ClassMarks): Change | Event {
  const { student } = change;
  const row = marks.rows().find(({ id }) => id === student);
  const flag = row?.flags.find(({ kind }) => kind === change.flag);
  if (!row || !flag) refuse(`${student} has no flag ${change.flag}`);
  if (flag.kind === "below-released" && row.earned === undefined) refuse(`${student} has no mark yet to fall to`);
  if (!withWaysToSettle(flag, row).settle) refuse(`${flag.kind} cannot be settled in that way`);
  if (flag.kind === "all-zero") return { kind: "zeros-confirmed", results: marks.zeros() ?? "" };
  if (flag.kind !== "below-released") return change;
  return { kind: "lowered", student, final: row.earned ?? 0, outOf: totalMarks(marks.found.outline) };
}

export function entryFor(change: Change, stamp: Stamp, marks: ClassMarks, out: string): Entry {
  const { record } = marks;
  const student = studentOf(change);
  const basis =
    student === undefined ? undefined : (marks.basisOf(student) ?? refuse(`there is no student ${student}`));
  const meant = meaningOf(change, marks);
  if (NEED_A_REASON.includes(change.kind) && !stamp.why) refuse(`this ${change.kind} has no reason`, "Say why.");
  const work = basis && marks.assessed(basis).work;
  const at = "at" in change ? change.at : undefined;
  const quote = at && basis && work && linesOf(savedWork(out, basis.id, work).files, at.file)?.[at.line - 1];
  if (at && quote === undefined) refuse(`${student} has no line ${at.line} in ${at.file}`);
  const replaces = change.kind === "withdraw" ? twinsOf(change.entry, marks) : record.standingOn(subjectOf(meant));
  return {
    outOf: scaleOf(marks.found.outline, change),
    ...meant,
    ...stamp,
    source: basis && marks.sourceOf(basis.id, change.kind),
    // A slice would keep the whole file in memory.
    quote: change.kind === "slip" ? marks.wording.slip?.(change.key) : structuredClone(quote?.slice(0, MAX_QUOTED)),
    replaces: replaces.map(({ id }) => id),
  } as Entry;
}

/** An entry, and any that stand beside it and say the same. */
function twinsOf(id: string, { record }: ClassMarks): Entry[] {
  const target = record.get(id);
  return target ? record.standingOn(subjectOf(target)).filter((it) => contentOf(it) === contentOf(target)) : [];
}
