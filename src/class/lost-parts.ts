// Marks that tutors gave for a part, or a row of a rubric, that the scheme no longer has. They stay in the record.
import { ofKind } from "../marks/record/entry.ts";
import type { MarkRecord } from "../marks/record/record.ts";
import { UsageError } from "../support/errors.ts";
import { rubricOf, type SuiteOutline } from "./rows/row.ts";

const IF_RENAMED = "If it was only renamed, give it its id back, and change its title instead.";

/** "style", and "style/layout" for each of its rows. */
function idsOf(outline: SuiteOutline, parts = outline.scheme.manual): string[] {
  return parts.flatMap((part) => [part.id, ...rubricOf(outline, part).map(({ id }) => `${part.id}/${id}`)]);
}

function lostParts(was: SuiteOutline, is: SuiteOutline, record: MarkRecord): string[] {
  const [before, now] = [idsOf(was), idsOf(is)];
  const given = ofKind(record.entries, "mark", "rubric", "deduction")
    .filter((entry) => record.stands(entry))
    .map((it) => (it.kind === "rubric" && now.includes(it.part) ? `${it.part}/${it.row}` : it.part));
  return [...new Set(given)].filter((id) => before.includes(id) && !now.includes(id));
}

export function lostPartNotices(was: SuiteOutline, is: SuiteOutline, record: MarkRecord): string[] {
  return lostParts(was, is, record).map(
    (id) => `The marks that were given for ${id} no longer count, as the scheme does not have it. ${IF_RENAMED}`,
  );
}

/** A part that waits for a tutor shows that it has no marks. One that takes the style check's suggestion would not. */
export function refuseSuggestionInPlace(was: SuiteOutline, is: SuiteOutline, readRecord: () => MarkRecord): void {
  const suggested = is.scheme.manual.filter((part) => part.useStyleSuggestion);
  const added = idsOf(is, suggested).find((id) => !idsOf(was).includes(id));
  const [lost] = added === undefined ? [] : lostParts(was, is, readRecord());
  if (lost === undefined) return;
  throw new UsageError(
    `tutors have given marks for ${lost}, and the style check's suggestions for ${added} would take their place`,
    `${IF_RENAMED} If not, mark once without use_style_suggestion. Nothing was changed.`,
  );
}
