// One student's whole story, for an appeal.
import { candidatesFor, folded } from "../intake/sheets/match.ts";
import { totalMarks } from "../marks/final.ts";
import { formatTime } from "../marks/lateness.ts";
import { authorOf, markOrNone } from "../marks/record/words.ts";
import { UsageError } from "../support/errors.ts";
import { editDistance, firstFew, formatMark, printable } from "../support/text.ts";
import { openMarks } from "./marks-folder.ts";
import { clockTime } from "./pages/figures.ts";
import { nameAndId, type Row, type SuiteOutline } from "./rows/row.ts";
import { historyOf } from "./student-view.ts";
import type { StudentView } from "./views.ts";

export interface History {
  outline: SuiteOutline;
  row: Row;
  /** Oldest first. */
  entries: StudentView["history"];
}

/** A part of their name or of an id, or one typing error from the whole of it. */
function mayBe(typed: string, { id, name, identifiers }: Row): boolean {
  const sought = folded(typed).slice(0, 100);
  return [id, name, ...identifiers].map(folded).some((it) => it.includes(sought) || editDistance(it, sought) <= 1);
}

/** `student` is any id of theirs, or a name that nobody shares. */
export function readHistory(path: string, student: string): History {
  const folder = openMarks(path, { readOnly: true });
  const rows = folder.rows();
  const exact = rows.filter(({ id }) => id === student);
  const [found = []] = exact.length > 0 ? [exact] : candidatesFor([{ ids: [student], name: student }], rows);
  const [row, namesake] = found;
  if (namesake) throw new UsageError(`"${student}" could be ${found.map(({ id }) => id).join(" or ")}`, "Give the id.");
  const basis = row && folder.marks.basisOf(row.id);
  if (!row || !basis) {
    const like = rows.filter((it) => mayBe(student, it)).map(nameAndId);
    throw new UsageError(
      `${path} has no student "${student}"`,
      like.length > 0 ? `Did you mean ${firstFew(like, 5)}?` : "Give an id from its marks.csv.",
    );
  }
  return { outline: folder.outline, row, entries: historyOf(folder.marks, basis) };
}

/** What changed, between one entry of a student's marks and the next. */
function movement(before: History["entries"][0] | undefined, after: History["entries"][0]): string {
  if (after.kind !== "marked") return after.words;
  const was = before?.kind === "marked" ? before : undefined;
  const marks = (["auto", "final"] as const).flatMap((key) => {
    if (!was) return `${key} ${markOrNone(after[key])}`;
    return was[key] === after[key] ? [] : `${key} ${markOrNone(was[key])} → ${markOrNone(after[key])}`;
  });
  const source = after.source !== was?.source && `source ${after.source?.slice(0, 16) ?? "none"}`;
  const held = after.earned !== undefined && `the released mark stays, in place of ${markOrNone(after.earned)}`;
  return [...marks, source, held].filter(Boolean).join(", ");
}

export function renderHistory({ outline, row, entries }: History): string {
  const { timeZone = "UTC", manual } = outline.scheme;
  const lines = entries.flatMap((entry, i) => {
    const words = movement(
      entries.slice(0, i).findLast(({ kind }) => kind === "marked"),
      entry,
    );
    const time = clockTime(formatTime(Date.parse(entry.when), timeZone));
    return words ? `${time}  ${authorOf(entry)}: ${words}${entry.why ? ` (${entry.why})` : ""}` : [];
  });
  const parts = [
    `auto ${markOrNone(row.auto)}`,
    row.fair !== undefined && row.fair !== row.auto && `fair ${markOrNone(row.fair)}`,
    ...manual.map(({ id }, i) => `${id} ${markOrNone(row.manual[i]?.mark)}`),
    row.submittedAt && `handed in ${clockTime(row.submittedAt)}`,
    row.daysLate && `days late ${row.daysLate}`,
  ];
  const origin = row.tests?.provenance;
  const text = [
    `${nameAndId(row)}, ${outline.title}. Times are in ${timeZone}.`,
    "",
    ...lines,
    "",
    `Now: final ${markOrNone(row.final)} of ${formatMark(totalMarks(outline))} (${parts.filter(Boolean).join(", ")})`,
    ...row.flags.map(({ kind, reason }) => `  ${kind}: ${reason}`),
    ...(origin
      ? [`Tested by stagemark ${origin.stagemark} with ${origin.compiler}, on suite ${origin.suiteHash.slice(0, 12)}.`]
      : []),
  ];
  return text.map((line) => printable(line.replaceAll("\n", " "))).join("\n");
}
