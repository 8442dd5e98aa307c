import type { BoardDifference } from "../model/failure.ts";
import { oncePer } from "../support/once.ts";

export interface CellPair {
  row: number;
  column: number;
  expected: string;
  actual: string;
  differs: boolean;
}

function pairsInRow({ expected, actual, cellWidth }: BoardDifference, row: number): CellPair[] {
  const pairs: CellPair[] = [];
  const [wantedRow = "", gotRow = ""] = [expected[row], actual[row]];
  for (let at = 0; at + cellWidth <= wantedRow.length; at += cellWidth) {
    const wanted = wantedRow.slice(at, at + cellWidth);
    const got = gotRow.slice(at, at + cellWidth);
    pairs.push({ row, column: pairs.length, expected: wanted, actual: got, differs: wanted !== got });
  }
  return pairs;
}

/** Two boards laid over each other, a row at a time. */
export function cellPairs(difference: BoardDifference): CellPair[][] {
  return difference.expected.map((_, row) => pairsInRow(difference, row));
}

export const wrongCells: (difference: BoardDifference) => readonly CellPair[] = oncePer((difference: BoardDifference) =>
  difference.expected.flatMap((cells, row) =>
    cells === difference.actual[row] ? [] : pairsInRow(difference, row).filter(({ differs }) => differs),
  ),
);
