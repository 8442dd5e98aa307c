import { type Content, type Html, html } from "../../support/markup.ts";
import { formatMark, plural } from "../../support/text.ts";
import type { Statistics } from "../rows/statistics.ts";
import { mean, median, percent } from "./figures.ts";

const BANDS = 10;

/** Each band runs from its label up to the next, and the last includes full marks. */
function histogram(marks: readonly number[], most: number): Html {
  const bandOf = (mark: number): number =>
    Math.min(BANDS - 1, Math.floor((BANDS * Number(formatMark(mark))) / most + 1e-9) || 0);
  const bands = marks.map(bandOf);
  const counts = Array.from({ length: BANDS }, (_, band) => bands.filter((it) => it === band).length);
  const edge = (band: number): string => formatMark((band * most) / BANDS);
  const bars = counts.map(
    (count, band) => html`<li title="${edge(band)} to ${edge(band + 1)}: ${plural(count, "student")}">${count || ""}
<i style="height:${((110 * count) / Math.max(...counts)).toFixed(1)}px"></i><small>${edge(band)}+</small></li>`,
  );
  return html`<ol class="histogram">${bars}</ol>`;
}

export function histogramSection(heading: string, marks: readonly number[], most: number): Content {
  return (
    marks.length > 0 &&
    html`<h2>${heading} <small class="muted">${plural(marks.length, "student")}, mean ${formatMark(mean(marks))},
median ${formatMark(median(marks))}, out of ${formatMark(most)}</small></h2>${histogram(marks, most)}`
  );
}

export function passRates({ stages, tested }: Statistics): Html {
  const rate = (label: Html, passed: number): Html =>
    html`<span>${label}</span><span class="bar"><i style="width:${percent(passed, tested)}"></i></span>
<span class="number"><small class="muted">${passed}/${tested}</small> ${percent(passed, tested)}</span>`;
  const list = stages.map(
    ({ id, title, complete, tests }) =>
      html`<details><summary class="rate">${rate(html`<code>${id}</code> ${title === id ? "" : title}`, complete)}</summary>
${tests.map((test) => html`<div class="rate">${rate(html`<code>${test.id}</code>`, test.passed)}</div>`)}</details>`,
  );
  return html`<p class="muted">Students who pass every test of a stage. Open a stage for its tests.</p>${list}`;
}
