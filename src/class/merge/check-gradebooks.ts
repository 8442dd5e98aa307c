// Shards that were marked without the gradebook may have taken teams for students.
import type { Gradebook } from "../../intake/lms/gradebook.ts";
import { badCell } from "../../intake/sheets/cells.ts";
import { areStrangers } from "../../intake/teams/names.ts";
import type { Row } from "../rows/row.ts";

export function refuseStrangers(gradebooks: readonly Gradebook[], rows: readonly Row[]): void {
  const names = new Map(rows.flatMap(({ id, nameInDownload }) => (nameInDownload ? [[id, nameInDownload]] : [])));
  for (const { system, table, entries } of gradebooks) {
    const inTeams = new Set(
      system.gradebook.teams?.(table, entries, [...names.values()])?.memberships.map(({ row }) => row),
    );
    for (const { row, ids, name, cell } of entries) {
      const marked = names.get(ids[0] ?? "");
      if (marked === undefined || !(inTeams.has(row) || areStrangers(marked, name))) continue;
      throw badCell(
        cell,
        `would get the mark of "${marked}", which looks like a team`,
        "Give this --gradebook to mark, on every shard; then merge again.",
      );
    }
  }
}
