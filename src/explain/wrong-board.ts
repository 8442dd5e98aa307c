import type { BoardDifference } from "../model/failure.ts";
import { lastLines, linesAt, quoted, withoutTrailingSpace } from "../support/lines.ts";
import { madeOnce, oncePer } from "../support/once.ts";
import { plural } from "../support/text.ts";
import { type Board, boardAround, compareBoards, MAX_BOARD_LINES } from "./board.ts";
import { type CellPair, wrongCells } from "./cells.ts";
import type { FirstWrongLine } from "./first-wrong-line.ts";

const MAX_LINES_ADDED = 3;

export interface WrongBoard {
  /** The offset in the expected text at which the board starts. */
  start: number;
  /** The row, from 0, that differs; absent if it is a title or a rule that does. */
  row?: number;
  /** Absent if the program's board is out of shape, or the difference is not in its cells. */
  difference?: BoardDifference;
}

/** Whether the rest of the board is right, but for whole lines that are added or left out here. */
function isDisplaced(board: Board, at: number, expected: readonly string[], printed: readonly string[]): boolean {
  const [wanted = [], got = []] = [expected, printed].map((lines) => lines.slice(at).map(withoutTrailingSpace));
  const rest = wanted.slice(0, board.end - at);
  const resumes = (rows: string[], skip: number): boolean => rows.every((row, index) => row === got[index + skip]);
  // Rows that have moved up or down within the board resume too, but the board then ends where it should.
  const isAdded = (skip: number): boolean =>
    resumes(rest, skip) && (rest.length > 2 || got[rest.length + skip] === wanted[rest.length]);
  const isLeftOut = rest.length > 1 && resumes(rest.slice(1), 0) && got[rest.length - 1] === wanted[rest.length];
  return (
    printed[at] === "" || isLeftOut || Array.from({ length: MAX_LINES_ADDED }, (_, index) => index + 1).some(isAdded)
  );
}

interface ExpectedBoard {
  board: Board;
  start: number;
  /** The lines that come before the wrong one, and those with the rest. */
  before: string[];
  lines: string[];
}

function expectedBoard({ expected, expectedStart, from, to }: FirstWrongLine): ExpectedBoard | undefined {
  const before = lastLines(expected.subarray(from, expectedStart), MAX_BOARD_LINES);
  const lines = [...before, ...linesAt(expected.subarray(0, to), expectedStart, MAX_BOARD_LINES)];
  const board = boardAround(lines, before.length);
  if (!board) return undefined;
  const above = before.slice(board.start).reduce((bytes, line) => bytes + Buffer.byteLength(line) + 1, 0);
  return { board, start: Math.max(from, expectedStart - above), before, lines };
}

// Much of a class goes wrong in the same places, such as where a stage begins.
const boardsIn = oncePer((_: Buffer) => new Map<string, ExpectedBoard | undefined>());

/** The board in which two texts part ways, if they do so inside one. */
export function wrongBoard(wrongLine: FirstWrongLine): WrongBoard | undefined {
  const { expected, actual, expectedStart, actualStart, from, to } = wrongLine;
  const found = madeOnce(boardsIn(expected), `${from} ${expectedStart} ${to}`, () => expectedBoard(wrongLine));
  if (!found) return undefined;
  const { board, start, before, lines } = found;
  if (!board.rows.includes(before.length)) return { start };
  const printed = [...before, ...linesAt(actual, actualStart, MAX_BOARD_LINES)];
  const row = board.rows.indexOf(before.length);
  if (isDisplaced(board, before.length, lines, printed)) return { start, row };
  return { start, row, difference: compareBoards(board, lines, printed) };
}

/** How many rows too low the program has drawn everything, if that accounts for nearly all that differs. */
const verticalShift = oncePer((difference: BoardDifference): number | undefined => {
  const { expected, actual } = difference;
  const wrong = wrongCells(difference).length;
  if (wrong <= 2) return undefined;
  const leftOver = (rows: number): number => {
    const moved = expected.map((_, row) => actual.at((row + rows) % actual.length) ?? "");
    const unlike = (_: string, row: number): boolean => moved[row] !== expected[row];
    return wrongCells({ ...difference, expected: expected.filter(unlike), actual: moved.filter(unlike) }).length;
  };
  return [1, -1, 2, -2, 3, -3].find((rows) => 2 * Math.abs(rows) < actual.length && leftOver(rows) < wrong / 4);
});

/** What the program does to a board, in words. */
export function describeBoard(difference: BoardDifference): string {
  const wrong = wrongCells(difference);
  const place = ({ row, column }: CellPair): string => `row ${row}, column ${column}`;
  const name = (cell: string): string => (cell.trim() === "" ? "empty" : quoted(cell.trim()));
  const [first, second] = wrong;
  if (!first) return "prints a wrong board";

  if (second && wrong.length === 2) {
    const times = (cell: string): number => difference.expected.join("").split(cell).length - 1;
    const moves = [[first, second] as const, [second, first] as const]
      .filter(([from, to]) => from.expected === to.actual && from.expected.trim() !== "")
      .sort(([a], [b]) => times(a.expected) - times(b.expected));
    for (const [from, to] of moves) return `has ${name(from.expected)} at ${place(to)} instead of ${place(from)}`;
  }
  const shift = verticalShift(difference);
  if (shift) return `has what is on the board ${plural(Math.abs(shift), "row")} too ${shift > 0 ? "low" : "high"}`;
  const count = plural(wrong.length, "cell");
  return `gets ${count} of the board wrong: ${place(first)} should be ${name(first.expected)} but is ${name(first.actual)}`;
}

/** The same for boards that are scrolled alike, or on which one thing is drawn as another; undefined if more is wrong. */
export function boardSymptom(difference: BoardDifference): string | undefined {
  const wrong = wrongCells(difference);
  const shift = verticalShift(difference);
  if (shift) return shift > 0 ? "low" : "high";
  const swaps = new Set(wrong.map(({ expected, actual }) => `${expected}>${actual}`));
  return swaps.size === 1 ? [...swaps].join() : undefined;
}
