// A table of students that sorts and searches, fits a phone, and prints whole. A page has one, in #students.
import { type Content, type Html, html } from "../../support/markup.ts";

export interface TableColumn<Item> {
  heading: string;
  /** `key` names the row, `mark` is its result, and `notes` takes a line to itself on a card. */
  kind: "key" | "text" | "number" | "mark" | "sum" | "label" | "time" | "strip" | "notes";
  cell(item: Item): Content;
  /** A number to sort by, in place of the cell's text. */
  sort?(item: Item): number | undefined;
}

/** `needsLook` rows are tinted, and can be listed alone. */
export function sortableTable<Item>(
  columns: readonly TableColumn<Item>[],
  items: readonly Item[],
  needsLook: (item: Item) => boolean,
): Html {
  const classOf = ({ kind }: TableColumn<Item>): string => (kind === "mark" ? "mark number" : kind);
  const headings = columns.map(
    (it) => html`<th scope="col" class="${classOf(it)}"><button type="button">${it.heading}</button></th>`,
  );
  const cell = (column: TableColumn<Item>, item: Item): Html => {
    const sort = column.sort && html` data-sort="${column.sort(item)}"`;
    return html`<td class="${classOf(column)}" data-label="${column.heading}"${sort}>${column.cell(item)}</td>`;
  };
  const rows = items.map(
    (item) => html`<tr${needsLook(item) && html` class="flagged"`}>${columns.map((it) => cell(it, item))}</tr>\n`,
  );
  return html`<p class="controls"><input type="search" id="search" autocomplete="off" placeholder="Search the table" aria-label="Search">
<label><input type="checkbox" id="flagged" autocomplete="off"> Only those to look at</label> <output id="count" class="muted"></output></p>
<table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}

export const TABLE_CSS = `
.controls { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; }
#search { font: inherit; padding: .35rem .6rem; width: 20rem; max-width: 100%; box-sizing: border-box; }
#students table { width: 100%; font-size: .875rem; border-collapse: separate; border-spacing: 0; }
#students td, #students th { padding: .3rem .5rem; }
#students th { position: sticky; top: 0; background: var(--page); vertical-align: bottom; white-space: normal; }
#students td.notes { overflow-wrap: anywhere; min-width: 11em; } #students td.mark { font-weight: 700; }
#students td.key, #students td.text { max-width: 14rem; } #students td.text { min-width: 8em; } #students small { display: block; font-size: .9em; }
th button { all: unset; cursor: pointer; } th button:focus-visible { outline: auto; }
[aria-sort=ascending] button::after { content: "\\a0▴"; } [aria-sort=descending] button::after { content: "\\a0▾"; }
.flagged { background: var(--warn-fill); } td.time span, #students td b { white-space: nowrap; }
@media screen {
  #students.cards :is(table, thead, tbody) { display: block; }
  #students.cards tr:not([hidden]) { display: flex; flex-wrap: wrap; gap: .15rem .9rem; padding: .5rem; border-bottom: 1px solid var(--line); }
  #students.cards :is(td, th) { position: static; padding: 0; border: 0; text-align: left; max-width: 100%; white-space: normal; }
  #students.cards thead tr::before { content: "Sort by"; color: var(--muted); } #students.cards th { font-weight: 400; color: var(--accent); }
  #students.cards td:not(.mark):empty { display: none; } #students.cards td.mark:empty::after { content: "none"; font-weight: 400; }
  #students.cards td:is(.number, .time, .sum, .label)::before { content: attr(data-label) " "; color: var(--muted); font-weight: 400; }
  #students.cards td.key { order: -3; font-weight: 600; } #students.cards td.text { order: -3; flex: 1 1 0; }
  #students.cards td.mark { order: -2; margin-left: auto; } #students.cards tbody tr::before { content: ""; order: -1; width: 100%; }
  #students.cards td.notes { order: 1; width: 100%; } #students.cards td.strip { order: -1; width: 100%; }
}
@page { size: landscape; }
@media print {
  .controls :is(#search:placeholder-shown, label:not(:has(:checked))) { display: none; }
  #students table { font-size: 9px; } #students :is(td, th) { position: static; padding: .2rem .3rem; }
}
`;

// The view is kept in the history entry, so that Back brings the same rows in the same order.
export const TABLE_SCRIPT = String.raw`
const table = document.querySelector("#students table");
const [body, headings] = [table.tBodies[0], [...table.tHead.rows[0].cells]];
const rows = [...body.rows];
const [search, flagged, count] = ["search", "flagged", "count"].map((id) => document.getElementById(id));
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = rows.map((row) => plain([...row.cells].map((cell) => cell.textContent).join(" ")));
const view = { words: "", flagged: false, ...history.state };

function filter() {
  const words = plain(view.words).split(/\s+/);
  rows.forEach((row, i) => {
    const wanted = !view.flagged || row.classList.contains("flagged");
    row.hidden = !wanted || !words.every((word) => texts[i].includes(word));
  });
  count.value = rows.filter((row) => !row.hidden).length + " of " + rows.length;
}

function sort() {
  const heading = headings[view.column];
  if (!heading) return;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = view.direction === 1 ? "ascending" : "descending";
  const compare = heading.matches(".number, .strip, .sum") ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
  const keyed = rows.map((row) => {
    const cell = row.cells[view.column];
    return { row, key: cell.dataset.sort ?? cell.textContent };
  });
  // Empty cells go last in either direction.
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || view.direction * compare(a.key, b.key));
  body.replaceChildren();
  for (const { row } of keyed) body.append(row);
}

// However many columns there are, none is off the screen: where they do not fit, each row becomes a card.
let fitted;
function fit() {
  const section = table.parentNode;
  if (fitted === innerWidth) return;
  fitted = innerWidth;
  section.classList.remove("cards");
  section.classList.toggle("cards", table.offsetWidth > section.clientWidth);
}

function change(changes, show) {
  Object.assign(view, changes);
  show();
  history.replaceState(view, "");
}

search.addEventListener("input", () => change({ words: search.value }, filter));
flagged.addEventListener("input", () => change({ flagged: flagged.checked }, filter));
headings.forEach((heading, column) => {
  heading.addEventListener("click", () => change({ column, direction: view.column === column ? -view.direction : 1 }, sort));
});
// A link within the page makes a new entry, with no state.
addEventListener("hashchange", () => history.replaceState(view, ""));
addEventListener("pageshow", () => ([search.value, flagged.checked] = [view.words, view.flagged]));
addEventListener("resize", fit);
fit();
filter();
sort();
`;
