import type { BoardDifference } from "../model/failure.ts";

export interface CellPair {
  row: number;
  column: number;
  expected: string;
  actual: string;
  differs: boolean;
}

/** Two boards laid over each other, a row at a time. */
export function cellPairs({ expected, actual, cellWidth }: BoardDifference): CellPair[][] {
  return expected.map((cells, row) =>
    Array.from({ length: cells.length / cellWidth }, (_, column) => {
      const cell = (line = ""): string => line.slice(column * cellWidth, (column + 1) * cellWidth);
      const [wanted, got] = [cell(cells), cell(actual[row])];
      return { row, column, expected: wanted, actual: got, differs: wanted !== got };
    }),
  );
}
