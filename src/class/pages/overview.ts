// index.html: the whole class on one page that needs nothing but itself.

import { totalMarks } from "../../marks/final.ts";
import { type Content, type Html, html, htmlPage, withCode } from "../../support/markup.ts";
import { firstFew, plural } from "../../support/text.ts";
import { describeMove, type MarkChange } from "../changes.ts";
import type { Run } from "../folder/last-run.ts";
import { isRoutine, nameAndId } from "../rows/row.ts";
import { testMark } from "../rows/slips.ts";
import type { Statistics } from "../rows/statistics.ts";
import { histogramSection, passRates } from "./charts.ts";
import { dueTime, forTutor, percent } from "./figures.ts";
import { callout, counts, MAX_LISTED } from "./overview-parts.ts";
import { OVERVIEW_CSS } from "./overview-style.ts";
import { TABLE_CSS, TABLE_SCRIPT } from "./sortable-table.ts";
import { pageLink, studentTable } from "./student-table.ts";

export interface ClassOverview extends Run {
  changes: MarkChange[];
  statistics: Statistics;
}

const MAX_TESTS_NAMED = 3;

export function renderOverview(overview: ClassOverview): string {
  const { outline, rows, statistics, shard, notices, changes, conditions } = overview;
  const due = dueTime(outline.scheme);
  const title = `${outline.title}: marks${shard ? ` (shard ${shard.index} of ${shard.count})` : ""}`;
  const body = html`<h1>${title}</h1>
<p class="muted">${due && `Due ${due} · `}
<a href="#students">Students</a> · <a href="marks.csv">marks.csv</a></p>
${figures(overview)}
${callout(
  "suspects",
  "Check these tests",
  statistics.suspects.map(
    ({ test, strong, alike, cause }) =>
      html`<code>${test}</code> may be wrong: ${alike} of the ${strong} strongest submissions fail it alike.
${forTutor(cause.summary)} ${pageLink(cause.example, "Example", cause.anchor)}`,
  ),
)}
${callout("notices", "Notices", notices)}
${callout(
  "changes",
  `${plural(changes.length, "mark")} moved since the last run`,
  changes.map(
    (change) => html`<b>${nameAndId(change)}</b> ${describeMove(change)} <span class="muted">(${change.why})</span>`,
  ),
)}
<div class="columns">
${distributions(overview)}
<section id="stages"><h2>Pass rates</h2>${passRates(statistics)}</section>
</div>
${commonCauses(overview)}
<section id="students"><h2>Students</h2>${studentTable(outline, rows)}</section>
<footer class="muted">stagemark ${conditions.stagemark} · suite ${outline.hash.slice(0, 12)} · ${conditions.compiler} ·
${conditions.sandboxed ? "sandboxed" : "not sandboxed"}</footer>`;
  return htmlPage({ title, body, style: TABLE_CSS + OVERVIEW_CSS, script: TABLE_SCRIPT });
}

function figures({ rows }: ClassOverview): Html {
  return counts({
    students: rows.length,
    tested: rows.filter((row) => row.tests).length,
    "with a final mark": rows.filter((row) => row.final !== undefined).length,
    late: rows.filter((row) => row.daysLate).length,
    "to look at": rows.filter((row) => !row.flags.every(isRoutine)).length,
  });
}

function distributions({ outline, rows }: ClassOverview): Content {
  const tests = rows.flatMap((row) => testMark(outline, row) ?? []);
  const finals = rows.flatMap((row) => row.final ?? []);
  const finalsDiffer = rows.some((row) => row.final !== testMark(outline, row));
  return html`<section id="distribution">${histogramSection("Test marks", tests, outline.autoMax)}
${finalsDiffer && histogramSection("Final marks", finals, totalMarks(outline))}</section>`;
}

function commonCauses({ statistics: { commonCauses, tested }, rows: all }: ClassOverview): Content {
  const names = new Map(all.map((row) => [row.id, nameAndId(row)]));
  const rows = commonCauses.map(({ summary, rule, students, tests, example, anchor }) => {
    const links = (ids: readonly string[]): Content =>
      ids.map((id, i) => [i > 0 && ", ", pageLink(id, names.get(id) ?? id, anchor)]);
    const rest = students.slice(MAX_LISTED);
    return html`<tr><td class="number"><b>${students.length}</b><br><small class="muted">${percent(students.length, tested)}</small></td>
<td>${rule && html`<b>${withCode(rule)}</b><br>`}${forTutor(summary)} ${pageLink(example, "Example", anchor)}
<br><small class="muted">In ${firstFew(tests, MAX_TESTS_NAMED)}</small>
<div class="who">${links(students.slice(0, MAX_LISTED))}${rest.length > 0 && html`<details><summary>${rest.length} more</summary>${links(rest)}</details>`}</div></td></tr>`;
  });
  return (
    rows.length > 0 &&
    html`<section id="causes"><h2>Most common failures <small class="muted">by students affected, in the stages that they began</small></h2><table>${rows}</table></section>`
  );
}
