// A watched run leaves notes in its own output, so their order among what it prints is exact whatever is buffered:
// "line" as it takes a line of input, "end" as it finds no more, and a number as it reaches that marker.
import type { Segment } from "../../model/suite.ts";
import type { Marker } from "./markers.ts";

const NOTE = /@@stagemark:(line|end|\d+)@@/g;

/** What happened once `offset` bytes had been printed. */
export type RunNote = { offset: number } & ({ kind: "line" | "end" } | { kind: "marker"; marker: Marker });

export interface Watched {
  /** Without the notes. */
  output: Buffer;
  notes: RunNote[];
}

export function noteFor(marker: number): string {
  return `@@stagemark:${marker}@@`;
}

export function readNotes(raw: Buffer, markers: readonly Marker[]): Watched {
  const notes: RunNote[] = [];
  let removed = 0;
  const text = raw.toString("latin1").replace(NOTE, (note: string, what: string, at: number) => {
    const [offset, marker] = [at - removed, markers[Number(what)]];
    if (marker) notes.push({ offset, kind: "marker", marker });
    else if (what === "line" || what === "end") notes.push({ offset, kind: what });
    removed += note.length;
    return "";
  });
  return { output: Buffer.from(text, "latin1"), notes };
}

export function markersReached({ notes }: Watched): Marker[] {
  return [...new Set(notes.flatMap((note) => (note.kind === "marker" ? note.marker : [])))];
}

export function inputLines(text: Buffer): string[] {
  return text.toString().match(/.*?\n|.+/gs) ?? [];
}

/** As an engine's: a segment is lines of input, then rules, then output. Notes after `length` bytes are left out. */
export function segmentsOf(notes: readonly RunNote[], input: Buffer, length: number): Segment[] {
  const lines = inputLines(input).values();
  const segments: Segment[] = [];
  let placed = 0;
  const open = (isFull: (last: Segment) => boolean): Segment => {
    const last = segments.at(-1);
    if (last && !isFull(last)) return last;
    segments.push({ read: "", rules: [], bytes: 0 });
    return segments.at(-1) as Segment;
  };
  const printUpTo = (offset: number): void => {
    if (offset > placed) open(() => false).bytes += offset - placed;
    placed = offset;
  };
  for (const note of notes) {
    if (note.offset > length) break;
    printUpTo(note.offset);
    if (note.kind === "line") open(({ bytes, rules }) => bytes + rules.length > 0).read += lines.next().value ?? "";
    const rule = note.kind === "marker" ? note.marker.rule : undefined;
    if (rule === undefined) continue;
    const { rules } = open(({ bytes }) => bytes > 0);
    if (!rules.includes(rule)) rules.push(rule);
  }
  printUpTo(length);
  return segments;
}
