export const OVERVIEW_CSS = `
body { max-width: 80rem; } h2 small { font-weight: 400; font-size: .85rem; margin-left: .25rem; }
footer { margin-top: 2rem; font-size: .85rem; }
.figures { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1rem 0; }
.figures p { flex: 1 0 7rem; margin: 0; padding: .6rem 1rem; border-radius: 8px; background: var(--panel); color: var(--muted); }
.figures b { display: block; font-size: 1.6rem; line-height: 1.2; color: var(--text); }
.callout { margin: .75rem 0; padding: .6rem 1rem; border-radius: 8px; background: var(--warn-fill); overflow-wrap: anywhere; }
.callout h2 { margin: 0; font-size: 1rem; } .callout ul { margin: .25rem 0; padding-left: 1.25rem; }
#suspects { background: var(--bad-fill); } #changes { background: var(--panel); }
summary { cursor: pointer; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 3rem; }
.histogram { display: flex; align-items: flex-end; gap: 4px; list-style: none; margin: 0; padding: 0; }
.histogram li { flex: 1; min-width: 0; text-align: center; font-size: .85rem; }
.histogram i { display: block; background: var(--accent); border-radius: 3px 3px 0 0; }
.histogram small { display: block; border-top: 1px solid var(--line); color: var(--muted); }
#stages p { margin: 0 0 .5rem; }
.rate { display: grid; grid-template-columns: 1fr 35% 3rem; gap: .5rem; align-items: center; padding: .15rem 0; overflow-wrap: anywhere; }
summary.rate > :first-child::before { content: "▸ "; color: var(--muted); } [open] > summary.rate > :first-child::before { content: "▾ "; }
div.rate > :first-child { padding-left: 1.75rem; } div.rate .bar { height: .35rem; }
.bar { height: .7rem; border-radius: 3px; background: var(--line); overflow: hidden; }
.bar i { display: block; height: 100%; background: var(--good); }
#causes table, #students table { width: 100%; } #causes td { overflow-wrap: anywhere; } #causes b { font-weight: 600; } #causes .number { width: 2.5rem; white-space: nowrap; }
.controls { display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; }
#search { font: inherit; padding: .35rem .6rem; width: 20rem; max-width: 90%; }
#students { overflow-x: auto; } @media (min-width: 70rem) { #students { overflow-x: visible; } }
#students table { font-size: .875rem; border-collapse: separate; border-spacing: 0; } #students td, #students th { padding: .3rem .5rem; }
#students td:not([class]) { overflow-wrap: break-word; max-width: 20rem; }
#students th { position: sticky; top: 0; background: var(--page); white-space: nowrap; }
th button { all: unset; cursor: pointer; } th button:focus-visible { outline: auto; }
[aria-sort=ascending] button::after { content: " ▴"; } [aria-sort=descending] button::after { content: " ▾"; }
.flagged { background: var(--warn-fill); } .time, .strip, #students td b { white-space: nowrap; }
td.strip { font: 11px/21px ui-monospace, "DejaVu Sans Mono", monospace; letter-spacing: 1px; color: var(--good); }
`;

export const OVERVIEW_SCRIPT = String.raw`
const table = document.querySelector("#students table");
const body = table.tBodies[0];
const rows = [...body.rows];
const [search, flagged, count] = ["search", "flagged", "count"].map((id) => document.getElementById(id));
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = rows.map((row) => plain([...row.cells].map((cell) => cell.textContent).join(" ")));

function filter() {
  const words = plain(search.value).split(/\s+/);
  rows.forEach((row, i) => {
    const wanted = !flagged.checked || row.classList.contains("flagged");
    row.hidden = !wanted || !words.every((word) => texts[i].includes(word));
  });
  count.value = rows.filter((row) => !row.hidden).length + " of " + rows.length;
}

function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = direction === 1 ? "ascending" : "descending";
  const compare = heading.className === "text" ? new Intl.Collator("en", { numeric: true }).compare : (a, b) => a - b;
  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell.dataset.sort ?? cell.textContent };
  });
  // Empty cells go last in either direction.
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || direction * compare(a.key, b.key));
  body.replaceChildren();
  for (const { row } of keyed) body.append(row);
}

for (const control of [search, flagged]) control.addEventListener("input", filter);
for (const heading of table.tHead.rows[0].cells) heading.addEventListener("click", () => sortBy(heading));
filter();
`;
