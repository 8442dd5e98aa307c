import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { Change } from "./changes.ts";
import { isEdited, OUTPUTS } from "./folder/out-folder.ts";
import { changesSheet } from "./pages/sheets.ts";

/** changes.csv, with this run's changes under the earlier ones. One that a tutor edited is set aside whole instead. */
export function withEarlierChanges(out: string, changes: readonly Change[]): string {
  const path = join(out, OUTPUTS.changes);
  const earlier: string[][] =
    existsSync(path) && !isEdited(out, OUTPUTS.changes) ? parse(readFileSync(path), { from: 2 }) : [];
  return changesSheet(earlier, changes);
}
