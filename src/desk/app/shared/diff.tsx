// A slip's edits among the lines around them.
import { diffWordsWithSpace } from "diff";
import type { JSX } from "preact";
import type { LineEdit, SourceLine } from "../../../model/slip.ts";
import { groupBy } from "../../../support/group.ts";
import { plural } from "../../../support/text.ts";

const MAX_EDITS = 12;
const MAX_COMPARED = 2000;

interface DiffRow {
  sign: "" | "−" | "+" | "gap";
  line?: number;
  parts: { text: string; changed?: boolean }[];
}

function editRows({ line, before, after }: LineEdit, show: (text: string) => string): DiffRow[] {
  const [old, now] = [before, after].map((text) => show(text.replace(/\r/g, "").slice(0, MAX_COMPARED))) as [
    string,
    string,
  ];
  const lines = now === "" ? [] : now.split("\n");
  if (lines.length > 1 && lines.includes(old)) {
    const kept = lines.indexOf(old);
    return lines.map((text, i) =>
      i === kept ? { sign: "", line, parts: [{ text }] } : { sign: "+", parts: [{ text }] },
    );
  }
  const words = diffWordsWithSpace(old, now);
  const side = (other: "added" | "removed"): DiffRow["parts"] =>
    words
      .filter((word) => !word[other])
      .map(({ value, added, removed }) => ({ text: value, changed: added || removed }));
  const removed: DiffRow = { sign: "−", line, parts: side("added") };
  return now === "" ? [removed] : [removed, { sign: "+", parts: side("removed") }];
}

function rowsOf(edits: LineEdit[], source: string[], context: number, show: (text: string) => string): DiffRow[] {
  const around = edits.flatMap(({ line }) => Array.from({ length: 2 * context + 1 }, (_, i) => line - context + i));
  const numbers = [...new Set(around)].sort((a, b) => a - b);
  return numbers.flatMap((line, index): DiffRow[] => {
    const [edit, text] = [edits.find((edit) => edit.line === line), source[line - 1]];
    const gap: DiffRow[] = index > 0 && numbers[index - 1] !== line - 1 ? [{ sign: "gap", parts: [] }] : [];
    if (edit) return [...gap, ...editRows(edit, show)];
    return text === undefined ? [] : [...gap, { sign: "", line, parts: [{ text: show(text.slice(0, MAX_COMPARED)) }] }];
  });
}

const LOOKS = { "": "", "−": "removed", "+": "added", gap: "gap" };

function Row({ sign, line, parts }: DiffRow): JSX.Element {
  const Changed = sign === "+" ? "ins" : "del";
  return (
    <div class={`diff-row ${LOOKS[sign]}`}>
      <span class="gutter">{sign === "gap" ? "⋯" : line}</span>
      <span class="sign">{sign !== "gap" && sign}</span>
      <code>{parts.map(({ text, changed }) => (changed ? <Changed>{text}</Changed> : text))}</code>
    </div>
  );
}

interface DiffProps {
  edits: LineEdit[];
  /** With these, each edit has its file's name and two lines on each side. */
  files?: { name: string; text?: string }[];
  show(text: string): string;
}

/** For a slip whose edits were not kept, as they would give away a hidden test. */
export function Withheld({ at, files, show }: Omit<DiffProps, "edits"> & { at: SourceLine }): JSX.Element {
  const text = files?.find(({ name }) => name === at.file)?.text?.split(/\r?\n/)[at.line - 1] ?? "";
  return (
    <div class="diff">
      <div class="diff-file">{show(at.file)}: the correction would show a hidden test's text, so it was not kept</div>
      <Row sign="−" line={at.line} parts={[{ text: show(text.slice(0, MAX_COMPARED)) }]} />
    </div>
  );
}

export function Diff({ edits, files, show }: DiffProps): JSX.Element {
  const blocks = [...groupBy(edits.slice(0, MAX_EDITS), ({ file }) => file)].map(([name, edits]) => {
    const source = files?.find((file) => file.name === name)?.text?.replace(/\r?\n$/, "");
    return (
      <div class="diff" key={name}>
        {files && <div class="diff-file">{show(name)}</div>}
        {rowsOf(edits, source?.split(/\r?\n/) ?? [], source ? 2 : 0, show).map(Row)}
      </div>
    );
  });
  return (
    <>
      {blocks}
      {edits.length > MAX_EDITS && <p class="muted">and {plural(edits.length - MAX_EDITS, "more line")}</p>}
    </>
  );
}
