// Pieces of a page about many students. They need `OVERVIEW_CSS`.
import { type Content, type Html, html } from "../../support/markup.ts";

export const MAX_LISTED = 8;

export function counts(byLabel: Record<string, number>): Html {
  const items = Object.entries(byLabel).map(([label, count]) => html`<p><b>${count}</b> ${label}</p>`);
  return html`<div class="figures">${items}</div>`;
}

export function callout(id: string, heading: string, items: readonly Content[]): Content {
  const list = (some: readonly Content[]): Html => html`<ul>${some.map((item) => html`<li>${item}</li>`)}</ul>`;
  const rest = items.slice(MAX_LISTED);
  const more = rest.length > 0 && html`<details><summary>${rest.length} more</summary>${list(rest)}</details>`;
  return (
    items.length > 0 &&
    html`<section id="${id}" class="callout"><h2>${heading}</h2>${list(items.slice(0, MAX_LISTED))}${more}</section>`
  );
}
