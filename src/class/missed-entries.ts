import { type Change, contentOf, type Entry, ofKind, studentOf, subjectOf } from "../marks/record/entry.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import type { Save } from "./views.ts";

/** What others have written about these students since `seen`, and whether the changes would replace any of it. */
export function missedEntries(
  record: MarkRecord,
  changes: readonly Change[],
  { seen, who }: Save,
): { theirs: Entry[]; clashes: boolean } {
  if (seen === undefined) return { theirs: [], clashes: false };
  const targets = changes.map((it) => (it.kind === "withdraw" && record.get(it.entry)) || it);
  const students = new Set(targets.flatMap((it) => studentOf(it) ?? []));
  const mine = new Map(targets.map((it, i) => [subjectOf(it), contentOf(changes[i] ?? it)]));
  const since = new Set(record.entries.slice(seen));
  const isNewSource = ({ source }: Entry, student = ""): boolean =>
    (ofKind(record.about(student), "marked").findLast((it) => !since.has(it)) ?? { source }).source !== source;
  const clashing = (entry: Entry): boolean => {
    const target = record.targetOf(entry);
    return (
      subjectOf(target) !== undefined && mine.has(subjectOf(target)) && mine.get(subjectOf(target)) !== contentOf(entry)
    );
  };
  const theirs = [...since].filter((entry) => {
    const student = studentOf(record.targetOf(entry));
    if (entry.kind === "marked") return students.has(entry.student) && isNewSource(entry, student);
    return (entry.who !== who || entry.sheet !== undefined) && (students.has(student ?? "") || clashing(entry));
  });
  return { theirs, clashes: theirs.some((entry) => entry.kind === "marked" || clashing(entry)) };
}
