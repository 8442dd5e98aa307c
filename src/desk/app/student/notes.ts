// Everything that belongs to a line: what stagemark found there, and what tutors wrote.
import type { SlipView } from "../../../class/views.ts";
import type { SourceLine, SuspectLine } from "../../../model/slip.ts";
import type { StyleFinding } from "../../../model/style-review.ts";
import type { FailureView } from "../../protocol.ts";
import { save, withdraw } from "../outbox.ts";
import { decideSlip } from "../shared/slip-choice.tsx";
import { isAt, type StandingOf, type StudentContext, standingOfKind } from "./context.ts";

export type SourceNote = { at: SourceLine } & (
  | { kind: "slip"; slip: SlipView }
  | { kind: "failure"; failure: FailureView }
  | { kind: "suspect"; suspect: SuspectLine }
  | { kind: "finding"; rule: string; text: string; fix?: string; entry?: StandingOf<"finding"> }
  | { kind: "deduct"; entry: StandingOf<"deduct"> }
  | { kind: "comment"; note: string; entry?: StandingOf<"line-comment"> }
);

export type FindingNote = Extract<SourceNote, { kind: "finding" }>;

function findingNotes(marking: StudentContext): FindingNote[] {
  const accepted = new Set(standingOfKind(marking, "finding"));
  const keyOf = ({ file, line, rule, message }: StyleFinding): string => JSON.stringify([file, line, rule, message]);
  const findings = new Map(marking.work.review?.findings.map((finding) => [keyOf(finding), finding]));
  const found = [...findings.values()].map(({ file, line, rule, message: text, fix }): FindingNote => {
    const entry = [...accepted].find((it) => it.rule === rule && it.text === text && isAt(it.at, { file, line }));
    if (entry) accepted.delete(entry);
    return { kind: "finding", at: { file, line }, rule, text, fix, entry };
  });
  // These were accepted before the source or the style settings changed.
  const earlier = [...accepted].map((entry): FindingNote => ({ ...entry, entry }));
  return [...found, ...earlier];
}

function commentNotes(marking: StudentContext): SourceNote[] {
  const { writing } = marking;
  const entries = standingOfKind(marking, "line-comment");
  const notes = entries.map(
    (entry): SourceNote => ({ kind: "comment", at: entry.at, note: entry.note ?? entry.id, entry }),
  );
  const isNew = writing && !entries.some(({ note, id }) => (note ?? id) === writing.note);
  return isNew ? [...notes, { kind: "comment", ...writing }] : notes;
}

/** In the order of the files and their lines. */
export function notesOf(marking: StudentContext): SourceNote[] {
  const { slips, failures, suspects, files } = marking.work;
  const notes: SourceNote[] = [
    ...slips.flatMap((slip): SourceNote[] => (slip.at ? [{ kind: "slip", at: slip.at, slip }] : [])),
    ...failures.flatMap((it): SourceNote[] =>
      it.failure.location ? [{ kind: "failure", at: it.failure.location, failure: it }] : [],
    ),
    ...suspects.map((suspect): SourceNote => ({ kind: "suspect", at: suspect, suspect })),
    ...findingNotes(marking),
    ...standingOfKind(marking, "deduct").flatMap((entry): SourceNote[] =>
      entry.at ? [{ kind: "deduct", at: entry.at, entry }] : [],
    ),
    ...commentNotes(marking),
  ];
  const order = ({ at }: SourceNote): number => files.findIndex(({ name }) => name === at.file);
  return notes.sort((a, b) => order(a) - order(b) || a.at.line - b.at.line);
}

export function acceptFindings({ work }: StudentContext, notes: readonly SourceNote[]): void {
  const waiting = notes.filter((note): note is FindingNote => note.kind === "finding" && !note.entry);
  save(
    waiting.map(({ at, rule, text }) => ({ kind: "finding", student: work.row.id, at, rule, text })),
    work.seen,
  );
}

/** One key never does two things: a line's slips come before its findings. */
export function decide(marking: StudentContext, notes: readonly SourceNote[], accepted: boolean): void {
  const slips = notes.filter((note) => note.kind === "slip");
  const entries = notes.flatMap((note) => (note.kind === "finding" && note.entry) || []);
  const open = slips.filter(({ slip }) => slip.accepted !== accepted);
  if (open.length > 0) for (const { slip } of open) decideSlip(marking.work, slip.key, accepted);
  else if (accepted) acceptFindings(marking, notes);
  else withdraw(entries, marking.work.seen);
}
