import { type Html, html, htmlPage } from "../support/markup.ts";
import { plural } from "../support/text.ts";
import { findClusters } from "./clusters.ts";
import type { Comparison, Pair } from "./compare.ts";
import { CAUTION, pagePath, percent, who } from "./labels.ts";

export interface Overview {
  title: string;
  comparison: Comparison;
  /** The pairs that have pages, from the top of the ranking. */
  shown: Pair[];
  /** Pairs this alike are joined into clusters. */
  threshold: number;
}

export const TITLE = "Similarity: ";

const STYLE = `
td { max-width: 24rem; } th.number { white-space: normal; } td a { white-space: nowrap; }
.bar { display: inline-block; height: .7em; min-width: 1px; margin-right: .5em; background: var(--accent); }
#pairs td:nth-child(4) { white-space: nowrap; }
#clusters td:nth-child(2), #doubts td + td { overflow-wrap: anywhere; }
@media screen and (max-width: 40rem) {
  #pairs, #pairs tbody { display: block; } #pairs tr:first-child, .bar { display: none; }
  #pairs tr + tr { display: flex; flex-wrap: wrap; column-gap: .75rem; padding: .4rem 0; border-bottom: 1px solid var(--line); }
  #pairs td { padding: 0; border: 0; max-width: 100%; } #pairs td::before { content: attr(data-label); color: var(--muted); }
  #pairs td:nth-child(4) { font-weight: 700; }
}
`;

const MAX_CLUSTERS = 200;
const MAX_MEMBERS = 100;
const MAX_LINKS = 10;

function clusterTable({ comparison, shown, threshold }: Overview): Html {
  const clusters = findClusters(comparison.pairs.filter(({ similarity }) => similarity >= threshold));
  if (clusters.length === 0) return html`<p>No pair reaches ${percent(threshold)}.</p>`;
  const rows = clusters.slice(0, MAX_CLUSTERS).map((pairs) => {
    const members = [...new Set(pairs.flatMap(({ a, b }) => [a, b]))].sort((x, y) => (x.id < y.id ? -1 : 1));
    const names = members.slice(0, MAX_MEMBERS).map((work, i) => html`${i > 0 && ", "}${who(work)}`);
    const places = pairs.slice(0, MAX_LINKS).map((pair) => shown.indexOf(pair));
    return html`<tr><td class="number">${members.length}</td><td>${names}${members.length > names.length && ", ..."}</td>
<td class="number">${percent(pairs[0]?.similarity ?? 0)}</td>
<td>${places.map((place) => place !== -1 && html`<a href="${pagePath(place)}">${place + 1}</a> `)}</td></tr>`;
  });
  return html`<p class="muted">Students joined by pairs of ${percent(threshold)} or more.
${clusters.length > rows.length && `These are the first ${rows.length} of ${clusters.length} clusters.`}</p>
<table id="clusters"><tr><th class="number">Size</th><th>Students</th><th class="number">Highest</th><th>Pairs</th></tr>
${rows}</table>`;
}

function pairTable({ comparison, shown }: Overview): Html {
  if (shown.length === 0) return html`<p>No two submissions share any code of their own.</p>`;
  const rows = shown.map(
    ({ a, b, similarity, shareOfA, shareOfB }, place) =>
      html`<tr><td class="number">${place + 1}</td><td>${who(a)}</td><td data-label="and ">${who(b)}</td>
<td><span class="bar" style="width: ${(similarity * 8).toFixed(2)}em"></span>${percent(similarity)}</td>
<td class="number" data-label="first in second ">${percent(shareOfA)}</td>
<td class="number" data-label="second in first ">${percent(shareOfB)}</td>
<td><a href="${pagePath(place)}">Side by side</a></td></tr>`,
  );
  return html`<p class="muted">The first ${shown.length} of the ${plural(comparison.pairs.length, "pair")} in
<a href="pairs.csv">pairs.csv</a>.</p>
<table id="pairs"><tr><th class="number">Rank</th><th>A</th><th>B</th><th>Similarity</th>
<th class="number">A found in B</th><th class="number">B found in A</th><th></th></tr>${rows}</table>`;
}

export function indexPage(overview: Overview): string {
  const { compared, earlier, doubts } = overview.comparison;
  const title = TITLE + overview.title;
  const doubtRows = doubts.map(
    ({ work, reason }) => html`<tr><td>${who(work)}</td><td>${reason.slice(0, 500)}</td></tr>`,
  );
  const body = html`<h1>${title}</h1>
<p>${plural(compared, "submission")} compared${earlier > 0 && `, and checked against ${earlier} from earlier years`}.
Starter code and what most of the class shares do not count.
${doubts.length > 0 && html`<a href="#doubts">${doubts.length} could not be compared fully.</a>`}</p>
<p class="warn">${CAUTION}</p>
<h2>Clusters</h2>${clusterTable(overview)}
<h2>Pairs</h2>${pairTable(overview)}
${doubts.length > 0 && html`<h2>Not compared fully</h2><table id="doubts">${doubtRows}</table>`}`;
  return htmlPage({ title, body, style: STYLE });
}
