// Boards are told by their shape alone. A ruled board has rows like "| a | b | c |", perhaps with lines between them
// and a title. A plain board has one character for each cell, perhaps with spaces between them.

import type { BoardDifference } from "../model/failure.ts";
import { visible, withoutTrailingSpace } from "../support/lines.ts";
import { madeOnce } from "../support/once.ts";

const FEWEST = 3;
const MAX_ROWS = 40;
const MAX_WIDTH = 200;
const MAX_KNOWN_ROWS = 1000;
/** Enough for the tallest board, with its rules and title. */
export const MAX_BOARD_LINES: number = 2 * MAX_ROWS + 4;

export interface Board {
  /** The lines that it takes up; `end` is the first after it. */
  start: number;
  end: number;
  /** Which of those lines are rows of cells. */
  rows: number[];
  cellWidth: number;
  ruled: boolean;
  /** A row's cells, or undefined if the line is not shaped like a row. */
  cells(line: string): readonly string[] | undefined;
}

/** Whether a line is only a horizontal rule, such as "+---+---+". */
export function isRuleLine(line: string): boolean {
  return /^\s*[-+=|─┼┌┐└┘├┤┬┴]{5,}\s*$/.test(line) && /[-=─]/.test(line);
}

/** A game prints the same few rows again and again. */
const knownRows = new Map<string, readonly string[] | undefined>();

function ruledCells(line: string): readonly string[] | undefined {
  if (knownRows.size > MAX_KNOWN_ROWS) knownRows.clear();
  return madeOnce(knownRows, line, () => splitRow(line));
}

function splitRow(line: string): string[] | undefined {
  const [before, ...cells] = withoutTrailingSpace(line).split(/[|│]/);
  const after = cells.pop();
  const even = cells.every((cell) => cell !== "" && cell.length === cells[0]?.length);
  return before?.trim() === "" && after === "" && cells.length >= FEWEST && even ? cells : undefined;
}

/** The run of lines around `at` that pass a test. */
function runAround(lines: readonly string[], at: number, belongs: (line: string) => boolean): number[] {
  const inside = (index: number): boolean => index in lines && belongs(lines[index] ?? "");
  if (!inside(at)) return [];
  let [start, end] = [at, at + 1];
  while (inside(start - 1)) start--;
  while (inside(end)) end++;
  return Array.from({ length: end - start }, (_, i) => start + i);
}

function ruledBoard(lines: readonly string[], at: number): Board | undefined {
  const block = runAround(lines, at, (line) => isRuleLine(line) || /^\s*[|│].*[|│]\s*$/.test(line));
  const rows = block.filter((i) => !isRuleLine(lines[i] ?? "") && ruledCells(lines[i] ?? ""));
  const first = ruledCells(lines[rows[0] ?? -1] ?? "");
  if (!first) return undefined;
  const cellWidth = first[0]?.length ?? 0;
  const cells = (line: string): readonly string[] | undefined => {
    const found = ruledCells(line);
    return found?.length === first.length && found[0]?.length === cellWidth ? found : undefined;
  };
  const start = block[0] ?? at;
  return { start, end: start + block.length, rows, cellWidth, ruled: true, cells };
}

// Words and numbers are not cells, however well they line up.
const WORD = /([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]/i;
const NUMBER = /\d[.,:]?\d/;

function plainBoard(lines: readonly string[], at: number): Board | undefined {
  const width = lines[at]?.length ?? 0;
  const rows = runAround(lines, at, (line) => line.length === width && !WORD.test(line) && !NUMBER.test(line));
  const spaced = rows.every((i) => /^(?:. )*.?$/.test(lines[i] ?? ""));
  const cells = (line: string): string[] | undefined => {
    // Trailing spaces are not judged, so a row may have lost its empty cells at the right.
    const row = withoutTrailingSpace(line).padEnd(width);
    if (row.length !== width || WORD.test(row)) return undefined;
    if (!spaced) return row.split("");
    return /^(?:. )*.?$/.test(row) ? row.split("").filter((_, column) => column % 2 === 0) : undefined;
  };
  const start = rows[0] ?? at;
  return { start, end: start + rows.length, rows, cellWidth: 1, ruled: false, cells };
}

/** The board that a line is part of. */
export function boardAround(lines: readonly string[], at: number): Board | undefined {
  if ((lines[at]?.length ?? 0) > MAX_WIDTH) return undefined;
  return [ruledBoard, plainBoard]
    .map((find) => find(lines, at))
    .find(
      (board) =>
        board &&
        board.rows.length >= FEWEST &&
        board.rows.length <= MAX_ROWS &&
        board.rows.every((i) => (board.cells(lines[i] ?? "")?.length ?? 0) >= FEWEST),
    );
}

/** Undefined unless `actual` has a board of the same shape on the same lines. */
export function compareBoards(
  board: Board,
  expected: readonly string[],
  actual: readonly string[],
): BoardDifference | undefined {
  const [wanted, got] = [expected, actual].map((lines) => {
    const rows = board.rows.flatMap((i) => (i in lines ? (board.cells(lines[i] ?? "")?.join("") ?? []) : []));
    return rows.length === board.rows.length && rows.every((row) => visible(row) === row) ? rows : undefined;
  });
  if (!wanted || !got || wanted.join() === got.join()) return undefined;
  return { kind: "board", cellWidth: board.cellWidth, ruled: board.ruled, expected: wanted, actual: got };
}
