// The part of a row that tutors give by reading the code.
import { scaled } from "../../marks/final.ts";
import { comesFromRubric, partMark } from "../../marks/manual-part.ts";
import type { Decisions } from "../../marks/record/decisions.ts";
import { isAboutOther, ofKind } from "../../marks/record/entry.ts";
import { Facts } from "../../marks/sheets/reading/facts.ts";
import { type Basis, choiceAmong, type MarkedWork } from "./basis.ts";
import { type Note, type Row, type RowFlag, rubricOf, type SuiteOutline } from "./row.ts";

export function handMarks(
  outline: SuiteOutline,
  decided: Decisions,
  { style }: MarkedWork,
): Pick<Row, "manual" | "rubric" | "notes" | "comment" | "marker"> {
  const notes = decided.notes.map((note): Note => {
    const { kind, at, quote } = note;
    if (note.kind !== "deduct") return { kind, at, quote, text: note.text };
    return { kind, at, quote, text: note.is.title, part: note.is.part, marks: note.is.marks };
  });
  const parts = outline.scheme.manual.map((part) => {
    const marks = decided.marks.filter((it) => it.part === part.id);
    const suggestions = part.useStyleSuggestion ? style : undefined;
    const rubric = rubricOf(outline, part).map((row) => {
      const given = ofKind(marks, "rubric").find((it) => it.row === row.id)?.mark;
      const suggestion = part.rubric ? undefined : suggestions?.rows[row.id];
      return {
        ...row,
        part: part.id,
        given: given ?? suggestion,
        suggested: given === undefined && suggestion !== undefined,
      };
    });
    const marking = {
      typed: ofKind(marks, "mark")[0]?.mark,
      rubric,
      suggestion: suggestions?.total === undefined ? undefined : scaled(suggestions.total, suggestions.max, part.outOf),
      deductions: notes.flatMap((note) => (note.part === part.id ? (note.marks ?? []) : [])),
    };
    return { mark: partMark(part, marking), rubric: comesFromRubric(marking) ? rubric : [] };
  });
  const rubric = parts.flatMap((part) => part.rubric);
  const remarks = new Facts();
  for (const { text } of decided.comments) remarks.addRemark(text);
  const givers = ofKind(decided.standing, "mark", "rubric", "deduct");
  return {
    manual: parts.map(({ mark }) => mark),
    ...(rubric.length > 0 && { rubric }),
    ...(notes.length > 0 && { notes }),
    comment: remarks.remarks,
    marker: (givers.findLast(({ sheet }) => !sheet) ?? givers.at(-1))?.who,
  };
}

/** What has been handed in since a file was chosen may be what should count. */
export function choiceFlags({ choice }: Decisions, basis: Basis): RowFlag[] {
  if (!choice || !isAboutOther([choice], choiceAmong(basis))) return [];
  const reason = `the files have changed since ${choice.file} was chosen; choose again, with a new reason if it is the same one`;
  return [{ kind: "unclear-file", reason, withholds: true }];
}

/** What was said of other source still counts, until a tutor has looked. */
export function sourceFlags({ standing }: Decisions, { source }: MarkedWork): RowFlag[] {
  const said = ofKind(standing, "mark", "rubric", "comment", "line-comment", "deduct", "finding", "override");
  const reason = "the work has changed since a tutor marked it; their marks and comments were kept";
  return isAboutOther(said, source) ? [{ kind: "source-changed", reason }] : [];
}
