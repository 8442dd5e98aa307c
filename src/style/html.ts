import type { StyleFinding, StyleReview } from "../model/style-review.ts";
import { type LineNote, lineAnchor } from "../report/html-source.ts";
import { groupBy } from "../support/group.ts";
import { type Html, html, withCode } from "../support/markup.ts";
import { formatMark, plural } from "../support/text.ts";
import { describeSuggestion } from "./text.ts";

const MAX_LINKS_A_RULE = 30;

function rubricTable(review: StyleReview): Html {
  const rows = review.rows.flatMap(({ title, findings, suggested = 0, max }) => {
    if (findings === 0 && suggested === max) return [];
    const mark = `${formatMark(suggested)} / ${formatMark(max)}`;
    return html`<tr><td>${title}</td><td class="number">${findings || ""}</td>
<td class="number ${suggested < max ? "warn" : "good"}">${mark}</td></tr>`;
  });
  const table = html`<table class="style-rubric">
<tr><th>To improve</th><th class="number">Findings</th><th class="number">Suggests</th></tr>${rows}</table>`;
  return html`<p>In ${plural(review.ownLines, "line")} of your own code, what it can check comes to ${describeSuggestion(review)}.</p>
${rows.length > 0 && table}`;
}

function findingLinks(findings: readonly StyleFinding[]): Html {
  const severalFiles = findings.some(({ file }) => file !== findings[0]?.file);
  const items = [...groupBy(findings, ({ rule }) => rule)].map(([rule, found]) => {
    const lines = [...groupBy(found, lineAnchor)];
    const links = lines
      .slice(0, MAX_LINKS_A_RULE)
      .map(([anchor, [{ file, line }]]) => html` <a href="#${anchor}">${severalFiles ? `${file}:` : ""}${line}</a>`);
    const more = lines.length > links.length && ` and ${lines.length - links.length} more`;
    return html`<li>${rule}, on ${lines.length === 1 ? "line" : "lines"}${links}${more}</li>`;
  });
  return html`<ul class="style-findings">${items}</ul>`;
}

export function styleNotes(findings: readonly StyleFinding[]): LineNote[] {
  return findings.map(({ file, line, rule, column, message, fix }) => {
    const text = html`<b>${rule}</b>, column ${column}: ${message}. ${withCode(fix)}`;
    return { file, line, from: "check", text };
  });
}

/** The suggested marks, and links to the lines of `styleNotes`. `bearing` says what the check has to do with the mark. */
export function styleSection(review: StyleReview, bearing: string): Html {
  const { notes, suggested, rows, findings } = review;
  return html`<section id="style"><h2>Automatic style check</h2><p>${bearing}</p>
${notes.map((note) => html`<p class="warn">${note}</p>`)}
${suggested !== undefined && rows.length > 0 && rubricTable(review)}
${findings.length > 0 ? findingLinks(findings) : suggested !== undefined && html`<p class="good">No style findings.</p>`}</section>`;
}
