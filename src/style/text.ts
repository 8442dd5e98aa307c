import type { StyleReview } from "../model/style-review.ts";
import { painter } from "../support/terminal-text.ts";
import { formatMark, plural, printable } from "../support/text.ts";

const MAX_SHOWN_A_RULE = 25;

/** "14 of 20", with the reason for a cap. */
export function describeSuggestion({ suggested = 0, max, cap }: StyleReview): string {
  const capped = cap === undefined ? "" : ` (an illegal element caps it at ${formatMark(cap)})`;
  return `${formatMark(suggested)} of ${formatMark(max)}${capped}`;
}

function rubricLines(review: StyleReview): string[] {
  const { rows, suggested, ownLines } = review;
  if (suggested === undefined || ownLines === 0 || rows.length === 0) return [];
  const width = Math.max(...rows.map(({ title }) => title.length));
  const table = rows.map(({ title, suggested = 0, max, findings }) => {
    const mark = `${formatMark(suggested)}/${formatMark(max)}`;
    return `  ${title.padEnd(width)}  ${mark.padStart(5)}${findings > 0 ? `  ${plural(findings, "finding")}` : ""}`;
  });
  return ["", ...table, `Suggested mark: ${describeSuggestion(review)}. A person decides the real one.`];
}

/** For a terminal. Each finding starts with file:line:column, which editors can open. */
export function styleText(review: StyleReview, { colour, rubric }: { colour: boolean; rubric: boolean }): string {
  const paint = painter(colour);
  const lines: string[] = [];
  const counts = new Map<string, number>();
  for (const { file, line, column, rule, message, fix } of review.findings) {
    const count = (counts.get(rule) ?? 0) + 1;
    counts.set(rule, count);
    if (count > MAX_SHOWN_A_RULE) continue;
    const where = paint("bold", printable(`${file}:${line}:${column}:`));
    lines.push(`${where} ${printable(message)} ${paint("warn", `[${rule}]`)}`, `  ${printable(fix)}`);
  }
  for (const [rule, count] of counts) {
    const more = count - MAX_SHOWN_A_RULE;
    if (more > 0) lines.push(`... and ${more} more [${rule}]; --format json lists them.`);
  }
  const total = review.findings.length;
  if (total > 0) lines.push("", paint("warn", `${plural(total, "style finding")}.`));
  else if (review.suggested !== undefined) lines.push(paint("good", "No style findings."));
  lines.push(...[...review.notes, ...(rubric ? rubricLines(review) : [])].map(printable));
  return `${lines.join("\n")}\n`;
}
