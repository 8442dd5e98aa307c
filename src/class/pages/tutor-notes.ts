// What tutors said of a student's lines: as a list near the mark, and again under each line.
import { type LineNote, lineAnchor } from "../../report/html-source.ts";
import { type Content, html, withCode } from "../../support/markup.ts";
import { formatMark } from "../../support/text.ts";
import type { Note, Row, SuiteOutline } from "../rows/row.ts";

export function placeOfNote({ at, quote }: Note): Content {
  if (at) return html`<a href="#${lineAnchor(at)}">${at.file}, line&nbsp;${at.line}</a>`;
  return quote !== undefined && html`On a line that has since changed, <code>${quote.trim()}</code>`;
}

export function tutorNotes({ scheme }: SuiteOutline, { notes = [] }: Row): LineNote[] {
  return notes.flatMap(({ at, text, part, marks }): LineNote[] => {
    const title = scheme.manual.find(({ id }) => id === part)?.title;
    const cost = marks !== undefined && title !== undefined && ` (${title}, −${formatMark(marks)})`;
    return at ? [{ ...at, from: "tutor", text: html`<b>Your tutor:</b> ${withCode(text)}${cost}` }] : [];
  });
}

/** Deductions are left to the sum above it. */
export function commentsSection({ comment, notes = [] }: Row): Content {
  const items = notes
    .filter(({ kind }) => kind !== "deduct")
    .sort((a, b) =>
      a.at?.file === b.at?.file
        ? (a.at?.line ?? 0) - (b.at?.line ?? 0)
        : (a.at?.file ?? "") < (b.at?.file ?? "")
          ? -1
          : 1,
    )
    .map((note) => {
      const place = placeOfNote(note);
      return html`<li>${place && [place, ": "]}${withCode(note.text)}</li>`;
    });
  return (
    (Boolean(comment) || items.length > 0) &&
    html`<section id="comments"><h2>From your tutor</h2>${comment && html`<p>${withCode(comment)}</p>`}${items.length > 0 && html`<ul>${items}</ul>`}</section>`
  );
}
