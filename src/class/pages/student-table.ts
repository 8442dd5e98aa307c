import { type Content, type Html, html, withCode } from "../../support/markup.ts";
import { formatMark } from "../../support/text.ts";
import { isRoutine, type Row, type SuiteOutline } from "../rows/row.ts";
import { clockTime, forTutor } from "./figures.ts";
import { sortableTable, type TableColumn } from "./sortable-table.ts";
import { stageStrip, stripLegend } from "./stage-strip.ts";

/** A student's page, as a URL from their marks folder. */
export function feedbackPath(id: string): string {
  return `students/${encodeURIComponent(Buffer.from(id).toString())}/feedback.html`;
}

export function pageLink(id: string, label: string, anchor?: string): Html {
  return html`<a href="${feedbackPath(id)}${anchor && `#${anchor}`}">${label}</a>`;
}

/** Rows that need a look come first, then those that wait for a sheet. */
function urgency({ flags }: Row): number {
  return flags.length === 0 ? 0 : flags.every(isRoutine) ? 1 : 2;
}

function figure(
  heading: string,
  of: (row: Row) => number | undefined,
  kind: "number" | "mark" = "number",
): TableColumn<Row> {
  const text = (mark: number | undefined): Content => mark !== undefined && formatMark(mark);
  return { heading, kind, cell: (row: Row): Content => text(of(row)) };
}

/** It may break between the date and the time, but not at a hyphen. */
function unbroken(time: string): Content {
  return time.split(" ").map((part, i) => html`${i > 0 && " "}<span>${part}</span>`);
}

function timeCell({ submittedAt, extendedTo }: Row): Content {
  return [
    submittedAt && unbroken(clockTime(submittedAt)),
    extendedTo &&
      html` <small class="muted">extended to ${unbroken(clockTime(extendedTo).replace(/:00$/, ""))}</small>`,
  ];
}

function slipsCell({ slips = [], fairIfAllCount }: Row): Content {
  const items = slips.map(
    ({ kind, summary, cost }) =>
      html`<div>${kind} −${formatMark(cost)} <span class="muted">${withCode(forTutor(summary))}</span></div> `,
  );
  return [
    items,
    fairIfAllCount !== undefined && html`<div class="muted">${formatMark(fairIfAllCount)} if all count</div>`,
  ];
}

function flagsCell({ flags }: Row): Content {
  return flags.map(
    (flag) => html`<div${isRoutine(flag) && html` class="muted"`}><b>${flag.kind}</b> ${flag.reason}</div> `,
  );
}

export function studentTable(outline: SuiteOutline, rows: readonly Row[]): Html {
  const { manual, due } = outline.scheme;
  const any = (has: (row: Row) => unknown): boolean => rows.some(has);
  const slipped = any((row) => row.slips);
  const dated = due !== undefined;
  const columns: (TableColumn<Row> | false)[] = [
    { heading: "Student", kind: "key", cell: (row) => (row.hasPage ? pageLink(row.id, row.id) : row.id) },
    any((row) => row.name) && { heading: "Name", kind: "text", cell: (row) => row.name },
    any((row) => row.submittedAt ?? row.extendedTo) && { heading: "Handed in", kind: "time", cell: timeCell },
    dated && figure("Days late", (row) => row.daysLate),
    { heading: "Stages", kind: "strip", cell: (row) => stageStrip(outline, row), sort: (row) => row.tests?.score },
    figure("Auto", (row) => row.auto),
    slipped && figure("Fair", (row) => row.fair),
    slipped && { heading: "Slips", kind: "notes", cell: slipsCell },
    ...manual.map(({ title }, i) => figure(title, (row) => row.manual[i]?.mark)),
    new Set(rows.flatMap((row) => row.marker ?? [])).size > 1 && {
      heading: "Marked by",
      kind: "label",
      cell: (row) => row.marker,
    },
    dated && figure("Ceiling", (row) => row.ceiling),
    any((row) => row.deduction) && figure("Deduction", (row) => row.deduction),
    any((row) => row.released !== undefined && row.released !== row.final) && figure("Released", (row) => row.released),
    figure("Final", (row) => row.final, "mark"),
    { heading: "Flags", kind: "notes", cell: flagsCell },
  ];
  const shown = columns.filter((column) => column !== false);
  const sorted = rows.toSorted((a, b) => urgency(b) - urgency(a));
  return html`<p class="muted legend">${stripLegend(outline)} Auto is the tests' mark${slipped && ", and Fair is that with slips charged once"}.</p>
${sortableTable(shown, sorted, (row) => urgency(row) === 2)}`;
}
