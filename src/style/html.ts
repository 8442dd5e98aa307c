import { languageOfFile } from "../languages/find.ts";
import type { StyleFinding, StyleReview } from "../model/style-review.ts";
import { decodeText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";
import { groupBy } from "../support/group.ts";
import { type Html, html } from "../support/markup.ts";
import { formatMark, plural } from "../support/text.ts";
import { whyUnreadable } from "../syntax/readable.ts";
import { describeSuggestion } from "./text.ts";

export const STYLE_CSS: string = `
.style-source { font: 13px/1.4 ui-monospace, "DejaVu Sans Mono", monospace; background: var(--panel); margin: .5rem 0;
  padding: .5rem 0 .5rem 4.5em; border-radius: 6px; tab-size: 4; max-height: 80vh; overflow: auto; }
.style-source li { white-space: pre-wrap; overflow-wrap: anywhere; padding-left: .5em; scroll-margin: 4em; }
.style-source li::marker { color: var(--muted); content: counter(list-item) " "; }
.style-source li[id] { background: var(--warn-fill); }
.style-source li:target { outline: 2px solid var(--accent); outline-offset: -2px; }
.style-source p { font: 13px/1.4 system-ui, sans-serif; white-space: normal; margin: 0; padding: .15rem .5rem;
  border-left: 3px solid var(--warn); background: var(--page); }
.style-findings { margin: .5rem 0; } .style-findings a { margin-right: .3em; }
`;

const MAX_LINKS_A_RULE = 30;
const MAX_LINES = 5000;

function anchorOf({ file, line }: Pick<StyleFinding, "file" | "line">): string {
  return `style-${file.replace(/[^\w.-]/g, "_")}-${line}`;
}

function rubricTable(review: StyleReview): Html {
  const rows = review.rows.map(({ title, findings, suggested = 0, max }) => {
    const mark = `${formatMark(suggested)} / ${formatMark(max)}`;
    return html`<tr><td>${title}</td><td class="number">${findings || ""}</td>
<td class="number ${suggested < max ? "warn" : "good"}">${mark}</td></tr>`;
  });
  return html`<table class="style-rubric">
<tr><th>Rubric</th><th class="number">Findings</th><th class="number">Suggested</th></tr>${rows}</table>
<p>Suggested mark: <b>${describeSuggestion(review)}</b>, from ${plural(review.ownLines, "line")} of code beyond the starter.
<span class="muted">A program cannot judge whether comments and names are helpful.</span></p>`;
}

function findingLinks(findings: readonly StyleFinding[]): Html {
  const items = [...groupBy(findings, ({ rule }) => rule)].map(([rule, found]) => {
    const lines = [...groupBy(found, anchorOf)];
    const links = lines
      .slice(0, MAX_LINKS_A_RULE)
      .map(([anchor, [first]]) => html`<a href="#${anchor}" title="${first?.file}">${first?.line}</a> `);
    return html`<li>${rule}: ${links}${lines.length > links.length && `and ${lines.length - links.length} more`}</li>`;
  });
  return items.length > 0
    ? html`<ul class="style-findings">${items}</ul>`
    : html`<p class="good">No style findings.</p>`;
}

function listing({ name, content }: NamedFile, findings: readonly StyleFinding[]): Html {
  const byLine = groupBy(findings, ({ line }) => line);
  const lines = decodeText(content).trimEnd().split("\n");
  const items = lines.slice(0, MAX_LINES).map((text, i) => {
    const notes = byLine
      .get(i + 1)
      ?.map(({ rule, column, message, fix }) => html`<p><b>${rule}</b>, column ${column}: ${message}. ${fix}</p>`);
    return notes
      ? html`<li id="${anchorOf({ file: name, line: i + 1 })}">${text}\n${notes}</li>`
      : html`<li>${text}\n</li>`;
  });
  return html`<h3>${name}</h3><ol class="style-source" tabindex="0">${items}</ol>
${lines.length > MAX_LINES && html`<p class="muted">Only the first ${MAX_LINES} lines are shown.</p>`}`;
}

/** The suggested marks, and the source with each finding under its line. The page needs `STYLE_CSS`. */
export function styleSection(review: StyleReview, files: readonly NamedFile[]): Html {
  const byFile = groupBy(review.findings, ({ file }) => file);
  const shown = files.filter((file) => languageOfFile(file.name)?.loadStyleChecker && !whyUnreadable(file));
  return html`<section id="style"><h2>Style</h2>
${review.notes.map((note) => html`<p class="warn">${note}</p>`)}
${review.suggested !== undefined && review.rows.length > 0 && rubricTable(review)}
${shown.length > 0 && findingLinks(review.findings)}
${shown.map((file) => listing(file, byFile.get(file.name) ?? []))}</section>`;
}
