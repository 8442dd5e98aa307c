// From what sheets say to entries. Only what a sheet did not say last time is news, so one that is given again unchanged
// undoes nothing that a tutor has done since.
import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { groupBy } from "../../support/group.ts";
import { firstFew } from "../../support/text.ts";
import { type Change, contentOf, type Entry, type Stamp, studentOf, subjectOf } from "./entry.ts";
import type { MarkRecord } from "./record.ts";
import { stamp } from "./stamp.ts";
import { authorOf, type Wording, wordsFor } from "./words.ts";

export const SHEET_KINDS: Record<"manual" | "overrides" | "extensions" | "times", Entry["kind"][]> = {
  manual: ["mark", "comment"],
  overrides: ["override", "file"],
  extensions: ["extension"],
  times: ["time"],
};

/** Stands for every gradebook, as each download of one has a new name. */
export const GRADEBOOK = "the gradebook";
/** Stands for the sheets of a run that kept no record. */
export const EARLIER_SHEET = "an earlier sheet";
export const OWN_SHEET = "manual-marks.csv";
const OF_A_COPY = " (given to a copy)";

export type SheetStatement = Change & Pick<Stamp, "why" | "outOf">;

export interface Said {
  /** A path from the marks folder. */
  sheet: string;
  option: keyof typeof SHEET_KINDS;
  statements: SheetStatement[];
  /** For a sheet that a shard read: when it did, for each of its students. What has been decided since then stands. */
  readAt?: ReadonlyMap<string, string>;
}

export interface SheetRun extends Wording {
  out: string;
  who: string;
  /** A sheet is not asked about students who are no longer in the class. */
  students: ReadonlySet<string>;
  sourceOf(student: string, kind: Entry["kind"]): string | undefined;
}

export function sheetName(out: string, path: string): string {
  return relative(out, path);
}

/** What `out` calls a sheet of one of its copies. None of its own may be taken for that one, and take back what it said. */
export function copysSheetName(out: string, copy: string, sheet: string): string {
  if (sheet === GRADEBOOK || sheet === EARLIER_SHEET || sheet.endsWith(OF_A_COPY)) return sheet;
  return sheetName(out, resolve(copy, sheet)) + (basename(sheet) === OWN_SHEET ? "" : OF_A_COPY);
}

/** A sheet that has moved keeps its name. Each folder has a manual-marks.csv, so that name tells nothing. */
function isSameSheet(earlier: string, { sheet, option }: Said, all: readonly Said[], out: string): boolean {
  if (earlier === sheet) return true;
  if (earlier === EARLIER_SHEET) return option !== "manual" && sheet !== GRADEBOOK;
  const namesakes = all.filter((it) => it.option === option && basename(it.sheet) === basename(earlier));
  const isOnly = namesakes.length === 1 && namesakes[0]?.sheet === sheet;
  return isOnly && basename(sheet) !== OWN_SHEET && !existsSync(resolve(out, earlier));
}

/** One sheet, as it is given now. */
interface Giving extends SheetRun {
  sheet: string;
  readAt: Said["readAt"];
  /** What it has said before. */
  its: ReadonlySet<Entry>;
  /** What all the sheets that are given now have. */
  ofGivenSheets: ReadonlySet<Entry>;
}

/** The entries to append, and what the tutor should hear of. */
export function entriesFromSheets(all: readonly Said[], run: SheetRun): { entries: Entry[]; notices: string[] } {
  const { record, out } = run;
  const fromSheets = groupBy(record.entries, ({ sheet }) => sheet);
  fromSheets.delete(undefined);
  const earlier = all.map((said) => {
    const names = [...fromSheets.keys()].filter((name) => isSameSheet(name ?? "", said, all, out));
    const its = new Set(names.flatMap((name) => fromSheets.get(name) ?? []));
    return record.entries.filter((it) => its.has(it) && SHEET_KINDS[said.option].includes(record.targetOf(it).kind));
  });
  const ofGivenSheets = new Set(earlier.flat());
  const notices: string[] = [];
  const entries = all.flatMap(({ sheet, statements, readAt }, i) =>
    entriesFromSheet(statements, { ...run, sheet, readAt, its: new Set(earlier[i]), ofGivenSheets }, notices),
  );

  const ended = new Set(entries.flatMap(({ replaces = [] }) => replaces));
  const kinds = all.flatMap(({ sheet, option }) =>
    option === "manual" || sheet === GRADEBOOK ? [] : SHEET_KINDS[option],
  );
  for (const [sheet, its] of fromSheets) {
    const kept = its.filter(
      (it) => kinds.includes(it.kind) && record.stands(it) && !ofGivenSheets.has(it) && !ended.has(it.id),
    );
    const ids = [...new Set(kept.flatMap((it) => studentOf(it) ?? []))];
    if (ids.length > 0) notices.push(`${sheet} was not given, and what it said of ${firstFew(ids, 3)} still stands.`);
  }
  return { entries, notices };
}

function entriesFromSheet(statements: readonly SheetStatement[], giving: Giving, notices: string[]): Entry[] {
  const { record, sheet, its, ofGivenSheets, who } = giving;
  const before = new Map([...its].map((entry) => [subjectOf(record.targetOf(entry)), entry]));
  const entries: Entry[] = [];
  const stampFor = (student: string, why?: string): Stamp => {
    const when = giving.readAt?.get(student);
    return { ...stamp({ who, why }), ...(when && { when }), sheet };
  };
  const [superseded, rescaled] = [new Set<string>(), new Set<string>()];
  for (const statement of statements) {
    const [subject, student = ""] = [subjectOf(statement), studentOf(statement)];
    const age = ageOf(statement, before.get(subject), giving);
    before.delete(subject);
    if (age === "rescaled") rescaled.add(student);
    if (age === "overtaken")
      notices.push(`${sheet}: what it says of ${student} has since been changed, and was not used.`);
    if (age !== "new") continue;

    const standing = record.standingOn(subject);
    const isSame = (entry: Entry): boolean => contentOf(entry) === contentOf(statement);
    const ended = standing.filter((it) => {
      if (its.has(it)) return true;
      if (statement.kind === "comment") return superseded.has(`${student}/${it.sheet}`);
      return !isSame(it) || (it.sheet !== undefined && !ofGivenSheets.has(it));
    });
    for (const it of ended) if (it.sheet && !ofGivenSheets.has(it)) superseded.add(`${student}/${it.sheet}`);
    // Saying a mark again does not show that anyone has looked at new source.
    const source =
      (statement.kind === "file" ? undefined : standing.find(isSame)?.source) ??
      giving.sourceOf(student, statement.kind);
    const entry = { ...statement, ...stampFor(student), source, replaces: ended.map(({ id }) => id) };
    entries.push(entry);
    const isWorkedOut = record.standing(student).some(({ kind }) => kind === "rubric" || kind === "deduct");
    if (statement.kind === "mark" && isWorkedOut && !standing.some(isSame)) {
      notices.push(
        `${sheet}: ${student} was marked at the desk too. This mark outranks a rubric, and deductions come off it.`,
      );
    }
    const atDesk = ended.find((it) => isFromAFolder(it) && !ofGivenSheets.has(it) && !isSame(it));
    if (atDesk) {
      const old = `${wordsFor(atDesk, giving)} (${authorOf(atDesk)})`;
      notices.push(`${sheet}: for ${student}, ${wordsFor(entry, giving)} replaces ${old}.`);
    }
  }
  if (rescaled.size > 0) {
    notices.push(
      `${sheet}: the marks of ${firstFew([...rescaled], 3)} are as they were, but what they are out of has changed. Change them or, if they are right, give a copy of the sheet under another name.`,
    );
  }
  for (const last of before.values()) {
    const student = studentOf(last) ?? "";
    if (last.kind === "withdraw" || !giving.students.has(student) || isDecidedSince(last, giving)) continue;
    const why = "it is no longer in the sheet";
    entries.push({ kind: "withdraw", entry: last.id, ...stampFor(student, why), replaces: [last.id] });
  }
  return entries;
}

/** `last` is the sheet's last word on the subject. */
function ageOf(
  statement: SheetStatement,
  last: Entry | undefined,
  giving: Giving,
): "new" | "unchanged" | "rescaled" | "overtaken" {
  const { record, sheet, ofGivenSheets } = giving;
  const subject = subjectOf(statement);
  const standing = record.standingOn(subject);
  const isSame = (entry: Entry): boolean => contentOf(entry) === contentOf(statement);
  if (isDecidedSince(statement, giving)) return standing.some(isSame) ? "unchanged" : "overtaken";
  const others = standing.filter((it) => !ofGivenSheets.has(it) && !isSame(it));
  // The folder's own sheet is read unasked, and runs have written others' marks into it.
  const isOwn = sheet === OWN_SHEET;
  if (last) {
    if (isOnlyRescaled(last, statement)) return record.stands(last) ? "rescaled" : "unchanged";
    // Going back to an earlier sheet does undo a later one.
    const goesBack = statement.kind !== "comment" && !isOwn && others.some((it) => !isFromAFolder(it));
    const isUnchanged = isSame(last) && last.why === statement.why;
    return isUnchanged && !goesBack && !wasEndedByASheet(last, record, standing) ? "unchanged" : "new";
  }
  const saidIt = (it: Entry): boolean => isSame(it) || (isOwn && isOnlyRescaled(it, statement));
  if (standing.some(isSame) || !record.on(subject).some(saidIt)) return "new";
  if (standing.some(saidIt)) return "rescaled";
  return others.some((it) => isOwn || isFromAFolder(it)) || wasWithdrawn(subject, record) ? "overtaken" : "new";
}

/** Whether the record has a word on the subject that is later than the sheet's. */
function isDecidedSince(change: Change | Entry, { record, readAt }: Giving): boolean {
  const [subject, student = ""] = [subjectOf(change), studentOf(change)];
  const read = readAt && (readAt.get(student) ?? "");
  return (
    read !== undefined &&
    record.about(student).some((it) => it.when > read && subjectOf(record.targetOf(it)) === subject)
  );
}

/** Made at the desk, or in another copy of the folder. */
function isFromAFolder({ sheet }: Entry): boolean {
  return sheet === undefined || basename(sheet) === OWN_SHEET || sheet.endsWith(OF_A_COPY);
}

/** A cell that nobody has touched does not become a mark on the scheme's new scale, unless it is 0. */
function isOnlyRescaled(last: Entry, now: SheetStatement): boolean {
  const mark = now.kind === "mark" ? now.mark : now.kind === "override" ? (now.final ?? now.auto) : undefined;
  return Boolean(mark) && last.outOf !== now.outOf && contentOf(last) === contentOf({ ...now, outOf: last.outOf });
}

/** Whether the last word on the subject was a tutor's withdrawal. */
function wasWithdrawn(subject: string | undefined, record: MarkRecord): boolean {
  const last = record.on(subject).at(-1);
  const isIts = (it: Entry): boolean => it.kind === "withdraw" && it.entry === last?.id && !it.sheet;
  return last !== undefined && record.about(studentOf(last)).some(isIts);
}

/** Another sheet took the subject over, and has since dropped it. */
function wasEndedByASheet(last: Entry, record: MarkRecord, standing: readonly Entry[]): boolean {
  return standing.length === 0 && !wasWithdrawn(subjectOf(last), record);
}
