// A student's page: how the mark is made up, then the test report, then style.

import { withoutLogicFixes } from "../../grade/withhold.ts";
import { type Override, scaled, testShare, totalMarks } from "../../marks/final.ts";
import type { Result } from "../../model/result.ts";
import { DEFAULT_SLIP_RULES } from "../../model/scheme.ts";
import type { StyleReview } from "../../model/style-review.ts";
import { renderHtml } from "../../report/html.ts";
import { STYLE_CSS, styleSection } from "../../style/html.ts";
import type { NamedFile } from "../../support/files.ts";
import { type Content, type Html, html, htmlPage } from "../../support/markup.ts";
import { formatMark, plural, printable } from "../../support/text.ts";
import type { Row, RowFlag, SuiteOutline } from "../rows/row.ts";
import { asDecided, slipsCount, testMark } from "../rows/slips.ts";
import { clockTime, sentence } from "./figures.ts";

/** The others are the tutor's business, or are already plain from the page. */
const FOR_STUDENTS: RowFlag["kind"][] = [
  "no-file",
  "missing-file",
  "guessed-file",
  "unclear-file",
  "unreadable",
  "unsafe-entry",
  "refused",
  "later-hand-in",
];

const CSS = `
.mark-sheet { background: var(--panel); border-radius: 8px; padding: .25rem 1.25rem .75rem; margin: 1rem 0; max-width: 44rem; }
.mark-sheet h2 { margin-top: .75rem; } .mark-sheet table { width: 100%; }
.mark-sheet th, .mark-sheet td { padding-left: 0; } .mark-sheet .number { white-space: nowrap; padding-right: 0; }
.mark-sheet tr:last-child > * { border: 0; font-weight: 700; font-size: 1.1rem; }
.mark-sheet p { margin: .5rem 0; white-space: pre-line; overflow-wrap: anywhere; }
`;

export function renderFeedback(
  outline: SuiteOutline,
  row: Row,
  result: Result | undefined,
  style: { review: StyleReview; files: readonly NamedFile[] } | undefined,
): string {
  const title = `${outline.title}: ${row.name ? `${row.name} (${row.id})` : row.id}`;
  const before = markSection(outline, row);
  const after = style && styleSection(style.review, style.files);
  const css = CSS + (style ? STYLE_CSS : "");
  if (!result) return htmlPage({ title, style: css, body: html`<h1>${title}</h1>${before}${after}` });
  const context = { colour: false, columns: 100, command: `stagemark test ${outline.name}` };
  const slipRules = slipsCount(outline, row.override) ? (result.slipRules ?? DEFAULT_SLIP_RULES) : undefined;
  const shown = withoutLogicFixes({ ...asDecided(result, row.override), slipRules });
  return renderHtml(shown, context, { title, before, after, style: css });
}

/** A page that `renderFeedback` made, with the marks of this row. */
export function withMarks(page: string, outline: SuiteOutline, row: Row): string {
  return page.replace(/<section class="mark-sheet">.*?<\/section>/s, () => markSection(outline, row).source);
}

function decisionOf({ final, auto, file }: Override): string {
  if (final !== undefined) return "set this mark";
  if (auto === undefined && file !== undefined) return "chose the file to mark";
  return auto === undefined ? "counted all of your slips" : "set the test mark";
}

function outOf(mark: number | undefined, most: number): string {
  return mark === undefined ? "not marked yet" : `${formatMark(mark)} / ${formatMark(most)}`;
}

function line(label: string, detail: Content, value: string): Html {
  return html`<tr><th scope="row">${label}</th><td class="muted">${detail}</td><td class="number">${value}</td></tr>`;
}

function part(label: string, mark: number | undefined, scale: number, share: number, note = ""): Html {
  const detail = [mark !== undefined && scale !== share && `scaled from ${outOf(mark, scale)}`, note].filter(Boolean);
  return line(label, detail.join(", "), outOf(mark === undefined ? undefined : scaled(mark, scale, share), share));
}

/** How the tests' mark comes from their score, if slips changed it. */
function slipLines(outline: SuiteOutline, { auto, fair, slips = [], override }: Row): Content {
  if (!slipsCount(outline, override) || fair === undefined || fair === auto) return undefined;
  const corrected = slips.reduce((sum, { cost }) => sum + cost, fair);
  return [
    line("As handed in", "", outOf(auto, outline.autoMax)),
    line("Corrected", `with ${plural(slips.length, "slip")} put right`, outOf(corrected, outline.autoMax)),
    slips.map(({ kind, summary, cost }) => line(`Slip (${kind})`, printable(summary), `−${formatMark(cost)}`)),
  ];
}

function markSection(outline: SuiteOutline, row: Row): Html {
  const total = totalMarks(outline);
  const { ceiling = total, deduction = 0, override } = row;
  const late = `${plural(row.daysLate ?? 0, "day")} late`;
  const notes = [
    row.submittedAt && `Handed in ${clockTime(row.submittedAt)}${row.daysLate === 0 ? ", on time" : ""}.`,
    row.extendedTo && `Your due time was extended to ${clockTime(row.extendedTo)}.`,
    row.files && `Marked: ${printable(row.files.marked)}.`,
    row.files?.leftOut && `Left out: ${printable(row.files.leftOut)}.`,
    ...row.flags.filter(({ kind }) => FOR_STUDENTS.includes(kind)).map(({ reason }) => sentence(reason)),
    row.flags.some(({ kind }) => kind === "harness-error") && "The tests could not be run. That is not your fault.",
    row.flags.some(({ kind }) => kind === "receipt-unconfirmed" || kind === "time-disputed") &&
      "Your final mark is waiting for your tutor to confirm your hand-in's receipt.",
    row.flags.some(({ kind }) => kind === "all-zero") && "These results are waiting for your tutor to check them.",
    override && `Your tutor ${decisionOf(override)}: ${override.reason}`,
    row.comment && `Your tutor's comment: ${row.comment}`,
  ];
  return html`<section class="mark-sheet"><h2>Your mark</h2><table>
${slipLines(outline, row)}${part("Tests", testMark(outline, row), outline.autoMax, testShare(outline))}
${outline.scheme.manual.map(({ title, outOf, marks }, i) =>
  part(title, row.manual[i]?.mark, outOf, marks, row.manual[i]?.suggested ? "from the style check" : ""),
)}
${ceiling < total && line("Ceiling", late, `at most ${formatMark(ceiling)}`)}
${deduction > 0 && line("Deduction", late, `−${formatMark(deduction)}`)}
${line("Final", "", outOf(row.final, total))}
</table>${notes.map((note) => (note ? html`<p>${note}</p>` : ""))}</section>`;
}
