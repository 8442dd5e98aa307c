// The course's index.html: each total, with the marks that it was made of.
import { relative, sep } from "node:path";
import { histogramSection } from "../class/pages/charts.ts";
import { callout, counts } from "../class/pages/overview-parts.ts";
import { OVERVIEW_CSS } from "../class/pages/overview-style.ts";
import { sortableTable, TABLE_CSS, TABLE_SCRIPT, type TableColumn } from "../class/pages/sortable-table.ts";
import { feedbackPath } from "../class/pages/student-table.ts";
import { type Content, type Html, html, htmlPage } from "../support/markup.ts";
import { formatMark } from "../support/text.ts";
import { type Item, rounded, type Sum } from "./add-up.ts";
import type { Assignment, CoursePart } from "./course-file.ts";
import { nextSteps, totalsGiven, whyNoTotal } from "./summary.ts";
import type { StudentTotal, Totals } from "./totals.ts";

const CSS = `
#parts td:last-child { overflow-wrap: anywhere; }
#students td.sum { min-width: 6em; } #students td.sum small { display: inline; } #students s, #students s a { color: var(--muted); }
`;

const UNKNOWN = { missing: "–", excused: "excused", withheld: "held", unsure: "unsure" };

type Locate = (assignment: Assignment, file: string) => string;

function itemHtml({ assignment, row, standing, dropped }: Item, locate: Locate): Html {
  const text = standing.kind === "marked" ? formatMark(standing.final) : UNKNOWN[standing.kind];
  const linked = row?.hasPage ? html`<a href="${locate(assignment, feedbackPath(row.id))}">${text}</a>` : text;
  return dropped ? html`<s>${linked}</s>` : html`${linked}`;
}

function shownValue(sum: Sum | undefined): number | undefined {
  return sum?.value && rounded(sum.value);
}

function partColumn({ title }: CoursePart, index: number, locate: Locate): TableColumn<StudentTotal> {
  const cell = ({ parts }: StudentTotal): Content => {
    const items = parts[index]?.items.map((item, i) => [i > 0 && ", ", itemHtml(item, locate)]);
    return html`${shownValue(parts[index])} <small class="muted">(${items})</small>`;
  };
  return { heading: title, kind: "sum", cell, sort: ({ parts }: StudentTotal) => shownValue(parts[index]) };
}

function notesOn(student: StudentTotal, zeroMissing: boolean): Content {
  const { value, least, unlisted, byNameAlone } = student;
  return [
    [...whyNoTotal(student, zeroMissing), ...unlisted].map((note) => html`<div>${note}</div> `),
    !value && least.gt(0) && html`<div class="muted">${rounded(least)} so far</div> `,
    byNameAlone && html`<div class="muted">matched by name</div>`,
  ];
}

function partsTable(parts: readonly CoursePart[], locate: Locate): Html {
  const rows = parts.map(({ title, weight, best, assignments }) => {
    const links = assignments.map(
      (it, i) =>
        html`${i > 0 && ", "}<a href="${locate(it, "index.html")}">${it.label}</a> (out of&nbsp;${formatMark(it.outOf)})`,
    );
    return html`<tr><td>${title}</td><td class="number">${weight}</td><td>${best < assignments.length && `The best ${best} of `}${links}</td></tr>`;
  });
  return html`<table id="parts"><tr><th>Part</th><th class="number">Weight</th><th>From</th></tr>${rows}</table>`;
}

/** Its links lead from `out` to the marks folders. */
export function renderTotals(totals: Totals, out: string): string {
  const { course, students, outOf, zeroMissing, notices } = totals;
  const locate: Locate = ({ path }, file) =>
    [...relative(out, path).split(sep).map(encodeURIComponent), file].join("/");
  const given = totalsGiven(totals);
  const needsLook = ({ value, unlisted }: StudentTotal): boolean => !value || unlisted.length > 0;
  const columns: TableColumn<StudentTotal>[] = [
    { heading: "Student", kind: "key", cell: ({ id }) => id },
    { heading: "Name", kind: "text", cell: ({ name }) => name },
    ...course.parts.map((part, i) => partColumn(part, i, locate)),
    { heading: "Total", kind: "mark", cell: shownValue },
    { heading: "Notes", kind: "notes", cell: (student) => notesOn(student, zeroMissing) },
  ];
  const sorted = students.toSorted((a, b) => Number(needsLook(b)) - Number(needsLook(a)));
  const title = `${course.title}: totals`;
  const body = html`<h1>${title}</h1>
<p class="muted"><a href="#students">Students</a> · <a href="totals.csv">totals.csv</a></p>
${counts({ students: students.length, "with a total": given.length, "to look at": students.filter(needsLook).length })}
${callout("steps", "No total yet", nextSteps(totals))}${callout("notices", "Notices", notices)}
<div class="columns"><section id="distribution">${histogramSection("Totals", given, outOf)}</section>
<section><h2>Parts</h2>${partsTable(course.parts, locate)}</section></div>
<section id="students"><h2>Students</h2>
<p class="muted legend">After each part are its assignments' finals. One that is <s>struck out</s> is not among the best, and
“–” is work that was not handed in, which ${zeroMissing ? "counts as 0" : "is not taken for 0"}.</p>
${sortableTable(columns, sorted, needsLook)}</section>`;
  return htmlPage({ title, body, style: TABLE_CSS + OVERVIEW_CSS + CSS, script: TABLE_SCRIPT });
}
