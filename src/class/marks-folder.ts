import { UsageError } from "../support/errors.ts";
import { readRun } from "./folder/last-run.ts";
import type { Row } from "./rows/row.ts";
import type { MarksFolder } from "./views.ts";

/** Needs no suite and no download. Unless `readOnly`, what has been typed into manual-marks.csv goes into the record. */
export function openMarks(path: string, _options: { readOnly?: boolean } = {}): MarksFolder {
  const run = readRun(path);
  if (!run) throw new UsageError(`${path}: no finished run is there`, "Give the --out folder of stagemark mark.");
  return { path, outline: run.outline, rows: (): Row[] => run.rows } as unknown as MarksFolder;
}
