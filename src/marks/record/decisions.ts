// What the standing entries come to, for one student.
import { groupsOf } from "../../support/group.ts";
import type { Override } from "../final.ts";
import { type Deadline, dueAfter } from "../lateness.ts";
import { contentOf, type Entry, type EntryOf, inOrder, ofKind, subjectOf } from "./entry.ts";
import type { MarkRecord } from "./record.ts";
import { authorOf, deductionSubject, type Wording, wordsFor } from "./words.ts";

export interface Decisions {
  marks: EntryOf<"mark" | "rubric">[];
  /** Each with its deduction as that now stands. */
  notes: (EntryOf<"line-comment" | "finding"> | (EntryOf<"deduct"> & { is: EntryOf<"deduction"> }))[];
  comments: EntryOf<"comment">[];
  /** By key. */
  slips: Map<string, EntryOf<"slip">>;
  extendedTo?: number;
  statedTime?: number;
  /** The entries that it comes from: the student's own, or else their team-mates'. */
  times: EntryOf<"time">[];
  /** The student's own, or a team-mate's. */
  chosenFile?: string;
  choice?: EntryOf<"file">;
  override?: Override;
  settled: EntryOf<"settle">[];
  floor?: EntryOf<"released" | "lowered">;
  /** Why each subject that bears on the mark is open. */
  conflicts: string[];
  /** All that was taken into account. */
  standing: Entry[];
}

export interface Asking extends Wording {
  deadline: Deadline | undefined;
  mates: readonly string[];
  /** The keys of the student's slips. */
  keys: readonly string[];
  /** What an entry's mark is out of now. Undefined if it has none, or its part has gone. */
  scaleOf(entry: Entry): number | undefined;
}

/** Two of these side by side do no harm: both are shown, or the higher holds. */
const ADD_UP: Entry["kind"][] = ["comment", "line-comment", "released", "lowered"];

/** An extension by a length, as the time that it now comes to. */
export function asOf(deadline: Deadline | undefined, entry: Entry): Entry {
  if (entry.kind !== "extension" || !entry.length || !deadline) return entry;
  return { ...entry, due: dueAfter(deadline, entry.length), length: undefined };
}

export function decisionsOf(student: string, asking: Asking): Decisions {
  const { record, mates, keys } = asking;
  const own = record.standing(student).map((entry) => asOf(asking.deadline, entry));
  const ownKeys = ofKind(own, "slip").map(({ key }) => key);
  const shared = [
    ...new Set(ofKind(own, "deduct").map(({ deduction }) => deductionSubject(deduction))),
    ...new Set(keys.filter((key) => !ownKeys.includes(key)).map(slipSubject)),
  ].flatMap((subject) => record.standingOn(subject));
  const standing = inOrder([...own, ...shared]);

  const conflicts: string[] = [];
  const agreed = groupsOf(standing, subjectOf).flatMap((rivals): Entry[] => {
    if (ADD_UP.includes(rivals[0].kind)) return rivals;
    const last = rivals.at(-1) ?? rivals[0];
    const scale = asking.scaleOf(last);
    const told = groupsOf(rivals, contentOf).map(([it]) => `${wordsFor(it, asking)} (${authorOf(it)})`);
    if (told.length > 1) conflicts.push(told.join(", or "));
    else if (scale !== undefined && scale !== (last.outOf ?? scale))
      conflicts.push(`${told[0]} is now out of ${scale}`);
    else return [last];
    return [];
  });

  const deductions = new Map(ofKind(agreed, "deduction").map((it) => [it.deduction, it]));
  const ofMates = mates.flatMap((mate) => record.standing(mate));
  // A team hands in once, so one member's time is everyone's.
  const times = [agreed, ofMates].map((entries) => ofKind(entries, "time")).find(({ length }) => length > 0) ?? [];
  const [[override], [file]] = [ofKind(agreed, "override"), ofKind(agreed, "file")];
  const choice = file ?? ofKind(ofMates, "file")[0];
  const reason = [...new Set([override?.why, file?.why])].filter(Boolean).join("\n");
  const { final, auto, allSlips } = override ?? {};
  return {
    marks: ofKind(agreed, "mark", "rubric"),
    notes: ofKind(agreed, "line-comment", "finding", "deduct").flatMap((note): Decisions["notes"] => {
      if (note.kind !== "deduct") return [note];
      const is = deductions.get(note.deduction);
      return is ? [{ ...note, is }] : [];
    }),
    comments: ofKind(agreed, "comment"),
    slips: new Map(ofKind(agreed, "slip").flatMap((it) => (keys.includes(it.key) ? [[it.key, it]] : []))),
    extendedTo: ofKind(agreed, "extension")[0]?.due,
    statedTime: times.length > 0 ? Math.max(...times.map(({ handedIn }) => handedIn)) : undefined,
    times,
    chosenFile: choice?.file,
    choice,
    override: (override || file) && {
      final,
      auto,
      ...(allSlips && { allSlips }),
      ...(file && { file: file.file }),
      reason,
    },
    settled: ofKind(agreed, "settle"),
    floor: ofKind(agreed, "released", "lowered").sort((a, b) => b.final * a.outOf - a.final * b.outOf)[0],
    conflicts,
    standing,
  };
}

/** That of a decision for all who made the mistake. */
export function slipSubject(key: string): string | undefined {
  return subjectOf({ kind: "slip", key, accepted: true });
}

export function isZerosConfirmed(record: MarkRecord, results: string): boolean {
  return ofKind(record.standing(), "zeros-confirmed").some((it) => it.results === results);
}
