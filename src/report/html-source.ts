// A student's files, in any language, with notes under their lines.
import { decodeText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";
import { groupBy } from "../support/group.ts";
import { type Content, type Html, html } from "../support/markup.ts";
import { plural } from "../support/text.ts";
import { whyUnreadable } from "../syntax/readable.ts";

export interface LineNote {
  file: string;
  line: number;
  from: "tutor" | "check";
  text: Content;
}

export const SOURCE_CSS: string = `
.source { font: 13px/1.4 ui-monospace, "DejaVu Sans Mono", monospace; background: var(--panel); margin: .5rem 0;
  padding: .5rem 0 .5rem 3.75em; border-radius: 6px; tab-size: 4; counter-reset: line; }
.source li { white-space: pre-wrap; overflow-wrap: anywhere; padding-left: .5em; scroll-margin: 6em; counter-increment: line; }
.source li::marker { color: var(--muted); content: counter(line) " "; }
.source li[id] { background: var(--warn-fill); break-inside: avoid; }
.source li:target { outline: 2px solid var(--accent); outline-offset: -2px; }
.line-note { font: 13px/1.4 system-ui, sans-serif; white-space: pre-line; overflow-wrap: anywhere; margin: 0;
  padding: .15rem .5rem; border-left: 3px solid var(--warn); background: var(--page); }
.line-note.tutor { font-size: 15px; padding-block: .35rem; border-left-color: var(--accent); }
@media screen and (max-width: 40rem) { .source { font-size: 11px; tab-size: 2; } }
@media print { .source { font-size: 10px; } }
`;

/** In all of a page's files. Lines that have a note are shown beyond it. */
const MAX_LINES = 5000;

export function lineAnchor({ file, line }: Pick<LineNote, "file" | "line">): string {
  return `line-${file.replace(/[^a-z\d./]/gi, (char) => `_${char.charCodeAt(0)}_`)}-${line}`;
}

function noteHtml({ from, text }: LineNote): Html {
  return html`<p class="line-note ${from}">${text}</p>`;
}

function listing(file: string, lines: readonly string[], room: number, notes: readonly LineNote[]): Html {
  const byLine = groupBy(notes, ({ line }) => line);
  const items = lines.flatMap((text, i) => {
    const line = i + 1;
    const here = byLine.get(line);
    if (here)
      return html`<li id="${lineAnchor({ file, line })}" style="counter-set: line ${line}">${text}\n${here.map(noteHtml)}</li>`;
    return i < room ? html`<li>${text}\n</li>` : [];
  });
  const cut = lines.length - items.length;
  return html`<ol class="source">${items}</ol>${cut > 0 && html`<p class="muted">${plural(cut, "more line")} not shown.</p>`}`;
}

/** A note on a line or a file that is not there comes last. The page needs `SOURCE_CSS`. */
export function sourceSection(files: readonly NamedFile[], notes: readonly LineNote[]): Content {
  const byFile = groupBy(notes, ({ file }) => file);
  const lengths = new Map<string, number>();
  let room = MAX_LINES;
  const listings = files.map((file) => {
    const why = whyUnreadable(file);
    if (why) return html`<p class="muted">${why}, so it is not shown.</p>`;
    const lines = decodeText(file.content).replace(/\n$/, "").split("\n");
    const shown = listing(file.name, lines, room, byFile.get(file.name) ?? []);
    lengths.set(file.name, lines.length);
    room -= lines.length;
    return html`<h3>${file.name}</h3>${shown}`;
  });
  const strays = notes.filter(({ file, line }) => line < 1 || line > (lengths.get(file) ?? 0));
  const places = [...groupBy(strays, lineAnchor)].map(
    ([anchor, here]) => html`<h3 id="${anchor}">On ${here[0].file}, line ${here[0].line}</h3>${here.map(noteHtml)}`,
  );
  return files.length + notes.length > 0 && html`<section id="source"><h2>Your code</h2>${listings}${places}</section>`;
}
