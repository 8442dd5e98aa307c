import { type Content, type Html, html } from "../../support/markup.ts";
import { formatMark } from "../../support/text.ts";
import { isRoutine, type Row, type SuiteOutline } from "../rows/row.ts";
import { clockTime } from "./figures.ts";

export function pageLink(id: string, label: string): Html {
  const folder = encodeURIComponent(Buffer.from(id).toString());
  return html`<a href="students/${folder}/feedback.html">${label}</a>`;
}

/** Rows that need a look come first, then those that wait for a sheet. */
function urgency({ flags }: Row): number {
  return flags.length === 0 ? 0 : flags.every(isRoutine) ? 1 : 2;
}

function numberCell(mark: number | undefined): Html {
  return html`<td class="number">${mark !== undefined && formatMark(mark)}</td>`;
}

/** A bar a stage: full, part or no marks. It is text, because an element each makes a large class's page slow. */
function stageStrip({ stages }: SuiteOutline, { tests }: Row): Content {
  return tests?.stages.map((score, i) => (score >= (stages[i]?.marks ?? 0) ? "▇" : score > 0 ? "▄" : "▁"));
}

function slipsCell({ slips = [], fairIfAllCount }: Row): Html {
  const items = slips.map(
    ({ kind, summary, cost }) => html`<div title="${summary}">${kind} −${formatMark(cost)}</div> `,
  );
  return html`<td>${items}${fairIfAllCount !== undefined && html`<div class="muted">${formatMark(fairIfAllCount)} if all count</div>`}</td>`;
}

export function studentTable(outline: SuiteOutline, rows: readonly Row[]): Html {
  const { manual, due } = outline.scheme;
  const named = rows.some((row) => row.name !== "");
  const timed = rows.some((row) => row.submittedAt);
  const slipped = rows.some((row) => row.slips);
  const dated = due !== undefined;
  const heading = (label: string, kind = "text"): Html =>
    html`<th class="${kind}"><button type="button">${label}</button></th>`;
  const body = rows
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map(
      (
        row,
      ) => html`<tr${urgency(row) === 2 && html` class="flagged"`}><td>${row.hasPage ? pageLink(row.id, row.id) : row.id}</td>
${named && html`<td>${row.name}</td>`}${timed && html`<td class="time">${clockTime(row.submittedAt ?? "")}</td>`}
${dated && numberCell(row.daysLate)}<td class="strip" data-sort="${row.tests?.score}">${stageStrip(outline, row)}</td>
${numberCell(row.auto)}${slipped && [numberCell(row.fair), slipsCell(row)]}${row.manual.map((given) => numberCell(given?.mark))}${dated && numberCell(row.ceiling)}${numberCell(row.final)}
<td>${row.flags.map((flag) =>
        isRoutine(flag)
          ? html`<div class="muted" title="${flag.reason}">${flag.kind}</div> `
          : html`<div><b>${flag.kind}</b> ${flag.reason}</div> `,
      )}</td></tr>\n`,
    );
  return html`<p class="controls"><input type="search" id="search" placeholder="Search by id, name or flag" aria-label="Search">
<label><input type="checkbox" id="flagged"> Only those to look at</label> <output id="count" class="muted"></output></p>
<table><thead><tr>${heading("Student")}${named && heading("Name")}${timed && heading("Handed in")}
${dated && heading("Days late", "number")}${heading("Stages", "strip")}${heading("Auto", "number")}${slipped && [heading("Fair", "number"), heading("Slips")]}
${manual.map(({ title }) => heading(title, "number"))}${dated && heading("Ceiling", "number")}${heading("Final", "number")}
${heading("Flags")}</tr></thead><tbody>${body}</tbody></table>`;
}
