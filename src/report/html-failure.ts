import { type CellPair, cellPairs } from "../explain/cells.ts";
import type {
  BoardDifference,
  Evidence,
  Failure,
  LineDifference,
  ShownInput,
  TranscriptLine,
} from "../model/failure.ts";
import { type Content, type Html, html, withCode } from "../support/markup.ts";
import { plural } from "../support/text.ts";
import {
  callChain,
  extrasOf,
  FOLDED_BOARD,
  markedText,
  NO_LINE,
  REPEATS,
  ruleLabel,
  SIDES,
  type Side,
} from "./wording.ts";

function row(label: Content, text: Content, kind = ""): Html {
  return html`<tr class="${kind}"><th scope="row">${label}</th><td>${text}</td></tr>`;
}

function panel(caption: Content, rows: readonly Content[]): Content {
  return (
    rows.length > 0 && html`<figure><figcaption>${caption}</figcaption><table class="listing">${rows}</table></figure>`
  );
}

function inputPanel({ kind, lines, count, failedAt }: ShownInput): Content {
  const rows = lines.map((line, index) => row(index + 1, line, index + 1 === failedAt ? "here" : ""));
  if (count > lines.length) rows.push(row("", `… (${plural(count - lines.length, "more line")})`, "muted"));
  return panel(kind === "calls" ? "calls" : "input", rows);
}

function transcriptRow(line: TranscriptLine, { kind }: ShownInput): Html {
  if (line.kind === "board") return row("", FOLDED_BOARD, "muted");
  if (line.kind === "output") return row("", line.text);
  return row(kind === "calls" ? "call" : "input", html`${line.prompt}<kbd>${line.text}</kbd>`);
}

function differenceRow(difference: LineDifference, side: Side): Html {
  const spans = difference[side]?.map((span) => (span.marked ? html`<mark>${markedText(span)}</mark>` : span.text));
  return row(SIDES[side], spans ?? html`<span class="muted">${NO_LINE[side]}</span>`, side);
}

function boardTable(difference: BoardDifference, side: Side): Html {
  const rows = cellPairs(difference);
  const cell = (pair: CellPair): Html => html`<td>${pair.differs ? html`<mark>${pair[side]}</mark>` : pair[side]}</td>`;
  return html`<figure class="${side}"><figcaption>${SIDES[side]}</figcaption><table class="board">
<tr><th></th>${rows[0]?.map(({ column }) => html`<th scope="col">${column}</th>`)}</tr>
${rows.map((cells, index) => html`<tr><th scope="row">${index}</th>${cells.map(cell)}</tr>`)}
</table></figure>`;
}

function evidenceHtml(evidence: Evidence, { location }: Failure): Html {
  const { input, transcript, difference, repeating, code = [], messages } = evidence;
  const sides = ["expected", "actual"] as const;
  const session = [
    ...transcript.map((line) => transcriptRow(line, input)),
    ...(difference?.kind === "line" ? sides.map((side) => differenceRow(difference, side)) : []),
    ...(repeating ? [row("repeats", repeating.join("\n"), "actual"), row("", `… ${REPEATS}`, "muted")] : []),
  ];
  const codeRows = code.map(({ line, text }) => row(line, text, line === location?.line ? "here" : ""));
  return html`${extrasOf(input).map(([label, text]) => html`<p><strong>${label}:</strong> <code>${text}</code></p>`)}
<div class="panels">${inputPanel(input)}${panel("what led up to it", session)}</div>
${difference?.kind === "board" && html`<div class="panels">${sides.map((side) => boardTable(difference, side))}</div>`}
${panel(`${location?.file}:${location?.line} ${callChain(evidence)}`, codeRows)}
${messages && panel(messages.from, [row("", messages.lines.join("\n"))])}`;
}

export function failureHtml(failure: Failure): Html {
  const { summary, rule, evidence, advice, hint } = failure;
  return html`<p class="summary">${summary}</p>
${rule && html`<p class="rule"><strong>${ruleLabel(failure)}:</strong> ${withCode(rule.statement)}</p>`}
${evidence && evidenceHtml(evidence, failure)}
${advice && html`<p>${withCode(advice)}</p>`}
${hint && html`<p><strong>Hint:</strong> ${withCode(hint)}</p>`}`;
}
