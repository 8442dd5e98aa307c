import { type Content, type Html, html, htmlPage } from "../support/markup.ts";
import { plural } from "../support/text.ts";
import type { ComparedWork, Pair } from "./compare.ts";
import { CAUTION, percent, who } from "./labels.ts";
import type { LineRange, Region } from "./regions.ts";
import { linesOf } from "./tokens.ts";

const STYLE = `
body { max-width: none; height: 100vh; min-height: 32rem; box-sizing: border-box; padding: 1rem; display: flex;
  flex-direction: column; gap: .4rem; }
h1 { font-size: 1.3rem; margin: 0; } h2 { font-size: 1rem; margin: 0 0 .25rem; } p { margin: 0; }
nav { max-height: 3.6em; overflow-y: auto; flex: none; line-height: 1.8; }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; flex: 1; min-height: 0; }
section { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
.code { font: clamp(11px, .85vw, 13px)/1.45 ui-monospace, "DejaVu Sans Mono", monospace; background: var(--panel); border-radius: 6px;
  overflow: auto; flex: 1; tab-size: 4; position: relative; }
.code h3 { margin: 0; padding: .4rem .75rem; font-size: 1em; } .code ol { margin: 0; padding-left: 4.5em; }
.code li { white-space: pre-wrap; overflow-wrap: anywhere; padding-left: .5em; }
.code li::marker { color: var(--muted); content: counter(list-item) " "; }
[data-region] { padding: 0 .45em; border-radius: 4px; border: 1px solid var(--line); text-decoration: none; }
li [data-region] { float: right; background: var(--page); user-select: none; line-height: 1.2; }
[data-region].chosen { background: var(--accent); color: var(--page); }
.m0 { background: #3b82f633; } .m1 { background: #f59e0b38; } .m2 { background: #10b98133; } .m3 { background: #d946ef2b; }
@media screen and (max-width: 40rem) { body { height: auto; padding: .75rem; } main { grid-template: 42vh 42vh / 100%; gap: .5rem; flex: none; }
  .code ol { padding-left: 3.25em; } }
#places { display: none; }
@page { size: landscape; }
@media print { body, section { display: block; height: auto; padding: 0; } nav a { display: none; }
  #places { display: block; columns: 16em; margin: .25rem 0 .75rem; padding: 0; list-style-position: inside; }
  .code { overflow: visible; font-size: 8.5px; background: none; } .code li[class] { border-left: 3px solid var(--text); }
  [data-region].chosen { background: none; color: var(--accent); } }
`;

// Without scripts, a link still brings the other side's region into view. With them, the page opens at the first.
const SCRIPT = `
addEventListener("click", (event) => {
  const { region } = event.target.dataset;
  if (!region) return;
  event.preventDefault();
  for (const link of document.querySelectorAll("[data-region]")) {
    const pane = link.closest(".code");
    if (link.classList.toggle("chosen", link.dataset.region === region) && pane) pane.scrollTop = link.offsetTop - 60;
  }
});
document.querySelector("nav [data-region]")?.click();`;

const MAX_LINES = 4000;
const MAX_CHARACTERS = 256 * 1024;
const MAX_REGIONS = 400;
const COLOURS = 4;

function listing(work: ComparedWork, regions: readonly Region[], side: "a" | "b"): Content {
  const colours = new Map<number, number>();
  const links = new Map<number, Html[]>();
  regions.forEach((region, i) => {
    const [first, last] = region[side];
    for (let line = first; line <= last; line++) colours.set(line, i % COLOURS);
    const other = side === "a" ? "b" : "a";
    const link = html`<a id="${side}${i + 1}" href="#${other}${i + 1}" data-region="${i + 1}">${i + 1}</a>`;
    links.set(first, [...(links.get(first) ?? []), link]);
  });
  let [line, characters] = [0, 0];
  return work.files.map((file) => {
    const lines = linesOf(file);
    const items: Html[] = [];
    for (const text of lines) {
      characters += text.length;
      if (line >= MAX_LINES || characters > MAX_CHARACTERS) break;
      const colour = colours.has(line) && html` class="m${colours.get(line)}"`;
      items.push(html`<li${colour}>${links.get(line++)}${text}\n</li>`);
    }
    const hidden = lines.length - items.length;
    return html`<h3>${file.name}</h3><ol>${items}</ol>${hidden > 0 && html`<h3>${plural(hidden, "more line")} not shown</h3>`}`;
  });
}

/** "12–30", with the file's name if there are several. */
function placeFinder({ files }: ComparedWork): (range: LineRange) => string {
  const lengths = files.map((file) => linesOf(file).length);
  return ([first, last]: LineRange): string => {
    let [file, before] = [0, 0];
    while (first >= before + (lengths[file] ?? Number.POSITIVE_INFINITY)) before += lengths[file++] ?? 0;
    return `${files.length > 1 ? `${files[file]?.name}:` : ""}${first - before + 1}–${last - before + 1}`;
  };
}

export function pairPage({ a, b, similarity, shareOfA, shareOfB }: Pair, allRegions: readonly Region[]): string {
  const longest = new Set(allRegions.toSorted((x, y) => y.tokens - x.tokens).slice(0, MAX_REGIONS));
  const regions = allRegions.filter((region) => longest.has(region));
  const pane = (work: ComparedWork, share: number, side: "a" | "b"): Html =>
    html`<section id="${side}"><h2>${who(work)} <span class="muted">· ${percent(share)} is in the other</span></h2>
${work.notes?.slice(0, 3).map((note) => html`<p class="warn">${note.slice(0, 300)}</p>`)}
<div class="code" tabindex="0">${listing(work, regions, side)}</div></section>`;
  const links = regions.map(
    ({ tokens }, i) =>
      html`<a class="m${i % COLOURS}" href="#a${i + 1}" data-region="${i + 1}" title="${tokens} tokens">${i + 1}</a> `,
  );
  const [inA, inB] = [placeFinder(a), placeFinder(b)];
  const places = regions.map(
    (region, i) => html`<li class="m${i % COLOURS}">lines ${inA(region.a)} and ${inB(region.b)}</li>`,
  );
  const title = `${a.id} and ${b.id}: ${percent(similarity)} alike`;
  const body = html`<h1>${title}</h1>
<p><a href="../index.html">All pairs</a> · <span class="muted">${CAUTION}</span></p>
<nav>${plural(regions.length, "matching region")}: ${links}</nav>
<ol id="places">${places}</ol>
<main>${pane(a, shareOfA, "a")}${pane(b, shareOfB, "b")}</main>`;
  return htmlPage({ title, body, style: STYLE, script: SCRIPT });
}
