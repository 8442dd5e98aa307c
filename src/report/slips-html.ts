import type { Result } from "../model/result.ts";
import type { LineEdit, Slip, SuspectLine } from "../model/slip.ts";
import { type Content, type Html, html, withCode } from "../support/markup.ts";
import { plural, printable } from "../support/text.ts";
import { diffOf } from "./slips-diff.ts";
import {
  fairLine,
  MAX_EDITS_SHOWN,
  placeOf,
  reasonOf,
  SUSPECTS_HEADING,
  searchFailure,
  slipFacts,
  slipsHeading,
  suspectsToShow,
} from "./slips-wording.ts";

function editRows(edit: LineEdit): Html[] {
  return diffOf(edit).map(({ sign, parts }) => {
    const [start, changed, end] = parts.map(printable);
    return html`<tr class="${sign === "-" ? "actual" : "expected"}"><th>${edit.line} ${sign}</th><td>${start}${changed && html`<mark>${changed}</mark>`}${end}</td></tr>`;
  });
}

function slipHtml(slip: Slip, result: Result): Html {
  const { at, summary, edits } = slip;
  const more = edits.length - MAX_EDITS_SHOWN;
  return html`<div class="failure"><p>${at && html`<code>${placeOf(at)}</code> `}${withCode(summary)}
<span class="muted">(${slipFacts(slip, result)})</span></p>
${edits.length > 0 && html`<figure><table class="listing">${edits.slice(0, MAX_EDITS_SHOWN).map(editRows)}</table></figure>`}
${more > 0 && html`<p class="muted">and ${plural(more, "more line")}</p>`}</div>`;
}

function suspectHtml(suspect: SuspectLine): Html {
  return html`<figure><figcaption>${[placeOf(suspect), reasonOf(suspect) ?? []].flat().join(": ")}</figcaption>
<table class="listing"><tr class="here"><th>${suspect.line}</th><td>${printable(suspect.text.trim())}</td></tr></table></figure>`;
}

export function slipsHtml(result: Result): Content {
  const [{ slips = [] }, suspects] = [result, suspectsToShow(result)];
  const [failure, fair] = [searchFailure(result), fairLine(result)];
  return [
    failure && html`<p class="notice">${failure}</p>`,
    slips.length > 0 && html`<h2>${slipsHeading(result)}</h2>${slips.map((slip) => slipHtml(slip, result))}`,
    fair && html`<p class="score">${fair}</p>`,
    suspects.length > 0 && html`<h2>${SUSPECTS_HEADING}</h2><div class="failure">${suspects.map(suspectHtml)}</div>`,
  ];
}
