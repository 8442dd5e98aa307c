// The top of a student's page: the sum that leads to their mark, a line for each step.

import { finalWithin, type Override, scaled, testShare, totalMarks } from "../../marks/final.ts";
import type { ManualPart, Penalty } from "../../model/scheme.ts";
import { type Content, type Html, html, withCode } from "../../support/markup.ts";
import { formatMark, plural } from "../../support/text.ts";
import { hasFlag, missingKind, type Row, type RowFlag, type SuiteOutline } from "../rows/row.ts";
import { slipsCount, testMark } from "../rows/slips.ts";
import { clockTime, dueTime, sentence } from "./figures.ts";
import { placeOfNote } from "./tutor-notes.ts";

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

export const MARK_SHEET_CSS = `
.mark-sheet { background: var(--panel); border-radius: 8px; padding: .25rem 1.25rem .75rem; margin: 1rem 0; max-width: 44rem; }
.mark-sheet h2 { margin-top: .75rem; } .mark-sheet table { width: 100%; }
.mark-sheet th { padding-left: 0; overflow-wrap: anywhere; } .mark-sheet td { padding-right: 0; }
.mark-sheet th small { display: block; font-weight: 400; font-size: .9em; white-space: pre-line; }
.mark-sheet .step > * { font-weight: 400; border: 0; padding-block: .15rem; color: var(--muted); }
.mark-sheet .step th { padding-left: 1rem; } .mark-sheet .step td { padding-right: 1rem; }
.mark-sheet tr > * { border-bottom: 0; border-top: 1px solid var(--line); } .mark-sheet tr:first-child > * { border: 0; }
.mark-sheet tr:last-child > * { border-top: 2px solid var(--text); font-weight: 700; font-size: 1.1rem; }
.mark-sheet p { margin: .35rem 0; white-space: pre-line; }
#comments { max-width: 46.5rem; margin-bottom: 2rem; } #comments :is(p, li) { white-space: pre-line; } #comments ul { padding-left: 1.25rem; }
`;

function outOf(mark: number | undefined, most: number): string {
  return mark === undefined ? "not marked yet" : `${formatMark(mark)} / ${formatMark(most)}`;
}

function line(label: Content, detail: Content, value: string, kind = ""): Html {
  const small = detail && html` <small class="muted">${detail}</small>`;
  return html`<tr class="${kind}"><th scope="row">${label}${small}</th><td class="number">${value}</td></tr>`;
}

/** A part of the line above it. */
function step(label: Content, value: string, detail: Content = ""): Html {
  return line(label, detail, value, "step");
}

function part(label: string, mark: number | undefined, scale: number, share: number, note = ""): Html {
  const detail = [mark !== undefined && scale !== share && `scaled from ${outOf(mark, scale)}`, note].filter(Boolean);
  return line(label, detail.join("; "), outOf(mark === undefined ? undefined : scaled(mark, scale, share), share));
}

function testLines(outline: SuiteOutline, row: Row): Content {
  const { auto, fair, slips = [], override, tests } = row;
  const { autoMax } = outline;
  if (missingKind(row) && row.final !== undefined) return line("Tests", "", "nothing to test");
  const replaced = override?.auto !== undefined && tests && tests.score !== auto;
  const note = replaced ? `set by your tutor; the tests gave ${outOf(tests.score, autoMax)}` : "";
  const mark = part("Tests", testMark(outline, row), autoMax, testShare(outline), note);
  if (!slipsCount(outline, row) || auto === undefined || fair === undefined || fair === auto) return mark;
  const corrected = slips.reduce((sum, { cost }) => sum + cost, fair);
  return [
    mark,
    step("As handed in", outOf(auto, autoMax)),
    step(`Won back with ${plural(slips.length, "slip")} put right`, `+${formatMark(corrected - auto)}`),
    slips.map(({ kind, summary, cost }) => step(`Slip (${kind})`, `−${formatMark(cost)}`, withCode(summary))),
  ];
}

function rubricSteps(it: ManualPart, row: Row): Html[] {
  const rows = row.rubric?.filter(({ part }) => part === it.id) ?? [];
  return rows.map(({ title, given, marks, suggested }) =>
    step(title, outOf(given, marks), suggested ? "from the automatic style check" : ""),
  );
}

function manualLines(it: ManualPart, given: Row["manual"][0] | undefined, row: Row): Content {
  const note = !given ? "" : given.suggested ? "from the automatic style check" : "given by your tutor";
  const rubric = rubricSteps(it, row);
  const deductions = row.notes?.filter(({ part }) => part === it.id) ?? [];
  const start = given?.start;
  const lost = deductions.reduce((sum, { marks = 0 }) => sum + marks, 0);
  const rubricMax = row.rubric?.reduce((sum, { part, marks }) => sum + (part === it.id ? marks : 0), 0);
  const rescaled = rubric.length > 0 && rubricMax !== it.outOf;
  const label = rubric.length === 0 ? "Before deductions" : rescaled ? "The rubric, scaled" : "The rubric in all";
  return [
    part(it.title, given?.mark, it.outOf, it.marks, note),
    rubric,
    start !== undefined && (deductions.length > 0 || rescaled) && step(label, outOf(start, it.outOf)),
    deductions.map((each) => step(withCode(each.text), `−${formatMark(each.marks ?? 0)}`, placeOfNote(each))),
    start !== undefined && lost > start + 1e-9 && step("It does not go below 0", `+${formatMark(lost - start)}`),
  ];
}

function lateLines(outline: SuiteOutline, row: Row): Content {
  const total = totalMarks(outline);
  const { ceiling = total, deduction = 0, daysLate = 0 } = row;
  const { late } = outline.scheme;
  const why = (penalty: Penalty | undefined): string => {
    const days = `${plural(daysLate, "day")} late`;
    if (hasFlag(row, "refused") || !penalty) return `${days}, after the cut-off`;
    const cost = penalty.percent ? (penalty.amount * total) / 100 : penalty.amount;
    return `${late.per === "day" ? days : "late"}, at ${plural(Number(formatMark(cost)), "mark")} for each ${late.per} begun`;
  };
  const each = row.lateExercises?.map(({ id, days }) => `${id} was ${plural(days, "day")} late`);
  const apart = each && `${each.join(", ")}; work that was on time keeps its marks`;
  return [
    ceiling < total && line("Ceiling", why(late.ceiling), `at most ${formatMark(ceiling)}`),
    deduction > 0 && line("Late deduction", apart ?? why(late.deduct), `−${formatMark(deduction)}`),
  ];
}

/** What the parts add up to, where there are several and something then changes it. */
function subtotalLine(outline: SuiteOutline, row: Row): Content {
  const [auto, total] = [testMark(outline, row), totalMarks(outline)];
  if (auto === undefined || row.manual.length === 0) return undefined;
  const marks = row.manual.map((given) => given?.mark);
  const sum = finalWithin(outline, { ceiling: total, deduction: 0 }, auto, marks);
  const changed = (row.ceiling ?? total) < total || sum !== row.final;
  return sum !== undefined && changed && line("Together", "", outOf(sum, total));
}

function decisionOf({ final, auto, file }: Override): string {
  if (final !== undefined) return "set this mark";
  if (auto === undefined && file !== undefined) return "chose the file to mark";
  return auto === undefined ? "counted all of your slips" : "set the test mark";
}

function notesOn({ scheme }: SuiteOutline, row: Row): Content[] {
  const { override, submittedAt, extendedTo, daysLate } = row;
  const due = dueTime(scheme);
  const lateness = daysLate === undefined ? "" : daysLate === 0 ? ", on time" : `, ${plural(daysLate, "day")} late`;
  return [
    due && `Due ${due}${extendedTo ? `, extended to ${clockTime(extendedTo)} for you` : ""}.`,
    submittedAt && `Handed in ${clockTime(submittedAt)}${lateness}.`,
    row.files && `Marked: ${row.files.marked}.`,
    row.files?.leftOut && `Left out: ${row.files.leftOut}.`,
    ...row.flags.filter(({ kind }) => FOR_STUDENTS.includes(kind)).map(({ reason }) => sentence(reason)),
    hasFlag(row, "harness-error") && "The tests could not be run. That is not your fault.",
    (hasFlag(row, "receipt-unconfirmed") || hasFlag(row, "time-disputed")) &&
      "Your final mark is waiting for your tutor to confirm your hand-in's receipt.",
    (hasFlag(row, "time-unknown") || (hasFlag(row, "time-outdated") && row.final === undefined)) &&
      "Your final mark is waiting for your tutor to give the time of your hand-in.",
    hasFlag(row, "source-changed") && "Your code has changed since your tutor read it.",
    hasFlag(row, "all-zero") && "These results are waiting for your tutor to check them.",
    override && `Your tutor ${decisionOf(override)}: ${override.reason}`,
  ];
}

export function markSection(outline: SuiteOutline, row: Row): Html {
  const total = totalMarks(outline);
  const set = row.override?.final;
  return html`<section class="mark-sheet"><h2>Your mark</h2><table>
${testLines(outline, row)}${outline.scheme.manual.map((it, i) => manualLines(it, row.manual[i], row))}
${subtotalLine(outline, row)}${lateLines(outline, row)}
${set !== undefined && line("Set by your tutor", "in place of the lines above", outOf(set, total))}
${hasFlag(row, "below-released") && line("Released earlier", "a mark that has gone out does not fall", outOf(row.final, total))}
${line("Final", "", outOf(row.final, total))}
</table>${notesOn(outline, row).map((note) => (note ? html`<p>${note}</p>` : ""))}</section>`;
}
