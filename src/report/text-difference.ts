import { type CellPair, cellPairs } from "../explain/cells.ts";
import type { BoardDifference, LineDifference, Span } from "../model/failure.ts";
import { clip, type Screen, widthOf } from "../support/terminal-text.ts";
import { markedText, NO_LINE, SIDES, type Side } from "./wording.ts";

const STYLES = { expected: "wanted", actual: "wrong" } as const;
const GUTTER = 8;
const GAP = "   ";

/** A line of a listing, with a label or a number in the margin. */
export function gutter(label: string, text: string, { paint }: Screen): string {
  return `${paint("dim", `${label.padStart(GUTTER)} │`)} ${text}`.trimEnd();
}

/** The room beside the margin. */
export function roomOn({ columns }: Screen): number {
  return columns - GUTTER - 3;
}

/** As much of a line as fits, losing first from the start so that the first mark is in view. */
function fitted(spans: readonly Span[], room: number, scroll: boolean): Span[] {
  let left = room;
  return spans.flatMap((span, index) => {
    const chars = [...markedText(span)];
    const kept = Math.floor(room / 3);
    const whole =
      scroll && index === 0 && !span.marked && chars.length > kept ? `…${chars.slice(-kept).join("")}` : chars.join("");
    const text = left > 0 ? clip(whole, left) : "";
    left -= widthOf(text);
    return text === "" ? [] : { ...span, text };
  });
}

export function lineDifferenceText(difference: LineDifference, screen: Screen): string[] {
  const room = roomOn(screen);
  const length = (spans: Span[] = []): number => widthOf(spans.map((span) => span.text).join(""));
  const scroll = Math.max(length(difference.expected), length(difference.actual)) > room;
  const [expected = [], actual = []] = (["expected", "actual"] as const).map((side) => {
    const whole = difference[side];
    if (!whole) return [gutter(SIDES[side], screen.paint("dim", NO_LINE[side]), screen)];
    const spans = fitted(whole, room, scroll);
    const text = spans.map((span) => (span.marked ? screen.paint(STYLES[side], span.text) : span.text)).join("");
    const carets = spans
      .map((span) => (span.marked ? "^" : " ").repeat(widthOf(span.text)))
      .join("")
      .trimEnd();
    const paired = difference.expected && difference.actual && carets !== "";
    return [gutter(SIDES[side], text, screen), ...(paired ? [gutter("", screen.paint("bad", carets), screen)] : [])];
  });
  return [...(expected[1] === actual[1] ? expected.slice(0, 1) : expected), ...actual];
}

/** A run of differing cells stands between > and <, in place of the lines between cells, so it needs no colour. */
function rowText(cells: readonly CellPair[], side: Side, ruled: boolean, { paint }: Screen): string {
  const edge = (before = false, after = false): string =>
    before === after ? paint("dim", ruled ? "|" : " ") : paint("bold", after ? ">" : "<");
  const drawn = cells.map(
    (cell, i) =>
      edge(cells[i - 1]?.differs, cell.differs) + (cell.differs ? paint(STYLES[side], cell[side]) : cell[side]),
  );
  return drawn.join("") + edge(cells.at(-1)?.differs, false);
}

/** The rows to draw: those that differ, then their neighbours. */
function chooseRows(rows: readonly CellPair[][], most: number): number[] {
  const wrong = rows.flatMap((cells, row) => (cells.some((cell) => cell.differs) ? [row] : []));
  const distance = (row: number): number => Math.min(...wrong.map((other) => Math.abs(other - row)));
  const nearest = [...rows.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, most);
  return nearest.sort((a, b) => a - b);
}

/** Two boards side by side, or one above the other if they do not fit. The lines between rows are left out. */
export function boardDifferenceText(difference: BoardDifference, mostRows: number, screen: Screen): string[] {
  const { cellWidth, ruled } = difference;
  const rows = cellPairs(difference);
  const chosen = chooseRows(rows, mostRows);
  const count = rows[0]?.length ?? 0;
  const width = count * (cellWidth + 1) + 1;
  const margin = String(rows.length - 1).length + 1;
  const number = (column: number): string => String(column % 10 ** cellWidth).padStart(Math.ceil(cellWidth / 2));
  const ruler = Array.from({ length: count }, (_, column) => ` ${number(column).padEnd(cellWidth)}`).join("");
  const note = chosen.length < rows.length ? ` (${chosen.length} of ${rows.length} rows)` : "";
  const draw = (sides: Side[]): string[] => {
    const line = (label: string, part: (side: Side) => string): string =>
      (screen.paint("dim", label.padStart(margin - 1).padEnd(margin)) + sides.map(part).join(GAP)).trimEnd();
    return [
      line("", (side) => (SIDES[side] + (side === sides.at(-1) ? note : "")).padEnd(width)),
      line("", () => screen.paint("dim", ruler.padEnd(width))),
      ...chosen.map((row) => line(String(row), (side) => rowText(rows[row] ?? [], side, ruled, screen))),
    ];
  };
  if (margin + 2 * width + GAP.length <= screen.columns) return draw(["expected", "actual"]);
  return [...draw(["expected"]), ...draw(["actual"])];
}
