import type { BoardDifference } from "../model/failure.ts";

export interface CellPair {
  row: number;
  column: number;
  expected: string;
  actual: string;
  differs: boolean;
}

function pairsInRow({ expected, actual, cellWidth }: BoardDifference, row: number): CellPair[] {
  return Array.from({ length: (expected[row] ?? "").length / cellWidth }, (_, column) => {
    const cell = (line = ""): string => line.slice(column * cellWidth, (column + 1) * cellWidth);
    const [wanted, got] = [cell(expected[row]), cell(actual[row])];
    return { row, column, expected: wanted, actual: got, differs: wanted !== got };
  });
}

/** Two boards laid over each other, a row at a time. */
export function cellPairs(difference: BoardDifference): CellPair[][] {
  return difference.expected.map((_, row) => pairsInRow(difference, row));
}

export function wrongCells(difference: BoardDifference): CellPair[] {
  return difference.expected.flatMap((cells, row) =>
    cells === difference.actual[row] ? [] : pairsInRow(difference, row).filter(({ differs }) => differs),
  );
}
