// Steps that print nothing look alike, but one that names a row and a column can be checked against the board.
import { linesAt } from "../support/lines.ts";
import type { CellPair } from "./cells.ts";
import { wrongCells } from "./cells.ts";
import type { Case } from "./examine.ts";
import type { TraceStep } from "./steps.ts";

/** The pairs of numbers in a line of input, as "row column". */
function placesIn(line: string): string[] {
  return [...line.matchAll(/(?<![\w"-])(-?\d+),? +(-?\d+)\b/g)].map(([, row, column]) => `${row} ${column}`);
}

/**
 * Of the steps that name a cell, those `accused` name a wrong one, in the order of the board, and the rest are
 * `cleared`. None is cleared unless one is accused.
 */
export function judgeByCells(
  { run, diagnosis }: Case,
  steps: readonly TraceStep[],
): { accused: TraceStep[]; cleared: TraceStep[] } {
  const { difference } = diagnosis.evidence;
  if (difference?.kind !== "board") return { accused: [], cleared: [] };
  const lines = linesAt(run.test.input.text, 0, steps.at(-1)?.line ?? 0);
  const placesOf = ({ line }: TraceStep): string[] => placesIn(lines[line - 1] ?? "");
  const naming = steps.filter((step) => step.start === step.end && placesOf(step).length > 0);
  const suspectsOf = ({ row, column, expected, actual }: CellPair): TraceStep[] => {
    const own = naming.filter((step) => placesOf(step).includes(`${row} ${column}`));
    // A cell is filled by the first step that names it, so later ones cannot have left it empty.
    return expected.trim() !== "" && actual.trim() === "" ? own.filter(({ line }) => line === own[0]?.line) : own;
  };
  const accused = wrongCells(difference).flatMap(suspectsOf);
  return { accused, cleared: accused.length > 0 ? naming.filter((step) => !accused.includes(step)) : [] };
}
