export const OVERVIEW_CSS = `
@media screen { body { max-width: 90rem; } }
h2 small { font-weight: 400; font-size: .85rem; margin-left: .25rem; }
footer { margin-top: 2rem; font-size: .85rem; }
.figures { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1rem 0; }
.figures p { flex: 1 0 7rem; margin: 0; padding: .6rem 1rem; border-radius: 8px; background: var(--panel); color: var(--muted); }
.figures b { display: block; font-size: 1.6rem; line-height: 1.2; color: var(--text); }
.callout { margin: .75rem 0; padding: .6rem 1rem; border-radius: 8px; background: var(--warn-fill); overflow-wrap: anywhere; }
.callout h2 { margin: 0; font-size: 1rem; } .callout ul { margin: .25rem 0; padding-left: 1.25rem; }
#suspects { background: var(--bad-fill); } #changes { background: var(--panel); }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 3rem; }
.histogram { display: flex; align-items: flex-end; gap: 4px; list-style: none; margin: 0; padding: 0; }
.histogram li { flex: 1; min-width: 0; text-align: center; font-size: .85rem; }
.histogram i { display: block; background: var(--accent); border-radius: 3px 3px 0 0; }
.histogram small { display: block; border-top: 1px solid var(--line); color: var(--muted); }
#stages p { margin: 0 0 .5rem; }
.rate { display: grid; grid-template-columns: 1fr 30% 6.5rem; gap: .5rem; align-items: center; padding: .15rem 0; overflow-wrap: anywhere; }
summary.rate > :first-child::before { content: "▸ "; color: var(--muted); } [open] > summary.rate > :first-child::before { content: "▾ "; }
div.rate > :first-child { padding-left: 1.75rem; } div.rate .bar { height: .35rem; }
.bar { height: .7rem; border-radius: 3px; background: var(--line); overflow: hidden; }
.bar i { display: block; height: 100%; background: var(--good); }
#causes table { width: 100%; } #causes td { overflow-wrap: anywhere; } #causes b { font-weight: 600; } #causes .number { width: 2.5rem; white-space: nowrap; }
#causes .who { font-size: .875rem; } #causes .who a { display: inline-block; }
.legend { font-size: .875rem; margin: 0; }
td.strip, .legend span { font: 11px/21px ui-monospace, "DejaVu Sans Mono", monospace; letter-spacing: 1px; white-space: nowrap; }
@media screen and (max-width: 40rem) { .rate { grid-template-columns: 1fr 18% 5.5rem; } .histogram li { font-size: .7rem; } .figures p { flex-basis: 5rem; } }
@media print { td.strip { font-size: 7px; line-height: 13px; } #students { break-before: page; } #distribution { break-inside: avoid; }
  #stages :not([open])::details-content { content-visibility: hidden; } :is(.callout, #causes) summary { display: none; } }
`;
