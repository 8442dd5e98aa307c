import { printable } from "./text.ts";

/** HTML that is known to be safe. Everything else that goes into a page is escaped. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Html | string | number | false | undefined | readonly Content[];

/** Text for an HTML or XML element or attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(render).join("");
  return content === false || content === undefined ? "" : escapeMarkup(String(content));
}

/** A template in which every value is escaped, unless it is itself `Html`. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((source, part, i) => source + render(values[i - 1]) + part));
}

/** A sentence with its `code` set as code. What is in double quotes may be a program's output, and stays as it is. */
export function withCode(sentence: string): Content {
  return sentence
    .split(/("[^"\n]*"|`[^`\n]+`)/)
    .map((part, i) => (i % 2 === 1 && part.startsWith("`") ? html`<code>${part.slice(1, -1)}</code>` : part));
}

const BASE_STYLE = `
:root { color-scheme: light dark; --text: #1c2330; --muted: #5b6575; --page: #fff; --panel: #f4f6f9; --line: #d5dae2;
  --good: #17753a; --bad: #b3261e; --warn: #8a5a00; --accent: #1f5fbf;
  --good-fill: #dcf3e3; --bad-fill: #fde0dd; --warn-fill: #fff1cc; }
@media screen and (prefers-color-scheme: dark) { :root { --text: #e4e8ef; --muted: #9aa5b5; --page: #14181f; --panel: #1d232d;
  --line: #364050; --good: #6fd08f; --bad: #ff8f87; --warn: #f0c05a; --accent: #85b4ff;
  --good-fill: #173524; --bad-fill: #47201d; --warn-fill: #3d3112; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); max-width: 72rem;
  margin: 0 auto; padding: 1.5rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; margin: 0 0 .25rem; } h2 { font-size: 1.2rem; margin: 2rem 0 .5rem; } h3 { font-size: 1rem; }
a { color: var(--accent); }
pre, code { font: 13px/1.4 ui-monospace, "DejaVu Sans Mono", monospace; }
:not(pre) > code { font-size: .9em; background: color-mix(in srgb, var(--line) 45%, transparent); padding: 0 .25em; border-radius: 3px; }
summary { cursor: pointer; }
pre { background: var(--panel); padding: .75rem; border-radius: 6px; overflow-x: auto; }
table { border-collapse: collapse; }
th, td { text-align: left; padding: .3rem .75rem; border-bottom: 1px solid var(--line); vertical-align: top; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); } .muted { color: var(--muted); }
@media screen and (max-width: 40rem) { body { padding: .75rem; } h1 { font-size: 1.3rem; } th, td { padding-inline: .4rem; } }
@media print {
  :root { font-size: 13px; color-scheme: light; print-color-adjust: exact; }
  body { max-width: none; padding: 0; font-size: 12px; } pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 10px; }
  ::details-content { content-visibility: visible; } tr, figure { break-inside: avoid; } h2, h3, summary { break-after: avoid; }
}
`;

export interface Page {
  title: string;
  body: Content;
  /** Our own CSS and JavaScript. Students' text belongs in the body. */
  style?: string;
  script?: string;
}

/** A self-contained page that may load nothing from anywhere. */
export function htmlPage({ title, body, style = "", script }: Page): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'${script ? "; script-src 'unsafe-inline'" : ""}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title>
<style>${new Html(BASE_STYLE + style)}</style>
</head>
<body>
${body}
${script && new Html(`<script>${script}</script>`)}
</body>
</html>
`.source;
}
