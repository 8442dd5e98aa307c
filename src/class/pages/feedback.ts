// A student's page: how the mark is made up, then the test report, style, and their code with what was said of it.

import { withoutLogicFixes } from "../../grade/withhold.ts";
import type { Result } from "../../model/result.ts";
import { DEFAULT_SLIP_RULES } from "../../model/scheme.ts";
import type { StyleFinding, StyleReview } from "../../model/style-review.ts";
import { renderHtml } from "../../report/html.ts";
import { SOURCE_CSS, sourceSection } from "../../report/html-source.ts";
import { styleNotes, styleSection } from "../../style/html.ts";
import type { NamedFile } from "../../support/files.ts";
import { html, htmlPage } from "../../support/markup.ts";
import { nameAndId, type Row, type SuiteOutline } from "../rows/row.ts";
import { asDecided, slipsCount } from "../rows/slips.ts";
import { MARK_SHEET_CSS, markSection } from "./mark-sheet.ts";
import { commentsSection, tutorNotes } from "./tutor-notes.ts";

export interface ShownWork {
  files: readonly NamedFile[];
  review?: StyleReview;
}

export function renderFeedback(
  outline: SuiteOutline,
  row: Row,
  result: Result | undefined,
  { files, review }: ShownWork = { files: [] },
): string {
  const title = `${outline.title}: ${nameAndId(row)}`;
  const before = [markSection(outline, row), commentsSection(row)];
  const said = tutorNotes(outline, row);
  // A finding that the tutor has taken up is not told twice.
  const isTakenUp = ({ file, line, message }: StyleFinding): boolean | undefined =>
    row.notes?.some(
      ({ kind, at, text }) => kind === "finding" && at?.file === file && at.line === line && text.includes(message),
    );
  const notes = [...said, ...styleNotes(review?.findings.filter((it) => !isTakenUp(it)) ?? [])];
  const after = [review && styleSection(review, bearingOfStyle(outline)), sourceSection(files, notes)];
  const style = MARK_SHEET_CSS + SOURCE_CSS;
  if (!result) return htmlPage({ title, style, body: html`<h1>${title}</h1>${before}${after}` });
  const context = { colour: false, columns: 100, command: `stagemark test ${outline.name}`, forStudent: true };
  const slipRules = slipsCount(outline, row) ? (result.slipRules ?? DEFAULT_SLIP_RULES) : undefined;
  const shown = withoutLogicFixes({ ...asDecided(result, row), slipRules });
  return renderHtml(shown, context, { title, before, after, style });
}

function bearingOfStyle({ scheme }: SuiteOutline): string {
  const limit = "A program cannot judge whether comments, names and design are good";
  if (scheme.manual.length === 0) return `This check is no part of your mark. ${limit}.`;
  return scheme.manual.some((part) => part.useStyleSuggestion)
    ? `${limit}, so its suggestion counts only if your tutor gives no mark of their own.`
    : `This is not your mark, only advice to your tutor. ${limit}, so your tutor's mark may be higher or lower.`;
}
